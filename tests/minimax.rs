//! The solver against a minimax that knows only the rules, on every tree of up to 10 vertices.

#[path = "support/client.rs"]
mod client;

use std::collections::{BTreeMap, HashMap};

use lastleaf::{Error, Forest, Player, verdicts};

type Edges = Vec<(usize, usize)>;
/// The winner, and how many moves the game lasts.
type Outcome = (Player, usize);

fn neighbours(edges: &Edges, vertex: usize) -> impl Iterator<Item = usize> {
    edges
        .iter()
        .filter(move |(a, b)| *a == vertex || *b == vertex)
        .map(move |(a, b)| a + b - vertex)
}

fn shape(edges: &Edges, vertex: usize, parent: usize) -> String {
    let children = neighbours(edges, vertex).filter(|&child| child != parent);
    let mut shapes: Vec<String> = children.map(|child| shape(edges, child, vertex)).collect();
    shapes.sort();
    format!("({})", shapes.concat())
}

/// One of each shape, grown leaf by leaf.
fn all_trees(most: usize) -> Vec<Edges> {
    let (mut all, mut level) = (vec![Edges::new()], vec![Edges::new()]);
    for leaf in 1..most {
        let grown = level.iter().flat_map(|tree| {
            (0..leaf).map(move |parent| [tree.as_slice(), &[(parent, leaf)]].concat())
        });
        let least_shape = |tree: &Edges| (0..=leaf).map(|root| shape(tree, root, root)).min();
        level = grown
            .map(|tree| (least_shape(&tree), tree))
            .collect::<BTreeMap<_, _>>()
            .into_values()
            .collect();
        all.extend(level.clone());
    }
    all
}

/// A position is the set of vertices that are left, as bits.
struct Minimax<'a> {
    edges: &'a Edges,
    target: usize,
    known: HashMap<(u32, Player), Outcome>,
}

impl<'a> Minimax<'a> {
    fn new(edges: &'a Edges, target: usize) -> (Self, u32) {
        (Self { edges, target, known: HashMap::new() }, (2 << edges.len()) - 1)
    }

    fn moves(&self, left: u32) -> Vec<usize> {
        let has = |vertex: &usize| left >> vertex & 1 == 1;
        let is_leaf = |&vertex: &usize| neighbours(self.edges, vertex).filter(has).count() == 1;
        (0..=self.edges.len())
            .filter(|vertex| has(&self.target) && has(vertex) && is_leaf(vertex))
            .collect()
    }

    fn after(&mut self, left: u32, mover: Player, leaf: usize) -> Outcome {
        let (winner, length) = self.outcome(left & !(1 << leaf), mover.opponent());
        (winner, length + 1)
    }

    fn outcome(&mut self, left: u32, mover: Player) -> Outcome {
        if let Some(known) = self.known.get(&(left, mover)) {
            return *known;
        }
        let appeal =
            |&(winner, length): &Outcome| if winner == mover { 100 - length } else { length };
        let best = self
            .moves(left)
            .into_iter()
            .map(|leaf| self.after(left, mover, leaf))
            .max_by_key(appeal);
        let outcome =
            best.unwrap_or((if left == 1 << self.target { Player::Alice } else { Player::Bob }, 0));
        self.known.insert((left, mover), outcome);
        outcome
    }
}

#[test]
fn winner_length_and_best_move_agree() {
    let trees = all_trees(10);
    assert_eq!(trees.len(), 201);
    for edges in &trees {
        let mut forest = Forest::from_edges(edges.len() + 1, edges).unwrap();
        for target in 0..=edges.len() {
            let (mut minimax, all) = Minimax::new(edges, target);
            for first in [Player::Alice, Player::Bob] {
                let (verdict, outcome) =
                    (forest.verdict(target, first).unwrap(), minimax.outcome(all, first));
                assert_eq!(
                    (verdict.winner(), verdict.length()),
                    outcome,
                    "{edges:?} {target} {first}"
                );
                assert_eq!(verdicts(edges.len() + 1, edges, first).unwrap()[target], verdict);
                match forest.best_move(target, first).unwrap() {
                    Some(leaf) => assert!(
                        minimax.moves(all).contains(&leaf)
                            && minimax.after(all, first, leaf) == outcome
                    ),
                    None => assert!(edges.is_empty()),
                }
            }
        }
    }
}

fn file(edges: &Edges, first: Player, games: impl Iterator<Item = (usize, Vec<usize>)>) -> String {
    let list = |moves: Vec<usize>| moves.iter().map(|leaf| format!(" {leaf}")).collect::<String>();
    let games: String =
        games.map(|(target, moves)| format!("@play {target}:{}\n", list(moves))).collect();
    let edges: String = edges.iter().map(|(a, b)| format!("{a} - {b}\n")).collect();
    format!("@first {first}\n{games}0:\n{edges}")
}

/// Every position that play can reach is a smaller tree with one of the players to move, so the
/// first moves on all trees are all the moves there are. Whole games check the bookkeeping.
#[test]
fn every_blunder_mark_agrees() {
    let mut client = client::Client::with_text("");
    for edges in &all_trees(10) {
        for first in [Player::Alice, Player::Bob] {
            let (mut games, mut expected) = (Vec::new(), Vec::new());
            for target in 0..=edges.len() {
                let (mut minimax, all) = Minimax::new(edges, target);
                for opening in minimax.moves(all) {
                    let (mut left, mut mover, mut moves, mut next) =
                        (all, first, Vec::new(), Some(opening));
                    while let Some(leaf) = next {
                        let is_blunder = minimax.outcome(left, mover).0 == mover
                            && minimax.after(left, mover, leaf).0 != mover;
                        let remark = if is_blunder { ", blunder" } else { "" };
                        expected.push(format!("({mover:.1}{}{remark})", moves.len() + 1));
                        (left, mover) = (left & !(1 << leaf), mover.opponent());
                        moves.push(leaf);
                        next = minimax.moves(left).into_iter().cycle().nth(opening + moves.len());
                    }
                    expected.push(format!("· {} has won", minimax.outcome(left, mover).0));
                    games.push((target, moves));
                }
            }
            let lines = 1..1 + games.len();
            client.open(&file(edges, first, games.into_iter()));
            assert_eq!(client.labels(lines), expected, "{edges:?} {first}");
            client.received.clear();
        }
    }
}

#[test]
fn a_game_played_out_has_the_predicted_winner_and_length() {
    let mut client = client::Client::with_text("");
    for edges in &all_trees(10)[1..] {
        for first in [Player::Alice, Player::Bob] {
            client.open(&file(edges, first, (0..=edges.len()).map(|target| (target, Vec::new()))));
            for target in 0..=edges.len() {
                let at = (1 + target, 0);
                let params = serde_json::json!({ "range": client::range(at, at), "context": { "diagnostics": [] } });
                let actions = client.about("textDocument/codeAction", params);
                let moves =
                    actions[1]["edit"]["changes"][client::URI][0]["newText"].as_str().unwrap();

                let (mut minimax, mut left) = Minimax::new(edges, target);
                let ((winner, length), mut mover) = (minimax.outcome(left, first), first);
                assert_eq!(moves.split_whitespace().count(), length);
                for leaf in moves.split_whitespace().map(|leaf| leaf.parse().unwrap()) {
                    assert!(minimax.moves(left).contains(&leaf));
                    (left, mover) = (left & !(1 << leaf), mover.opponent());
                }
                assert_eq!(minimax.outcome(left, mover), (winner, 0));
            }
            client.received.clear();
        }
    }
}

/// The fewest leaves that, added at the target, make Alice win: each number is tried in turn.
fn leaves_to_win(edges: &Edges, target: usize, first: Player) -> usize {
    let mut grown = edges.clone();
    loop {
        let (mut minimax, all) = Minimax::new(&grown, target);
        if minimax.outcome(all, first).0 == Player::Alice {
            return grown.len() - edges.len();
        }
        grown.push((target, grown.len() + 1));
    }
}

/// The grown trees have up to 15 vertices.
#[test]
fn the_leaves_that_would_make_alice_win_agree() {
    for edges in &all_trees(8) {
        for first in [Player::Alice, Player::Bob] {
            for target in 0..=edges.len() {
                let mut explain = assert_cmd::Command::new(client::BINARY);
                explain.args(["explain", "-", &target.to_string(), "--format", "json"]);
                let output = explain.write_stdin(file(edges, first, [].into_iter())).unwrap();
                let explained: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
                let expected = leaves_to_win(edges, target, first);
                assert_eq!(explained["leaves_to_win"], expected, "{edges:?} {target} {first}");
            }
        }
    }
}

/// How many vertices can be reached from `vertex` without going back to `from`.
fn reach(edges: &Edges, vertex: usize, from: usize) -> usize {
    let onward = neighbours(edges, vertex).filter(|&next| next != from);
    1 + onward.map(|next| reach(edges, next, vertex)).sum::<usize>()
}

/// Each tree loses each of its edges in turn, and then none.
#[test]
fn each_piece_has_its_own_verdicts_and_centroids() {
    for tree in &all_trees(9) {
        let size = tree.len() + 1;
        for lost in 0..size {
            let mut edges = tree.clone();
            edges.retain(|edge| tree.get(lost) != Some(edge));
            let mut forest = Forest::from_edges(size, &edges).unwrap();
            let all = verdicts(size, &edges, Player::Bob).unwrap();
            assert_eq!(all.len(), size);
            for (vertex, verdict) in all.iter().enumerate() {
                let branches = neighbours(&edges, vertex).map(|via| reach(&edges, via, vertex));
                let largest = branches.max().unwrap_or(0);
                assert_eq!(verdict.vertices(), reach(&edges, vertex, vertex));
                assert_eq!(verdict.largest(), largest);
                let centroids = forest.centroids(vertex).unwrap();
                assert!(centroids.is_sorted() && (1..=2).contains(&centroids.len()));
                assert_eq!(centroids.contains(&vertex), 2 * largest <= verdict.vertices());
                for next in neighbours(&edges, vertex) {
                    assert_eq!(forest.centroids(next).unwrap(), centroids);
                }
            }
        }
    }
}

#[test]
fn verdicts_refuses_what_the_forest_does() {
    let error = |vertices, edges| verdicts(vertices, edges, Player::Alice).err();
    assert_eq!(error(3, &[(0, 1), (1, 2), (2, 0)]), Some(Error::AlreadyConnected(2, 0)));
    assert_eq!(error(2, &[(0, 1), (1, 0)]), Some(Error::AlreadyConnected(1, 0)));
    assert_eq!(error(2, &[(1, 1)]), Some(Error::AlreadyConnected(1, 1)));
    assert_eq!(error(2, &[(0, 2)]), Some(Error::NoSuchVertex(2)));
    assert_eq!(error(usize::MAX, &[]), Some(Error::TooManyVertices));
    assert_eq!(verdicts(0, &[], Player::Alice), Ok(Vec::new()));
    assert_eq!(Forest::new().centroids(0), Err(Error::NoSuchVertex(0)));
}

#[test]
fn the_public_forest_refuses_bad_calls() {
    assert_eq!(
        Forest::from_edges(3, &[(0, 1), (1, 2), (2, 0)]).err(),
        Some(Error::AlreadyConnected(2, 0))
    );
    assert_eq!(Forest::from_edges(2, &[(0, 2)]).err(), Some(Error::NoSuchVertex(2)));
    assert_eq!(Forest::from_edges(usize::MAX, &[]).err(), Some(Error::TooManyVertices));
    let mut forest = Forest::from_edges(3, &[(0, 1), (1, 2)]).unwrap();
    assert_eq!(forest.link(1, 1), Err(Error::AlreadyConnected(1, 1)));
    assert_eq!(
        [forest.cut(0, 2), forest.cut(0, 0)],
        [Err(Error::NoSuchEdge(0, 2)), Err(Error::NoSuchEdge(0, 0))]
    );
    assert_eq!(forest.cut(2, 1), Ok(()));
    assert_eq!(forest.verdict(0, Player::Alice).unwrap().vertices(), 2);
}
