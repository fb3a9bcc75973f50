//! Contest inputs, read by a layout.

use std::fmt::Write;

use super::layout::{Layout, Part};
use super::parents::{self, Edges, Unclear};
use super::{Converted, Misfit, misfit, statements};
use crate::document::{MAX_VERTICES, PlainTree};
use crate::wording::{counted, excerpt, grouped};

/// The lines of an input that say something, with their numbers.
pub struct Input<'a>(Vec<(usize, &'a str)>);

#[derive(Default)]
struct Test {
    n: usize,
    header_line: usize,
    edges: Edges,
    edge_lines: Vec<usize>,
}

/// What a layout makes of an input.
#[derive(Default)]
pub struct Reading {
    tests: Vec<Test>,
    /// The first line that the layout ignores, and how many it does.
    ignored: Option<(usize, usize)>,
    has_extra_columns: bool,
    /// The first line that the layout does not account for, and how many there are.
    pub left_over: Option<(usize, usize)>,
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    fields
        .filter(|field| !field.is_empty())
        .take_while(|field| !field.starts_with('#') && !field.starts_with("//"))
}

impl<'a> Input<'a> {
    pub fn new(source: &'a str) -> Self {
        Self(statements(source).filter(|(_, line)| fields(line).next().is_some()).collect())
    }

    /// Reads as far as the layout goes.
    pub fn read(&self, layout: &Layout) -> Result<Reading, Misfit> {
        let end = self.0.last().map_or(0, |(line, _)| *line);
        let mut reader = Reader {
            lines: &self.0,
            end,
            tests_left: 0,
            numbers: Vec::new(),
            reading: Reading::default(),
        };
        let tests =
            if layout.has_tests { reader.numbers("the number of tests", 1..=1)?.1[0] } else { 1 };
        if tests < 1 {
            return misfit(self.0[0].0, format!("expected the number of tests, found {tests}"));
        }
        for tests_left in (0..tests).rev() {
            reader.tests_left = tests_left;
            let mut test = Test::default();
            reader.numbers.clear();
            layout.parts.iter().try_for_each(|part| reader.part(part, &mut test))?;
            reader.reading.tests.push(test);
        }
        reader.reading.left_over =
            reader.lines.first().map(|(line, _)| (*line, reader.lines.len()));
        Ok(reader.reading)
    }
}

pub fn read(source: &str, layout: &Layout) -> Result<Converted, Misfit> {
    let reading = Input::new(source).read(layout)?;
    match reading.left_over {
        None => Ok(reading.convert()),
        Some((line, count)) => misfit(
            line,
            format!(
                "expected the end of the file after `{layout}`, but found {} more; `skip q` or `rest` ignores lines",
                counted(count, "line")
            ),
        ),
    }
}

struct Reader<'a> {
    lines: &'a [(usize, &'a str)],
    end: usize,
    tests_left: i64,
    /// The current test's header.
    numbers: Vec<(char, i64)>,
    reading: Reading,
}

impl<'a> Reader<'a> {
    fn line(&mut self, expected: &str) -> Result<(usize, &'a str), Misfit> {
        let Some((line, rest)) = self.lines.split_first() else {
            return misfit(
                self.end,
                format!("expected {expected} after this line, but the file ends"),
            );
        };
        self.lines = rest;
        Ok(*line)
    }

    fn numbers(
        &mut self,
        expected: &str,
        count: std::ops::RangeInclusive<usize>,
    ) -> Result<(usize, Vec<i64>), Misfit> {
        let (line, text) = self.line(expected)?;
        match fields(text).take(count.end() + 1).map(str::parse).collect::<Result<Vec<_>, _>>() {
            Ok(numbers) if count.contains(&numbers.len()) => Ok((line, numbers)),
            Ok(_) => misfit(
                line,
                format!("expected {expected}, found {}", counted(fields(text).count(), "number")),
            ),
            Err(_) => misfit(line, format!("expected {expected}, found {}", excerpt(text))),
        }
    }

    fn ignore(&mut self, count: usize, expected: &str) -> Result<(), Misfit> {
        for _ in 0..count {
            let (line, _) = self.line(expected)?;
            self.reading.ignored.get_or_insert((line, 0)).1 += 1;
        }
        Ok(())
    }

    fn part(&mut self, part: &Part, test: &mut Test) -> Result<(), Misfit> {
        match part {
            Part::Header(names) => {
                let expected = format!("`{part}`, a line of {}", counted(names.len(), "number"));
                let (line, numbers) = self.numbers(&expected, names.len()..=names.len())?;
                for (&name, value) in names.iter().zip(numbers) {
                    self.numbers.push((name, value));
                    if name == 'n' {
                        let Some(n) =
                            usize::try_from(value).ok().filter(|n| (1..=MAX_VERTICES).contains(n))
                        else {
                            return misfit(
                                line,
                                format!(
                                    "expected `n` to be from 1 to {}, found {value}",
                                    grouped(MAX_VERTICES)
                                ),
                            );
                        };
                        (test.n, test.header_line) = (n, line);
                    }
                }
                Ok(())
            }
            Part::Edges => (1..test.n).try_for_each(|_| self.edge(test)),
            Part::Parents(base) => self.parents(test, *base),
            Part::Values => self.values(test.n),
            Part::Skip(None) => self.ignore(1, "a line to skip"),
            Part::Skip(Some(name)) => {
                let count = self
                    .numbers
                    .iter()
                    .find(|(other, _)| other == name)
                    .map_or(0, |(_, value)| *value);
                let Ok(count) = usize::try_from(count) else {
                    return misfit(
                        test.header_line,
                        format!("expected `{name}` to be a number of lines, found {count}"),
                    );
                };
                self.ignore(
                    count,
                    &format!("more of the {} that `{part}` ignores", counted(count, "line")),
                )
            }
            Part::Rest => self.ignore(self.lines.len(), ""),
        }
    }

    fn edge(&mut self, test: &mut Test) -> Result<(), Misfit> {
        let expected =
            || format!("edge {} of {}", grouped(test.edges.len() + 1), grouped(test.n - 1));
        let Ok((line, text)) = self.line("") else { return self.line(&expected()).map(drop) };
        let mut fields = fields(text);
        let mut end = || fields.next()?.parse::<u32>().ok().filter(|&end| end as usize <= test.n);
        let (Some(a), Some(b)) = (end(), end()) else {
            return misfit(
                line,
                format!(
                    "expected {}, two numbers up to {}, found {}",
                    expected(),
                    test.n,
                    excerpt(text)
                ),
            );
        };
        self.reading.has_extra_columns |= fields.next().is_some();
        test.edges.push([a, b]);
        test.edge_lines.push(line);
        Ok(())
    }

    fn parents(&mut self, test: &mut Test, base: Option<u32>) -> Result<(), Misfit> {
        let n = test.n;
        if n == 1 {
            // No parents make a blank line, and a `1` may be the next test's `n`.
            let root = self.lines.first().map(|(_, text)| *text);
            let has_root =
                matches!((root, self.tests_left), (Some("0" | "-1"), _) | (Some("1"), 0));
            self.lines = &self.lines[usize::from(has_root)..];
            return Ok(());
        }
        let expected = format!("a line of {} or {} parents", grouped(n - 1), grouped(n));
        let (line, parents) = self.numbers(&expected, n - 1..=n)?;
        test.edges = parents::read(&parents, n, base).or_else(|unclear| match unclear {
            Unclear::Invalid(reason) => misfit(line, reason),
            Unclear::Ambiguous => misfit(
                line,
                "these parents make one tree if the vertices start at 0, and another if they start at 1: \
                 write `parents0` or `parents1` in the layout",
            ),
        })?;
        test.edge_lines = vec![line; n - 1];
        Ok(())
    }

    fn values(&mut self, n: usize) -> Result<(), Misfit> {
        let fits = |length: usize| {
            length + 1 == n || self.numbers.iter().any(|&(_, value)| value == length as i64)
        };
        // A string such as `RBBR` holds a value in each character.
        let lengths = |text: &str| match fields(text).count() {
            1 => [1, text.chars().count()],
            count => [count; 2],
        };
        let expected = format!(
            "a line of {} or {} values, or as many as the header says",
            grouped(n),
            grouped(n - 1)
        );
        match self.lines.first() {
            Some((_, text)) if lengths(text).into_iter().any(fits) => self.ignore(1, ""),
            _ if fits(0) => Ok(()),
            Some(&(line, text)) => misfit(
                line,
                format!("expected {expected}, found {}", grouped(fields(text).count())),
            ),
            None => self.ignore(1, &expected),
        }
    }
}

impl Reading {
    pub fn is_valid(&self) -> bool {
        self.tests.iter().all(|Test { n, edges, .. }| {
            let base = u32::from(!edges.iter().flatten().any(|&end| end == 0));
            parents::is_tree(edges, *n, base)
        })
    }

    /// Equal for two readings exactly when they give the same trees.
    pub fn fingerprint(&self) -> Vec<Edges> {
        let sorted = |test: &Test| {
            let mut edges: Edges = test.edges.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            edges.sort_unstable();
            edges
        };
        self.tests.iter().map(sorted).collect()
    }

    /// What the layout drops, such as `3 lines, the first being line 7`.
    pub fn dropped(&self) -> Option<String> {
        let lines =
            [self.ignored, self.left_over].into_iter().flatten().reduce(|a, b| (a.0, a.1 + b.1));
        let lines = lines.map(|(first, count)| match count {
            1 => format!("line {}", first + 1),
            _ => format!("{}, the first being line {}", counted(count, "line"), first + 1),
        });
        let columns =
            self.has_extra_columns.then(|| "the edges' columns after the second".to_owned());
        [lines, columns]
            .into_iter()
            .flatten()
            .reduce(|lines, columns| format!("{lines}, and {columns}"))
    }

    pub fn convert(&self) -> Converted {
        let mut converted = Converted::default();
        converted.notes.extend(self.dropped().map(|dropped| format!("ignored {dropped}")));
        if self.tests.len() > 1 {
            converted.line(0, self.tests.len());
        }
        for test in &self.tests {
            converted.line(test.header_line, test.n);
            for (&[a, b], &line) in test.edges.iter().zip(&test.edge_lines) {
                converted.line(line, format_args!("{a} {b}"));
            }
        }
        converted
    }
}

/// The trees must be numbered from 0 or 1.
pub fn write(trees: &[PlainTree], with_test_count: bool) -> String {
    let mut text = if with_test_count { format!("{}\n", trees.len()) } else { String::new() };
    for tree in trees {
        let base = tree.labels.base().unwrap_or(1);
        _ = writeln!(text, "{}", tree.labels.len());
        for &[a, b] in &tree.edges {
            _ = writeln!(text, "{} {}", base + u64::from(a), base + u64::from(b));
        }
    }
    text
}
