//! Checks that an input has the contest's parts, that its tests are trees, and that it keeps to
//! the limits.

use super::lines::Lines;
use super::refusal::{Constraint, Refusal};
use crate::batch::Solution;
use crate::forest::Vertex;
use crate::judge::contest::{Constraints, numbered};
use crate::judge::coverage::Coverage;
use crate::solver::Forest;
use crate::wording::{counted, grouped};

pub fn validate(bytes: &[u8], constraints: Constraints) -> Result<Coverage, Refusal> {
    let mut reader = Reader { lines: Lines::new(bytes)?, constraints, total: 0 };
    let tests = reader.test_count()?;
    let mut coverage = Coverage::default();
    for test in 1..=tests {
        let n = reader.size(test)?;
        coverage.add(Coverage::of_test(&reader.tree(test, n)?));
    }
    reader.lines.finish(&format!("the {} that line 1 announces", counted(tests, "test")))?;
    Ok(coverage)
}

struct Reader<'a> {
    lines: Lines<'a>,
    constraints: Constraints,
    /// The sum of `n` so far.
    total: u64,
}

impl Reader<'_> {
    fn test_count(&mut self) -> Result<usize, Refusal> {
        let &[tests] = self.lines.read(|| "the test count".to_owned())? else {
            return Err(self.lines.unexpected("the test count alone"));
        };
        if tests == 0 {
            return Err(self.lines.refuse("the test count is 0, but must be at least 1"));
        }
        self.at_most("the test count", tests, self.constraints.max_tests, Constraint::MaxTests)?;
        Ok(tests as usize)
    }

    fn size(&mut self, test: usize) -> Result<u32, Refusal> {
        let &[n] = self.lines.read(|| format!("n of test {test}"))? else {
            let mut refusal = self.lines.unexpected(&format!("n of test {test} alone"));
            refusal.cause += &match test {
                1 => "; is the test count missing from line 1?".to_owned(),
                _ => format!("; does test {} have more than n - 1 edges?", test - 1),
            };
            return Err(refusal);
        };
        if n < u64::from(self.constraints.min_n) {
            let least = grouped(self.constraints.min_n as usize);
            let cause = format!("n is {}, but must be at least {least}", grouped(n as usize));
            return Err(Refusal { constraint: Some(Constraint::MinN), ..self.lines.refuse(cause) });
        }
        self.at_most("n", n, self.constraints.max_n, Constraint::MaxN)?;
        self.total += n;
        let sum = "the sum of n up to here";
        self.at_most(sum, self.total, self.constraints.max_total, Constraint::MaxTotal)?;
        Ok(n as u32)
    }

    fn at_most(
        &self,
        subject: &str,
        value: u64,
        most: u32,
        constraint: Constraint,
    ) -> Result<(), Refusal> {
        if value <= u64::from(most) {
            return Ok(());
        }
        let (value, most) = (grouped(value as usize), grouped(most as usize));
        let cause = format!("{subject} is {value}, but must be at most {most}");
        Err(Refusal { constraint: Some(constraint), ..self.lines.refuse(cause) })
    }

    fn tree(&mut self, test: usize, n: u32) -> Result<Solution, Refusal> {
        let first_line = self.lines.number() + 1;
        let mut edges = Vec::new();
        for edge in 1..n {
            edges.push(self.edge(n, || format!("edge {edge} of test {test}"))?);
        }
        // As many edges as a tree has can only fail to be one by closing a cycle.
        Solution::new(test, numbered(edges.clone())).ok_or_else(|| first_cycle(&edges, first_line))
    }

    fn edge(&mut self, n: u32, wanted: impl Fn() -> String) -> Result<[Vertex; 2], Refusal> {
        let &[a, b] = self.lines.read(&wanted)? else {
            return Err(self.lines.unexpected(&format!("the two vertices of {}", wanted())));
        };
        for end in [a, b] {
            if !(1..=u64::from(n)).contains(&end) {
                let cause = format!("there is no vertex {end}: they are numbered from 1 to {n}");
                return Err(self.lines.refuse(cause));
            }
        }
        if a == b {
            return Err(self.lines.refuse(format!("this edge joins {a} to itself")));
        }
        Ok([a as Vertex - 1, b as Vertex - 1])
    }
}

/// Refuses the first edge whose ends the edges above it have already connected.
fn first_cycle(edges: &[[Vertex; 2]], first_line: usize) -> Refusal {
    let mut forest = Forest::from_edges(edges.len() + 1, &[]).expect("n is within its limit");
    let closes_cycle = |&[a, b]: &[Vertex; 2]| forest.link(a as usize, b as usize).is_err();
    let index = edges.iter().position(closes_cycle).expect("the edges hold a cycle");
    let [a, b] = edges[index];
    let cause = match edges[..index].iter().position(|&ends| ends == [a, b] || ends == [b, a]) {
        Some(twin) => format!("this edge repeats the one on line {}", first_line + twin),
        None => format!("this edge closes a cycle: {} and {} are already connected", a + 1, b + 1),
    };
    Refusal::new(first_line + index, cause)
}
