//! A program that behaves badly or oddly, for the tests of `lastleaf stress`. Its argument names its
//! habit. Each of its processes leaves a file named after its id in the current folder.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// A test that fails must not leave a process behind for ever.
const FOR_EVER: Duration = Duration::from_secs(120);

fn record(id: u32) -> io::Result<()> {
    fs::write(format!("{id}.pid"), "")
}

fn flood(mut stream: impl Write) -> io::Result<()> {
    loop {
        stream.write_all(&[b'1'; 4096])?;
    }
}

/// The child keeps this process's pipes open.
fn sleeping_child() -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("never-reads");
    Ok(command)
}

fn spin() {
    let start = Instant::now();
    while start.elapsed() < FOR_EVER {}
}

/// Takes this many mebibytes of stack.
fn recurse(mebibytes: usize) {
    let frame = black_box([1_u8; 1 << 20]);
    if mebibytes > 1 {
        recurse(mebibytes - 1);
    }
    black_box(&frame);
}

fn main() -> io::Result<()> {
    record(process::id())?;
    match env::args().nth(1).unwrap_or_default().as_str() {
        "hangs" => {
            io::read_to_string(io::stdin())?;
            thread::sleep(FOR_EVER);
        }
        "never-reads" => thread::sleep(FOR_EVER),
        "spins" => spin(),
        "hoards" => {
            let mut hoard = Vec::new();
            for _ in 0..3000 {
                hoard.push(black_box(vec![1_u8; 1 << 20]));
            }
            thread::sleep(FOR_EVER);
        }
        "floods" => flood(io::stdout())?,
        "floods-errors" => flood(io::stderr())?,
        "leaves-a-child" => record(sleeping_child()?.spawn()?.id())?,
        #[cfg(unix)]
        "leaves-a-stray" => {
            use std::os::unix::process::CommandExt;
            record(sleeping_child()?.process_group(0).spawn()?.id())?;
        }
        "wraps" => drop(Command::new(env::current_exe()?).args(env::args().skip(2)).status()?),
        "echoes" => env::args().skip(2).for_each(|word| println!("{word}")),
        "clears-the-screen" => {
            io::stdout().write_all(b"\x1b[2J\xff\n")?;
            io::stderr().write_all(b"\x1b]0;title\x07\n")?;
        }
        // The habits from here on are those of a right program, which prints nothing.
        "behaves" => {}
        "recurses-deeply" => recurse(505),
        "sleeps" => thread::sleep(Duration::from_secs(1)),
        "fills-memory" => drop(black_box(vec![1_u8; 30 << 20])),
        "starts-slowly" if !fs::exists("cache")? => {
            fs::write("cache", "")?;
            spin();
        }
        "starts-slowly" => {}
        "waits" => {
            fs::write("waiting", "")?;
            let start = Instant::now();
            while !fs::exists("go")? && start.elapsed() < FOR_EVER {
                thread::sleep(Duration::from_millis(5));
            }
        }
        habit => return Err(io::Error::other(format!("there is no habit {habit}"))),
    }
    Ok(())
}
