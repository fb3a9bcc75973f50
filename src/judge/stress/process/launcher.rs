//! Takes the system's own account of a run. On Unix it covers every process that the program waited
//! for. On Windows it covers only the program, and its children are left to the meter.
//!
//! On Linux a child's peak memory starts at its parent's, and ours is large while we hold a large
//! input. So each program is started by a *launcher*, which is a fresh process of this executable
//! that does nothing else.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::{env, fs, io};

use serde::{Deserialize, Serialize};
use wait4::Wait4;

use crate::judge::stress::run::{Cost, Ending};
use crate::judge::stress::windows_status::is_dll_failure;

/// This variable makes a process a launcher, and names the file for its account.
const ACCOUNT_FILE: &str = "LASTLEAF_LAUNCHER_ACCOUNT";

#[derive(Serialize, Deserialize)]
enum Account {
    Ran(Ending, Cost),
    /// Only a program that Windows does not find gives no code.
    NotStarted {
        error_code: Option<i32>,
    },
}

pub fn command(program: &[OsString], account_file: &Path) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args(program).env(ACCOUNT_FILE, account_file);
    Ok(command)
}

/// Does a launcher's whole work, if this process is one.
pub fn launch_if_asked() -> Option<ExitCode> {
    let file = env::var_os(ACCOUNT_FILE)?;
    let mut words = env::args_os().skip(1);
    let mut program = Command::new(words.next()?);
    program.args(words).env_remove(ACCOUNT_FILE);
    #[cfg(windows)]
    show_no_error_dialogs();
    let account = match program.spawn().and_then(|mut child| child.wait4()) {
        Ok(wait4::ResUse { status, rusage }) => {
            let cost = Cost { time: rusage.utime + rusage.stime, memory: rusage.maxrss };
            Account::Ran(ending_of(status), cost)
        }
        Err(error) => Account::NotStarted { error_code: error.raw_os_error() },
    };
    let account = serde_json::to_vec(&account).expect("an account is plain data");
    Some(if fs::write(file, account).is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The program inherits this. Without it, a crash waits for a dialog or a debugger.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the error mode has no safe interface")]
fn show_no_error_dialogs() {
    use windows_sys::Win32::System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };

    // SAFETY: `SetErrorMode` takes no pointer, and may be called at any time.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// What the launcher that has ended with this status says of its program.
pub fn account(status: ExitStatus, file: &Path) -> io::Result<(Ending, Cost)> {
    if status.code().is_none() {
        // A program that sends a signal to its whole group ends the launcher too.
        return Ok((ending_of(status), Cost::default()));
    }
    let account = fs::read(file).map_err(|error| {
        io::Error::other(format!("its time and memory could not be recorded: {error}"))
    })?;
    match serde_json::from_slice(&account)? {
        Account::Ran(Ending::Status(code), _) if is_dll_failure(code) => {
            Err(io::Error::other(format!(
                "a DLL that it needs is missing or does not fit (status {code:#X}); with GCC, \
                 link it with `-static`"
            )))
        }
        Account::Ran(ending, cost) => Ok((ending, cost)),
        Account::NotStarted { error_code: Some(code) } => Err(io::Error::from_raw_os_error(code)),
        Account::NotStarted { error_code: None } => {
            Err(io::Error::new(io::ErrorKind::NotFound, "there is no such program"))
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Success,
        Some(code) => Ending::Status(code),
        None => Ending::Signal(status.to_string().replacen(':', "", 1)),
    }
}
