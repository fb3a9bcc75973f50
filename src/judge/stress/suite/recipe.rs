//! The hard tests of a given size, as a problem's setter would make them.

use std::cmp::Reverse;

use crate::forest::Vertex;
use crate::judge::generate::{Filling, Generator, Shape, fill};
use crate::judge::input::{Purpose, Schema, Test, depths};
use crate::judge::stress::numbering::reversed;
use crate::model::EdgeList;
use crate::notation::layout::{Count, Field, Table};

/// One vertex in this many counts among the deepest.
const DEEPEST_SHARE: usize = 100;

#[derive(Clone, Copy)]
pub struct Recipe(Shape, Order, Values, Named);

#[derive(Clone, Copy)]
enum Order {
    AsBuilt,
    Reversed,
    Shuffled,
    /// The first vertex stays the first, so that a deep tree stays deep.
    ShuffledBelowRoot,
}

#[derive(Clone, Copy)]
enum Values {
    Mixed,
    Least,
    Greatest,
}

/// The vertices that queries and lists name.
#[derive(Clone, Copy)]
enum Named {
    Any,
    Deepest,
    Leaves,
    /// Each vertex is named as often as it has neighbours.
    Hubs,
}

/// This has the greatest sums and the deepest recursion.
pub const HEAVY_PATH: Recipe =
    Recipe(Shape::Path, Order::AsBuilt, Values::Greatest, Named::Deepest);
pub const RANDOM: Recipe = Recipe(Shape::Random, Order::Shuffled, Values::Mixed, Named::Any);

/// A slow solution takes its whole time limit on each, so they must be few.
pub const RECIPES: [Recipe; 14] = [
    HEAVY_PATH,
    Recipe(Shape::Star, Order::AsBuilt, Values::Greatest, Named::Hubs),
    RANDOM,
    Recipe(Shape::Broom, Order::AsBuilt, Values::Mixed, Named::Leaves),
    Recipe(Shape::Path, Order::ShuffledBelowRoot, Values::Mixed, Named::Any),
    Recipe(Shape::Binary, Order::AsBuilt, Values::Greatest, Named::Leaves),
    Recipe(Shape::Caterpillar, Order::AsBuilt, Values::Least, Named::Any),
    Recipe(Shape::Star, Order::Shuffled, Values::Mixed, Named::Leaves),
    Recipe(Shape::Broom, Order::ShuffledBelowRoot, Values::Greatest, Named::Leaves),
    Recipe(Shape::Caterpillar, Order::ShuffledBelowRoot, Values::Mixed, Named::Leaves),
    Recipe(Shape::Binary, Order::Shuffled, Values::Mixed, Named::Any),
    Recipe(Shape::Path, Order::Reversed, Values::Least, Named::Any),
    Recipe(Shape::Star, Order::Reversed, Values::Mixed, Named::Hubs),
    Recipe(Shape::Spider, Order::AsBuilt, Values::Mixed, Named::Leaves),
];

impl Recipe {
    /// Follows the recipe as far as the ranges allow. Gives `None` if they allow no test of `n`
    /// vertices.
    pub fn test(
        self,
        generator: &mut Generator,
        schema: &Schema,
        n: usize,
        count_of: &dyn Fn(char) -> usize,
    ) -> Option<Test> {
        let Self(shape, order, ..) = self;
        let tree = generator.tree(n as u32, shape, false);
        let tree = match order {
            Order::AsBuilt => tree,
            Order::Reversed => reversed(&tree),
            Order::Shuffled => generator.shuffled(tree),
            Order::ShuffledBelowRoot => generator.shuffled_after(1, tree),
        };
        // A list of distinct vertices cannot be longer than `n`, whatever its count's range says.
        let at_most_n = |letter| {
            let is_distinct = schema.tables.iter().any(|table| is_distinct_list(table, letter));
            if is_distinct { count_of(letter).min(n) } else { count_of(letter) }
        };
        let fillings = [Filling::Counted(count_of), Filling::Counted(&at_most_n), Filling::Varied];
        let test = fillings.into_iter().find_map(|it| fill(generator, schema, tree.clone(), it))?;
        Some(self.sharpened(generator, schema, test.clone()).unwrap_or(test))
    }

    /// Moves the values to their bounds, and the named vertices to the recipe's.
    fn sharpened(self, generator: &mut Generator, schema: &Schema, mut test: Test) -> Option<Test> {
        let Self(_, _, values, named) = self;
        let pool = named.vertices(&test.tree);
        let mut sharpen = |field: &Field, value: &mut i64| match (field, values) {
            (Field::Vertex(..), _) => *value = generator.pick(&pool).into(),
            (_, Values::Mixed) => {}
            // Mending brings these into their ranges.
            (_, Values::Least) => *value = i64::MIN,
            (_, Values::Greatest) => *value = i64::MAX,
        };
        let mut has_root = false;
        for (number, value) in schema.numbers.iter().zip(&mut test.header) {
            if matches!(number.field, Field::Vertex(..)) && !has_root {
                // A header's first vertex is likely the root, and the shapes hang from this one.
                (*value, has_root) = (0, true);
            } else if number.purpose == Purpose::Value {
                sharpen(&number.field, value);
            }
        }
        for (table, rows) in schema.tables.iter().zip(&mut test.tables) {
            for row in rows.iter_mut().filter(|_| !table.is_distinct) {
                for (field, value) in table.forms[row.form].iter().zip(&mut row.values) {
                    sharpen(field, value);
                }
            }
        }
        list_distinct_vertices(generator, schema, &mut test, pool);
        test.mended(schema)
    }
}

/// Fills each list of distinct vertices from the pool, and cuts it short if the pool runs out.
fn list_distinct_vertices(
    generator: &mut Generator,
    schema: &Schema,
    test: &mut Test,
    mut pool: Vec<Vertex>,
) {
    pool.sort_unstable();
    pool.dedup();
    for (index, table) in schema.tables.iter().enumerate() {
        let counter = schema.numbers.iter().position(|it| is_distinct_list(table, it.letter));
        let (Some(counter), Field::Vertex(..)) = (counter, &table.forms[0][0]) else { continue };
        let length = test.tables[index].len();
        test.remove_rows(schema, counter, pool.len().min(length)..length);
        generator.shuffle(&mut pool);
        for (row, &vertex) in test.tables[index].iter_mut().zip(&pool) {
            row.values[0] = vertex.into();
        }
    }
}

fn is_distinct_list(table: &Table, letter: char) -> bool {
    table.is_distinct && table.count == Count::Letter(letter)
}

impl Named {
    /// There is always one. The tree hangs from its first vertex.
    fn vertices(self, tree: &EdgeList) -> Vec<Vertex> {
        let n = tree.names.len();
        let mut vertices = Vec::from_iter(0..n as Vertex);
        match self {
            Self::Any => {}
            Self::Deepest => {
                let depths = depths(tree, 0);
                vertices.sort_by_key(|&vertex| Reverse(depths[vertex as usize]));
                vertices.truncate(n.div_ceil(DEEPEST_SHARE));
            }
            Self::Leaves => {
                let mut degrees = vec![0; n];
                tree.edges.as_flattened().iter().for_each(|&end| degrees[end as usize] += 1);
                vertices.retain(|&vertex| degrees[vertex as usize] == u32::from(vertex != 0));
            }
            Self::Hubs => vertices = [&[0], tree.edges.as_flattened()].concat(),
        }
        vertices
    }
}
