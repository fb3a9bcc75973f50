//! What must hold for the bytes of any connection.

use crate::server::transport::framing::read_frame;

/// Framing reaches the end of any input, and a sound message is read as it was sent.
pub fn framing(mut bytes: &[u8]) {
    let message = serde_json::json!({ "text": String::from_utf8_lossy(bytes) });
    let frame = format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len());
    assert_eq!(read_frame(&mut frame.as_bytes()).and_then(Result::ok), Some(message));

    let mut left = bytes.len();
    while read_frame(&mut bytes).is_some() {
        assert!(bytes.len() < left);
        left = bytes.len();
    }
}
