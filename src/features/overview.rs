//! What symbols, folds and code lenses show of each tree.

use super::answers::Answers;
use super::short_names::{ShortNames, short_name};
use super::structure::Rooted;
use crate::diagnostics::CheckedTree;
use crate::document::{Digest, Document, PinnedRange};
use crate::forest::Vertex;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::{Name, Source};
use crate::text::Range;
use crate::wording::counted;

/// A lens has to be read beside the preview, so it shows only this many characters of a name.
const LONGEST_IN_LENS: usize = 16;

/// One tree in an overview.
pub struct Entry<'a> {
    index: usize,
    digest: &'a Digest,
    document: &'a Document,
}

impl<'a> Entry<'a> {
    pub fn title(&self) -> String {
        match &self.digest.title {
            Some(title) => title.clone(),
            None => format!("{} {}", self.document.tree_noun(), self.index + 1),
        }
    }

    /// The tree in one line, such as `8 vertices · Alice wins at root, d`.
    pub fn summary(&self, answers: Answers) -> &'a str {
        match answers {
            Answers::Shown => &self.digest.summary,
            Answers::Hidden => &self.digest.blank_summary,
        }
    }

    /// The tree in one line of the structure view.
    pub fn structure(&self, pinned: Option<&Name>, answers: Answers) -> String {
        structure(self.document.source(), self.tree(), pinned, answers)
    }

    /// The first mention of the root.
    pub fn root(&self, pinned: Option<&Name>) -> Option<Range> {
        let (source, tree) = (self.document.source(), self.tree());
        Some(source.mention(tree.first_mention(Rooted::new(source, tree, pinned)?.root)).range)
    }

    fn tree(&self) -> &'a CheckedTree {
        self.document.tree(self.index).expect("an entry is about a tree")
    }

    pub fn first_statement(&self) -> Range {
        self.digest.first_statement.in_text(self.document.text())
    }

    pub fn extent(&self) -> Range {
        self.digest.extent.in_text(self.document.text())
    }

    /// The first mentions of the centroids, which are Alice's vertices if she has any.
    pub fn centroids(&self) -> impl Iterator<Item = Range> {
        self.digest.centroids.iter().map(|range| range.in_text(self.document.text()))
    }
}

pub fn overview(document: &Document) -> Vec<Entry<'_>> {
    let digests = document.digests(|tree| digest(document, tree)).take(MAX_UNPROMPTED);
    digests.map(|(index, digest)| Entry { index, digest, document }).collect()
}

fn digest(document: &Document, tree: &CheckedTree) -> Option<Digest> {
    let source = document.source();
    let pinned = |range| PinnedRange::new(range, source.text());
    let mut digest = Digest {
        title: tree.title().map(Name::shown),
        summary: summary(source, tree, Answers::Shown),
        blank_summary: summary(source, tree, Answers::Hidden),
        first_statement: pinned(source.statement_range(tree.first_statement()?))?,
        extent: pinned(document.extent_of(tree)?)?,
        centroids: Default::default(),
    };
    if let Some(vertex) = tree.main_vertex(source) {
        for centroid in tree.state().centroids(vertex) {
            digest.centroids.push(pinned(source.mention(tree.first_mention(centroid)).range)?);
        }
    }
    Some(digest)
}

pub fn summary(source: &Source, tree: &CheckedTree, answers: Answers) -> String {
    let size = counted(tree.size(), "vertex");
    if tree.is_broken() {
        return format!("{size} · has errors");
    }
    if answers == Answers::Hidden {
        return size;
    }
    let Some(vertex) = tree.main_vertex(source) else { return size };
    let winners = tree.state().alices_vertices(vertex);
    if winners.is_empty() {
        format!("{size} · Alice wins nowhere")
    } else {
        format!("{size} · Alice wins at {}", short_list(tree, &winners))
    }
}

/// As in `5 vertices · root 1 · centroid 3`. The centroids would give hidden answers away.
pub fn structure(
    source: &Source,
    tree: &CheckedTree,
    pinned: Option<&Name>,
    answers: Answers,
) -> String {
    let size = counted(tree.size(), "vertex");
    let Some(rooted) = Rooted::new(source, tree, pinned) else { return size };
    let kind = if rooted.is_pinned { "pinned root" } else { "root" };
    let summary =
        format!("{size} · {kind} {}", short_name(tree.name(rooted.root), LONGEST_IN_LENS));
    if tree.is_broken() {
        return format!("{summary} · has errors");
    }
    if answers == Answers::Hidden {
        return summary;
    }
    let centroids = tree.state().centroids(rooted.root);
    let plural = if centroids.len() > 1 { "s" } else { "" };
    format!("{summary} · centroid{plural} {}", short_list(tree, &centroids))
}

fn short_list(tree: &CheckedTree, vertices: &[Vertex]) -> String {
    let names = || vertices.iter().map(|&vertex| tree.name(vertex));
    let short_names = ShortNames::new(names(), LONGEST_IN_LENS);
    Vec::from_iter(names().map(|name| short_names.of(name))).join(", ")
}
