//! Starts a program on an input, watches it, and stops it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interrupts::Interrupts;
#[cfg(target_os = "linux")]
use super::orphans::Orphans;
use super::streams::Streams;
use crate::judge::stress::tester::{Contestant, Ending, Run};

const CHECK_EVERY: Duration = Duration::from_millis(1);

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    time_limit: Duration,
    interrupts: Interrupts,
    #[cfg(target_os = "linux")]
    orphans: Orphans,
}

impl Program {
    pub fn new(name: OsString, arguments: Vec<OsString>, time_limit: Duration) -> io::Result<Self> {
        Ok(Self {
            name,
            arguments,
            time_limit,
            interrupts: Interrupts::new()?,
            #[cfg(target_os = "linux")]
            orphans: Orphans::adopt(),
        })
    }

    fn run_on(&mut self, mut input: File) -> io::Result<Run> {
        let started = Instant::now();
        let mut child = self.start(input.try_clone()?)?;
        let watched = self.watch(child.as_mut());
        let time = started.elapsed();
        self.stop(child.as_mut())?;

        let (status, mut streams) = watched?;
        streams.drain();
        let ending = match status {
            _ if streams.is_flooded => Ending::OutputLimit,
            None => Ending::TimeLimit,
            Some(status) if status.success() => Ending::Success,
            Some(status) => Ending::Crash(describe(status)),
        };
        let [output, errors] =
            [streams.output, streams.errors].map(|bytes| String::from_utf8_lossy(&bytes).into());
        // The program's handle on the file shares its position with this one.
        Ok(Run { ending, output, errors, has_read_input: input.stream_position()? > 0, time })
    }

    /// The program gets a group of its own, so that whatever it starts can be stopped with it.
    fn start(&self, input: File) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// Waits until the program ends or has to be stopped. Only one that has ended has a status.
    fn watch(&self, child: &mut dyn ChildWrapper) -> io::Result<(Option<ExitStatus>, Streams)> {
        let deadline = Instant::now() + self.time_limit;
        let output = child.stdout().take().expect("standard output is piped");
        let errors = child.stderr().take().expect("standard error is piped");
        let mut streams = Streams::new(output, errors)?;
        loop {
            streams.listen(CHECK_EVERY);
            // The run is over when the program itself ends, whatever else is in its group.
            let status = child.inner_mut().try_wait()?;
            let must_stop =
                streams.is_flooded || Instant::now() > deadline || self.interrupts.is_pending();
            if status.is_some() || must_stop {
                return Ok((status, streams));
            }
        }
    }

    fn stop(&mut self, child: &mut dyn ChildWrapper) -> io::Result<()> {
        // This fails if the whole group has already ended, which is the usual case.
        _ = child.start_kill();
        let leader = child.inner_mut();
        if leader.try_wait()?.is_none() {
            // This also reaches a program that has left its own group, and it waits for its end.
            leader.kill()?;
        }
        #[cfg(target_os = "linux")]
        self.orphans.stop();
        Ok(())
    }
}

impl Contestant for Program {
    fn run(&mut self, input: &str) -> io::Result<Run> {
        let file = nameless_file(input).map_err(|error| {
            io::Error::other(format!("its input cannot be put in a temporary file: {error}"))
        })?;
        self.interrupts.hold();
        let run = self.run_on(file);
        self.interrupts.release()?;
        run
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }
}

/// The input is a file and no pipe, because many solutions take all of it in with a single `read`,
/// or map it into memory. The system deletes the file when it is closed.
fn nameless_file(contents: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(contents.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => format!("exited with status {code}"),
        // On Windows a fault has such a code, and it is known by its hexadecimal digits.
        Some(code) => format!("exited with status {code:#X}"),
        None => format!("was ended by {}", status.to_string().replacen(':', "", 1)),
    }
}
