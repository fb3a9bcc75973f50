//! Starts a program on an input, watches it, and stops it.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::TempDir;

use super::interrupts::Interrupts;
use super::streams::Streams;
use crate::judge::stress::run::{Ending, Job, Run};

const CHECK_EVERY: Duration = Duration::from_millis(1);
/// A longer gap between two checks means that this process was stopped, as by Ctrl-Z. The program
/// may have waited on its pipe all that time, so the gap does not count against it.
const LONGEST_GAP: Duration = Duration::from_millis(50);

/// A program that is gone, but whose pipes may still hold some of its output.
pub struct Stopped {
    ending: Ending,
    streams: Streams,
    time: Duration,
    memory: u64,
}

impl Stopped {
    pub fn into_run(self) -> Run {
        let Self { mut ending, mut streams, time, memory } = self;
        streams.drain();
        if streams.is_flooded {
            ending = Ending::OutputLimit(streams.output.len());
        }
        let [output, errors] =
            [streams.output, streams.errors].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Run { ending, output, errors, time, memory }
    }
}

pub fn run_to_end(job: &Job<'_>, interrupts: &Interrupts) -> io::Result<Stopped> {
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let _folder = add_files(&mut command, job).map_err(|error| {
        io::Error::other(format!("its input cannot be put in a temporary file: {error}"))
    })?;
    let mut child = start(command)?;
    let watched = watch(child.as_mut(), job, interrupts);
    stop(child.as_mut())?;
    watched
}

/// The files that have names last as long as their folder does.
fn add_files(command: &mut Command, job: &Job<'_>) -> io::Result<Option<TempDir>> {
    command.stdin(nameless_file(job.input)?);
    if job.files.is_empty() {
        return Ok(None);
    }
    let folder = tempfile::tempdir()?;
    for (number, contents) in (1..).zip(job.files) {
        let path = folder.path().join(format!("{number}.txt"));
        fs::write(&path, contents)?;
        command.arg(path);
    }
    Ok(Some(folder))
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
fn start(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// Waits until the program ends or has to be stopped.
fn watch(
    child: &mut dyn ChildWrapper,
    job: &Job<'_>,
    interrupts: &Interrupts,
) -> io::Result<Stopped> {
    let (mut time, mut last_check) = (Duration::ZERO, Instant::now());
    let output = child.stdout().take().expect("standard output is piped");
    let errors = child.stderr().take().expect("standard error is piped");
    let mut streams = Streams::new(output, errors, job.output_limit)?;
    let (mut system, mut memory) = (System::new(), 0);
    loop {
        memory = resident_bytes(&mut system, Pid::from_u32(child.id())).max(memory);
        streams.listen(CHECK_EVERY);
        // The run is over when the program itself ends, whatever else is in its group.
        let status = child.inner_mut().try_wait()?;
        time += last_check.elapsed().min(LONGEST_GAP);
        last_check = Instant::now();
        let must_stop = streams.is_flooded || time > job.time_limit || interrupts.is_pending();
        if status.is_some() || must_stop {
            let ending = status.map_or(Ending::TimeLimit(job.time_limit), ending_of);
            return Ok(Stopped { ending, streams, time, memory });
        }
    }
}

/// The system's own figure for a child's peak would not do: on Linux it starts at this process's.
fn resident_bytes(system: &mut System, id: Pid) -> u64 {
    let details = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, details);
    system.process(id).map_or(0, sysinfo::Process::memory)
}

fn stop(child: &mut dyn ChildWrapper) -> io::Result<()> {
    // This fails if the whole group has already ended, which is the usual case.
    _ = child.start_kill();
    let leader = child.inner_mut();
    if leader.try_wait()?.is_none() {
        // This also reaches a program that has left its own group, and it waits for its end.
        leader.kill()?;
    }
    Ok(())
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Success,
        Some(code) => Ending::Status(code),
        None => Ending::Signal(status.to_string().replacen(':', "", 1)),
    }
}
