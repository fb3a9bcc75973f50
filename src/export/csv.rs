//! Writes a table with a row for each edge.

use crate::forest::Vertex;
use crate::model::EdgeList;
use crate::notation::csv::{OWN_HEADER, cell_for};

/// Several trees get a third column with the tree's number.
pub fn write(trees: &[EdgeList]) -> String {
    let width = if trees.len() > 1 { 3 } else { 2 };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write_row = |cells: [&str; 3]| {
        writer.write_record(&cells[..width]).expect("writing to memory cannot fail");
    };
    write_row(OWN_HEADER);
    for (index, tree) in trees.iter().enumerate() {
        let number = (index + 1).to_string();
        let cell = |vertex: Vertex| cell_for(&tree.names.get(vertex as usize));
        for &[a, b] in &tree.edges {
            write_row([&cell(a), &cell(b), &number]);
        }
        if tree.edges.is_empty() {
            write_row([&cell(0), "", &number]);
        }
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
