//! The fast path of `solve`, for files of counts and plain edges. It only decides whether a file
//! is clean; any doubt, and all explaining, is left to [`Document`](super::Document).

use super::opening::Opening;
use super::words::Words;
use super::{Labels, MAX_VERTICES, PlainTree};
use crate::forest::{Peeling, Vertex};
use crate::game::{Player, Verdict};
use crate::syntax::{self, Name};

/// Every vertex's answer.
pub struct Solution {
    pub title: Option<Name>,
    pub first: Player,
    pub labels: Labels,
    largest: Vec<u32>,
}

impl Solution {
    /// `None` unless the edges make one tree.
    pub fn new(PlainTree { title, first, labels, edges }: PlainTree) -> Option<Self> {
        if edges.len() + 1 != labels.len() {
            return None;
        }
        let largest = Peeling::new(labels.len(), edges.into_iter())?.largest_components().collect();
        Some(Self { title, first, labels, largest })
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.largest
            .iter()
            .map(|&largest| Verdict::new(self.largest.len() as u32, largest, self.first))
    }
}

/// The answers, if the file certainly has no diagnostic.
pub fn solve_if_clean(source: &str) -> Option<Vec<Solution>> {
    let mut scanner = Scanner { source, at: 0 };
    scanner.at += if source.starts_with(syntax::BOM) { syntax::BOM.len() } else { 0 };
    let first = scanner.count();
    let second = first.and_then(|_| scanner.count());
    let (tests, mut count) = if second.is_some() { (first?, second) } else { (1, first) };

    let (mut solutions, mut vertices) = (Vec::new(), 0);
    for test in 0..tests {
        if test > 0 {
            count = Some(scanner.count()?);
        }
        let (labels, edges) = scanner.tree(count, MAX_VERTICES - vertices, tests == 1)?;
        vertices += labels.len();
        solutions.push(Solution::new(PlainTree {
            title: None,
            first: Player::Alice,
            labels,
            edges,
        })?);
    }
    scanner.skip_blanks();
    (scanner.at == source.len() && tests > 0).then_some(solutions)
}

const IS_WORD_BYTE: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Scanner<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn peek(&self) -> Option<u8> {
        self.source.as_bytes().get(self.at).copied()
    }

    fn skip_while(&mut self, accept: impl Fn(u8) -> bool) -> usize {
        let start = self.at;
        while self.peek().is_some_and(&accept) {
            self.at += 1;
        }
        self.at - start
    }

    /// Skips blank lines, comment lines and indentation.
    fn skip_blanks(&mut self) {
        self.skip_while(|byte| matches!(byte, b'\n' | b'\r' | b' ' | b'\t'));
        while self.peek() == Some(b'#') {
            self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
            self.skip_while(|byte| matches!(byte, b'\n' | b'\r' | b' ' | b'\t'));
        }
    }

    fn spaces(&mut self) -> usize {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t'))
    }

    /// Skips what stands between an edge's ends: spaces, with at most one `,` or `-` among them.
    fn separator(&mut self) -> bool {
        let start = self.at;
        self.spaces();
        if matches!(self.peek(), Some(b',' | b'-')) {
            self.at += 1;
            self.spaces();
        }
        self.at > start
    }

    /// A line of `N` fields; or nothing, without moving.
    fn line<T: Default + Copy, const N: usize>(
        &mut self,
        field: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<[T; N]> {
        let mut ahead = *self;
        ahead.skip_blanks();
        let mut fields = [T::default(); N];
        for (index, slot) in fields.iter_mut().enumerate() {
            if index > 0 && !ahead.separator() {
                return None;
            }
            *slot = field(&mut ahead)?;
        }
        ahead.spaces();
        matches!(ahead.peek(), None | Some(b'\n' | b'\r')).then(|| {
            *self = ahead;
            fields
        })
    }

    fn count(&mut self) -> Option<usize> {
        self.line(Self::number).map(|[count]| count as usize)
    }

    fn number(&mut self) -> Option<u32> {
        let (start, mut value) = (self.at, 0_u32);
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            value = value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
            self.at += 1;
        }
        (1..=9).contains(&(self.at - start)).then_some(value)
    }

    /// A bare name that is no number.
    fn word(&mut self) -> Option<&'a str> {
        let start = self.at;
        let digits = self.skip_while(|byte| byte.is_ascii_digit());
        self.skip_while(|byte| IS_WORD_BYTE[usize::from(byte)]);
        Some(&self.source[start..self.at]).filter(|word| word.len() > digits)
    }

    fn tree(
        &mut self,
        count: Option<usize>,
        room: usize,
        is_alone: bool,
    ) -> Option<(Labels, Vec<[Vertex; 2]>)> {
        let start = *self;
        let (labels, edges) = if self.clone().line::<_, 2>(Self::word).is_some() {
            self.named_edges(room, is_alone)?
        } else {
            self.numbered_edges(room)?
        };
        let is_clean = match count {
            Some(count) => count == labels.len(),
            None => !edges.is_empty() && !start.opens_with_header(edges.len()),
        };
        is_clean.then_some((labels, edges))
    }

    fn opens_with_header(mut self, edges: usize) -> bool {
        self.skip_blanks();
        syntax::split_lines(&self.source[self.at..]).next().is_some_and(|line| {
            Opening::of(line.text, &syntax::parse(line.text)).is_contest_header(edges)
        })
    }

    /// Edges between the numbers `0..n` or `1..=n`.
    fn numbered_edges(&mut self, room: usize) -> Option<(Labels, Vec<[Vertex; 2]>)> {
        let (mut edges, mut base, mut greatest) = (Vec::new(), 1, 1);
        while let Some([a, b]) = self.line(Self::number) {
            (base, greatest) = (base.min(a).min(b), greatest.max(a).max(b));
            edges.push([a, b]);
            if edges.len() >= room {
                break;
            }
        }
        let len = edges.len() + 1;
        edges.iter_mut().flatten().for_each(|end| *end -= base);
        (len <= room && ((greatest - base) as usize) < len)
            .then_some((Labels::Numbers { base: base.into(), len }, edges))
    }

    /// Edges between words. A tree that is alone in its file has about one for each line.
    fn named_edges(&mut self, room: usize, is_alone: bool) -> Option<(Labels, Vec<[Vertex; 2]>)> {
        let rest = if is_alone { &self.source.as_bytes()[self.at..] } else { &[] };
        let expected = memchr::memchr_iter(b'\n', rest).count().min(rest.len() / 8).min(room);
        let lines = std::iter::from_fn(|| self.line(Self::word));
        let (words, edges) = Words::intern(lines.take(room), expected);
        (edges.len() < room).then_some((Labels::Words(words), edges))
    }
}
