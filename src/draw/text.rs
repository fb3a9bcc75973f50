//! The picture in box-drawing characters.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::arrangement::{Arrangement, Hang};
use super::scene::Scene;
use crate::features::bars::{Bars, WIDEST_HALF};

pub const DEFAULT_WIDTH: usize = 100;
/// What follows a bar: its size and its remark.
const REMARK_WIDTH: usize = 30;
const NARROWEST_HALF: usize = 4;
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
/// The character for a cell, by the sum of the directions in which its lines leave it.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub struct Drawing {
    pub text: String,
    /// Where each node's words are.
    pub spots: Vec<Spot>,
}

pub struct Spot {
    pub node: usize,
    pub row: usize,
    pub bytes: Range<usize>,
}

#[derive(Clone, Copy)]
enum Cell<'a> {
    Lines(usize),
    Words(usize, &'a str),
}

fn cells(text: &str) -> i32 {
    text.width().max(1) as i32
}

/// Hangs the tree from the top if that fits in `width` columns or is narrower, else from the left.
pub fn render(scene: &Scene, width: usize) -> Drawing {
    let arrange = |hang, gaps| {
        let nodes = scene.nodes.iter().enumerate();
        let nodes: Vec<_> =
            nodes.map(|(index, node)| (node.parent, size(scene, index, hang))).collect();
        Arrangement::new(&nodes, hang, gaps)
    };
    let (top, left) = (arrange(Hang::Top, [2, 1]), arrange(Hang::Left, [0, 5]));
    let mut arrangement =
        if top.size[0] as usize <= width.max(left.size[0] as usize) { top } else { left };
    let hang = arrangement.hang;
    let words: Vec<_> = (0..scene.nodes.len()).map(|node| words(scene, node, hang)).collect();
    // In a game the words may not fill their room, and the edges must still reach them.
    for (frame, rows) in arrangement.frames.iter_mut().zip(&words) {
        frame.size[1] = if hang == Hang::Top { rows.len() as i32 } else { cells(&rows[0]) };
    }

    let mut grid =
        vec![vec![Cell::Lines(0); arrangement.size[0] as usize]; arrangement.size[1] as usize];
    draw_edges(scene, &arrangement, &mut grid);
    for (node, (frame, rows)) in arrangement.frames.iter().zip(&words).enumerate() {
        let ([x, y], [box_width, _]) = (hang.turn(frame.start), hang.turn(frame.size));
        for (row, text) in grid[y as usize..].iter_mut().zip(rows) {
            row[(x + box_width / 2 - cells(text) / 2) as usize] = Cell::Words(node, text);
        }
    }

    let mut lines = vec![scene.title.clone(), String::new()];
    let mut spots = Vec::new();
    for row in grid {
        let (mut line, mut x) = (String::new(), 0);
        while let Some(&cell) = row.get(x) {
            match cell {
                Cell::Lines(directions) => {
                    line.push(JOINTS[directions]);
                    x += 1;
                }
                Cell::Words(node, text) => {
                    spots.push(Spot {
                        node,
                        row: lines.len(),
                        bytes: line.len()..line.len() + text.len(),
                    });
                    line += text;
                    x += cells(text) as usize;
                }
            }
        }
        lines.push(line);
    }
    let mut legend = scene.bars.as_ref().map(|it| bars(it, width)).unwrap_or_default();
    legend.extend_from_slice(&scene.notes);
    if !legend.is_empty() {
        lines.push(String::new());
    }
    let text = lines.iter().chain(&legend).flat_map(|line| [line.trim_end(), "\n"]).collect();
    Drawing { text, spots }
}

fn label(scene: &Scene, index: usize) -> String {
    let node = &scene.nodes[index];
    let mut label = if node.is_chosen {
        format!("[{}]", node.label)
    } else if node.face.is_removed() {
        format!("({})", node.label)
    } else {
        node.label.clone()
    };
    if scene.left_out.iter().any(|ends| ends.contains(&index)) {
        label.push('!');
    }
    label
}

/// The room for a node's words, as `[x, y]`.
fn size(scene: &Scene, index: usize, hang: Hang) -> [i32; 2] {
    let [reserved, caption] = scene.nodes[index].columns().map(|columns| columns as i32);
    let label = cells(&label(scene, index)).max(reserved);
    match hang {
        _ if caption == 0 => [label, 1],
        Hang::Top => [label.max(caption), 2],
        Hang::Left => [label + 1 + caption, 1],
    }
}

fn words(scene: &Scene, index: usize, hang: Hang) -> Vec<String> {
    let (label, caption) = (label(scene, index), scene.nodes[index].face.starred_caption());
    match hang {
        _ if caption.is_empty() => vec![label],
        Hang::Top => vec![label, caption],
        Hang::Left => vec![format!("{label} {caption}")],
    }
}

fn draw_edges(scene: &Scene, arrangement: &Arrangement, grid: &mut [Vec<Cell<'_>>]) {
    // Sideways, a space stands between the words and the lines.
    let margin = if arrangement.hang == Hang::Left { 1 } else { 0 };
    let [back, forth] = if arrangement.hang == Hang::Top { [UP, DOWN] } else { [LEFT, RIGHT] };
    let [before, after] = if arrangement.hang == Hang::Top { [LEFT, RIGHT] } else { [UP, DOWN] };
    let mut mark = |at: [i32; 2], direction: usize| {
        let [x, y] = arrangement.hang.turn(at);
        if let Cell::Lines(directions) = &mut grid[y as usize][x as usize] {
            *directions |= direction;
        }
    };
    for (node, child) in scene.nodes.iter().zip(&arrangement.frames) {
        let Some(parent) = node.parent.map(|parent| arrangement.frames[parent]) else { continue };
        let (from, to, bus) = (parent.centre(), child.centre(), parent.level_end + 2 * margin);
        for along in parent.end() + margin..=bus {
            mark([from, along], back);
        }
        for across in from.min(to)..from.max(to) {
            mark([across, bus], after);
            mark([across + 1, bus], before);
        }
        for along in bus..child.start[1] - margin {
            mark([to, along], forth);
        }
    }
}

/// The bars, as long as `width` allows, with the remark beside the largest.
fn bars(bars: &Bars, width: usize) -> Vec<String> {
    let room = width.saturating_sub(bars.heading_width() + REMARK_WIDTH);
    let mut lines = bars.lines((room / 2).clamp(NARROWEST_HALF, WIDEST_HALF));
    lines[1] += &format!("  {}", bars.remark());
    lines
}
