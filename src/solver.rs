//! The public solver: it checks its arguments, and calls the forest.

use crate::forest::{Edge, Forest as DynamicForest, Peeling, Vertex};
use crate::game::{Player, Verdict};

/// A forest on the vertices `0..vertex_count()` that stays solved while it is edited.
///
/// Each edit and each question takes amortized logarithmic time. Questions take `&mut self`
/// because they rebalance the structure. Each piece of the forest is a game of its own.
#[derive(Clone, Debug, Default)]
pub struct Forest(DynamicForest);

/// Why a call was refused. A [`Forest`] is unchanged by such a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The forest has no such vertex.
    #[error("there is no vertex {0}")]
    NoSuchVertex(usize),
    /// The forest has no such edge.
    #[error("there is no edge between {0} and {1}")]
    NoSuchEdge(usize, usize),
    /// The edge is a self-loop, repeats an edge or closes a cycle.
    #[error("{0} and {1} are already connected")]
    AlreadyConnected(usize, usize),
    /// A forest holds at most 2³¹ - 1 vertices.
    #[error("too many vertices")]
    TooManyVertices,
}

const MAX_VERTICES: usize = i32::MAX as usize;

/// Solves the game for each of the vertices `0..vertices` as the target, in linear time.
///
/// Each piece is a game of its own, in which `first` is to move.
///
/// ```
/// use lastleaf::{Player, verdicts};
///
/// let all = verdicts(4, &[(0, 1), (1, 2), (2, 3)], Player::Alice)?;
/// let winners = Vec::from_iter(all.iter().map(|verdict| verdict.winner()));
/// assert_eq!(winners, [Player::Bob, Player::Alice, Player::Alice, Player::Bob]);
/// # Ok::<(), lastleaf::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`Forest::from_edges`].
pub fn verdicts(
    vertices: usize,
    edges: &[(usize, usize)],
    first: Player,
) -> Result<Vec<Verdict>, Error> {
    let checked = checked_edges(vertices, edges)?;
    let Some(peeling) = Peeling::new(vertices, checked.iter().map(|edge| edge.ends)) else {
        return Err(first_cycle(vertices, edges));
    };
    let sizes = peeling.sizes_and_largest_components();
    Ok(sizes.map(|(size, largest)| Verdict::new(size, largest, first)).collect())
}

impl Forest {
    /// A forest with no vertices.
    pub fn new() -> Self {
        Self::default()
    }

    /// Builds a forest on the vertices `0..vertices`, in linear time.
    ///
    /// # Errors
    ///
    /// If there are too many vertices, or an edge names no vertex or closes a cycle.
    pub fn from_edges(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, Error> {
        let checked = checked_edges(vertices, edges)?;
        let ranks: Vec<u64> = (0..vertices as u64).collect();
        match DynamicForest::build(&ranks, checked) {
            Ok((forest, _)) => Ok(Self(forest)),
            Err(_) => Err(first_cycle(vertices, edges)),
        }
    }

    /// How many vertices the forest has.
    pub fn vertex_count(&self) -> usize {
        self.0.len()
    }

    /// Adds a vertex with no edges, and returns it.
    ///
    /// # Errors
    ///
    /// If the forest is full.
    pub fn add_vertex(&mut self) -> Result<usize, Error> {
        match self.vertex_count() {
            MAX_VERTICES.. => Err(Error::TooManyVertices),
            next => Ok(self.0.push(next as u64) as usize),
        }
    }

    /// Adds an edge.
    ///
    /// # Errors
    ///
    /// If an end is no vertex, or the ends are already connected.
    pub fn link(&mut self, a: usize, b: usize) -> Result<(), Error> {
        let ends = [self.id(a)?, self.id(b)?];
        if self.0.connected(ends) {
            return Err(Error::AlreadyConnected(a, b));
        }
        self.0.link(Edge { ends, key: 0 });
        Ok(())
    }

    /// Removes an edge.
    ///
    /// # Errors
    ///
    /// If an end is no vertex, or there is no such edge.
    pub fn cut(&mut self, a: usize, b: usize) -> Result<(), Error> {
        let ends = [self.id(a)?, self.id(b)?];
        self.0.key_between(ends).ok_or(Error::NoSuchEdge(a, b))?;
        self.0.cut(ends);
        Ok(())
    }

    /// Solves the game for `target` on its own piece, with `first` to move.
    ///
    /// # Errors
    ///
    /// If `target` is no vertex.
    pub fn verdict(&mut self, target: usize, first: Player) -> Result<Verdict, Error> {
        Ok(self.0.verdict(self.id(target)?, first))
    }

    /// A leaf that wins fastest or loses slowest for `mover`; `None` if `target` stands alone.
    ///
    /// # Errors
    ///
    /// If `target` is no vertex.
    pub fn best_move(&mut self, target: usize, mover: Player) -> Result<Option<usize>, Error> {
        Ok(self.0.moves(self.id(target)?, mover, 1).first().map(|&leaf| leaf as usize))
    }

    /// The one or two centroids of the piece that holds `vertex`, in ascending order. Removing a
    /// centroid leaves no component with more than half of the piece.
    ///
    /// # Errors
    ///
    /// If `vertex` is no vertex.
    pub fn centroids(&mut self, vertex: usize) -> Result<Vec<usize>, Error> {
        Ok(self.0.centroids(self.id(vertex)?).into_iter().map(|it| it as usize).collect())
    }

    fn id(&self, vertex: usize) -> Result<Vertex, Error> {
        id(vertex, self.vertex_count())
    }
}

fn checked_edges(vertices: usize, edges: &[(usize, usize)]) -> Result<Vec<Edge>, Error> {
    if vertices > MAX_VERTICES {
        return Err(Error::TooManyVertices);
    }
    let edge = |&(a, b)| Ok(Edge { ends: [id(a, vertices)?, id(b, vertices)?], key: 0 });
    edges.iter().map(edge).collect()
}

/// Finds the edge to blame, by linking one after another. The edges must hold a cycle.
fn first_cycle(vertices: usize, edges: &[(usize, usize)]) -> Error {
    let mut forest = Forest::from_edges(vertices, &[]).expect("the count has been checked");
    let error = edges.iter().find_map(|&(a, b)| forest.link(a, b).err());
    error.expect("one of the edges closes a cycle")
}

fn id(vertex: usize, vertices: usize) -> Result<Vertex, Error> {
    if vertex < vertices { Ok(vertex as Vertex) } else { Err(Error::NoSuchVertex(vertex)) }
}
