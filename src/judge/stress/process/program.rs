//! Starts a program on an input, watches it, and stops it.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, System};

use super::interrupts::Interrupts;
use super::streams::{Keep, Stream};
use super::{launcher, meter};
use crate::judge::stress::run::{Cost, Ending, Job, Limits, Run};
use crate::text::BOM;

const CHECK_EVERY: Duration = Duration::from_millis(1);
/// A look at all the machine's processes takes milliseconds, so short runs get none.
const METER_EVERY: Duration = Duration::from_millis(40);
/// A longer gap between two checks means that this process was stopped, as by Ctrl-Z. The program
/// may have waited on its pipe all that time, so the gap does not count against it.
const LONGEST_GAP: Duration = Duration::from_millis(50);
const ERRORS_KEPT: usize = 1 << 17;

/// A program that is gone, but whose pipes may still hold some of its output.
pub struct Stopped {
    ending: Ending,
    output: Stream,
    output_limit: usize,
    errors: Stream,
    cost: Cost,
    clock: Duration,
}

impl Stopped {
    pub fn into_run(self) -> Run {
        let Self { mut ending, output, output_limit, errors, cost, clock } = self;
        let (output, errors) = (output.finish(), errors.finish());
        if output.len() > output_limit {
            ending = Ending::OutputLimit(output_limit);
        }
        // As on a judge, a byte-order mark before the output does not count.
        let output = output.strip_prefix(BOM.as_bytes()).unwrap_or(&output);
        let [output, errors] = [output, &errors].map(|bytes| String::from_utf8_lossy(bytes).into());
        Run { ending, output, errors, cost, clock }
    }
}

pub fn run_to_end(job: &Job<'_>, interrupts: &Interrupts) -> io::Result<Stopped> {
    let no_room =
        |error| io::Error::other(format!("its input cannot be put in a temporary file: {error}"));
    let folder = tempfile::tempdir().map_err(no_room)?;
    let account_file = folder.path().join("account");
    let mut command = launcher::command(job.command, &account_file)?;
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    add_files(&mut command, job, folder.path()).map_err(no_room)?;
    let mut child = start(command)?;
    let watched = watch(child.as_mut(), job.limits, &account_file, interrupts);
    stop(child.as_mut())?;
    watched
}

fn add_files(command: &mut Command, job: &Job<'_>, folder: &Path) -> io::Result<()> {
    command.stdin(nameless_file(job.input)?);
    for (number, contents) in (1..).zip(job.files) {
        let path = folder.join(format!("{number}.txt"));
        fs::write(&path, contents)?;
        command.arg(path);
    }
    Ok(())
}

/// The input is a file and no pipe, because many solutions take all of it in with a single `read`,
/// or map it into memory. The system deletes the file when it is closed.
fn nameless_file(contents: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(contents.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// The program gets a group of its own, so that whatever it starts can be stopped with it.
#[cfg(unix)]
fn start(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(process_wrap::std::ProcessGroup::leader()).spawn()
}

/// The job holds whatever the program starts, and ends with this process at the latest. The group
/// keeps Ctrl-C from the program, whose end would otherwise pass for a crash.
#[cfg(windows)]
fn start(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
    use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

    let group = CreationFlags(CREATE_NEW_PROCESS_GROUP);
    CommandWrap::from(command).wrap(group).wrap(KillOnDrop).wrap(JobObject).spawn()
}

/// Waits until the program ends or has to be stopped.
fn watch(
    child: &mut dyn ChildWrapper,
    limits: Limits,
    account_file: &Path,
    interrupts: &Interrupts,
) -> io::Result<Stopped> {
    let (mut clock, mut last_check) = (Duration::ZERO, Instant::now());
    let output = child.stdout().take().expect("standard output is piped");
    let errors = child.stderr().take().expect("standard error is piped");
    // One byte more than the limit shows that the output has passed it.
    let output = Stream::new(output, Keep::First(limits.output + 1))?;
    let errors = Stream::new(errors, Keep::Last(ERRORS_KEPT))?;
    let (mut system, mut cost, mut metered) = (System::new(), Cost::default(), Instant::now());
    let ending = loop {
        thread::sleep(CHECK_EVERY);
        // The run is over when the program itself ends, whatever else is in its group.
        let status = child.inner_mut().try_wait()?;
        clock += last_check.elapsed().min(LONGEST_GAP);
        last_check = Instant::now();
        if interrupts.is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if let Some(status) = status {
            let (ending, whole_cost) = launcher::account(status, account_file)?;
            cost = cost.max(whole_cost);
            break limits.passed_by(cost).unwrap_or(ending);
        }
        if metered.elapsed() >= METER_EVERY {
            cost = cost.max(meter::cost_so_far(&mut system, Pid::from_u32(child.id())));
            metered = Instant::now();
        }
        if let Some(ending) = limits.passed_by(cost) {
            break ending;
        } else if output.so_far().len() > limits.output {
            break Ending::OutputLimit(limits.output);
        } else if clock > limits.clock {
            break Ending::ClockLimit(limits.clock);
        }
    };
    Ok(Stopped { ending, output, output_limit: limits.output, errors, cost, clock })
}

#[cfg(unix)]
fn stop(child: &mut dyn ChildWrapper) -> io::Result<()> {
    if child.inner_mut().try_wait()?.is_none() {
        // This also reaches a program that has left the group, as `timeout` does.
        for process in meter::descendants(&mut System::new(), Pid::from_u32(child.id())) {
            process.kill();
        }
        child.inner_mut().kill()?;
    }
    // This fails if the whole group has already ended, which is the usual case.
    _ = child.start_kill();
    Ok(())
}

/// This ends the whole job, and waits until its processes have let go of their files.
#[cfg(windows)]
fn stop(child: &mut dyn ChildWrapper) -> io::Result<()> {
    child.kill()
}
