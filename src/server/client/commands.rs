//! The commands that code actions and lenses ask the client to run.

use tower_lsp::lsp_types::{CodeAction, Command};

/// Goes to the first of its arguments, which are locations.
pub const REVEAL: &str = "lastleaf.reveal";
/// Plays a game to its end. Its arguments are the file and the line.
pub const PLAY_OUT: &str = "lastleaf.playOut";
/// Sets a file's reading. Its arguments are the file and the reading's name.
pub const READ_AS: &str = "lastleaf.readAs";
/// Gives a file that has been opened again the reading that it had. Its arguments are those above.
pub const RESUME_READING: &str = "lastleaf.resumeReading";
/// Asks the user for a file's reading. Its argument is the file.
pub const CHOOSE_READING: &str = "lastleaf.chooseReading";
/// Converts a file to a `.tree` file. Its arguments are the file, a reading and perhaps a position.
pub const CONVERT: &str = "lastleaf.convert";
/// Makes the edit of a code action, for a client that takes only commands. Its arguments are the
/// file, the version that the edit is for, and the edit.
pub const APPLY_EDIT: &str = "lastleaf.applyEdit";

/// Sets a file's view. Its arguments are the file, and the view or `null`.
pub const SET_VIEW: &str = "lastleaf.setView";
/// Pins a file's root. Its arguments are the file, and a name, a position or `null`.
pub const SET_ROOT: &str = "lastleaf.setRoot";
/// Lays a program's output over a file's pictures. Its arguments are the file, and that or `null`.
pub const SET_OVERLAY: &str = "lastleaf.setOverlay";
pub const ALL: [&str; 10] = [
    REVEAL,
    PLAY_OUT,
    READ_AS,
    CHOOSE_READING,
    CONVERT,
    APPLY_EDIT,
    RESUME_READING,
    SET_VIEW,
    SET_ROOT,
    SET_OVERLAY,
];

pub fn command_action(command: Command) -> CodeAction {
    CodeAction { title: command.title.clone(), command: Some(command), ..Default::default() }
}
