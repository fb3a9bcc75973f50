//! Numbers a tree and turns its edges as a schema asks.

use super::generator::Generator;
use crate::forest::Vertex;
use crate::judge::input::{Schema, Test, indices_in};
use crate::model::EdgeList;
use crate::notation::layout::List;

/// The test must have no rows yet. The first vertex stays the first, and is the root of a list.
pub fn arrange(test: &mut Test, schema: &Schema, generator: &mut Generator) {
    let Some(list) = schema.layout.list() else {
        if schema.is_top_down() {
            renumber(test, &top_down_numbers(&test.tree));
        }
        return test.turn_edges(schema);
    };
    let numbers = top_down_numbers(&test.tree);
    renumber(test, &numbers);
    // The lower end of each edge is now the parent.
    test.tree.edges.iter_mut().for_each(|ends| ends.sort_unstable());
    test.tree.edges.sort_unstable_by_key(|&[_, child]| child);
    if list == List::LeftRight {
        make_binary(test, generator);
    }
    if !schema.is_top_down() {
        renumber(test, &indices_in(&numbers, numbers.len()));
    }
    test.sort_list(schema);
}

/// A new number for each vertex, which comes after those of its ancestors when the tree hangs from
/// its first vertex. Otherwise the numbers keep their order.
fn top_down_numbers(tree: &EdgeList) -> Vec<Vertex> {
    let parents = tree.parents(0);
    let mut numbers: Vec<Option<Vertex>> = vec![None; parents.len()];
    let (mut free, mut waiting) = (0.., Vec::new());
    for vertex in 0..parents.len() as Vertex {
        let upwards = std::iter::successors(Some(vertex), |&it| parents[it as usize]);
        waiting.extend(upwards.take_while(|&it| numbers[it as usize].is_none()));
        while let Some(highest) = waiting.pop() {
            numbers[highest as usize] = free.next();
        }
    }
    numbers.into_iter().flatten().collect()
}

fn renumber(test: &mut Test, numbers: &[Vertex]) {
    for end in test.tree.edges.as_flattened_mut() {
        *end = numbers[*end as usize];
    }
    for (is_right, &number) in test.is_right.clone().into_iter().zip(numbers) {
        test.is_right[number as usize] = is_right;
    }
}

/// Gives each child a side. A third child moves below the vertex before it, which has none yet.
fn make_binary(test: &mut Test, generator: &mut Generator) {
    let mut is_taken = vec![[false; 2]; test.size()];
    test.is_right = vec![false; test.size()];
    for [parent, child] in &mut test.tree.edges {
        if is_taken[*parent as usize] == [true; 2] {
            *parent = *child - 1;
        }
        let sides = &mut is_taken[*parent as usize];
        let is_right = if sides.contains(&true) { sides[0] } else { generator.below(2) == 1 };
        sides[usize::from(is_right)] = true;
        test.is_right[*child as usize] = is_right;
    }
}
