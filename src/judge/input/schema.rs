//! A layout that describes every word of its inputs.

use std::ops::RangeInclusive;

use crate::judge::contest::Constraints;
use crate::limits::MAX_VERTICES;
use crate::notation::layout::{
    Bound, Count, Field, HeaderNumber, Layout, LayoutMistake, Numbering, Part, Table,
    needs_two_vertices,
};

pub struct Schema {
    pub layout: Layout,
    /// The numbers of all the headers, in order.
    pub numbers: Vec<Number>,
    /// The tables of all the parts that have one, in order.
    pub tables: Vec<Table>,
}

/// One number of a header.
pub struct Number {
    pub letter: char,
    pub field: Field,
    pub purpose: Purpose,
    /// Whether the field is the layout's own, and does not just stand in for none.
    pub has_range: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The number is `n`.
    Size,
    /// It counts the rows of a table. Few problems allow none, so it is only made 0 if the layout
    /// gives it such a range, but an input that the user has may still have none.
    Count {
        fewest: i64,
    },
    Value,
}

impl Schema {
    /// The mistake is a part that does not say what it holds.
    pub fn new(layout: Layout) -> Result<Self, LayoutMistake> {
        let tables = Vec::from_iter(layout.parts.iter().filter_map(|it| layout.table(it)).cloned());
        let mut numbers = Vec::new();
        for (index, part) in layout.parts.iter().enumerate() {
            if let Some(example) = described(part) {
                let message = format!("`{part}` does not say what to make; write {example}");
                return Err(layout.mistake_in(index, message));
            }
            let Part::Header(header) = part else { continue };
            for written in header {
                let number = Number::new(written, &layout, &tables);
                numbers.push(number.map_err(|message| layout.mistake_in(index, message))?);
            }
        }
        Ok(Self { layout, numbers, tables })
    }

    /// The input of the leaf game's contest problem.
    pub fn leaf_game() -> Self {
        let Constraints { max_tests, min_n, max_n, .. } = Constraints::CONTEST;
        let layout = format!("tests(1..{max_tests}), n({min_n}..{max_n}), edges1").parse();
        layout.and_then(Self::new).expect("the layout describes everything")
    }

    pub fn base(&self) -> u32 {
        self.layout.base.unwrap_or(1)
    }

    /// The sizes that a tree may have. A range that depends on another number may allow fewer.
    pub fn sizes(&self) -> RangeInclusive<u32> {
        let range = self.number('n').field.fixed_range();
        let (least, limit) = (self.least_size_for_promises().into(), MAX_VERTICES as i64);
        (*range.start()).clamp(least, limit + 1) as u32..=(*range.end()).clamp(0, limit) as u32
    }

    /// A lone vertex is too few if some part has only lines such as `u!=v`.
    pub fn least_size_for_promises(&self) -> u32 {
        let needs_two = |table: &Table| {
            table.count != Count::Edges && table.forms.iter().all(|form| needs_two_vertices(form))
        };
        if self.tables.iter().any(needs_two) { 2 } else { 1 }
    }

    /// Whether the trees that are made have each parent numbered before its children.
    pub fn is_top_down(&self) -> bool {
        match self.layout.numbering {
            Some(numbering) => numbering == Numbering::TopDown,
            None => self.layout.is_list(),
        }
    }

    /// The letter must be `n`, or another that a header has.
    pub fn number(&self, letter: char) -> &Number {
        self.numbers.iter().find(|it| it.letter == letter).expect("a header has the letter")
    }

    /// The greatest that a header's number can be, if the layout says.
    pub fn stated_top(&self, letter: char) -> Option<i64> {
        let number = self.number(letter);
        match number.field {
            Field::Number(_, Bound { letter: None, offset }) if number.has_range => Some(offset),
            Field::Number(_, Bound { letter: Some(other), offset }) => {
                Some(self.stated_top(other)?.saturating_add(offset))
            }
            Field::Vertex(..) => self.stated_top('n'),
            _ => None,
        }
    }

    /// Whether an input has more than counts and a tree.
    pub fn has_values(&self) -> bool {
        !self.tables.is_empty() || self.numbers.len() > 1
    }
}

impl Number {
    fn new(written: &HeaderNumber, layout: &Layout, tables: &[Table]) -> Result<Self, String> {
        let HeaderNumber { letter, field } = written.clone();
        let is_counted = |count: Count| count == Count::Letter(letter);
        // A `skip q` gets a message of its own, which is the one that helps.
        let is_count = tables.iter().any(|table| is_counted(table.count))
            || layout.parts.iter().filter_map(Part::line_count).any(is_counted);
        let purpose = if letter == 'n' {
            Purpose::Size
        } else if is_count {
            Purpose::Count { fewest: i64::from(field.is_none()) }
        } else {
            Purpose::Value
        };
        let has_range = field.is_some();
        let field = match (field, purpose) {
            (None, Purpose::Value) => {
                return Err(format!(
                    "`{letter}` does not say what to make; write a range, as in `{letter}(1..9)`, \
                     `{letter}(v)` for a vertex, `{letter}(n-1)` for the number of edges, or \
                     `tests` for the number of tests"
                ));
            }
            (None, _) => Field::Number(Bound::fixed(0), Bound::fixed(MAX_VERTICES as i64)),
            (Some(Field::Vertex(..)), Purpose::Count { .. }) => {
                return Err(format!(
                    "`{letter}` is a count, so write a range, as in `{letter}(1..n)`"
                ));
            }
            (Some(field), _) => field,
        };
        Ok(Self { letter, field, purpose, has_range })
    }
}

/// What to write in place of a part that leaves its contents open.
fn described(part: &Part) -> Option<String> {
    Some(match part {
        Part::Values(None) => {
            "a range, as in `values(1..9)`, or `string([RB])` for a word such as RBBR".into()
        }
        Part::Skip(None) => "a header with ranges, as in `a(1..9) b(v)`, or `values(1..9)`".into(),
        Part::Skip(Some('n')) => "each line's fields, as in `lines n(1..9 1..9)`".into(),
        Part::Skip(Some(letter)) => {
            format!(
                "each line's fields, as in `queries {letter}(u v)` or \
                 `queries {letter}(1 v 1..9 | 2 v)`"
            )
        }
        Part::Rest => "the parts that it stands for, such as `q, queries q(u v)`".into(),
        _ => return None,
    })
}
