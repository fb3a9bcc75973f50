//! What symbols, folds and code lenses show of each tree.

use super::answers::Answers;
use super::short_names::ShortNames;
use crate::diagnostics::CheckedTree;
use crate::document::{Digest, Document, PinnedRange};
use crate::limits::MAX_UNPROMPTED;
use crate::notation::{LONGEST_SHOWN, Name, Source};
use crate::text::{Range, Text};
use crate::wording::counted;

/// One tree in an overview.
pub struct Entry<'a> {
    index: usize,
    digest: &'a Digest,
    text: &'a Text,
}

impl<'a> Entry<'a> {
    pub fn title(&self) -> String {
        self.digest.title.clone().unwrap_or_else(|| format!("tree {}", self.index + 1))
    }

    /// The tree in one line, such as `8 vertices · Alice wins at root, d`.
    pub fn summary(&self, answers: Answers) -> &'a str {
        match answers {
            Answers::Shown => &self.digest.summary,
            Answers::Hidden => &self.digest.blank_summary,
        }
    }

    pub fn first_statement(&self) -> Range {
        self.digest.first_statement.in_text(self.text)
    }

    pub fn extent(&self) -> Range {
        self.digest.extent.in_text(self.text)
    }

    /// The first mentions of the centroids, which are Alice's vertices if she has any.
    pub fn centroids(&self) -> impl Iterator<Item = Range> {
        self.digest.centroids.iter().map(|range| range.in_text(self.text))
    }
}

pub fn overview(document: &Document) -> Vec<Entry<'_>> {
    let digests = document.digests(|tree| digest(document, tree)).take(MAX_UNPROMPTED);
    digests.map(|(index, digest)| Entry { index, digest, text: document.text() }).collect()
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
    let names = || winners.iter().map(|&winner| tree.name(winner));
    let short_names = ShortNames::new(names(), LONGEST_SHOWN);
    let winners: Vec<String> = names().map(|name| short_names.of(name)).collect();
    if winners.is_empty() {
        format!("{size} · Alice wins nowhere")
    } else {
        format!("{size} · Alice wins at {}", winners.join(", "))
    }
}
