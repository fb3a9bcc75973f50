//! The picture in box-drawing characters.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::arrangement::{Arrangement, Block, Frame, Hang};
use super::scene::{BRACKETS, Node, Scene};
use crate::features::bars::{Bars, WIDEST_HALF};
use crate::features::view::View;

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
    /// The label of an edge has no node.
    Words(Option<usize>, &'a str),
}

fn cells(text: &str) -> i32 {
    text.width().max(1) as i32
}

/// Hangs the tree from the top if that fits in `width` columns or is narrower, else from the left.
pub fn render(scene: &Scene, width: usize) -> Drawing {
    let arrange = |hang, gaps| {
        let blocks = scene.nodes.iter().enumerate().map(|(index, node)| Block {
            parent: node.parent,
            size: size(scene, index, hang),
            lead: lead(node, hang),
            side: node.side,
        });
        Arrangement::new(&Vec::from_iter(blocks), hang, gaps)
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
            row[(x + box_width / 2 - cells(text) / 2) as usize] = Cell::Words(Some(node), text);
        }
        draw_edge_label(&scene.nodes[node].edge_label, frame, hang, &mut grid);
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
                    let (row, bytes) = (lines.len(), line.len()..line.len() + text.len());
                    spots.extend(node.map(|node| Spot { node, row, bytes }));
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

fn name_and_label(node: &Node) -> String {
    if node.label.is_empty() {
        node.short_name.clone()
    } else {
        format!("{}: {}", node.short_name, node.label)
    }
}

fn heading(scene: &Scene, index: usize) -> String {
    let node = &scene.nodes[index];
    let mut heading = name_and_label(node);
    if node.is_chosen || (node.is_marked && !node.is_stub()) {
        heading = format!("[{heading}]");
    } else if node.face.is_removed() {
        heading = format!("({heading})");
    }
    if scene.left_out.iter().any(|ends| ends.contains(&index)) {
        heading.push('!');
    }
    heading
}

/// The room for a node's words, as `[x, y]`.
fn size(scene: &Scene, index: usize, hang: Hang) -> [i32; 2] {
    let node = &scene.nodes[index];
    // The structure view keeps room for the brackets, so that nothing moves with the cursor.
    let reserved = match scene.view {
        View::Structure => name_and_label(node).width() + BRACKETS,
        View::Game => node.reserve[0],
    };
    let mut widths = vec![cells(&heading(scene, index)).max(reserved as i32)];
    let others = [node.output.words.width(), node.caption_columns()];
    widths.extend(others.into_iter().filter(|&width| width > 0).map(|width| width as i32));
    let rows = widths.len() as i32;
    match hang {
        Hang::Top => [widths.into_iter().max().unwrap_or(0), rows],
        Hang::Left => [widths.into_iter().sum::<i32>() + rows - 1, 1],
    }
}

fn words(scene: &Scene, index: usize, hang: Hang) -> Vec<String> {
    let node = &scene.nodes[index];
    let mut rows =
        vec![heading(scene, index), node.output.words.clone(), node.face.starred_caption()];
    rows.retain(|row| !row.is_empty());
    if hang == Hang::Top { rows } else { vec![rows.join(" ")] }
}

/// The room for the label of the edge above a node, which is drawn as `│10` or as `─ 10 ─`.
fn lead(node: &Node, hang: Hang) -> [i32; 2] {
    match hang {
        _ if node.edge_label.is_empty() => [0, 0],
        Hang::Top => [1 + cells(&node.edge_label), 1],
        Hang::Left => [0, cells(&node.edge_label) + 3],
    }
}

fn draw_edge_label<'a>(label: &'a str, frame: &Frame, hang: Hang, grid: &mut [Vec<Cell<'a>>]) {
    if label.is_empty() {
        return;
    }
    let [across, along] = [frame.centre(), frame.start[1]].map(|at| at as usize);
    if hang == Hang::Top {
        grid[along - 1][across + 1] = Cell::Words(None, label);
    } else {
        // The label and its spaces end where one cell of the line and a space are left.
        let (end, row) = (along - 2, &mut grid[across]);
        let start = end - cells(label) as usize - 2;
        row[start..end].fill(Cell::Lines(0));
        row[start + 1] = Cell::Words(None, label);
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
    lines[1] += &format!(" {}", bars.remark());
    lines
}
