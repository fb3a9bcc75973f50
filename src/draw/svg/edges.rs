//! The edges, with their labels.

use unicode_width::UnicodeWidthStr;

use super::markup::{BLUE, BROWN, FADED, GREY, RED, colour_of, text, width};
use crate::draw::arrangement::{Arrangement, Frame, Hang};
use crate::draw::detour::detour;
use crate::draw::scene::{Node, Scene};

const LABEL_SIZE: i32 = 12;
const LABEL_MARGIN: i32 = 5;

fn point(hang: Hang, at: [i32; 2]) -> String {
    let [x, y] = hang.turn(at);
    format!("{x} {y}")
}

/// The edge from a node's parent, if it has one.
pub fn edge(scene: &Scene, arrangement: &Arrangement, index: usize) -> Option<String> {
    let (above, hang) = (scene.nodes[index].parent?, arrangement.hang);
    let (parent, child) = (arrangement.frames[above], arrangement.frames[index]);
    let (from, to, middle) =
        (parent.centre(), child.centre(), (parent.level_end + child.level_start) / 2);
    let [start, stem, bend, unbend, end] = [
        [from, parent.end()],
        [from, parent.level_end],
        [from, middle],
        [to, middle],
        [to, child.level_start],
    ]
    .map(|at| point(hang, at));
    let is_removed = [above, index].iter().any(|&end| scene.nodes[end].face.is_removed());
    let branch = if is_removed { None } else { scene.branch_of(index) };
    let colour = branch.and_then(|via| colour_of(scene, via));
    let largest = scene.bars.as_ref().map(|bars| bars.bars[0].via);
    let (class, colour, is_thick) = match colour {
        Some(colour) => ("edge", colour, branch == largest),
        None if scene.is_on_path(index) => ("edge marked", BLUE, true),
        None => ("edge plain", GREY, false),
    };
    let thickness = if is_thick { "3.5" } else { "1.75" };
    let faded = if is_removed { FADED } else { "" };
    let mut curve = format!("M{start}L{stem}C{bend} {unbend} {end}");
    if child.level_start < child.start[1] {
        curve += &format!("L{}", point(hang, [to, child.start[1]]));
    }
    let path = format!(
        r#"<path class="{class}" d="{curve}" fill="none" stroke="{colour}" stroke-width="{thickness}"{faded}/>"#
    );
    Some(path + &edge_label(&scene.nodes[index], &child, hang))
}

/// The room that the label of the edge above a node takes, as a block's `lead`.
pub fn lead(node: &Node, hang: Hang) -> [i32; 2] {
    let length = width(node.edge_label.width(), LABEL_SIZE) + LABEL_MARGIN;
    match hang {
        _ if node.edge_label.is_empty() => [0, 0],
        Hang::Top => [length, LABEL_SIZE + LABEL_MARGIN],
        Hang::Left => [0, length + LABEL_MARGIN],
    }
}

/// A label stands beside the straight end of its edge, or above it if the tree lies on its side.
fn edge_label(node: &Node, frame: &Frame, hang: Hang) -> String {
    if node.edge_label.is_empty() {
        return String::new();
    }
    let (across, along) = (frame.centre(), frame.start[1] - LABEL_MARGIN);
    let (at, anchor) = match hang {
        Hang::Top => ([across + LABEL_MARGIN, along], "start"),
        Hang::Left => ([along, across - LABEL_MARGIN], "end"),
    };
    let style = format!(r#"text-anchor="{anchor}" font-size="{LABEL_SIZE}" fill="{BROWN}""#);
    text("edge-label", at, &style, &node.edge_label)
}

pub fn left_out(arrangement: &Arrangement, ends: [usize; 2]) -> String {
    let curves = detour(&arrangement.frames, ends);
    let mut path = format!("M{}", point(arrangement.hang, curves[0][0]));
    for curve in curves {
        let [_, first, second, end] = curve.map(|at| point(arrangement.hang, at));
        path += &format!("C{first} {second} {end}");
    }
    format!(
        r#"<path class="left-out" d="{path}" fill="none" stroke="{RED}" stroke-width="2" stroke-dasharray="6 4"/>"#
    )
}
