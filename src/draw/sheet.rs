//! Makes the scene of one tree on a worksheet or on its key.
//!
//! No size or place may depend on an answer. The two pages then match, and the worksheet gives
//! nothing away.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use unicode_width::UnicodeWidthStr;

use super::fold::{ROOM_ALONE, SHOWN_WHOLE, fold};
use super::scene::{Face, Scene};
use crate::diagnostics::CheckedTree;
use crate::features::answers::Answers;
use crate::features::short_names::{LONGEST_DRAWN, short_name};
use crate::forest::Vertex;
use crate::game::Player;
use crate::notation::Source;

const ANSWER_LEAD: &str = "Alice wins";
const NOWHERE: &str = "nowhere";

pub struct Exercise {
    /// Its title has the tree's number.
    pub(super) scene: Scene,
    /// Where Alice wins, or a blank to write that in.
    pub(super) answer: String,
    /// The most columns that the answer could take on this tree.
    pub(super) answer_columns: usize,
}

impl Exercise {
    /// The tree must be sound. Gives `None` if it is empty, or so large that it would be folded.
    pub fn new(
        source: &Source,
        tree: &CheckedTree,
        number: usize,
        answers: Answers,
    ) -> Option<Self> {
        if !(1..=SHOWN_WHOLE).contains(&tree.size()) {
            return None;
        }
        let (state, top) = (tree.state(), top_of(tree, number));
        let (mut scene, short_names) =
            Scene::of_pieces(source, state, vec![fold(state, top, ROOM_ALONE, &[], &[])]);
        scene.title = title(tree, number);

        let caption_columns = format!("★ {}", tree.size() / 2).width();
        for node in &mut scene.nodes {
            let verdict = tree.verdict(node.vertex);
            let (winner, caption) = match answers {
                Answers::Shown => (Some(verdict.winner()), verdict.largest().to_string()),
                Answers::Hidden => (None, "_".repeat(caption_columns)),
            };
            node.face = Face { winner, caption, ..Face::default() };
            node.reserve[1] = caption_columns;
            // A pupil answers with names, so no two may look alike. Weights and values play no part
            // in the game, and would pass for answers.
            node.short_name = short_names.of(&node.name);
            node.edge_label.clear();
            if !node.label_leads {
                node.label.clear();
            }
        }

        let names = scene.nodes.iter().map(|node| &node.short_name);
        let longest = names.max_by_key(|name| name.width())?;
        let place_columns = format!("at {longest}, {longest}").width().max(NOWHERE.width());
        let winners = state.alices_vertices(top).into_iter();
        let winners = Vec::from_iter(winners.map(|vertex| short_names.of(tree.name(vertex))));
        let place = match answers {
            Answers::Hidden => "_".repeat(place_columns),
            Answers::Shown if winners.is_empty() => NOWHERE.to_owned(),
            Answers::Shown => format!("at {}", winners.join(", ")),
        };
        let answer_columns = ANSWER_LEAD.width() + 1 + place_columns;
        Some(Self { scene, answer: format!("{ANSWER_LEAD} {place}"), answer_columns })
    }
}

/// The top is picked at random, so it is no likelier to be a centroid than any other vertex. A rule
/// that kept centroids off the top would tell a pupil something too. The seed is the same for the
/// worksheet and its key.
fn top_of(tree: &CheckedTree, number: usize) -> Vertex {
    let mut random = ChaCha8Rng::seed_from_u64((number * SHOWN_WHOLE + tree.size()) as u64);
    tree.listing()[random.next_u32() as usize % tree.size()]
}

fn title(tree: &CheckedTree, number: usize) -> String {
    let mut title = format!("{number}.");
    if let Some(name) = tree.title() {
        title += &format!(" {}", short_name(name, LONGEST_DRAWN));
    }
    if tree.first_player() == Player::Bob {
        title += " (Bob starts)";
    }
    title
}
