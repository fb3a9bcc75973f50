//! Prints the sum of the values in each vertex's subtree, to try `lastleaf stress --layout` on. The
//! tree hangs from vertex 1. With the argument `hasty`, the program takes each parent to have a
//! lower number than its children.
//!
//! ```sh
//! rustc -O examples/subtrees.rs --out-dir target
//! lastleaf stress --layout 'n, values(1..9), edges' --reference target/subtrees -- target/subtrees hasty
//! ```

use std::io;

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    let mut next = || -> usize { words.next().and_then(|word| word.parse().ok()).unwrap_or(0) };
    let n = next();
    let mut sums: Vec<usize> = (0..n).map(|_| next()).collect();
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); n];
    for _ in 1..n {
        let (a, b) = (next() - 1, next() - 1);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    // Each vertex is listed with its parent, and after it.
    let mut order: Vec<(usize, usize)> = vec![(0, 0)];
    for index in 0..n {
        let (vertex, parent) = order[index];
        let children = neighbours[vertex].iter().filter(|&&child| child != parent);
        order.extend(children.map(|&child| (child, vertex)));
    }
    if std::env::args().any(|argument| argument == "hasty") {
        order.sort_unstable();
    }
    for &(vertex, parent) in order[1..].iter().rev() {
        sums[parent] += sums[vertex];
    }
    println!("{}", sums.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    Ok(())
}
