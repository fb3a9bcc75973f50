//! Cuts the input into messages, and recovers from any mistake in doing so.

use std::io::{BufRead, Read};

use crate::limits::MAX_BYTES;

/// Room for the largest file, with every byte escaped once.
const MAX_MESSAGE: usize = 2 * MAX_BYTES + (1 << 20);
const MAX_HEADER_LINE: u64 = 4096;

/// The next message's body, or why it was skipped unseen. Gives `None` at the end of the input.
pub fn read_frame(input: &mut impl BufRead) -> Option<Result<Vec<u8>, String>> {
    let length = match read_headers(input)? {
        Ok(length) => length,
        Err(reason) => return Some(Err(reason)),
    };
    // The length is only a claim, so memory grows with what arrives.
    let mut body = Vec::with_capacity(length.min(1 << 20));
    input.take(length as u64).read_to_end(&mut body).ok()?;
    if body.len() == length { Some(Ok(body)) } else { None }
}

/// Skips whatever stands before a `Content-Length`, which is how reading gets back in step.
fn read_headers(input: &mut impl BufRead) -> Option<Result<usize, String>> {
    const HEADER: &str = "content-length:";
    let (mut line, mut length) = (Vec::new(), None);
    loop {
        if input.take(MAX_HEADER_LINE).read_until(b'\n', &mut line).ok()? == 0 {
            return None;
        }
        if !line.ends_with(b"\n") {
            line.drain(..line.len().saturating_sub(2 * HEADER.len() + 20));
            continue;
        }
        let header = String::from_utf8_lossy(&line).to_ascii_lowercase();
        line.clear();
        if let Some((_, value)) = header.rsplit_once(HEADER) {
            length = Some(value.trim().parse().ok().filter(|&length| length <= MAX_MESSAGE));
        } else if header.trim().is_empty()
            && let Some(length) = length
        {
            return Some(length.ok_or_else(|| {
                format!("Content-Length must be a number of at most {MAX_MESSAGE}")
            }));
        }
    }
}
