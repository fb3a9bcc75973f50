//! `lastleaf draw`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::cli::destination::{Destination, OutputArgs};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::file::InputFile;
use crate::cli::input::{ParsedFile, Purpose, require_tree};
use crate::cli::reading::ReadingArgs;
use crate::cli::report;
use crate::cli::select::Selection;
use crate::cli::view::ViewArgs;
use crate::document::Document;
use crate::draw::{
    Exercise, GameFaces, GamePicture, Options, dot, scene_of_tree, svg, tree_heading,
};
use crate::features::answers::Answers;
use crate::features::overlay::{Overlay, Tokens};
use crate::features::play;
use crate::features::view::View;
use crate::limits::Limit;
use crate::notation::Name;
use crate::wording::counted;

/// A file with one of these extensions must not get text by default.
const OTHER_IMAGES: [&str; 5] = ["png", "jpg", "jpeg", "gif", "pdf"];

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Box-drawing characters; a large tree is folded
    Text,
    /// One tree, or a sheet; a large tree is folded
    Svg,
    /// The whole tree, for Graphviz
    Dot,
}

#[derive(clap::Args)]
pub struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    view: ViewArgs,
    /// Mark this vertex. In the game view, unless there is a root, also hang the tree from it and
    /// measure its branches
    #[arg(long, value_name = "VERTEX")]
    around: Option<String>,
    /// Write one of this file's tokens on each vertex, in the order of `solve`, test after test
    #[arg(long, value_name = "OUTPUT")]
    overlay: Option<PathBuf>,
    /// Mark the vertices at which the overlay differs from this file
    #[arg(long, value_name = "ANSWER", requires = "overlay")]
    expect: Option<PathBuf>,
    /// Show no answers, and do not give the centroid away
    #[arg(long)]
    blank: bool,
    /// Lay all trees out on one printable page: a worksheet with --blank, and else its key. The
    /// format must be SVG
    #[arg(long, conflicts_with_all = ["around", "root", "overlay", "game"])]
    sheet: bool,
    /// Draw the game on the tree's Nth @play line, counted from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["around", "root", "overlay"])]
    game: Option<NonZeroUsize>,
    /// Draw the game after this many moves [default: all]
    #[arg(long, value_name = "K", requires = "game")]
    moves: Option<usize>,
    /// The picture's format [default: that of the extension in --output, else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl Args {
    fn format(&self) -> Format {
        self.format.unwrap_or(match self.output.extension().as_str() {
            "svg" => Format::Svg,
            "dot" | "gv" => Format::Dot,
            _ => Format::Text,
        })
    }
}

/// A broken tree is drawn too, except on a sheet, and the command then fails.
pub fn run(args: &Args) -> Outcome {
    if (args.sheet || args.game.is_some()) && args.view.view() == View::Structure {
        let flag = if args.sheet { "--sheet" } else { "--game" };
        return Err(Failure::Usage(format!("{flag} needs the game view, so leave out --view")));
    }
    let extension = args.output.extension();
    if args.format.is_none() && OTHER_IMAGES.contains(&extension.as_str()) {
        return Err(Failure::Usage(format!(
            "draw writes no .{extension} file, so name an .svg file"
        )));
    }
    if args.sheet && args.format() != Format::Svg {
        return Err(Failure::Usage("a sheet is an image, so add --format svg".into()));
    }
    let mut inputs = vec![args.file.as_path()];
    inputs.extend(args.overlay.as_deref());
    inputs.extend(args.expect.as_deref());
    if inputs.iter().filter(|&&path| path == Path::new("-")).count() > 1 {
        return Err(Failure::Usage("only one file can come from standard input".into()));
    }
    let out = args.output.destination(&inputs)?;
    let file = InputFile::read(&args.file)?;
    let loaded = ParsedFile::new(&file, &args.reading, Purpose::Show)?.load();
    report::to_stderr(&file, loaded.document.text(), &loaded.report_to_read());
    let mut document = loaded.document;
    if !document.is_readable() {
        return Err(Failure::Reported);
    }
    require_tree(&document, &file)?;

    let answers = Answers::shown_if(!args.blank);
    match args.game {
        Some(number) => draw_game(args, &mut document, number.get(), answers, out)?,
        None if args.sheet => draw_sheet(args, &document, answers, out)?,
        None => draw_trees(args, &document, answers, out)?,
    }
    if document.report().has_error() { Err(Failure::Reported) } else { Ok(()) }
}

fn draw_trees(args: &Args, document: &Document, answers: Answers, mut out: Destination) -> Outcome {
    let (subjects, chosen) = match &args.around {
        Some(name) => {
            let (index, vertex) = args.selection.vertex(document, name)?;
            (vec![index], Some(vertex))
        }
        None => (args.selection.trees(document)?, None),
    };
    if args.format() == Format::Svg && subjects.len() > 1 {
        let trees = counted(subjects.len(), "tree");
        return Err(Failure::Usage(format!(
            "an SVG file holds one tree, and there are {trees}: choose one with --tree, or lay them all out with --sheet"
        )));
    }
    let root = args.view.root();
    if let Some(root) = &root {
        check_root(root, document, &subjects)?;
    }
    let overlay = read_overlay(args)?;
    let overlay =
        overlay.as_ref().map(|it| it.fit(document)).transpose().map_err(Failure::Invalid)?;
    for (count, &index) in subjects.iter().enumerate() {
        let Some(tree) = document.peek_tree(index) else { continue };
        let overlay = overlay.as_ref().map(|overlay| overlay.on_tree(index, &tree));
        let heading = tree_heading(document, index, &tree);
        let options = Options {
            heading: heading.as_deref(),
            view: args.view.view(),
            answers,
            root: root.as_ref(),
            chosen: chosen.map(|vertex| [vertex; 2]),
            unfolded: &[],
            overlay: overlay.as_ref(),
        };
        let scene = || scene_of_tree(document.source(), &tree, options);
        if count > 0 {
            out.print("\n")?;
        }
        match args.format() {
            Format::Text => out.print_scene(&scene())?,
            Format::Svg => out.print(&svg::render(&scene()))?,
            Format::Dot => out.write(|out| dot::write(out, document.source(), &tree, options))?,
        }
    }
    out.finish()
}

/// Nothing is drawn unless everything is, since a class would get a wrong key or miss a tree.
fn draw_sheet(args: &Args, document: &Document, answers: Answers, mut out: Destination) -> Outcome {
    let indices = args.selection.trees(document)?;
    let mut exercises = Vec::new();
    for &index in indices.iter().take(svg::MAX_ON_SHEET) {
        let Some(tree) = document.peek_tree(index) else { continue };
        if tree.is_broken() {
            return Err(Failure::Reported);
        }
        let Some(exercise) = Exercise::new(document.source(), &tree, index + 1, answers) else {
            break;
        };
        exercises.push(exercise);
    }
    let sheet = svg::Sheet::new(&exercises);
    let fitting = sheet.tree_count();
    let Some(number) = indices.get(fitting).map(|index| index + 1) else {
        out.print(&sheet.render(answers))?;
        return out.finish();
    };
    let next_fits_alone = fitting < exercises.len()
        && svg::Sheet::new(&exercises[fitting..=fitting]).tree_count() == 1;
    let remedy = if next_fits_alone {
        format!("move those from tree {number} on to another file")
    } else {
        format!("tree {number} is too large even for a page of its own")
    };
    let trees = counted(indices.len(), "tree");
    Err(Failure::Invalid(match fitting {
        0 => remedy,
        1 => format!("only the first of {trees} fits legibly on one page: {remedy}"),
        _ => format!("only the first {fitting} of {trees} fit legibly on one page: {remedy}"),
    }))
}

/// One root serves all the tests of an input. A picture says so if its own test lacks it.
fn check_root(root: &Name, document: &Document, trees: &[usize]) -> Outcome {
    let mut trees = trees.iter().filter_map(|&index| document.peek_tree(index));
    if trees.any(|tree| tree.vertex(root).is_some()) {
        Ok(())
    } else {
        Err(Failure::Usage(format!("there is no vertex {} to be the root", root.cited())))
    }
}

fn read_overlay(args: &Args) -> Outcome<Option<Overlay>> {
    let Some(output) = &args.overlay else { return Ok(None) };
    let expected = args.expect.as_deref().map(read_tokens).transpose()?;
    Ok(Some(Overlay::new(read_tokens(output)?, expected)))
}

fn read_tokens(path: &Path) -> Outcome<Tokens> {
    let file = InputFile::read(path)?;
    let Some(text) = file.decode()? else {
        return Err(Failure::Invalid(format!("{}: {}", file.shown_name(), Limit::Bytes.message())));
    };
    Ok(Tokens::new(&file.name(), &text))
}

/// A game with an illegal move is drawn up to that.
fn draw_game(
    args: &Args,
    document: &mut Document,
    number: usize,
    answers: Answers,
    mut out: Destination,
) -> Outcome {
    let place = args.selection.game(document, number)?;
    let index = document.tree_index(place).expect("a game lies in a tree");
    let heading = document.tree(index).and_then(|tree| tree_heading(document, index, tree));
    let (tree, source) = document.tree_of_mut(place).expect("a game lies in its own tree");
    // A broken tree, a malformed line and an unknown target have all been reported.
    let game = play::game_on(tree, place).ok_or(Failure::Reported)?;
    let written = game.len() - 1;
    let moves = args.moves.unwrap_or(written);
    if moves > written {
        let written = counted(written, "move");
        return Err(Failure::Usage(format!("--moves is {moves}, but game {number} has {written}")));
    }
    let mut board = tree.replay(&game[..1]).map_err(|_| Failure::Reported)?;
    let picture = GamePicture::new(source, heading, &board, &[], answers);
    let played = board.play_names(&game[1..=moves]);
    match args.format() {
        Format::Text => out.print_scene(&picture.scene(&board))?,
        Format::Svg => out.print(&svg::render(&picture.scene(&board)))?,
        Format::Dot => {
            let faces = GameFaces::new(&board, answers);
            drop(board);
            out.write(|out| dot::write_game(out, source, tree, &faces))?;
        }
    }
    out.finish()?;
    played.map_err(|_| Failure::Reported)
}
