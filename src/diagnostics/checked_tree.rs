//! A tree together with what the rules found in it.

use std::ops::{AddAssign, Deref, SubAssign};

use super::diagnostic::Diagnostic;
use super::problem::{Group, Problem, Severity};
use super::rule::{Rule, Subject};
use super::rules::{FOR_ANY_TREE, FOR_SOUND_TREES};
use crate::forest::Vertex;
use crate::model::{Board, IllegalMove, TooMuchWork, Tree};
use crate::notation::tree::TreeFile;
use crate::notation::{Facts, Name, Source};
use crate::work::{self, Step};

/// How many problems of each severity there are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub errors: usize,
    pub warnings: usize,
    pub informations: usize,
}

impl Tally {
    pub fn of(self, group: Group) -> usize {
        match group {
            Group::Errors => self.errors,
            Group::Lesser => self.warnings + self.informations,
        }
    }

    fn count(&mut self, problem: Problem, occurrences: usize) {
        match problem.severity() {
            Severity::Error => self.errors += occurrences,
            Severity::Warning => self.warnings += occurrences,
            Severity::Information => self.informations += occurrences,
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.informations += other.informations;
    }
}

impl SubAssign for Tally {
    fn sub_assign(&mut self, other: Self) {
        self.errors -= other.errors;
        self.warnings -= other.warnings;
        self.informations -= other.informations;
    }
}

/// A [`Tree`] with the results of its checks. It dereferences to the tree, but only for reading, so
/// it knows when the checks are out of date.
pub struct CheckedTree {
    tree: Tree,
    tally: Tally,
    is_broken: bool,
    has_changed: bool,
}

impl Deref for CheckedTree {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl CheckedTree {
    pub fn new(tree: Tree, source: &Source) -> Self {
        let mut checked =
            Self { tree, tally: Tally::default(), is_broken: false, has_changed: true };
        checked.check(source);
        checked
    }

    /// Does what [`Tree::replace`] does, and leaves [`Self::check`] to follow the last change.
    pub fn replace(
        &mut self,
        old: &Facts,
        new: &Facts,
        source: &Source,
    ) -> Result<(), TooMuchWork> {
        self.has_changed = true;
        self.tree.replace(old, new, source.tree_file().and_then(TreeFile::test_count_line))
    }

    /// Whether the tree has changed since it was checked.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub fn check(&mut self, source: &Source) {
        work::count(Step::CheckTree);
        self.tree.end_changes();
        self.has_changed = false;
        self.tally = Tally::default();
        self.is_broken = false;
        self.count(FOR_ANY_TREE, source);
        if !self.is_broken {
            self.tree.check_games();
            self.count(FOR_SOUND_TREES, source);
        }
    }

    fn count(&mut self, rules: &[&dyn Rule], source: &Source) {
        for rule in rules {
            let total = rule.check(Subject { source, tree: &self.tree }, 0).total;
            self.tally.count(rule.problem(), total);
            if total > 0 && rule.problem().breaks_tree() {
                self.is_broken = true;
            }
        }
    }

    /// Whether an error makes the answers provisional.
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The first `limit` problems of a group, in file order. Only these are put into words.
    pub fn diagnostics(&self, source: &Source, group: Group, limit: usize) -> Vec<Diagnostic> {
        let subject = Subject { source, tree: &self.tree };
        let if_sound = if self.is_broken { &[] } else { FOR_SOUND_TREES };
        let mut found = Vec::new();
        for &rule in FOR_ANY_TREE.iter().chain(if_sound) {
            if rule.problem().group() == group {
                found.extend(
                    rule.check(subject, limit).places.into_iter().map(|place| (place, rule)),
                );
            }
        }
        found.sort_by_key(|&(place, rule)| (place, rule.problem()));
        found.truncate(limit);
        found.into_iter().map(|(place, rule)| rule.describe(subject, place)).collect()
    }

    pub fn board(&mut self, target: Vertex) -> Board<'_> {
        self.tree.board(target)
    }

    /// Plays a game, given as its target and then its moves.
    pub fn replay(&mut self, game: &[Name]) -> Result<Board<'_>, IllegalMove> {
        self.tree.replay(game)
    }
}
