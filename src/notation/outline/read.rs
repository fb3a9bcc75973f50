//! Makes a vertex of each item, below the nearest item above it that is less deep.

use super::items::{Indent, Item, Kind, items};
use super::margins::Margins;
use crate::notation::common::nodes::Nodes;
use crate::notation::error::ParseError;
use crate::notation::name::Name;
use crate::notation::record::Record;
use crate::text::{Span, line_of_offset};
use crate::wording::counted;

/// These join names within a line, as `pstree` draws them.
const FORKS: [&str; 2] = ["─┬─", "───"];

pub fn read(text: &str, is_markdown: bool) -> Result<Record, ParseError> {
    let Margins { front_matter, banner, body, closing_count } = Margins::of(text);
    let mut reader = Reader {
        text,
        style: Style::of(body, is_markdown),
        nodes: Nodes::default(),
        open: Vec::new(),
        prose: Vec::new(),
    };
    let mut record = Record::default();
    let margins =
        [(front_matter, "front matter"), (banner, "a banner"), (closing_count, "a closing count")];
    for (lines, taken_for) in margins {
        if let Some(lines) = lines {
            record.ignore(text, lines, taken_for);
        }
    }

    if reader.style.headings == Headings::Titles {
        record.notes.add("the headings are taken as titles of the block of code");
    }
    let has_headings = reader.style.headings == Headings::Vertices;
    let lines = || items(body, is_markdown).filter(|item| has_headings || !item.is_heading());
    if let Some(first) = first_of_rootless_branches(lines()) {
        let root = reader.nodes.add(None, Span::within(text, &first.line[..0]))?;
        reader.open.push(Open { node: root, kind: Kind::Heading(0), indent: Indent::default() });
        record.notes.add("the drawing has no line for its root, so one is made up");
    }
    let mut lines = lines().peekable();
    while let Some(item) = lines.next() {
        reader.read(item, lines.peek())?;
    }

    if let Some(first) = reader.prose.first() {
        let (lines, first) =
            (counted(reader.prose.len(), "line"), line_of_offset(text, first.start));
        record
            .notes
            .add(format!("ignored {lines} outside the headings and lists, from line {first}"));
    }
    record.ignored.extend(reader.prose);
    record.ignored.sort_by_key(|span| span.start);
    reader.nodes.record(&mut record);
    Ok(record)
}

/// What only the whole text can tell about a line.
#[derive(Clone, Copy)]
struct Style {
    is_markdown: bool,
    headings: Headings,
    /// Some bullet has words after it. Otherwise a lone `+` or `*` is an operator's name.
    has_bullets: bool,
}

/// What the lines that start with `#` are. They are headings in a `.md` file, or where one starts
/// with `##`. Below headings that are vertices, paragraphs, tables and code are ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Headings {
    Comments,
    /// They only introduce a block of code, which holds the outline.
    Titles,
    Vertices,
}

impl Style {
    fn of(body: &str, is_markdown: bool) -> Self {
        let (mut heading_count, mut has_subheading) = (0, false);
        let (mut has_bullets, mut has_list) = (false, false);
        let (mut has_code, mut has_drawing_in_code) = (false, false);
        for item in items(body, is_markdown) {
            if let Kind::Heading(level) = item.kind {
                heading_count += 1;
                has_subheading |= level > 1;
            }
            has_bullets |= item.kind == Kind::Listed && !item.name.is_empty();
            has_list |= !item.is_verbatim && matches!(item.kind, Kind::Listed | Kind::Branch);
            has_code |= item.is_verbatim;
            has_drawing_in_code |= item.is_verbatim && item.kind == Kind::Branch;
        }
        let headings = if heading_count == 0 || !(is_markdown || has_subheading) {
            Headings::Comments
        } else if !has_list && (has_drawing_in_code || (has_code && heading_count == 1)) {
            Headings::Titles
        } else {
            Headings::Vertices
        };
        Self { is_markdown, headings, has_bullets }
    }
}

/// The first item, if it is a branch that has a sibling but nothing to hang from.
fn first_of_rootless_branches<'a>(mut items: impl Iterator<Item = Item<'a>>) -> Option<Item<'a>> {
    let first = items.next().filter(|item| item.kind == Kind::Branch)?;
    let next = items.find(|item| item.indent.wide <= first.indent.wide)?;
    if next.kind == Kind::Branch { Some(first) } else { None }
}

/// An item that may yet get more children.
#[derive(Clone, Copy)]
struct Open {
    node: u32,
    kind: Kind,
    indent: Indent,
}

struct Reader<'a> {
    text: &'a str,
    style: Style,
    nodes: Nodes,
    /// These are the last item and its ancestors.
    open: Vec<Open>,
    /// The lines of Markdown that are no vertices.
    prose: Vec<Span>,
}

impl Reader<'_> {
    fn read(&mut self, item: Item<'_>, next: Option<&Item<'_>>) -> Result<(), ParseError> {
        if self.is_prose(&item, next) {
            self.prose.push(Span::within(self.text, item.line));
            return Ok(());
        }
        let is_operator = item.name.is_empty() && !self.style.has_bullets;
        let name = if is_operator { item.marker } else { item.name };
        let span = Span::within(self.text, name);
        if FORKS.iter().any(|fork| name.contains(fork)) {
            let message = "this line draws several vertices, but an outline has one on each line";
            return Err(ParseError::new(span, message));
        }
        while let Some(&above) = self.open.last()
            && !is_below(&item, above, span)?
        {
            self.open.pop();
        }
        let node = self.nodes.add(self.open.last().map(|parent| parent.node), span)?;
        if !name.is_empty() {
            self.nodes.get_mut(node).name = Some(Name::new(name));
        }
        self.open.push(Open { node, kind: item.kind, indent: item.indent });
        Ok(())
    }

    /// Markdown has paragraphs, and wraps long items. But plain lines that are indented below each
    /// other are an outline even there.
    fn is_prose(&self, item: &Item<'_>, next: Option<&Item<'_>>) -> bool {
        let has_headings = self.style.headings == Headings::Vertices;
        if item.is_verbatim || item.kind != Kind::Plain {
            return item.is_verbatim && has_headings;
        }
        let depth = item.indent.wide;
        let ancestors = self.open.partition_point(|above| above.indent.wide < depth);
        let parent = self.open[..ancestors].last().map(|parent| parent.kind);
        if !has_headings {
            return self.style.is_markdown && parent == Some(Kind::Listed);
        }
        let has_child = next.is_some_and(|next| {
            !next.is_verbatim && next.kind != Kind::Listed && next.indent.wide > depth
        });
        !has_child && parent != Some(Kind::Plain)
    }
}

fn is_below(item: &Item<'_>, above: Open, span: Span) -> Result<bool, ParseError> {
    match (above.kind, item.kind) {
        (Kind::Heading(upper), Kind::Heading(lower)) => return Ok(upper < lower),
        (Kind::Heading(_), _) => return Ok(true),
        (_, Kind::Heading(_)) => return Ok(false),
        _ => {}
    }
    let is_deeper = item.indent.wide > above.indent.wide;
    if is_deeper != (item.indent.narrow > above.indent.narrow) {
        let message = "tabs and spaces are mixed, so this line's depth is unclear";
        let remedy = "indent every line in the same way";
        return Err(ParseError::new(span, message).with_remedy(remedy));
    }
    Ok(is_deeper)
}
