//! Reads the plainest lines of the `.tree` format, byte by byte: counts, and single edges between
//! numbers or between ASCII words, with or without a weight. It leaves `@tree` and `@first` to the
//! parser. It stops at any other line, and so never has to explain one.

use crate::game::Player;
use crate::notation::Name;
use crate::notation::tree::{self, Kind, Statement};
use crate::text::{BOM, Span};

/// Any number with this many digits fits a `u32`.
const MOST_DIGITS: usize = 9;

const IS_WORD_BYTE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// Each public method reads one line, or else gives `None` and does not move.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The first weight that has been read since this was last taken.
    pub first_weight: Option<Span>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: if text.starts_with(BOM) { BOM.len() } else { 0 }, first_weight: None }
    }

    pub fn count(&mut self) -> Option<usize> {
        let mut ahead = *self;
        ahead.skip_blank_lines();
        let count = ahead.number()?;
        self.finish_line(ahead)?;
        Some(count as usize)
    }

    /// Reads an `@tree` line, which need not have a name.
    pub fn title(&mut self) -> Option<Option<Name>> {
        let mut ahead = *self;
        let (line, Statement { kind: Kind::Tree, names, .. }) = ahead.directive()? else {
            return None;
        };
        *self = ahead;
        Some(names.first().map(|name| Name::from_token(name.of(line))))
    }

    pub fn first_player(&mut self) -> Option<Player> {
        let mut ahead = *self;
        let Kind::First(player) = ahead.directive()?.1.kind else { return None };
        *self = ahead;
        Some(player)
    }

    pub fn numbered_edge(&mut self) -> Option<[u32; 2]> {
        self.edge(Self::number)
    }

    pub fn named_edge(&mut self) -> Option<[&'a str; 2]> {
        self.edge(Self::word)
    }

    /// Whether only blank lines and comments are left.
    pub fn is_at_end(mut self) -> bool {
        self.skip_blank_lines();
        self.at == self.text.len()
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn directive(&mut self) -> Option<(&'a str, Statement)> {
        self.skip_blank_lines();
        if self.peek()? != b'@' {
            return None;
        }
        let start = self.at;
        self.skip_rest_of_line();
        let line = &self.text[start..self.at];
        let statement = tree::parse(line);
        if statement.is_malformed() { None } else { Some((line, statement)) }
    }

    fn edge<T>(&mut self, end: impl Fn(&mut Self) -> Option<T>) -> Option<[T; 2]> {
        let mut ahead = *self;
        ahead.skip_blank_lines();
        let first = end(&mut ahead)?;
        let separator = ahead.separator()?;
        let second = end(&mut ahead)?;
        if self.finish_line(ahead).is_none() {
            // A chain takes no weight.
            if separator == b'-' {
                return None;
            }
            ahead.weight()?;
            self.finish_line(ahead)?;
        }
        Some([first, second])
    }

    /// Reads a gap, and then a number such as `7`, `-3` or `0.25`.
    fn weight(&mut self) -> Option<()> {
        let gap = self.at;
        self.skip_spaces();
        if self.eat(b',') {
            self.skip_spaces();
        }
        let start = self.at;
        self.eat(b'-');
        if start == gap || !self.peek()?.is_ascii_digit() {
            return None;
        }
        self.skip_while(|byte| byte.is_ascii_digit());
        if self.eat(b'.') {
            self.skip_while(|byte| byte.is_ascii_digit());
        }
        self.first_weight.get_or_insert(Span::new(start, self.at));
        Some(())
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    /// Moves on to where `ahead` is, if only spaces and a comment follow it on its line.
    fn finish_line(&mut self, mut ahead: Self) -> Option<()> {
        let code_end = ahead.at;
        ahead.skip_spaces();
        if ahead.at > code_end && ahead.peek() == Some(b'#') {
            ahead.skip_rest_of_line();
        }
        if !matches!(ahead.peek(), None | Some(b'\n' | b'\r')) {
            return None;
        }
        *self = ahead;
        Some(())
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn skip_while(&mut self, accept: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&accept) {
            self.at += 1;
        }
    }

    /// Skips blank lines, comment lines and indentation.
    fn skip_blank_lines(&mut self) {
        loop {
            self.skip_while(|byte| matches!(byte, b'\n' | b'\r' | b' ' | b'\t'));
            if self.peek() != Some(b'#') {
                return;
            }
            self.skip_rest_of_line();
        }
    }

    fn skip_rest_of_line(&mut self) {
        self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
    }

    fn skip_spaces(&mut self) {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
    }

    /// Reads what stands between an edge's ends: spaces, with at most one `,` or `-` among them.
    /// Gives that sign, or else a space.
    fn separator(&mut self) -> Option<u8> {
        let start = self.at;
        self.skip_spaces();
        if let Some(sign @ (b',' | b'-')) = self.peek() {
            self.at += 1;
            self.skip_spaces();
            return Some(sign);
        }
        if self.at > start { Some(b' ') } else { None }
    }

    fn number(&mut self) -> Option<u32> {
        let start = self.at;
        let mut value = 0_u32;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            value = value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
            self.at += 1;
        }
        if (1..=MOST_DIGITS).contains(&(self.at - start)) { Some(value) } else { None }
    }

    /// Reads a bare name that is no number.
    fn word(&mut self) -> Option<&'a str> {
        let start = self.at;
        self.skip_while(|byte| byte.is_ascii_digit());
        let digits_end = self.at;
        self.skip_while(|byte| IS_WORD_BYTE[usize::from(byte)]);
        if self.at > digits_end { Some(&self.text[start..self.at]) } else { None }
    }
}
