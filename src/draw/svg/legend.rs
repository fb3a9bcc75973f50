//! The bars and the notes below the tree.

use unicode_width::UnicodeWidthStr;

use super::markup::{GREY, INK, MARGIN, colour_of, text, width};
use crate::draw::scene::Scene;
use crate::features::bars::Bars;
use crate::wording::grouped;

const ROW: i32 = 22;
const BAR_SCALE: i32 = 240;

/// The bars and the notes, and the size that they take.
pub fn legend(scene: &Scene, top: i32) -> (Vec<String>, [i32; 2]) {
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
