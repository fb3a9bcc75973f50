//! JSON: a list of edges, a list of parents, or the project's own `{"trees": […]}`.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::parents::{self, Unclear};
use super::{Converted, LineCounter, Misfit, bare, foreign_name, misfit, statements, tree};
use crate::document::PlainTree;
use crate::game::Player;
use crate::syntax::{Name, is_digits};
use crate::wording::{clipped, excerpt, printable};

#[derive(Deserialize, Serialize)]
struct File<T> {
    trees: Vec<T>,
}

#[derive(Deserialize, Serialize)]
struct Entry<N, E> {
    name: Option<N>,
    first: Option<N>,
    vertices: Option<Vec<N>>,
    edges: Vec<E>,
}

/// Values stay slices of the source, which is how each knows its line.
struct Reader<'a> {
    source: &'a str,
    lines: LineCounter<'a>,
    converted: Converted,
}

pub fn read(source: &str) -> Result<Converted, Misfit> {
    let source = bare(source);
    let mut reader =
        Reader { source, lines: LineCounter::new(source), converted: Converted::default() };
    let start = statements(source).next().map_or(0, |(_, first)| reader.offset(first));
    let json = &source[start..];
    if json.starts_with('{') {
        let File::<&RawValue> { trees } = reader.parse(json)?;
        for entry in &trees {
            reader.entry(entry, trees.len() > 1)?;
        }
    } else {
        let items: Vec<&RawValue> = reader.parse(json)?;
        if items.first().is_some_and(|item| !item.get().starts_with('[')) {
            reader.parents(&items)?;
        } else {
            items.iter().try_for_each(|item| reader.edge(item).map(drop))?;
        }
    }
    Ok(reader.converted)
}

impl<'a> Reader<'a> {
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.source.as_ptr().addr()
    }

    fn line(&mut self, value: &RawValue) -> usize {
        self.lines.line_at(self.offset(value.get()))
    }

    fn parse<T: Deserialize<'a>>(&mut self, json: &'a str) -> Result<T, Misfit> {
        serde_json::from_str(json).or_else(|error| {
            let line = self.lines.line_at(self.offset(json)) + error.line().saturating_sub(1);
            let error = error.to_string();
            let cause = printable(&clipped(error.rsplit_once(" at line ").map_or(&error, |(cause, _)| cause), 120)).into_owned();
            misfit(line, format!("{cause}; JSON input is a list of edges, a list of parents, or what `--to json` writes"))
        })
    }

    fn name(&mut self, value: &'a RawValue, line: usize) -> Result<Name, Misfit> {
        match value.get() {
            quoted if quoted.starts_with('"') => foreign_name(&self.parse::<String>(quoted)?, line),
            number if is_digits(number) => Ok(Name::new(number)),
            other => misfit(
                line,
                format!(
                    "expected a name, as a string or a whole number from 0, found {}",
                    excerpt(other)
                ),
            ),
        }
    }

    fn edge(&mut self, edge: &'a RawValue) -> Result<[Name; 2], Misfit> {
        let line = self.line(edge);
        let ends = match serde_json::from_str::<Vec<&RawValue>>(edge.get()).unwrap_or_default()[..]
        {
            [a, b] => [a, b],
            [a, b, _] => {
                self.converted.note_once("the edges' third items are ignored");
                [a, b]
            }
            _ => {
                return misfit(
                    line,
                    format!("expected an edge such as `[0, 1]`, found {}", excerpt(edge.get())),
                );
            }
        };
        let [a, b] = [self.name(ends[0], line)?, self.name(ends[1], line)?];
        self.converted.edge(line, &a, &b);
        Ok([a, b])
    }

    fn entry(&mut self, entry: &'a RawValue, has_others: bool) -> Result<(), Misfit> {
        let line = self.line(entry);
        let Entry::<&RawValue, &RawValue> { name, first, vertices, edges } =
            self.parse(entry.get())?;
        let title = name.map(|name| self.name(name, line)).transpose()?;
        let first = match first.map(RawValue::get) {
            None | Some("\"alice\"") => Player::Alice,
            Some("\"bob\"") => Player::Bob,
            Some(other) => {
                return misfit(
                    line,
                    format!(
                        "expected `first` to be \"alice\" or \"bob\", found {}",
                        excerpt(other)
                    ),
                );
            }
        };
        tree::heading(&mut self.converted, line, title.as_ref(), first, has_others);
        let mut joined = HashSet::new();
        for edge in edges {
            joined.extend(self.edge(edge)?);
        }
        for vertex in vertices.unwrap_or_default() {
            let name = self.name(vertex, line)?;
            if !joined.contains(&name) {
                self.converted.vertex(line, &name);
            }
        }
        Ok(())
    }

    fn parents(&mut self, items: &[&'a RawValue]) -> Result<(), Misfit> {
        let mut list = Vec::with_capacity(items.len());
        for item in items {
            let Ok(parent) = item.get().parse() else {
                let found = excerpt(item.get());
                return misfit(
                    self.line(item),
                    format!(
                        "expected a parent's number, or -1 for the root, found {found}; level-order arrays are not read"
                    ),
                );
            };
            list.push(parent);
        }
        let line = self.line(items[0]);
        // An array's own indices start at 0, so that reading wins a tie.
        let edges = match parents::read(&list, list.len(), None) {
            Err(Unclear::Ambiguous) => {
                self.converted.notes.push("the parents are taken as indices from 0".into());
                parents::read(&list, list.len(), Some(0))
            }
            reading => reading,
        };
        let edges = match edges {
            Err(Unclear::Invalid(reason)) => return misfit(line, reason),
            edges => edges.unwrap_or_default(),
        };
        if edges.is_empty() {
            self.converted.vertex(line, &Name::Number(u64::from(list[0] == 1)));
        }
        let base = usize::from(edges.iter().flatten().all(|&end| end > 0));
        for [parent, child] in edges {
            let line = self.line(items[(child as usize - base).min(items.len() - 1)]);
            self.converted.line(line, format_args!("{parent} - {child}"));
        }
        Ok(())
    }
}

pub fn write(trees: &[PlainTree]) -> String {
    let entry = |tree: &PlainTree| Entry {
        name: tree.title.as_ref().map(Name::to_string),
        first: Some(tree.first.keyword().to_owned()),
        vertices: Some(tree.labels.iter().map(|name| name.to_string()).collect()),
        edges: tree
            .edges
            .iter()
            .map(|ends| ends.map(|end| tree.labels.get(end as usize).to_string()))
            .collect(),
    };
    serde_json::to_string(&File { trees: trees.iter().map(entry).collect() }).unwrap_or_default()
        + "\n"
}
