//! Lays out the whole image: the title, the tree and the legend.

use unicode_width::UnicodeWidthStr;

use super::card::{self, card};
use super::edges::{edge, lead, left_out};
use super::legend::legend;
use super::markup::{MARGIN, opening, text, width};
use crate::draw::arrangement::{Arrangement, Block, Hang};
use crate::draw::scene::Scene;

const TITLE_HEIGHT: i32 = 40;

/// The arrangement that fills a slide best. Hanging from the top is more familiar, so it wins
/// unless it would be much smaller.
pub fn arrangement(scene: &Scene) -> Arrangement {
    let [top, left] = [(Hang::Top, [12, 38]), (Hang::Left, [7, 36])]
        .map(|(hang, gaps)| arrange(scene, hang, gaps));
    // A slide is half as wide again as it is high, and nothing is gained below 700 pixels.
    let slide_width =
        |arrangement: &Arrangement| arrangement.size[0].max(arrangement.size[1] * 3 / 2).max(700);
    if 3 * slide_width(&top) <= 4 * slide_width(&left) { top } else { left }
}

pub fn arrange(scene: &Scene, hang: Hang, gaps: [i32; 2]) -> Arrangement {
    let blocks = scene.nodes.iter().map(|node| Block {
        parent: node.parent,
        size: card::size(node, hang),
        lead: lead(node, hang),
        side: node.side,
    });
    Arrangement::new(&Vec::from_iter(blocks), hang, gaps)
}

/// The edges and the cards, with the top left corner at a point.
pub fn tree(scene: &Scene, arrangement: &Arrangement, [x, y]: [i32; 2]) -> Vec<String> {
    let mut parts = vec![format!(r#"<g transform="translate({x} {y})">"#)];
    parts.extend((0..scene.nodes.len()).filter_map(|index| edge(scene, arrangement, index)));
    parts.extend(scene.left_out.iter().map(|&ends| left_out(arrangement, ends)));
    for (index, (node, frame)) in scene.nodes.iter().zip(&arrangement.frames).enumerate() {
        parts.push(card(index, node, frame, arrangement.hang));
    }
    parts.push("</g>".into());
    parts
}

pub fn render(scene: &Scene) -> String {
    let arrangement = arrangement(scene);
    // Left-out edges bulge past the boxes.
    let bulge = if scene.left_out.is_empty() { 0 } else { 36 };
    let legend_top = MARGIN + TITLE_HEIGHT + arrangement.size[1] + bulge + 14;
    let (legend, [legend_width, legend_height]) = legend(scene, legend_top);
    let title_width = width(scene.title.width().max(scene.reserve.title_columns), 16);
    let inner = (arrangement.size[0] + 2 * bulge).max(title_width).max(legend_width);
    let (w, h) = (inner + 2 * MARGIN, legend_top + legend_height + MARGIN - 10);

    let mut parts = vec![
        opening([w, h], "", [w, h], &scene.title),
        text("title", [MARGIN, MARGIN + 14], r#"font-size="16" font-weight="bold""#, &scene.title),
    ];
    parts.extend(tree(scene, &arrangement, [(w - arrangement.size[0]) / 2, MARGIN + TITLE_HEIGHT]));
    parts.extend(legend);
    parts.push("</svg>\n".into());
    parts.join("\n")
}
