//! The card of a vertex or a stub.

use unicode_width::UnicodeWidthStr;

use super::markup::{BLUE, BROWN, FADED, GREY, INK, MUTED, RED, text, width};
use crate::draw::arrangement::{Frame, Hang};
use crate::draw::scene::{Kind, Node};

const PALE_RED: &str = "#ffe3e3";
const HEADING_SIZE: i32 = 14;
const ROW_HEIGHT: i32 = 16;
/// A card has this much room on either side of its words.
const PADDING: i32 = 10;
/// When the tree lies on its side, a card's rows stand this far apart in one line.
const SPACING: i32 = 8;

/// Some words on a card, which may keep room for more than they now take.
struct Row {
    class: &'static str,
    words: String,
    font_size: i32,
    ink: &'static str,
    width: i32,
}

impl Row {
    fn new(class: &'static str, words: &str, font_size: i32, ink: &'static str) -> Self {
        Self {
            class,
            words: words.to_owned(),
            font_size,
            ink,
            width: width(words.width(), font_size),
        }
    }
}

/// The first row is the heading.
fn rows(node: &Node) -> Vec<Row> {
    let is_removed = node.face.is_removed();
    // The number of a move must stay legible through the fading.
    let [heading_ink, caption_ink] = if is_removed { [MUTED, INK] } else { [INK, MUTED] };
    let mut rows = Vec::new();
    if node.label_leads {
        rows.push(Row::new("name", &node.label, HEADING_SIZE, heading_ink));
        rows.push(Row::new("answer", &node.short_name, 11, MUTED));
    } else {
        let reserved = width(node.short_name.width().max(node.reserve[0]), HEADING_SIZE);
        rows.push(Row {
            width: reserved,
            ..Row::new("name", &node.short_name, HEADING_SIZE, heading_ink)
        });
        rows.push(Row::new("label", &node.label, 13, BROWN));
    }
    rows.push(Row::new(
        "output",
        &node.output.words,
        13,
        if node.output.differs { RED } else { INK },
    ));
    let caption = Row::new("answer", &node.face.starred_caption(), 11, caption_ink);
    rows.push(Row { width: width(node.caption_columns(), 11), ..caption });
    rows.retain(|row| row.width > 0);
    rows
}

pub fn size(node: &Node, hang: Hang) -> [i32; 2] {
    if node.is_stub() {
        return [width(stub_text(node).width().max(node.reserve[0]), 12) + 2 * PADDING, 26];
    }
    let rows = rows(node);
    let (widths, others) = (rows.iter().map(|row| row.width), rows.len() as i32 - 1);
    match hang {
        _ if others <= 0 => [widths.sum::<i32>() + 2 * PADDING, 30],
        Hang::Top => [widths.max().unwrap_or(0) + 18, 26 + others * ROW_HEIGHT],
        Hang::Left => [widths.sum::<i32>() + others * SPACING + 2 * PADDING, 26],
    }
}

pub fn card(index: usize, node: &Node, frame: &Frame, hang: Hang) -> String {
    let mut classes = match node.face.kind {
        Kind::Stub => "stub",
        Kind::Vertex => "vertex",
        Kind::Playable => "vertex playable",
        Kind::Removed(_) => "vertex removed",
    }
    .to_owned();
    if let Some(winner) = node.face.winner {
        classes += &format!(" {}", winner.keyword());
    }
    if node.is_marked {
        classes += " marked";
    }
    if node.output.differs {
        classes += " differs";
    }
    let faded = if node.face.is_removed() { FADED } else { "" };
    let shapes = if node.is_stub() {
        stub_shapes(node, frame, hang)
    } else {
        vertex_shapes(node, frame, hang)
    };
    format!(r#"<g class="item {classes}" data-item="{index}"{faded}>{shapes}</g>"#)
}

fn rectangle(frame: &Frame, hang: Hang, paint: &str) -> String {
    let ([x, y], [w, h]) = (hang.turn(frame.start), hang.turn(frame.size));
    format!(r#"<rect class="card" x="{x}" y="{y}" width="{w}" height="{h}" {paint}/>"#)
}

fn stub_shapes(node: &Node, frame: &Frame, hang: Hang) -> String {
    let ([x, y], [w, _]) = (hang.turn(frame.start), hang.turn(frame.size));
    let (fill, ink) = if node.output.differs { (PALE_RED, RED) } else { ("#fff", MUTED) };
    let paint = format!(r#"rx="13" fill="{fill}" stroke="{ink}" stroke-dasharray="4 3""#);
    let style = format!(r#"text-anchor="middle" font-size="12" fill="{ink}""#);
    rectangle(frame, hang, &paint) + &text("answer", [x + w / 2, y + 17], &style, &stub_text(node))
}

fn stub_text(node: &Node) -> String {
    if node.output.differs {
        format!("{}, {}", node.short_name, node.output.words)
    } else {
        node.short_name.clone()
    }
}

fn vertex_shapes(node: &Node, frame: &Frame, hang: Hang) -> String {
    let ([x, y], [w, h]) = (hang.turn(frame.start), hang.turn(frame.size));
    let is_green = node.face.is_alices() && !node.output.differs;
    let (fill, stroke) = if node.output.differs {
        (PALE_RED, RED)
    } else if is_green {
        ("#0b7a4b", "#0b7a4b")
    } else if node.face.is_removed() {
        ("#fff", GREY)
    } else if node.is_marked && node.face.winner.is_none() {
        ("#e6f6ff", BLUE)
    } else {
        ("#f5f7fa", GREY)
    };
    let dashes = if node.face.is_removed() { r#" stroke-dasharray="3 3""# } else { "" };
    let paint = format!(r#"rx="8" fill="{fill}" stroke="{stroke}"{dashes}"#);
    let mut parts = vec![rectangle(frame, hang, &paint)];
    if node.is_chosen {
        parts.push(format!(
            r#"<rect class="ring" x="{}" y="{}" width="{}" height="{}" rx="10" fill="none" stroke="{INK}" stroke-width="2"/>"#,
            x - 3,
            y - 3,
            w + 6,
            h + 6
        ));
    }

    let mut rows = rows(node);
    rows.retain(|row| !row.words.is_empty());
    let mut left = x + PADDING;
    for (index, row) in (0..).zip(&rows) {
        let (at, anchor) = match hang {
            _ if rows.len() == 1 => ([x + w / 2, y + h / 2 + 5], "middle"),
            Hang::Top => ([x + w / 2, y + 18 + index * ROW_HEIGHT], "middle"),
            Hang::Left => ([left, y + 18], "start"),
        };
        left += row.width + SPACING;
        let weight = if index == 0 { r#" font-weight="bold""# } else { "" };
        let (size, ink) = (row.font_size, if is_green { "#fff" } else { row.ink });
        let style = format!(r#"text-anchor="{anchor}" font-size="{size}"{weight} fill="{ink}""#);
        parts.push(text(row.class, at, &style, &row.words));
    }
    parts.concat()
}
