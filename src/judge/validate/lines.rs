//! Reads lines of numbers that are spelled and spaced in exactly one way.

use super::refusal::Refusal;
use crate::text::BOM;
use crate::wording::excerpt;

/// No number within any limit has more digits.
const MOST_DIGITS: usize = 10;
/// This is more than an excerpt shows, so a huge line is never copied whole.
const BYTES_QUOTED: usize = 256;
/// The contest's lines have at most two numbers. A third is read to tell that there are too many.
const MOST_NUMBERS: usize = 3;

pub struct Lines<'a> {
    rest: &'a [u8],
    /// The number of the line that was read last.
    number: usize,
    text: &'a [u8],
    numbers: Vec<u64>,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Refusal> {
        if bytes.starts_with(BOM.as_bytes()) {
            let cause = "the file starts with a byte-order mark; save it as UTF-8 without one";
            return Err(Refusal::new(1, cause));
        }
        if encoding_rs::Encoding::for_bom(bytes).is_some() {
            let cause = "the file is UTF-16; save it as UTF-8 without a byte-order mark";
            return Err(Refusal::new(1, cause));
        }
        Ok(Self { rest: bytes, number: 0, text: &[], numbers: Vec::new() })
    }

    /// The numbers on the next line, of which there is at least one. `wanted` names what should be
    /// there, such as "edge 2 of test 1".
    pub fn read(&mut self, wanted: impl Fn() -> String) -> Result<&[u64], Refusal> {
        if self.rest.is_empty() {
            let found = if self.number == 0 { "the file is empty" } else { "the file has ended" };
            let cause = format!("expected {}, but {found}", wanted());
            return Err(Refusal::new(self.number + 1, cause));
        }
        let has_newline = self.advance();
        if self.text.is_empty() {
            return Err(self.unexpected(&wanted()));
        }
        if let Some(cause) = spacing_fault(self.text) {
            return Err(self.refuse(cause));
        }
        self.numbers.clear();
        for word in self.text.split(|&byte| byte == b' ').take(MOST_NUMBERS) {
            let number = parse_number(word).map_err(|cause| self.refuse(cause))?;
            self.numbers.push(number);
        }
        if !has_newline {
            return Err(self.refuse("the file must end with a newline"));
        }
        Ok(&self.numbers)
    }

    /// Refuses anything that is left. `last` names what should have ended the file.
    pub fn finish(&mut self, last: &str) -> Result<(), Refusal> {
        if self.rest.is_empty() {
            return Ok(());
        }
        self.advance();
        Err(self.unexpected(&format!("the end of the file after {last}")))
    }

    pub fn number(&self) -> usize {
        self.number
    }

    /// Says that the line that was read last is not what was wanted.
    pub fn unexpected(&self, wanted: &str) -> Refusal {
        let found = if self.text.is_empty() { "a blank line".to_owned() } else { quote(self.text) };
        self.refuse(format!("expected {wanted}, but found {found}"))
    }

    /// A refusal of the line that was read last.
    pub fn refuse(&self, cause: impl Into<String>) -> Refusal {
        Refusal::new(self.number, cause)
    }

    /// Goes on to the next line, and tells whether a newline ends it.
    fn advance(&mut self) -> bool {
        self.number += 1;
        let newline = memchr::memchr(b'\n', self.rest);
        (self.text, self.rest) = match newline {
            Some(end) => (&self.rest[..end], &self.rest[end + 1..]),
            None => (self.rest, &[][..]),
        };
        newline.is_some()
    }
}

fn spacing_fault(line: &[u8]) -> Option<&'static str> {
    if line.contains(&b'\r') {
        Some("the line has a carriage return (CR); lines must end with LF alone")
    } else if line.contains(&b'\t') {
        Some("the line has a tab; only a single space may stand between numbers")
    } else if line.starts_with(b" ") {
        Some("the line starts with a space")
    } else if line.ends_with(b" ") {
        Some("the line ends with a space")
    } else if line.windows(2).any(|pair| pair == b"  ") {
        Some("the line has several spaces in a row; only a single space may stand between numbers")
    } else {
        None
    }
}

fn parse_number(word: &[u8]) -> Result<u64, String> {
    if let Some(stranger) = word.iter().position(|byte| !byte.is_ascii_digit()) {
        return Err(not_a_number(word, stranger));
    }
    if word.len() > 1 && word[0] == b'0' {
        return Err(format!("{} has a leading zero", quote(word)));
    }
    if word.len() > MOST_DIGITS {
        return Err(format!("{} is too large", quote(word)));
    }
    Ok(word.iter().fold(0, |number, digit| 10 * number + u64::from(digit - b'0')))
}

/// The byte at `stranger` is the first that is no digit.
fn not_a_number(word: &[u8], stranger: usize) -> String {
    let mut cause = format!("{} is not a number in plain digits", quote(word));
    // A no-break space or a full-width digit would look right in the quotation.
    if let Some(character) = decode_start(&word[stranger..]).chars().next()
        && !character.is_ascii()
        && character != char::REPLACEMENT_CHARACTER
    {
        cause += &format!(": it has the character U+{:04X}", u32::from(character));
    }
    cause
}

fn quote(bytes: &[u8]) -> String {
    excerpt(&decode_start(bytes))
}

fn decode_start(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(BYTES_QUOTED)]).into_owned()
}
