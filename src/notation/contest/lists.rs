//! The trees in which a vertex is told by the position of its entry: lists of parents, and lines
//! of children.

use std::convert::Infallible;
use std::ops::Range;

use super::faults::{Located, misfit};
use super::input::{Input, Number, numbers_in};
use super::shape::fields;
use crate::notation::common::parents::{Flaw, Link, ParentList, is_tree};
use crate::notation::error::{Help, ParseError};
use crate::notation::facts::{Edge, Facts, Mention, Role};
use crate::notation::layout::{List, Part};
use crate::notation::name::Name;
use crate::text::{Place, Span};
use crate::wording::excerpt;

/// This stands for a parent that is no number. It is no vertex under any numbering.
const NO_NUMBER: i64 = i64::MIN;

/// A list in the lines of one test.
pub struct ListReader<'a> {
    input: &'a Input,
    list: List,
    /// The number of the first vertex, if the user gave it.
    base: Option<u32>,
    pub facts: Facts,
    /// The first vertex that has no parent.
    pub root: Option<u64>,
    /// Only the first is kept, since one wrong entry often spoils the rest.
    pub fault: Option<Located>,
}

/// One vertex's line of children.
struct Family {
    line: Place,
    /// The text that stands for the parent.
    span: Span,
    children: Vec<Number>,
}

impl<'a> ListReader<'a> {
    /// A root that has no entry is mentioned at `n`.
    pub fn read(
        input: &'a Input,
        list: List,
        base: Option<u32>,
        lines: &Range<usize>,
        n: Number,
    ) -> Self {
        let mut reader =
            Self { input, list, base, facts: Facts::default(), root: None, fault: None };
        if lines.is_empty()
            || (list == List::Parents
                && n.value == 1
                && input.shape(lines.start).is_some_and(|it| it.fields == 1))
        {
            reader.mention(n.line, n.span, base.unwrap_or(1).into(), Role::Implied);
            return reader;
        }
        match list {
            List::Parents => reader.parents(&(lines.start..lines.start + 1), n),
            List::ParentLines | List::AllParentLines => reader.parents(lines, n),
            List::Children | List::LeftRight => reader.children(lines),
        }
        reader
    }

    fn for_each_line(
        &mut self,
        lines: &Range<usize>,
        mut visit: impl FnMut(&mut Self, Place, &str),
    ) {
        let input = self.input;
        let Ok(()) = input.for_each_line::<Infallible>(&input.places(lines), |place, content| {
            visit(self, place, content);
            Ok(())
        });
    }

    fn complain(&mut self, line: Place, error: impl FnOnce() -> ParseError) {
        if self.fault.is_none() {
            self.fault = Some(misfit(line, error()));
        }
    }

    fn expected(&mut self, what: &str, line: Place, content: &str, found: &str) {
        let message = || format!("expected {what}, found {}", excerpt(found));
        self.complain(line, || ParseError::new(Span::within(content, found), message()));
    }

    fn ambiguous(&mut self, line: Place, span: Span) {
        let [from_zero, from_one] = [0, 1].map(|base| Part::List(self.list).numbered_from(base));
        let message = "these entries make one tree if the vertices start at 0, and another if \
                       they start at 1";
        let remedy = Help::Remedy(format!("write `{from_zero}` or `{from_one}` in the layout"));
        self.complain(line, || ParseError::new(span, message).with_help(remedy));
    }

    /// Mentions must be added in the order of their lines, and of their ends within a line.
    fn mention(&mut self, line: Place, span: Span, vertex: u64, role: Role) -> usize {
        let mentions = &mut self.facts.mentions;
        let place = match mentions.last() {
            Some(last) if last.place.line() == line => line.with_index(last.place.index() + 1),
            _ => line,
        };
        mentions.push(Mention { place, name: Name::Number(vertex), role, span });
        mentions.len() - 1
    }

    fn parents(&mut self, lines: &Range<usize>, n: Number) {
        let entries_per_line = if self.list == List::Parents { usize::MAX } else { 1 };
        let mut entries = Vec::new();
        self.for_each_line(lines, |reader, line, content| {
            for field in fields(content).take(entries_per_line) {
                let value = field.parse().unwrap_or(NO_NUMBER);
                if value == NO_NUMBER {
                    reader.expected("a parent's number", line, content, field);
                }
                entries.push(Number { value, line, span: Span::within(content, field) });
            }
        });
        let has_root_entry = match self.list {
            List::Parents => entries.len() as i64 == n.value,
            list => list == List::AllParentLines,
        };
        let values = entries.iter().map(|entry| entry.value).collect();
        let parents = ParentList::new(values, has_root_entry, self.base);
        if let Some(Flaw { entry, message }) = parents.flaw() {
            self.complain(entries[entry].line, || ParseError::new(entries[entry].span, message));
        } else if parents.is_ambiguous {
            self.ambiguous(entries[0].line, entries[0].span);
        }

        if !has_root_entry {
            self.mention(n.line, n.span, parents.base.into(), Role::Implied);
            self.root = Some(parents.base.into());
        }
        for (Link { child, parent }, Number { line, span, .. }) in parents.links().zip(entries) {
            if parent.is_none() {
                self.root.get_or_insert(child.into());
            }
            let parent = parent.map(|it| self.mention(line, span, it.into(), Role::Reference));
            let child = self.mention(line, span, child.into(), Role::Implied);
            if let Some(parent) = parent {
                self.facts.edges.push(Edge { ends: [parent, child], span });
            }
        }
    }

    fn children(&mut self, lines: &Range<usize>) {
        let mut families = Vec::new();
        self.for_each_line(lines, |reader, line, content| {
            families.push(reader.family(line, content))
        });
        if self.list == List::LeftRight {
            drop_absent_children(&mut families, self.base);
        }
        let base = self.base.unwrap_or_else(|| self.numbering(&families));
        self.root = first_orphan(&families, base);

        for (parent, Family { line, span, mut children }) in (u64::from(base)..).zip(families) {
            if let Some(&Number { value, span, .. }) = children.iter().find(|child| child.value < 0)
            {
                let message = format!("expected a child's number, found {value}");
                self.complain(line, || ParseError::new(span, message));
                children.retain(|child| child.value >= 0);
            }
            // Under `left-right`, the parent's text ends with its children's.
            let parent_is_last = self.list == List::LeftRight;
            let mut parent_index = self.facts.mentions.len() + children.len();
            if !parent_is_last {
                parent_index = self.mention(line, span, parent, Role::Implied);
            }
            for Number { value, span, .. } in children {
                let child = self.mention(line, span, value as u64, Role::Written);
                self.facts.edges.push(Edge { ends: [parent_index, child], span });
            }
            if parent_is_last {
                self.mention(line, span, parent, Role::Implied);
            }
        }
    }

    fn family(&mut self, line: Place, content: &str) -> Family {
        let mut children: Vec<Number> = numbers_in(content, line).collect();
        let mut span = Span::within(content, fields(content).next().unwrap_or(content));
        if self.list == List::LeftRight {
            children.truncate(2);
            if let [_, right] = children[..] {
                span = span.cover(right.span);
            } else {
                self.expected("two children, with 0 or -1 for none", line, content, content.trim());
            }
            return Family { line, span, children };
        }
        let count = if children.is_empty() { NO_NUMBER } else { children.remove(0).value };
        if count != children.len() as i64 || fields(content).count() != children.len() + 1 {
            self.expected("a count and that many children", line, content, content.trim());
        }
        Family { line, span, children }
    }

    /// The number of the first vertex. It is 1, unless only 0 gives a tree or 0 is a child.
    fn numbering(&mut self, families: &[Family]) -> u32 {
        let gives_tree = |base: u32| {
            let edges = (base..).zip(families).flat_map(|(parent, family)| {
                let children = family.children.iter();
                children.map(move |child| [parent, child.value.try_into().unwrap_or(u32::MAX)])
            });
            is_tree(edges, families.len(), base)
        };
        match [0, 1].map(gives_tree) {
            [true, true] if families.len() > 1 => {
                self.ambiguous(families[0].line, families[0].span);
                1
            }
            [true, false] => 0,
            _ if has_child(families, 0) => 0,
            _ => 1,
        }
    }
}

/// The first vertex that is nobody's child.
fn first_orphan(families: &[Family], base: u32) -> Option<u64> {
    let mut is_child = vec![false; families.len()];
    for child in families.iter().flat_map(|family| &family.children) {
        if let Ok(index) = usize::try_from(child.value.saturating_sub(base.into()))
            && index < is_child.len()
        {
            is_child[index] = true;
        }
    }
    Some(u64::from(base) + is_child.iter().position(|&is_child| !is_child)? as u64)
}

fn has_child(families: &[Family], number: i64) -> bool {
    families.iter().flat_map(|family| &family.children).any(|child| child.value == number)
}

/// A -1 is no child. Nor is a 0, unless it occurs once beside a -1 and can be a vertex.
fn drop_absent_children(families: &mut [Family], base: Option<u32>) {
    let all_children = families.iter().flat_map(|family| &family.children);
    let zeros = all_children.filter(|child| child.value == 0).count();
    let zero_is_vertex = zeros == 1 && base != Some(1) && has_child(families, -1);
    for family in families {
        family.children.retain(|child| child.value != -1 && (child.value != 0 || zero_is_vertex));
    }
}

/// The edges of a list's facts, by the vertices' numbers.
pub fn numbered_edges(facts: &Facts) -> Vec<[u32; 2]> {
    let number = |end: usize| match facts.mentions[end].name {
        Name::Number(number) => number.try_into().unwrap_or(u32::MAX),
        _ => unreachable!("a list names its vertices by numbers"),
    };
    facts.edges.iter().map(|edge| edge.ends.map(number)).collect()
}
