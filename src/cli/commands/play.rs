//! `lastleaf play`.

use std::io;
use std::path::PathBuf;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::Purpose;
use crate::cli::reading::ReadingArgs;
use crate::cli::select::{Selection, tree_mut};
use crate::cli::{input, output};
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::draw::{GamePicture, Options, scene_of_tree, tree_heading};
use crate::features::answers::Answers;
use crate::features::prose::Style;
use crate::features::short_names::ShortNames;
use crate::features::{overview, play};
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::Board;
use crate::notation::{LONGEST_SHOWN, Name};
use crate::wording::{listed, printable};

const LEAVES_LISTED: usize = 12;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };

const TARGET_HELP: &str = "\
NAME    make this vertex Alice's target
?       tell where Alice wins
help    list these words";

const MOVE_HELP: &str = "\
NAME    remove this leaf
?       tell who wins, and the best move
undo    take back your last move and the reply
help    list these words";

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
    /// Alice's target [default: ask for it]
    vertex: Option<String>,
    #[command(flatten)]
    selection: Selection,
    /// Your side
    #[arg(long = "as", value_enum, default_value_t)]
    side: Side,
    /// Show no answers unless you type ?, and point out no blunders
    #[arg(long)]
    blank: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// What the user has done with a turn.
enum Turn {
    Moved,
    Undo,
    Stop,
}

/// How a game has come to an end.
#[derive(PartialEq, Eq)]
enum Ending {
    Final,
    TargetTakenBack,
}

pub fn run(args: &Args) -> Outcome {
    if args.file.as_os_str() == "-" {
        return Err(Failure::Usage(
            "the moves come from standard input, so the tree must come from a file".into(),
        ));
    }
    let mut document = input::load_sound(&args.file, &args.reading, Purpose::Answer)?;
    if let Some(name) = &args.vertex {
        let (index, target) = args.selection.vertex(&document, name)?;
        play_game(args, &mut document, index, target)?;
        return Ok(());
    }
    let index = args.selection.tree(&document)?;
    while let Some(target) = ask_for_target(&document, index)? {
        if play_game(args, &mut document, index, target)? == Ending::Final {
            return Ok(());
        }
    }
    output::print("\nNo target was chosen.\n")
}

/// Draws the tree without its answers, and asks until a vertex is named or the input ends.
fn ask_for_target(document: &Document, index: usize) -> Outcome<Option<Vertex>> {
    let (source, tree) = (document.source(), tree_of(document, index));
    let heading = tree_heading(document, index, tree);
    let options =
        Options { heading: heading.as_deref(), answers: Answers::Hidden, ..Options::default() };
    output::print_scene(&scene_of_tree(source, tree, options))?;
    output::print(&format!(
        "\nAlice wins if her target is the last vertex left. {} moves first.\n\
         Type a vertex to make it the target, or help for more.\n",
        tree.first_player()
    ))?;
    while let Some(word) = ask("Target")? {
        let name = Name::from_input(&word);
        let answer = match (word.as_str(), tree.vertex(&name)) {
            ("?", _) => overview::summary(source, tree, Answers::Shown),
            (_, Some(vertex)) => return Ok(Some(vertex)),
            ("help", None) => help(TARGET_HELP),
            ("undo", None) => "There is nothing to take back.".to_owned(),
            (_, None) => format!("this tree has no vertex {}", name.cited()),
        };
        output::print(&format!("{answer}\n"))?;
    }
    Ok(None)
}

fn help(words: &str) -> String {
    format!("{words}\n{END_OF_INPUT}  stop")
}

fn tree_of(document: &Document, index: usize) -> &CheckedTree {
    document.tree(index).expect("the selection has found this tree")
}

fn play_game(
    args: &Args,
    document: &mut Document,
    index: usize,
    target: Vertex,
) -> Outcome<Ending> {
    let heading = tree_heading(document, index, tree_of(document, index));
    let (tree, source) = tree_mut(document, index, target);
    let (you, goal) = match args.side {
        Side::Alice => (Player::Alice, "is the last vertex left"),
        Side::Bob => (Player::Bob, "is removed"),
    };
    output::print(&format!(
        "You are {you}, and win if {} {goal}.\n\
         Type a leaf to remove it, ? for advice, undo, help, or {END_OF_INPUT} to stop.\n",
        tree.name(target).shown()
    ))?;

    let (mut board, answers) = (tree.board(target), Answers::shown_if(!args.blank));
    let picture = GamePicture::new(source, heading, &board, &[], answers);
    while board.result().is_none() {
        if board.mover() != you {
            if let Some(leaf) = board.play_best() {
                output::print(&format!("{} removes {}.\n", you.opponent(), leaf.shown()))?;
            }
            continue;
        }
        show(&picture, &board)?;
        list_leaves(&board)?;
        match your_turn(&mut board, answers)? {
            Turn::Moved => {}
            Turn::Undo if board.moves_made() >= 2 => {
                board.undo();
                board.undo();
            }
            Turn::Undo if args.vertex.is_none() => return Ok(Ending::TargetTakenBack),
            Turn::Undo => output::print("There is nothing to take back.\n")?,
            Turn::Stop => break,
        }
    }
    let file =
        if source.tree_file().is_some() { "the tree" } else { "a copy from `lastleaf convert`" };
    conclude(&picture, &board, you, file)?;
    Ok(Ending::Final)
}

fn conclude(picture: &GamePicture, board: &Board<'_>, you: Player, file: &str) -> Outcome {
    let ending = match board.result() {
        Some(winner) => {
            show(picture, board)?;
            format!("{winner} has won: you {}.", if winner == you { "win" } else { "lose" })
        }
        None => "The game is unfinished.".to_owned(),
    };
    let moves = Vec::from_iter(board.removed().map(|leaf| board.name(leaf).clone()));
    output::print(&format!(
        "\n{ending} To study it in your editor, add this line to {file}:\n{}\n",
        printable(&play::game_line(board.name(board.target()), &moves))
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

/// Asks until the user has made a legal move or wants none. A word is tried as a move first, since
/// a leaf may be called `undo`.
fn your_turn(board: &mut Board<'_>, answers: Answers) -> Outcome<Turn> {
    let advice = play::advice(board.state(), board.target(), Style::Plain).unwrap_or_default();
    let best = board.best_move().map(|best| board.name(best).shown()).unwrap_or_default();
    while let Some(word) = ask(&board.mover().to_string())? {
        if word == "?" {
            output::print(&format!("{}. {advice}\n", play::status(board, Answers::Shown)))?;
            continue;
        }
        match play::make_move(board, &Name::from_input(&word)) {
            Ok(made) => {
                if made.is_blunder && answers == Answers::Shown {
                    output::print(&format!("A blunder: removing {best} would have won.\n"))?;
                }
                return Ok(Turn::Moved);
            }
            Err(_) if word == "undo" => return Ok(Turn::Undo),
            Err(_) if word == "help" => output::print(&format!("{}\n", help(MOVE_HELP)))?,
            Err(illegal) => output::print(&format!("{illegal}\n"))?,
        }
    }
    Ok(Turn::Stop)
}

/// Prompts until a line is not blank, and gives it trimmed. Gives `None` at the end of the input.
fn ask(prompt: &str) -> Outcome<Option<String>> {
    loop {
        output::print(&format!("{prompt}> "))?;
        let Some(line) = io::stdin().lines().next() else { return Ok(None) };
        let line =
            line.map_err(|error| Failure::Usage(format!("cannot read what was typed: {error}")))?;
        if !line.trim().is_empty() {
            return Ok(Some(line.trim().to_owned()));
        }
    }
}
