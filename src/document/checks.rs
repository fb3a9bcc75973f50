//! Finds a tree's problems. Counting them walks no list, so it can follow every keystroke.

use std::ops::Bound::{Excluded, Unbounded};

use super::edges::edges_of;
use super::{Board, Code, GameFault, Limit, Place, Severity, Tree};
use crate::forest::Vertex;
use crate::syntax::{Foreign, Name};

/// Among this many vertices outside the range, the one mentioned first is reported.
const OFFENDERS_COMPARED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Malformed,
    LateFirst,
    StrayNumber,
    SelfLoop,
    Cycle,
    Disconnected { size: u32 },
    CountMismatch,
    OutOfRange { vertex: Vertex, others: usize },
    Header,
    TestCount,
    Game(GameFault),
    Foreign(Foreign),
    TooLarge(Limit),
    Duplicate,
    MaybeHeader,
    Label,
    Empty,
    Weight,
}

impl Problem {
    pub fn code(self) -> Code {
        match self {
            Self::Malformed | Self::LateFirst => Code::Syntax,
            Self::StrayNumber => Code::StrayNumber,
            Self::SelfLoop => Code::SelfLoop,
            Self::Cycle => Code::Cycle,
            Self::Disconnected { .. } => Code::Disconnected,
            Self::CountMismatch => Code::CountMismatch,
            Self::OutOfRange { .. } => Code::OutOfRange,
            Self::Header => Code::Header,
            Self::TestCount => Code::TestCount,
            Self::Game(GameFault::Unknown) => Code::UnknownVertex,
            Self::Game(_) => Code::IllegalMove,
            Self::Foreign(_) => Code::ForeignFormat,
            Self::TooLarge(_) => Code::TooLarge,
            Self::Duplicate => Code::DuplicateEdge,
            Self::MaybeHeader | Self::Label => Code::MaybeHeader,
            Self::Empty => Code::EmptyTree,
            Self::Weight => Code::Weight,
        }
    }

    pub fn is_error(self) -> bool {
        self.code().severity() == Severity::Error
    }
}

pub type Finding = (Place, Problem);

/// How many errors there are, and how many lesser problems.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub errors: usize,
    pub others: usize,
}

#[derive(Default)]
pub struct Checked {
    pub is_broken: bool,
    pub tally: Tally,
    /// The problems of which a tree has at most one, and each game's first fault.
    findings: Vec<Finding>,
}

impl Checked {
    pub fn new(tree: &Tree) -> Self {
        let (marks, left_out) = (&tree.marks, &tree.graph.left_out);
        let mut findings: Vec<Finding> =
            [count_mismatch, out_of_range, header].iter().filter_map(|check| check(tree)).collect();
        let breaking = marks.malformed.len()
            + late_firsts(tree).count()
            + tree.stray_number_count()
            + left_out.self_loops.len()
            + left_out.cycles.len()
            + tree.pieces().len().saturating_sub(1);
        let is_broken = breaking > 0 || findings.iter().any(|(_, problem)| problem.is_error());

        if !is_broken {
            findings.extend(
                tree.heading().filter(|_| tree.size() == 0).map(|line| (line, Problem::Empty)),
            );
            findings.extend(tree.games().filter_map(|(line, names)| {
                let (index, fault) = Board::replay(tree, names).err()?;
                Some((line.with_index(index), Problem::Game(fault)))
            }));
        }
        findings.extend(marks.weights.first().map(|line| (line.with_index(2), Problem::Weight)));

        let errors = findings.iter().filter(|(_, problem)| problem.is_error()).count();
        let tally = Tally {
            errors: breaking + marks.malformed_games.len() + errors,
            others: left_out.duplicates.len() + findings.len() - errors,
        };
        Self { is_broken, tally, findings }
    }
}

impl Tree {
    /// The first `limit` errors, or the first `limit` lesser problems, in file order.
    pub(super) fn findings(&self, errors: bool, limit: usize) -> Vec<Finding> {
        let singles = self.checked.findings.iter().copied();
        let mut findings: Vec<Finding> =
            singles.filter(|(_, problem)| problem.is_error() == errors).collect();
        let mut add = |places: &mut dyn Iterator<Item = Place>, problem| {
            findings.extend(places.take(limit).map(|place| (place, problem)));
        };
        let edges = |map| edges_of(map).map(|edge| Place(edge.key));
        let left_out = &self.graph.left_out;
        if errors {
            add(&mut self.marks.malformed.iter().copied(), Problem::Malformed);
            add(&mut self.marks.malformed_games.iter().copied(), Problem::Malformed);
            add(&mut late_firsts(self), Problem::LateFirst);
            add(&mut self.stray_numbers(), Problem::StrayNumber);
            add(&mut edges(&left_out.self_loops), Problem::SelfLoop);
            add(&mut edges(&left_out.cycles), Problem::Cycle);
            let strays = self.graph.pieces().filter(|&(first, _)| Some(first) != self.main_piece());
            findings.extend(
                strays.take(limit).map(|(first, size)| (first, Problem::Disconnected { size })),
            );
        } else {
            add(&mut edges(&left_out.duplicates), Problem::Duplicate);
        }
        findings.sort_by_key(|&(place, problem)| (place, problem.code()));
        findings.truncate(limit);
        findings
    }

    fn last_sound_number(&self) -> Place {
        self.count().map_or(self.numbers_from, |(line, _)| *line)
    }

    pub(super) fn stray_numbers(&self) -> impl Iterator<Item = Place> {
        self.marks
            .numbers
            .range((Excluded(self.last_sound_number()), Unbounded))
            .map(|(&line, _)| line)
    }

    pub fn stray_number_count(&self) -> usize {
        self.marks.numbers.len() - self.marks.numbers.range(..=self.last_sound_number()).count()
    }
}

fn late_firsts(tree: &Tree) -> impl Iterator<Item = Place> {
    tree.marks.firsts.range(tree.opening_line().unwrap_or(Place::END)..).map(|(&line, _)| line)
}

fn count_mismatch(tree: &Tree) -> Option<Finding> {
    let (line, count) = tree.count()?;
    (*count != Name::Number(tree.size() as u64)).then_some((*line, Problem::CountMismatch))
}

fn out_of_range(tree: &Tree) -> Option<Finding> {
    let (total, offenders) = tree.graph.names.out_of_range()?;
    let vertex =
        offenders.take(OFFENDERS_COMPARED).min_by_key(|&vertex| tree.first_mention(vertex))?;
    Some((tree.first_mention(vertex), Problem::OutOfRange { vertex, others: total - 1 }))
}

fn header(tree: &Tree) -> Option<Finding> {
    let (line, opening) = tree.opening.as_ref()?;
    Some((*line, opening.problem(&tree.graph)?))
}
