//! What must hold for the bytes of any connection.

use crate::server::transport::framing::read_frame;
use crate::server::transport::message::Message;

/// Framing reaches the end of any input, any message can be parsed, and a sound message is read as
/// it was sent.
pub fn framing(mut bytes: &[u8]) {
    let message = serde_json::json!({ "text": String::from_utf8_lossy(bytes) });
    let frame = format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len());
    assert_eq!(read_frame(&mut frame.as_bytes()), Some(Ok(message.to_string().into_bytes())));

    let mut left = bytes.len();
    while let Some(frame) = read_frame(&mut bytes) {
        drop(frame.map(Message::parse));
        assert!(bytes.len() < left);
        left = bytes.len();
    }
}
