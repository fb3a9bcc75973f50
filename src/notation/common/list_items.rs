//! What stands before the name on a line of an outline: drawn branches, bullets and numbers.

use crate::notation::name::is_digits;

const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '‣', '·', '–', '○'];
const CORNERS: [char; 9] = ['├', '└', '╰', '┣', '┗', '╠', '╚', '╟', '╙'];

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The length of an ASCII branch such as `|--`, `+-` or `\---`, if the text starts with one.
fn ascii_branch_length(text: &str) -> Option<usize> {
    let after_corner = text.strip_prefix(['|', '`', '+', '\\'])?;
    let rest = after_corner.trim_start_matches('-');
    if rest.len() < after_corner.len() { Some(text.len() - rest.len()) } else { None }
}

/// The length of the spaces and the drawing that a line starts with.
pub fn drawing_length(line: &str) -> usize {
    // Nothing but the name follows a branch, and a name may start with `|` or `+`.
    let (mut rest, mut follows_corner) = (line, false);
    while let Some(c) = rest.chars().next() {
        if !follows_corner && let Some(length) = ascii_branch_length(rest) {
            return line.len() - rest[length..].trim_start().len();
        }
        if !(c.is_whitespace() || is_box_drawing(c) || (c == '|' && !follows_corner)) {
            break;
        }
        follows_corner |= CORNERS.contains(&c);
        rest = &rest[c.len_utf8()..];
    }
    line.len() - rest.len()
}

/// Whether a line starts with a drawn branch that leads to a name, as a table's border does not.
pub fn has_branch(line: &str) -> bool {
    let (drawing, name) = line.split_at(drawing_length(line));
    let is_operator = name.len() == 1 && drawing.ends_with(' ');
    let is_name = name.contains(|c: char| !c.is_whitespace() && !"+-|".contains(c));
    (drawing.contains(CORNERS) || drawing.contains('-')) && (is_name || is_operator)
}

/// The length of the bullet or the list number that the text starts with, or 0.
pub fn marker_length(text: &str) -> usize {
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    let is_bullet = word.strip_prefix(BULLETS) == Some("");
    // The numbers are like `3.`, `3)`, `2.1` and `2.1.`. One that stands alone is a name.
    let number = word.strip_suffix(['.', ')']).unwrap_or(word);
    let is_number = !is_digits(word) && number.split('.').all(is_digits) && word.len() < text.len();
    if is_bullet || is_number { word.len() } else { 0 }
}
