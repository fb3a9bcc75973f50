//! `lastleaf play`.

use std::io;
use std::path::PathBuf;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::Purpose;
use crate::cli::reading::ReadingArgs;
use crate::cli::select::Selection;
use crate::cli::{input, output};
use crate::draw::GamePicture;
use crate::features::answers::Answers;
use crate::features::play;
use crate::features::prose::Style;
use crate::features::short_names::ShortNames;
use crate::game::Player;
use crate::model::Board;
use crate::notation::{LONGEST_SHOWN, Name};
use crate::wording::{listed, printable};

const LEAVES_LISTED: usize = 12;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Side {
    #[default]
    Alice,
    Bob,
}

#[derive(clap::Args)]
pub struct Args {
    /// The input
    file: PathBuf,
    /// Alice's target
    vertex: String,
    #[command(flatten)]
    selection: Selection,
    /// Your side
    #[arg(long = "as", value_enum, default_value_t)]
    side: Side,
    /// Show no answers, and point out no blunders
    #[arg(long)]
    blank: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Outcome {
    if args.file.as_os_str() == "-" {
        return Err(Failure::Usage(
            "the moves come from standard input, so the tree must come from a file".into(),
        ));
    }
    let mut document = input::load_sound(Some(&args.file), &args.reading, Purpose::Answer)?;
    let (tree, source, target) = args.selection.vertex_mut(&mut document, &args.vertex)?;
    let (you, goal) = match args.side {
        Side::Alice => (Player::Alice, "is the last vertex left"),
        Side::Bob => (Player::Bob, "is removed"),
    };
    let (title, name) = (tree.title().cloned(), tree.name(target).clone());
    output::print(&format!(
        "You are {you}, and win if {} {goal}.\nType a leaf to remove it, ? for advice, or Ctrl-D to stop.\n",
        name.shown()
    ))?;

    let (mut board, mut moves) = (tree.board(target), Vec::new());
    let answers = Answers::shown_if(!args.blank);
    let picture = GamePicture::new(source, title, &board, &[], answers);
    while board.result().is_none() {
        if board.mover() == you {
            show(&picture, &board)?;
            list_leaves(&board)?;
            let Some(leaf) = your_move(&mut board, answers)? else { break };
            moves.push(leaf);
        } else if let Some(leaf) = board.play_best() {
            output::print(&format!("{} removes {}.\n", you.opponent(), leaf.shown()))?;
            moves.push(leaf);
        }
    }
    let ending = match board.result() {
        Some(winner) => {
            show(&picture, &board)?;
            format!("{winner} has won: you {}.", if winner == you { "win" } else { "lose" })
        }
        None => "The game is unfinished.".to_owned(),
    };
    output::print(&format!(
        "\n{ending} To study it in your editor, add this line to the tree:\n{}\n",
        printable(&play::game_line(&name, &moves))
    ))
}

fn show(picture: &GamePicture, board: &Board<'_>) -> Outcome {
    output::print("\n")?;
    output::print_scene(&picture.scene(board))
}

fn list_leaves(board: &Board<'_>) -> Outcome {
    // They are sorted, since the solver's own order would give the best move away.
    let mut leaves: Vec<&Name> =
        board.moves(LEAVES_LISTED).into_iter().map(|leaf| board.name(leaf)).collect();
    leaves.sort();
    let short_names = ShortNames::new(leaves.iter().copied(), LONGEST_SHOWN);
    output::print(&format!(
        "\nLeaves: {}\n",
        listed(leaves.into_iter().map(|leaf| short_names.of(leaf)), board.state().leaf_count())
    ))
}

/// Asks until a move is legal, and plays it. `None` at the end of the input.
fn your_move(board: &mut Board<'_>, answers: Answers) -> Outcome<Option<Name>> {
    let advice = play::advice(board.state(), board.target(), Style::Plain).unwrap_or_default();
    let best = board.best_move().map(|best| board.name(best).shown()).unwrap_or_default();
    loop {
        output::print(&format!("{}> ", board.mover()))?;
        let Some(line) = io::stdin().lines().next() else { return Ok(None) };
        let line =
            line.map_err(|error| Failure::Usage(format!("cannot read the move: {error}")))?;
        let leaf = Name::from_input(line.trim());
        let answer = match line.trim() {
            "" => continue,
            "?" => format!("{}. {advice}", play::status(board, Answers::Shown)),
            _ => match play::make_move(board, &leaf) {
                Ok(made) => {
                    if made.is_blunder && answers == Answers::Shown {
                        output::print(&format!("A blunder: removing {best} would have won.\n"))?;
                    }
                    return Ok(Some(leaf));
                }
                Err(illegal) => illegal.to_string(),
            },
        };
        output::print(&format!("{answer}\n"))?;
    }
}
