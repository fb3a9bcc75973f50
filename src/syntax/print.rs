//! Statements back to text.

use super::name::is_digits;
use super::{Extra, Foreign, Kind, Name, Span, Statement};

/// The line in its canonical spacing. Names, connectors and comments keep their spelling, since
/// quotes and connectors decide whether a line can be a header. `None` leaves the line alone.
pub fn format_line(line: &str, statement: &Statement) -> Option<String> {
    let names: Vec<&str> = statement.names.iter().map(|name| name.of(line)).collect();
    let code = match statement.kind {
        Kind::Invalid(_) => return None,
        Kind::Blank | Kind::Number | Kind::Vertex | Kind::Edge(Extra::None) => names.join(" "),
        Kind::Edge(Extra::Weight(extra) | Extra::Attributes(extra)) => {
            format!("{} {}", names.join(" "), extra.of(line))
        }
        Kind::Chain => statement.names.windows(2).fold(names[0].to_owned(), |chain, pair| {
            let connector = line[pair[0].end..pair[1].start].trim();
            chain + " " + connector + " " + pair[1].of(line)
        }),
        Kind::Fan => fan(&names),
        Kind::Tree => [&["@tree"], names.as_slice()].concat().join(" "),
        Kind::First(player) => format!("@first {}", player.keyword()),
        Kind::Play => format!("@play {}", fan(&names)),
    };
    let comment = line[statement.comment..].trim_end();
    let formatted = format!("{code} {comment}").trim().to_owned();
    (Foreign::announced_by(&formatted) == Foreign::announced_by(line)).then_some(formatted)
}

fn fan(names: &[&str]) -> String {
    names[1..].iter().fold(format!("{}:", names[0]), |fan, name| fan + " " + name)
}

/// How to drop the edge that name `end` ends and keep the line's other edges: the text to
/// replace, and its replacement. `None` if the line has no other edge.
pub fn without_edge(
    line: &str,
    statement: &Statement,
    end: usize,
    newline: &str,
) -> Option<(Span, String)> {
    let names = &statement.names;
    let last = names.len() - 1;
    if last == 1 {
        return None;
    }
    let (before, name) = (names[end - 1], names[end]);
    let is_self_loop = Name::from_token(before.of(line)) == Name::from_token(name.of(line));
    Some(match statement.kind {
        Kind::Fan if end < last => (Span::new(name.start, names[end + 1].start), String::new()),
        Kind::Chain if end == 1 => (Span::new(before.start, name.start), String::new()),
        Kind::Chain if end < last && !is_self_loop => {
            (Span::new(before.end, name.start), newline.to_owned())
        }
        _ => (Span::new(before.end, name.end), String::new()),
    })
}

/// A line that writes one vertex and no edge.
pub fn lone_vertex(spelling: &str) -> String {
    if is_digits(spelling) { format!("{spelling}:") } else { spelling.to_owned() }
}
