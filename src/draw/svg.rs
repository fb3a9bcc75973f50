//! The picture as SVG. Attributes carry a light theme, so the file looks right anywhere; classes
//! let an editor's style sheet replace it.

use unicode_width::UnicodeWidthStr;

use super::arrangement::{Arrangement, Frame, Hang};
use super::detour::detour;
use super::scene::{Kind, MAX_BARS, Node, Scene};
use crate::features::bars::Bars;
use crate::forest::Vertex;
use crate::wording::grouped;

const MARGIN: i32 = 20;
const TITLE_HEIGHT: i32 = 40;
const ROW: i32 = 22;
const BAR_SCALE: i32 = 240;
const INK: &str = "#1f2933";
const MUTED: &str = "#616e7c";
const GREY: &str = "#9aa5b1";
const RED: &str = "#cf1124";
/// This paints a removed vertex and its edge.
const FADED: &str = r#" opacity="0.55""#;
/// From the Okabe-Ito palette, which colour-blind readers can tell apart.
const BRANCH_COLOURS: [&str; MAX_BARS] =
    ["#0072b2", "#e69f00", "#cc79a7", "#56b4e9", "#d55e00", "#009e73"];

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// An upper bound on the width of text in a monospaced font, whose letters are about 0.6 em wide.
fn width(columns: usize, font_size: i32) -> i32 {
    columns as i32 * font_size * 62 / 100
}

fn text(class: &str, [x, y]: [i32; 2], attributes: &str, words: &str) -> String {
    format!(r#"<text class="{class}" x="{x}" y="{y}" {attributes}>{}</text>"#, escape(words))
}

fn node_size(node: &Node, hang: Hang) -> [i32; 2] {
    let [label, caption] = node.columns();
    match hang {
        _ if node.is_stub() => [width(label, 12) + 20, 26],
        _ if caption == 0 => [width(label, 14) + 20, 30],
        Hang::Top => [width(label, 14).max(width(caption, 11)) + 18, 42],
        Hang::Left => [width(label, 14) + width(caption, 11) + 28, 26],
    }
}

/// The arrangement that fills a slide best. Hanging from the top is more familiar, so it wins
/// unless it would be much smaller.
pub(super) fn arrangement(scene: &Scene) -> Arrangement {
    let [top, left] = [(Hang::Top, [12, 38]), (Hang::Left, [7, 36])].map(|(hang, gaps)| {
        let nodes: Vec<_> =
            scene.nodes.iter().map(|node| (node.parent, node_size(node, hang))).collect();
        Arrangement::new(&nodes, hang, gaps)
    });
    // A slide is half as wide again as it is high, and nothing is gained below 700 pixels.
    let slide_width =
        |arrangement: &Arrangement| arrangement.size[0].max(arrangement.size[1] * 3 / 2).max(700);
    if 3 * slide_width(&top) <= 4 * slide_width(&left) { top } else { left }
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
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="13" fill="{INK}" role="img" aria-label="{}">"#,
            escape(&scene.title)
        ),
        format!(r##"<rect class="paper" width="{w}" height="{h}" fill="#fff"/>"##),
        text("title", [MARGIN, MARGIN + 14], r#"font-size="16" font-weight="bold""#, &scene.title),
        format!(
            r#"<g transform="translate({} {})">"#,
            (w - arrangement.size[0]) / 2,
            MARGIN + TITLE_HEIGHT
        ),
    ];
    parts.extend((0..scene.nodes.len()).filter_map(|index| edge(scene, &arrangement, index)));
    parts.extend(scene.left_out.iter().map(|&ends| left_out(&arrangement, ends)));
    for (index, (node, frame)) in scene.nodes.iter().zip(&arrangement.frames).enumerate() {
        parts.push(card(index, node, frame, arrangement.hang));
    }
    parts.push("</g>".into());
    parts.extend(legend);
    parts.push("</svg>\n".into());
    parts.join("\n")
}

fn point(hang: Hang, at: [i32; 2]) -> String {
    let [x, y] = hang.turn(at);
    format!("{x} {y}")
}

fn colour_of(scene: &Scene, via: Vertex) -> Option<&'static str> {
    Some(BRANCH_COLOURS[scene.coloured.iter().position(|&coloured| coloured == via)?])
}

/// The edge from a node's parent, if it has one.
fn edge(scene: &Scene, arrangement: &Arrangement, index: usize) -> Option<String> {
    let (above, hang) = (scene.nodes[index].parent?, arrangement.hang);
    let (parent, child) = (arrangement.frames[above], arrangement.frames[index]);
    let (from, to, middle) =
        (parent.centre(), child.centre(), (parent.level_end + child.start[1]) / 2);
    let [start, stem, bend, unbend, end] = [
        [from, parent.end()],
        [from, parent.level_end],
        [from, middle],
        [to, middle],
        [to, child.start[1]],
    ]
    .map(|at| point(hang, at));
    let is_removed = [above, index].iter().any(|&end| scene.nodes[end].face.is_removed());
    let branch = if is_removed { None } else { scene.branch_of(index) };
    let colour = branch.and_then(|via| colour_of(scene, via));
    let (class, colour) = colour.map_or(("edge plain", GREY), |colour| ("edge", colour));
    let largest = scene.bars.as_ref().map(|bars| bars.bars[0].via);
    let thickness = if branch.is_some() && branch == largest { "3.5" } else { "1.75" };
    let faded = if is_removed { FADED } else { "" };
    Some(format!(
        r#"<path class="{class}" d="M{start}L{stem}C{bend} {unbend} {end}" fill="none" stroke="{colour}" stroke-width="{thickness}"{faded}/>"#
    ))
}

fn left_out(arrangement: &Arrangement, ends: [usize; 2]) -> String {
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

fn card(index: usize, node: &Node, frame: &Frame, hang: Hang) -> String {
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
    let paint = format!(r##"rx="13" fill="#fff" stroke="{MUTED}" stroke-dasharray="4 3""##);
    let style = format!(r#"text-anchor="middle" font-size="12" fill="{MUTED}""#);
    rectangle(frame, hang, &paint) + &text("answer", [x + w / 2, y + 17], &style, &node.label)
}

fn vertex_shapes(node: &Node, frame: &Frame, hang: Hang) -> String {
    let ([x, y], [w, h]) = (hang.turn(frame.start), hang.turn(frame.size));
    let (fill, stroke, name_ink, answer_ink) = if node.face.is_alices() {
        ("#0b7a4b", "#0b7a4b", "#fff", "#fff")
    } else if node.face.is_removed() {
        // The number of the move must stay legible through the fading.
        ("#fff", GREY, MUTED, INK)
    } else {
        ("#f5f7fa", GREY, INK, MUTED)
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
    let [(name_at, name_anchor), (answer_at, answer_anchor)] = match hang {
        _ if node.face.caption.is_empty() => [([x + w / 2, y + h / 2 + 5], "middle"); 2],
        Hang::Top => [([x + w / 2, y + 18], "middle"), ([x + w / 2, y + 34], "middle")],
        Hang::Left => [([x + 10, y + 18], "start"), ([x + w - 10, y + 17], "end")],
    };
    let style = format!(
        r#"text-anchor="{name_anchor}" font-size="14" font-weight="bold" fill="{name_ink}""#
    );
    parts.push(text("name", name_at, &style, &node.label));
    if !node.face.caption.is_empty() {
        let style = format!(r#"text-anchor="{answer_anchor}" font-size="11" fill="{answer_ink}""#);
        parts.push(text("answer", answer_at, &style, &node.face.starred_caption()));
    }
    parts.concat()
}

/// The bars and the notes, and the size that they take.
fn legend(scene: &Scene, top: i32) -> (Vec<String>, [i32; 2]) {
    let (mut parts, mut y) = (Vec::new(), top);
    let mut bar_columns = scene.reserve.bar_columns;
    if let Some(bars) = &scene.bars {
        parts = bar_shapes(scene, bars, top);
        y += ROW * (bars.bars.len() as i32 + 1);
        bar_columns = bar_columns.max(bars.heading_width() + bar_words(bars, 0).width());
    }
    let mut widest = if bar_columns == 0 { 0 } else { width(bar_columns, 13) + BAR_SCALE + 20 };
    for note in &scene.notes {
        parts.push(text("note", [MARGIN, y + 16], "", note));
        y += ROW;
        widest = widest.max(width(note.width(), 13));
    }
    (parts, [widest, (y - top).max(ROW * scene.reserve.legend_rows as i32)])
}

/// What follows the bar with this index.
fn bar_words(bars: &Bars, index: usize) -> String {
    let size = grouped(bars.bars[index].size);
    if index == 0 { format!("{size} {}", bars.remark()) } else { size }
}

fn bar_shapes(scene: &Scene, bars: &Bars, top: i32) -> Vec<String> {
    let left = MARGIN + width(bars.heading_width(), 13) + 10;
    let (middle, mut y) = (left + BAR_SCALE / 2, top);
    let mut parts = vec![text("note", [middle, y + 14], r#"text-anchor="middle""#, &bars.half())];
    for (index, bar) in bars.bars.iter().enumerate() {
        y += ROW;
        let length = (bar.size * BAR_SCALE as usize).div_ceil(bars.vertices);
        let colour = colour_of(scene, bar.via).unwrap_or(GREY);
        parts.push(text("note", [MARGIN, y + 14], "", &bar.heading()));
        parts.push(format!(r##"<rect class="track" x="{left}" y="{}" width="{BAR_SCALE}" height="14" fill="#e4e7eb"/>"##, y + 3));
        parts.push(format!(
            r#"<rect class="bar" x="{left}" y="{}" width="{length}" height="14" fill="{colour}"/>"#,
            y + 3
        ));
        parts.push(text("note", [left + BAR_SCALE + 10, y + 14], "", &bar_words(bars, index)));
    }
    parts.push(format!(
        r#"<path class="half" d="M{middle} {}V{}" stroke="{INK}" stroke-width="1.5" stroke-dasharray="4 2"/>"#,
        top + ROW - 2,
        y + ROW + 2
    ));
    parts
}
