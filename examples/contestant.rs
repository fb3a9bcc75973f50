//! A solution of the contest problem that can make one of the usual mistakes, to try
//! `lastleaf stress` on. Its argument names the mistake; without one it is right.
//!
//! ```sh
//! rustc -O examples/contestant.rs --out-dir target
//! lastleaf stress -- target/contestant forgets-parent
//! ```

use std::io::{self, BufWriter, Write};

const MISTAKES: [&str; 6] =
    ["none", "strictly-less", "ignores-parity", "forgets-parent", "keeps-state", "recurses"];
/// The stack of a thread on Windows, and of the main thread at some judges, is no larger.
const STACK_BYTES: usize = 1 << 20;

/// The vertices are numbered from 1, and the tree hangs from vertex 1.
struct Tree {
    neighbours: Vec<Vec<usize>>,
    /// The number of vertices in each vertex's subtree.
    sizes: Vec<usize>,
    /// The size of each vertex's largest child's subtree.
    largest_child: Vec<usize>,
}

impl Tree {
    fn measure_by_queue(&mut self) {
        let mut queue: Vec<(usize, usize)> = vec![(1, 0)];
        let mut next = 0;
        while let Some(&(vertex, parent)) = queue.get(next) {
            let children = self.neighbours[vertex].iter().filter(|&&child| child != parent);
            queue.extend(children.map(|&child| (child, vertex)));
            next += 1;
        }
        for &(vertex, parent) in queue.iter().rev() {
            self.add_child(parent, vertex);
        }
    }

    fn measure_by_recursion(&mut self, vertex: usize, parent: usize) {
        for child in self.neighbours[vertex].clone() {
            if child != parent {
                self.measure_by_recursion(child, vertex);
                self.add_child(vertex, child);
            }
        }
    }

    fn add_child(&mut self, parent: usize, child: usize) {
        self.sizes[parent] += self.sizes[child];
        self.largest_child[parent] = self.largest_child[parent].max(self.sizes[child]);
    }

    fn alice_wins(&self, n: usize, vertex: usize, mistake: &str) -> bool {
        let parents_side = if mistake == "forgets-parent" { 0 } else { n - self.sizes[vertex] };
        let largest = self.largest_child[vertex].max(parents_side);
        let is_balanced =
            if mistake == "strictly-less" { 2 * largest < n } else { 2 * largest <= n };
        is_balanced && (n & 1 == 0 || mistake == "ignores-parity")
    }
}

fn solve(mistake: &str) -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    let mut next = || -> usize { words.next().and_then(|word| word.parse().ok()).unwrap_or(0) };
    let mut out = BufWriter::new(io::stdout());
    let mut tree = Tree { neighbours: Vec::new(), sizes: Vec::new(), largest_child: Vec::new() };
    for _ in 0..next() {
        let n = next();
        tree.neighbours = vec![Vec::new(); n + 1];
        tree.sizes = vec![1; n + 1];
        if mistake != "keeps-state" {
            tree.largest_child.clear();
        }
        tree.largest_child.resize(n + 1, 0);
        for _ in 1..n {
            let (a, b) = (next(), next());
            tree.neighbours[a].push(b);
            tree.neighbours[b].push(a);
        }
        if mistake == "recurses" {
            tree.measure_by_recursion(1, 0);
        } else {
            tree.measure_by_queue();
        }
        for vertex in 1..=n {
            write!(out, "{}", u8::from(tree.alice_wins(n, vertex, mistake)))?;
        }
        writeln!(out)?;
    }
    out.flush()
}

fn main() -> io::Result<()> {
    let mistake = std::env::args().nth(1).unwrap_or("none".to_owned());
    if !MISTAKES.contains(&mistake.as_str()) {
        return Err(io::Error::other(format!("choose one of: {}", MISTAKES.join(", "))));
    }
    let solver = std::thread::Builder::new().stack_size(STACK_BYTES);
    solver.spawn(move || solve(&mistake))?.join().expect("the input is valid")
}
