//! Carries a test's values over to other numbers of its vertices.

use crate::forest::Vertex;
use crate::judge::contest::numbered;
use crate::judge::input::{Schema, Test, indices_in};
use crate::notation::layout::{Count, Field, Table};

/// Numbers the vertices in preorder from the root.
pub fn renumbered(schema: &Schema, test: &Test) -> Option<Test> {
    let preorder = test.tree.preorder_from(&[test.root(schema)]);
    let order = Vec::from_iter(preorder.into_iter().map(|(_, vertex)| vertex));
    let numbers = indices_in(&order, order.len());
    with_edges_in_order(schema, &relabelled(schema, test.clone(), &order, &numbers))
}

/// Writes the lower end of each edge first, and sorts the edges, as far as the layout leaves that
/// open.
pub fn with_edges_in_order(schema: &Schema, test: &Test) -> Option<Test> {
    let mut test = test.clone();
    if schema.layout.is_list() {
        test.sort_list(schema);
    } else {
        test.tree.edges.iter_mut().for_each(|ends| ends.sort_unstable());
        let mut order = Vec::from_iter(0..test.tree.edges.len());
        order.sort_by_key(|&index| test.tree.edges[index]);
        test.select_edges(schema, &order);
    }
    test.mended(schema)
}

/// Keeps the vertices of `kept`, in that order. `numbers` has the new number of every old vertex.
pub fn relabelled(schema: &Schema, mut test: Test, kept: &[Vertex], numbers: &[Vertex]) -> Test {
    fn select<T: Clone>(items: &mut Vec<T>, kept: &[Vertex]) {
        *items = kept.iter().filter_map(|&vertex| items.get(vertex as usize)).cloned().collect();
    }
    select(&mut test.is_right, kept);
    for (table, rows) in schema.tables.iter().zip(&mut test.tables) {
        if is_order_of_vertices(table) {
            let is_kept = |vertex: usize| kept[numbers[vertex] as usize] as usize == vertex;
            rows.retain(|row| is_kept(row.values[0] as usize));
        } else if table.count == Count::Vertices {
            select(rows, kept);
        }
    }
    test.for_each_value(schema, |field, value| {
        if matches!(field, Field::Vertex(..)) {
            *value = numbers[*value as usize].into();
        }
    });
    test.tree = numbered(
        test.tree.edges.iter().map(|ends| ends.map(|end| numbers[end as usize])).collect(),
    );
    test
}

/// Whether a table names each vertex once. Its rows then belong to the vertices that they name.
pub fn is_order_of_vertices(table: &Table) -> bool {
    table.count == Count::Vertices
        && table.is_distinct
        && matches!(table.forms[0][0], Field::Vertex(..))
}
