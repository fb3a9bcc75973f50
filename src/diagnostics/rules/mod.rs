//! The rules, one file for each family. `edits` and `spelling` have what their fixes share.
//!
//! One slip is one problem. So while a tree has a malformed line, a rule reports nothing that
//! mending that line could cure.
//!
//! To add a rule:
//!
//! 1. Add a variant to `Problem`, with its code and severity.
//! 2. Implement `Rule` in its family's file or a new one. `SelfLoop` in `edges.rs` is a short
//!    example. A rule runs under every notation, unless it asks for `source.tree_file()`.
//! 3. List it in `FOR_ANY_TREE`, or in `FOR_SOUND_TREES` if other errors would set it off.
//! 4. Test it at its file's end with `testing::check_diagnostics`, and give its code a row in
//!    `docs/diagnostics.md`.
//! 5. If it can fire on a file that `batch/fast_path.rs` accepts, make that give up there. It
//!    accepts counts, titles, first players, single edges and weights.

mod counts;
mod edges;
mod edits;
mod games;
mod headers;
mod layouts;
mod pieces;
mod spelling;
mod syntax;

pub use edges::weight_ignored;
pub use headers::ContestHeader;

use super::rule::Rule;
use crate::notation::FaultKind;

pub const FOR_ANY_TREE: &[&dyn Rule] = &[
    &layouts::LayoutMismatch(FaultKind::Misfit),
    &layouts::LayoutMismatch(FaultKind::Miscount),
    &layouts::LayoutMismatch(FaultKind::Stray),
    &syntax::Malformed { is_game: false },
    &syntax::Malformed { is_game: true },
    &syntax::LateFirst,
    &edges::SelfLoop,
    &edges::Cycle,
    &edges::DuplicateEdge,
    &edges::IgnoredWeight,
    &pieces::Disconnected,
    &counts::StrayNumber,
    &counts::CountMismatch,
    &counts::OutOfRange,
    &headers::ContestHeader { is_certain: true },
    &headers::ContestHeader { is_certain: false },
    &headers::GraphHeader,
    &headers::CaseHeading,
];

/// The rules that run only on a sound tree. In a broken one they would mostly report what follows
/// from its other errors.
pub const FOR_SOUND_TREES: &[&dyn Rule] = &[
    &pieces::EmptyTree,
    &games::BadName { is_unknown: true },
    &games::BadName { is_unknown: false },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostics::problem::Problem;

    #[test]
    fn every_code_is_documented_with_its_severity() {
        let page = include_str!("../../../docs/diagnostics.md");
        let of_files = [
            Problem::Unreadable,
            Problem::TestCount,
            Problem::UnknownParent,
            Problem::SecondParent,
            Problem::ForeignFormat,
            Problem::TooLarge,
        ];
        let of_trees = FOR_ANY_TREE.iter().chain(FOR_SOUND_TREES).map(|rule| rule.problem());
        for problem in of_trees.chain(of_files) {
            let row = format!("| `{}` | {} |", problem.code(), problem.severity().as_str());
            assert!(page.contains(&row), "docs/diagnostics.md lacks {row}");
        }
    }
}
