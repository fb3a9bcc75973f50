//! The shapes of a text's lines, in order. A *shape* is the few numbers that a reader keeps about a
//! line. A line is known by its index here, which counts no blank line and no comment. A list of
//! parents or children keeps its entries in the same way.
//!
//! The list is cut into chunks that know their totals, so that a keystroke moves few shapes and a
//! million lines are added up in about a thousand steps.

use std::ops::Range;
use std::sync::Arc;

use crate::text::Place;

/// The tests use a small size, so that a few lines take the paths of many.
const CHUNK: usize = if cfg!(any(test, fuzzing)) { 4 } else { 1024 };

/// What the shapes of some lines add up to.
pub trait ShapeTotals: Clone {
    type Shape: Copy;
    const NONE: Self;

    fn add_line(&mut self, shape: Self::Shape);

    fn add(&mut self, other: &Self);
}

#[derive(Clone, Copy)]
pub struct ShapedLine<S> {
    pub place: Place,
    pub shape: S,
}

#[derive(Clone)]
struct Chunk<T: ShapeTotals> {
    /// There is at least one. Copies of a list share them.
    lines: Arc<Vec<ShapedLine<T::Shape>>>,
    totals: T,
    /// The index of the first line.
    start: usize,
}

#[derive(Clone)]
pub struct ShapeList<T: ShapeTotals> {
    chunks: Vec<Chunk<T>>,
}

impl<T: ShapeTotals> Chunk<T> {
    fn new(lines: Vec<ShapedLine<T::Shape>>) -> Self {
        let mut totals = T::NONE;
        for line in &lines {
            totals.add_line(line.shape);
        }
        Self { lines: Arc::new(lines), totals, start: 0 }
    }

    fn end(&self) -> usize {
        self.start + self.lines.len()
    }

    fn lines_within(&self, range: &Range<usize>) -> &[ShapedLine<T::Shape>] {
        let (start, end) = (range.start.max(self.start), range.end.min(self.end()));
        &self.lines[start - self.start..end - self.start]
    }
}

impl<T: ShapeTotals> ShapeList<T> {
    pub fn new(lines: impl IntoIterator<Item = ShapedLine<T::Shape>>) -> Self {
        let mut list = Self { chunks: Vec::new() };
        for line in lines {
            list.push(line);
        }
        list
    }

    pub fn push(&mut self, line: ShapedLine<T::Shape>) {
        if self.chunks.last().is_none_or(|last| last.lines.len() >= CHUNK) {
            // A short list never fills its first chunk.
            let lines = Vec::with_capacity(if self.chunks.is_empty() { 0 } else { CHUNK });
            self.chunks.push(Chunk { start: self.len(), ..Chunk::new(lines) });
        }
        let last = self.chunks.len() - 1;
        self.chunks[last].totals.add_line(line.shape);
        Arc::make_mut(&mut self.chunks[last].lines).push(line);
    }

    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, Chunk::end)
    }

    pub fn get(&self, index: usize) -> Option<ShapedLine<T::Shape>> {
        let chunk = self.chunks.get(self.chunk_of(index))?;
        Some(chunk.lines[index - chunk.start])
    }

    /// The index of the first line at or after a place.
    pub fn index_of(&self, place: Place) -> usize {
        self.partition_point(|line| line.place < place)
    }

    /// How many lines are before some point. `is_before` must be true of a first part of the list.
    pub fn partition_point(&self, is_before: impl Fn(&ShapedLine<T::Shape>) -> bool) -> usize {
        let before = self.chunks.partition_point(|chunk| is_before(&chunk.lines[0]));
        let Some(chunk) = self.chunks[..before].last() else { return 0 };
        chunk.start + chunk.lines.partition_point(is_before)
    }

    /// The indices of the lines within some places, of which there may be none.
    pub fn indices_of(&self, places: &Range<Place>) -> Range<usize> {
        self.index_of(places.start)..self.index_of(places.end.max(places.start))
    }

    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = ShapedLine<T::Shape>> + Clone {
        self.chunks_within(&range).flat_map(move |chunk| chunk.lines_within(&range)).copied()
    }

    pub fn totals(&self, range: &Range<usize>) -> T {
        let mut totals = T::NONE;
        for chunk in self.chunks_within(range) {
            if range.start <= chunk.start && chunk.end() <= range.end {
                totals.add(&chunk.totals);
                continue;
            }
            for line in chunk.lines_within(range) {
                totals.add_line(line.shape);
            }
        }
        totals
    }

    /// How many lines from `start` on pass `is_one`. `are_all` tells that of a whole chunk.
    pub fn count_while(
        &self,
        start: usize,
        is_one: impl Fn(T::Shape) -> bool,
        are_all: impl Fn(&T) -> bool,
    ) -> usize {
        let range = start..self.len();
        for chunk in self.chunks_within(&range).filter(|chunk| !are_all(&chunk.totals)) {
            let mut lines = chunk.lines_within(&range).iter();
            if let Some(other) = lines.position(|line| !is_one(line.shape)) {
                return start.max(chunk.start) + other - start;
            }
        }
        range.len()
    }

    /// The lines that pass `is_one`. `has_any` tells of a whole chunk whether some of its lines do.
    pub fn matching(
        &self,
        is_one: impl Fn(T::Shape) -> bool,
        has_any: impl Fn(&T) -> bool,
    ) -> impl Iterator<Item = ShapedLine<T::Shape>> {
        let chunks = self.chunks.iter().filter(move |chunk| has_any(&chunk.totals));
        let lines = chunks.flat_map(|chunk| chunk.lines.iter().copied());
        lines.filter(move |line| is_one(line.shape))
    }

    pub fn splice(&mut self, old: Range<usize>, mut new: Vec<ShapedLine<T::Shape>>) {
        let Some(last_chunk) = self.chunks.len().checked_sub(1) else {
            *self = Self::new(new);
            return;
        };
        let [first, last] = [old.start, old.end].map(|index| self.chunk_of(index).min(last_chunk));
        let above = &self.chunks[first].lines[..old.start - self.chunks[first].start];
        let below = &self.chunks[last].lines[old.end - self.chunks[last].start..];
        new.splice(..0, above.iter().copied());
        new.extend_from_slice(below);
        let chunk_size = new.len().div_ceil((new.len() / CHUNK).max(1)).max(1);
        let chunks = new.chunks(chunk_size).map(|lines| Chunk::new(lines.to_vec()));
        self.chunks.splice(first..=last, chunks);
        self.renumber(first);
    }

    fn renumber(&mut self, first_chunk: usize) {
        let mut next = self.chunks[..first_chunk].last().map_or(0, Chunk::end);
        for chunk in &mut self.chunks[first_chunk..] {
            chunk.start = next;
            next = chunk.end();
        }
    }

    /// An index past the last line is in the chunk past the last.
    fn chunk_of(&self, index: usize) -> usize {
        self.chunks.partition_point(|chunk| chunk.end() <= index)
    }

    fn chunks_within(
        &self,
        range: &Range<usize>,
    ) -> impl Iterator<Item = &Chunk<T>> + Clone + use<'_, T> {
        let end = range.end;
        self.chunks[self.chunk_of(range.start)..].iter().take_while(move |chunk| chunk.start < end)
    }
}
