//! The names of the commands that code actions and lenses ask the client to run.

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

pub const ALL: [&str; 7] =
    [REVEAL, PLAY_OUT, READ_AS, CHOOSE_READING, CONVERT, APPLY_EDIT, RESUME_READING];
