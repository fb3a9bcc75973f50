//! Writes statements as text, in their canonical spacing.

use super::foreign::foreign_format;
use super::statement::{Extra, Kind, Statement};
use crate::notation::name::is_digits;

/// The line in its canonical spacing. Names, connectors and comments keep their spelling, since
/// quotes and connectors decide whether a line can be a header. `None` leaves the line alone.
pub fn format_line(line: &str, statement: &Statement) -> Option<String> {
    if statement.is_malformed() {
        return None;
    }
    let names: Vec<&str> = statement.names.iter().map(|name| name.of(line)).collect();
    let code = match statement.kind {
        Kind::Unknown => return None,
        Kind::Blank | Kind::Number | Kind::Vertex | Kind::Edge(Extra::None) => names.join(" "),
        Kind::Edge(Extra::Weight(extra) | Extra::Ignored(extra)) => {
            format!("{} {}", names.join(" "), extra.of(line))
        }
        Kind::Chain if has_negative_number(line, statement) => return None,
        Kind::Chain => chain(line, statement),
        Kind::Fan => fan(&names),
        Kind::Tree => [&["@tree"], names.as_slice()].concat().join(" "),
        Kind::First(player) => format!("@first {}", player.keyword()),
        Kind::Play => format!("@play {}", fan(&names)),
    };
    let comment = line[statement.comment..].trim_end();
    let formatted = format!("{code} {comment}").trim().to_owned();
    // Formatting must not turn an edge such as `graph,a {x}` into the header of a DOT file.
    if foreign_format(&formatted) != foreign_format(line) {
        return None;
    }
    Some(formatted)
}

/// Whether a connector may be meant as a minus sign, as in `1 -5`.
fn has_negative_number(line: &str, statement: &Statement) -> bool {
    statement.names.windows(2).any(|pair| {
        let gap = &line[pair[0].end..pair[1].start];
        gap.strip_suffix(['-', '–']).is_some_and(|space| space.ends_with(char::is_whitespace))
            && pair[1].of(line).starts_with(|c: char| c.is_ascii_digit())
    })
}

fn chain(line: &str, statement: &Statement) -> String {
    let mut tokens = vec![statement.names[0].of(line)];
    for pair in statement.names.windows(2) {
        let connector = line[pair[0].end..pair[1].start].trim();
        tokens.extend([connector, pair[1].of(line)]);
    }
    tokens.join(" ")
}

fn fan(names: &[&str]) -> String {
    match names {
        [hub] => format!("{hub}:"),
        _ => format!("{}: {}", names[0], names[1..].join(" ")),
    }
}

/// A line that writes one vertex and no edge.
pub fn lone_vertex(spelling: &str) -> String {
    if is_digits(spelling) { format!("{spelling}:") } else { spelling.to_owned() }
}
