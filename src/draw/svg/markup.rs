//! The colours, and the way to write and measure text.

use html_escape::encode_double_quoted_attribute as escape;

use crate::draw::scene::{MAX_BARS, Scene};
use crate::forest::Vertex;

pub const MARGIN: i32 = 20;

pub const INK: &str = "#1f2933";
pub const MUTED: &str = "#616e7c";
pub const GREY: &str = "#9aa5b1";
pub const RED: &str = "#cf1124";
/// Labels have this colour.
pub const BROWN: &str = "#8d4004";
/// This marks a vertex or a path.
pub const BLUE: &str = "#0967d2";
/// This paints a removed vertex and its edge.
pub const FADED: &str = r#" opacity="0.55""#;
/// From the Okabe-Ito palette, which colour-blind readers can tell apart.
const BRANCH_COLOURS: [&str; MAX_BARS] =
    ["#0072b2", "#e69f00", "#cc79a7", "#56b4e9", "#d55e00", "#009e73"];

/// Starts an image on white paper. It measures `size` in `unit`s, and `[w, h]` in its own units.
pub fn opening(size: [i32; 2], unit: &str, [w, h]: [i32; 2], title: &str) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}{unit}" height="{}{unit}" viewBox="0 0 {w} {h}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="13" fill="{INK}" role="img" aria-label="{}">
<rect class="paper" width="{w}" height="{h}" fill="#fff"/>"##,
        size[0],
        size[1],
        escape(title)
    )
}

/// An upper bound on the width of text in a monospaced font, whose letters are about 0.6 em wide.
pub fn width(columns: usize, font_size: i32) -> i32 {
    columns as i32 * font_size * 62 / 100
}

pub fn text(class: &str, [x, y]: [i32; 2], attributes: &str, words: &str) -> String {
    format!(r#"<text class="{class}" x="{x}" y="{y}" {attributes}>{}</text>"#, escape(words))
}

pub fn colour_of(scene: &Scene, via: Vertex) -> Option<&'static str> {
    Some(BRANCH_COLOURS[scene.coloured.iter().position(|&coloured| coloured == via)?])
}
