//! Lays out a worksheet or its key: numbered trees on one page.

use unicode_width::UnicodeWidthStr;

use super::markup::{GREY, opening, text, width};
use super::packing::{Row, height_of, pack};
use super::page::{arrange, tree};
use crate::draw::arrangement::{Arrangement, Hang};
use crate::draw::sheet::Exercise;
use crate::features::answers::Answers;

/// More trees than this never fit, even if each is a single vertex.
pub const MAX_ON_SHEET: usize = 100;

/// This fits within a browser's default margins, on both A4 and US Letter.
const PAGE_MILLIMETRES: [i32; 2] = [180, 250];
const PAGE_POINTS: [i32; 2] = [510, 708];
const HEADER_POINTS: i32 = 70;
const FIRST_RULE_POINTS: i32 = 30;
const RULE_SPACING_POINTS: i32 = 11;
/// The trees are shrunk until they fit. A scale is in percent, and at 100 a name is set in 14
/// points, so at the smallest it is set in 8.1.
const LARGEST_SCALE: i32 = 100;
const SMALLEST_SCALE: i32 = 58;

/// A tree's box has this much room inside its border.
const PADDING: i32 = 10;
const HEADING_SIZE: i32 = 14;
/// The title and the answer each take a line this high.
const LINE: i32 = 24;

const RULES: [&str; 3] = [
    "Alice picks a vertex. Starting with her, she and Bob take turns removing a leaf, which is a",
    "vertex with just one neighbour. She wins if her vertex is the last one left.",
    "The branches of a vertex are the pieces that the tree would fall into without it.",
];
const TASK: &str = "Write at each vertex the size of its largest branch. Where does Alice win?";
const LEGEND: &str = "At each vertex is the size of its largest branch. Alice wins at each ★.";

pub struct Sheet<'a> {
    /// Each exercise, hung from the top and from the left.
    trees: Vec<(&'a Exercise, [Arrangement; 2])>,
    rows: Vec<Row>,
    scale: i32,
}

impl<'a> Sheet<'a> {
    /// Takes as many of the first exercises as are legible on one page, as large as they can be.
    pub fn new(exercises: &'a [Exercise]) -> Self {
        let (mut trees, mut boxes) = (Vec::new(), Vec::new());
        for exercise in exercises {
            let arrangements = [(Hang::Top, [8, 16]), (Hang::Left, [6, 18])]
                .map(|(hang, gaps)| arrange(&exercise.scene, hang, gaps));
            boxes.push(arrangements.each_ref().map(|arrangement| box_size(exercise, arrangement)));
            trees.push((exercise, arrangements));
        }
        let mut sheet = Self { trees, rows: Vec::new(), scale: LARGEST_SCALE };
        for scale in (SMALLEST_SCALE..=LARGEST_SCALE).rev() {
            sheet.scale = scale;
            sheet.rows = pack(&boxes, sheet.room());
            if sheet.tree_count() == exercises.len() {
                break;
            }
        }
        sheet
    }

    /// How many of the exercises are on the page.
    pub fn tree_count(&self) -> usize {
        self.rows.iter().map(|row| row.choices.len()).sum()
    }

    /// The size of the page below its header, in the trees' units.
    fn room(&self) -> [i32; 2] {
        // A point is kept free all round, so that the outer borders are not cut in half.
        let [width, height] = PAGE_POINTS;
        [width - 2, height - HEADER_POINTS - 1].map(|points| points * 100 / self.scale)
    }

    pub fn render(&self, answers: Answers) -> String {
        let mut parts = header(answers);
        let scale = f64::from(self.scale) / 100.0;
        parts.push(format!(r#"<g transform="translate(1 {HEADER_POINTS}) scale({scale})">"#));
        let [width, height] = self.room();
        // The rows share the spare height, but a few small trees do not spread over a whole page.
        let spare_height =
            ((height - height_of(&self.rows)) / self.rows.len().max(1) as i32).min(LINE);
        let (mut trees, mut y) = (self.trees.iter(), 0);
        for row in &self.rows {
            let (mut x, row_height) = (0, row.size[1] + spare_height);
            // Each box takes its share of what is still spare, so that the row ends at the margin.
            let (mut spare_width, mut boxes_left) = (width - row.size[0], row.choices.len() as i32);
            for (&choice, (exercise, arrangements)) in row.choices.iter().zip(&mut trees) {
                let share = spare_width / boxes_left;
                spare_width -= share;
                boxes_left -= 1;
                let box_width = box_size(exercise, &arrangements[choice])[0] + share;
                parts.extend(boxed(
                    exercise,
                    &arrangements[choice],
                    [x, y],
                    [box_width, row_height],
                ));
                x += box_width;
            }
            y += row_height;
        }
        parts.push("</g>\n</svg>\n".into());
        parts.join("\n")
    }
}

fn header(answers: Answers) -> Vec<String> {
    let (title, last_line) = match answers {
        Answers::Hidden => ("The leaf game", TASK),
        Answers::Shown => ("The leaf game: key", LEGEND),
    };
    let mut parts = vec![
        opening(PAGE_MILLIMETRES, "mm", PAGE_POINTS, title),
        text("title", [1, 15], r#"font-size="14" font-weight="bold""#, title),
    ];
    if answers == Answers::Hidden {
        let (at, style) = ([PAGE_POINTS[0] - 1, 15], r#"text-anchor="end" font-size="9""#);
        parts.push(text("note", at, style, &format!("Name: {}", "_".repeat(30))));
    }
    let mut y = FIRST_RULE_POINTS;
    for line in RULES.into_iter().chain([last_line]) {
        parts.push(text("note", [1, y], r#"font-size="9""#, line));
        y += RULE_SPACING_POINTS;
    }
    parts
}

fn box_size(exercise: &Exercise, arrangement: &Arrangement) -> [i32; 2] {
    let columns = exercise.scene.title.width().max(exercise.answer_columns);
    let [tree_width, tree_height] = arrangement.size;
    [tree_width.max(width(columns, HEADING_SIZE)) + 2 * PADDING, tree_height + 2 * LINE + PADDING]
}

/// One exercise within its border: the title, the tree and the answer.
fn boxed(
    exercise: &Exercise,
    arrangement: &Arrangement,
    [x, y]: [i32; 2],
    [w, h]: [i32; 2],
) -> Vec<String> {
    let style = format!(r#"font-size="{HEADING_SIZE}""#);
    let bold = format!(r#"{style} font-weight="bold""#);
    let mut parts = vec![
        r#"<g class="exercise">"#.to_owned(),
        format!(
            r#"<rect class="border" x="{x}" y="{y}" width="{w}" height="{h}" fill="none" stroke="{GREY}"/>"#
        ),
        text("heading", [x + PADDING, y + LINE - 4], &bold, &exercise.scene.title),
    ];
    let [tree_width, tree_height] = arrangement.size;
    let corner = [x + (w - tree_width) / 2, y + (h - tree_height) / 2];
    parts.extend(tree(&exercise.scene, arrangement, corner));
    parts.push(text("note", [x + PADDING, y + h - 8], &style, &exercise.answer));
    parts.push("</g>".into());
    parts
}
