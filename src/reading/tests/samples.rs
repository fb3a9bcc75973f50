//! Samples as the statements of problems have them, with what their lines truly mean.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Copy, Debug, PartialEq)]
enum TreeForm {
    Edges,
    WeightedEdges,
    Parents,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ValueForm {
    None,
    Above,
    Below,
    String,
    /// Each vertex has a line of two.
    Lines,
    /// The first vertex has none.
    FromSecond,
    /// These are `k` vertices, and label nothing.
    Marked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum QueryCount {
    None,
    InHeader,
    OnOwnLine,
}

#[derive(Clone, Copy, Debug)]
struct Problem {
    has_tests: bool,
    has_parameter: bool,
    tree: TreeForm,
    values: ValueForm,
    queries: QueryCount,
    query_width: usize,
    greatest_value: usize,
}

/// A test's true labels, by vertex and by edge. The lower end of an edge comes first.
#[derive(Debug, Default)]
pub struct Truth {
    pub vertices: BTreeMap<usize, String>,
    pub edges: BTreeMap<[usize; 2], Option<String>>,
}

#[derive(Debug)]
pub struct Sample {
    pub text: String,
    pub tests: Vec<Truth>,
}

pub fn sample() -> impl Strategy<Value = Sample> {
    use ValueForm::*;

    const DRAWS: usize = 200;
    let problem = (
        (prop::bool::weighted(0.3), prop::bool::weighted(0.25)),
        select(vec![TreeForm::Edges, TreeForm::WeightedEdges, TreeForm::Parents]),
        select(vec![None, None, Above, Above, Above, Below, String, Lines, FromSecond, Marked]),
        select(vec![QueryCount::None, QueryCount::InHeader, QueryCount::OnOwnLine]),
        (1..=3_usize, select(vec![9, 100])),
    );
    let draws = prop::collection::vec(any::<Index>(), DRAWS);
    (problem, draws).prop_map(|(problem, draws)| {
        let ((has_tests, has_parameter), tree, values, queries, (query_width, greatest_value)) =
            problem;
        let problem = Problem {
            has_tests,
            has_parameter,
            tree,
            values,
            queries,
            query_width,
            greatest_value,
        };
        Writer { problem, draws, text: Default::default(), truth: Truth::default() }.sample()
    })
}

struct Writer {
    problem: Problem,
    draws: Vec<Index>,
    text: String,
    truth: Truth,
}

impl Writer {
    /// A number from 1 to `most`.
    fn draw(&mut self, most: usize) -> usize {
        self.draws.pop().expect("there are draws enough for any sample").index(most) + 1
    }

    fn draws(&mut self, count: usize, most: usize) -> Vec<usize> {
        (0..count).map(|_| self.draw(most)).collect()
    }

    /// Writes a line, and gives its text.
    fn line(&mut self, numbers: &[usize]) -> String {
        let line = Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
        self.text += &format!("{line}\n");
        line
    }

    fn sample(mut self) -> Sample {
        let count = if self.problem.has_tests { self.draw(3) } else { 1 };
        if self.problem.has_tests {
            self.line(&[count]);
        }
        let tests = (0..count).map(|_| self.test()).collect();
        Sample { text: self.text, tests }
    }

    fn test(&mut self) -> Truth {
        let Problem { has_parameter, values, queries, query_width, .. } = self.problem;
        let n = self.draw(6) + 2;
        let (k, q) = (self.draw(n), self.draw(5));
        let mut header = vec![n];
        if has_parameter || values == ValueForm::Marked {
            header.push(k);
        }
        if queries == QueryCount::InHeader {
            header.push(q);
        }
        self.line(&header);
        if values != ValueForm::Below {
            self.values(n, k);
        }
        self.tree(n);
        if values == ValueForm::Below {
            self.values(n, k);
        }
        if queries == QueryCount::OnOwnLine {
            self.line(&[q]);
        }
        for _ in 0..if queries == QueryCount::None { 0 } else { q } {
            let query = self.draws(query_width, n);
            self.line(&query);
        }
        std::mem::take(&mut self.truth)
    }

    fn values(&mut self, n: usize, k: usize) {
        let greatest = self.problem.greatest_value;
        match self.problem.values {
            ValueForm::None => {}
            ValueForm::Above | ValueForm::Below | ValueForm::FromSecond => {
                let first = if self.problem.values == ValueForm::FromSecond { 2 } else { 1 };
                let values = self.draws(n + 1 - first, greatest);
                self.line(&values);
                self.truth.vertices.extend((first..).zip(values.iter().map(usize::to_string)));
            }
            ValueForm::String => {
                let bits = Vec::from_iter(self.draws(n, 2).iter().map(|it| (it - 1).to_string()));
                self.text += &(bits.concat() + "\n");
                self.truth.vertices.extend((1..).zip(bits));
            }
            ValueForm::Lines => {
                for vertex in 1..=n {
                    let pair = self.draws(2, greatest);
                    let line = self.line(&pair);
                    self.truth.vertices.insert(vertex, line);
                }
            }
            ValueForm::Marked => {
                let first = self.draw(n);
                self.line(&Vec::from_iter((first..first + k).map(|vertex| vertex % n + 1)));
            }
        }
    }

    fn tree(&mut self, n: usize) {
        let parents = Vec::from_iter((2..=n).map(|child| self.draw(child - 1)));
        if self.problem.tree == TreeForm::Parents {
            self.line(&parents);
        }
        for (child, parent) in (2..).zip(parents) {
            let mut line =
                if self.draw(2) == 1 { vec![parent, child] } else { vec![child, parent] };
            let label = match self.problem.tree {
                // In a list, a vertex's value and that of the edge above it are the same thing.
                TreeForm::Parents if self.problem.values == ValueForm::FromSecond => {
                    self.truth.vertices.get(&child).cloned()
                }
                TreeForm::WeightedEdges => {
                    line.push(self.draw(self.problem.greatest_value));
                    Some(line[2].to_string())
                }
                _ => None,
            };
            if self.problem.tree != TreeForm::Parents {
                self.line(&line);
            }
            self.truth.edges.insert([parent, child], label);
        }
    }
}
