//! `lastleaf draw`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::file::InputFile;
use crate::cli::input::{ParsedFile, require_tree};
use crate::cli::reading::ReadingArgs;
use crate::cli::select::Selection;
use crate::cli::{output, report};
use crate::document::Document;
use crate::draw::{GameFaces, GamePicture, dot, scene_of_tree, svg};
use crate::features::answers::Answers;
use crate::features::play;
use crate::wording::counted;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Box-drawing characters; a large tree is folded
    #[default]
    Text,
    /// One tree; a large one is folded
    Svg,
    /// The whole tree, for Graphviz
    Dot,
}

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Hang the tree from this vertex, and measure its branches [default: the centroid]
    #[arg(long, value_name = "VERTEX")]
    around: Option<String>,
    /// Show no answers, and do not hang the tree from its centroid
    #[arg(long)]
    blank: bool,
    /// Draw the game on the tree's Nth @play line, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "around")]
    game: Option<NonZeroUsize>,
    /// Draw the game after this many moves [default: all]
    #[arg(long, value_name = "K", requires = "game")]
    moves: Option<usize>,
    /// The picture's format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// A broken tree is drawn too, and the command then fails.
pub fn run(args: &Args) -> Outcome {
    let file = InputFile::read(args.file.as_deref())?;
    let loaded = ParsedFile::new(&file, &args.reading)?.load();
    report::to_stderr(&file, loaded.document.text(), &loaded.report_to_read());
    let mut document = loaded.document;
    if !document.is_readable() {
        return Err(Failure::Reported);
    }
    require_tree(&document, &file)?;

    let answers = Answers::shown_if(!args.blank);
    match args.game {
        Some(number) => draw_game(args, &mut document, number.get(), answers)?,
        None => draw_trees(args, &document, answers)?,
    }
    if document.report().has_error() { Err(Failure::Reported) } else { Ok(()) }
}

fn draw_trees(args: &Args, document: &Document, answers: Answers) -> Outcome {
    let (subjects, chosen) = match &args.around {
        Some(name) => {
            let (tree, vertex) = args.selection.vertex(document, name)?;
            (Vec::from_iter(document.tree_index(tree.first_mention(vertex))), Some(vertex))
        }
        None => (args.selection.trees(document)?, None),
    };
    if args.format == Format::Svg && subjects.len() > 1 {
        let trees = counted(subjects.len(), "tree");
        return Err(Failure::Usage(format!(
            "an SVG file holds one tree, and there are {trees}: choose one with --tree"
        )));
    }
    let trees = subjects.into_iter().filter_map(|index| document.peek_tree(index));
    for (index, tree) in trees.enumerate() {
        let scene = || scene_of_tree(document.source(), &tree, chosen, &[], answers);
        if index > 0 {
            output::print("\n")?;
        }
        match args.format {
            Format::Text => output::print_scene(&scene())?,
            Format::Svg => output::print(&svg::render(&scene()))?,
            Format::Dot => {
                output::to_stdout(|out| dot::write(out, document.source(), &tree, chosen, answers))?
            }
        }
    }
    Ok(())
}

/// A game with an illegal move is drawn up to that.
fn draw_game(args: &Args, document: &mut Document, number: usize, answers: Answers) -> Outcome {
    let place = args.selection.game(document, number)?;
    let (tree, _) = document.tree_of_mut(place).expect("a game lies in its own tree");
    // A broken tree, a malformed line and an unknown target have all been reported.
    let game = play::game_on(tree, place).ok_or(Failure::Reported)?;
    let (title, written) = (tree.title().cloned(), game.len() - 1);
    let moves = args.moves.unwrap_or(written);
    if moves > written {
        let written = counted(written, "move");
        return Err(Failure::Usage(format!("--moves is {moves}, but game {number} has {written}")));
    }
    let mut board = tree.replay(&game[..1]).map_err(|_| Failure::Reported)?;
    let picture = GamePicture::new(title, &board, &[], answers);
    let played = board.play_names(&game[1..=moves]);
    match args.format {
        Format::Text => output::print_scene(&picture.scene(&board))?,
        Format::Svg => output::print(&svg::render(&picture.scene(&board)))?,
        Format::Dot => {
            let faces = GameFaces::new(&board, answers);
            drop(board);
            output::to_stdout(|out| dot::write_game(out, tree, &faces))?;
        }
    }
    played.map_err(|_| Failure::Reported)
}
