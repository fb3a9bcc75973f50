//! Definition, references and highlights, within a vertex's own tree.

use super::{Mention, UNPROMPTED_LIMIT};
use crate::document::{Document, Place, Point, Range};

pub fn definition(document: &Document, point: Point) -> Option<Range> {
    let Mention { tree, vertex, .. } = Mention::at(document, point)?;
    Some(document.text().name_range(tree.first_mention(vertex)))
}

/// Every mention, games included, in file order.
pub fn references(document: &Document, point: Point, with_definition: bool) -> Option<Vec<Range>> {
    let mention = Mention::at(document, point)?;
    let definition = mention.tree.first_mention(mention.vertex);
    let places = places(&mention, usize::MAX)
        .into_iter()
        .filter(|&place| with_definition || place != definition);
    Some(places.map(|place| document.text().name_range(place)).collect())
}

/// The mentions nearest to the cursor.
pub fn highlights(document: &Document, point: Point) -> Option<Vec<Range>> {
    let places = places(&Mention::at(document, point)?, UNPROMPTED_LIMIT);
    Some(places.into_iter().map(|place| document.text().name_range(place)).collect())
}

/// The `limit` mentions around this one, in file order.
pub(super) fn places(
    Mention { tree, line, index, vertex }: &Mention<'_>,
    limit: usize,
) -> Vec<Place> {
    let (here, name) = (line.place.with_index(*index), tree.name(*vertex));
    let mut places: Vec<Place> =
        tree.mentions(*vertex, Place::START..here).rev().take(limit).collect();
    places.extend(tree.mentions(*vertex, here..Place::END).take(limit));
    for (line, names) in tree.games() {
        places.extend(
            (0..names.len())
                .filter(|&index| names[index] == *name)
                .map(|index| line.with_index(index)),
        );
    }
    places.sort_unstable();
    let centre = places.partition_point(|&place| place < here);
    places.drain(..centre.saturating_sub(limit / 2).min(places.len().saturating_sub(limit)));
    places.truncate(limit);
    places
}
