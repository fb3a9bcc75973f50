//! Grows a path with the library, and says after each new vertex where Alice wins.

use lastleaf::{Error, Forest, Player};

fn main() -> Result<(), Error> {
    let mut forest = Forest::from_edges(1, &[])?;
    for _ in 0..5 {
        let end = forest.add_vertex()?;
        forest.link(end - 1, end)?;
        let mut winning = Vec::new();
        for target in 0..forest.vertex_count() {
            if forest.verdict(target, Player::Alice)?.winner() == Player::Alice {
                winning.push(target);
            }
        }
        println!("{} vertices: Alice wins at {winning:?}", forest.vertex_count());
    }
    Ok(())
}
