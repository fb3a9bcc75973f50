//! Reads an input as a contestant's program does.

pub struct Words<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn of(input: &'a str) -> Self {
        Self(input.split_whitespace())
    }

    pub fn next(&mut self) -> i64 {
        self.0.next().unwrap().parse().unwrap()
    }

    pub fn index(&mut self) -> usize {
        self.next() as usize - 1
    }

    pub fn values(&mut self, count: usize) -> Vec<i64> {
        (0..count).map(|_| self.next()).collect()
    }

    /// Each vertex but the first, with its parent and the weight between them, the deepest first.
    pub fn edges(&mut self, n: usize, has_weights: bool) -> Vec<(usize, usize, i64)> {
        let mut neighbours = vec![Vec::new(); n];
        for _ in 1..n {
            let (a, b) = (self.index(), self.index());
            let weight = if has_weights { self.next() } else { 1 };
            neighbours[a].push((b, weight));
            neighbours[b].push((a, weight));
        }
        let (mut order, mut next) = (vec![(0, 0, 0)], 0);
        while let Some(&(vertex, parent, _)) = order.get(next) {
            let children = neighbours[vertex].iter().filter(|(child, _)| *child != parent);
            order.extend(children.map(|&(child, weight)| (child, vertex, weight)));
            next += 1;
        }
        order.into_iter().skip(1).rev().collect()
    }
}
