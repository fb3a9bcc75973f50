//! The game on a tree: its state, the board on which moves are made, and which games are legal.

mod board;
mod game_state;
mod legality;

pub use board::{Board, IllegalMove, IllegalReason};
pub use game_state::GameState;
pub use legality::Legality;
