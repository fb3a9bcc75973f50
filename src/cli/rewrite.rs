//! Gives a file new contents, and loses nothing that another program writes to it meanwhile.
//!
//! The file is written in place. Renaming a new file over it would split its hard links, change
//! its owner, and cut off any program that has it open. A write that fails is undone, and an
//! interrupt waits for it, so only `kill -9` or a power cut can leave a file half written.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

const HAS_CHANGED: &str = "another program has changed it meanwhile, so it was left alone";

/// `old` is what the file held when it was read.
pub fn rewrite(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    // The system would let an administrator write it all the same.
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    if read_from(&mut file, 0)? != old {
        return Err(io::Error::other(HAS_CHANGED));
    }
    without_interruption(|| {
        // Growing comes first, so that a full disk is met before any old byte is overwritten.
        if let Some(added) = new.get(old.len()..) {
            grow(path, &mut file, old.len() as u64, added)?;
        }
        let shared = old.len().min(new.len());
        if let Err(error) = overwrite(&mut file, &old[..shared], &new[..shared]) {
            shrink(&mut file, old.len().max(new.len()) as u64, old.len() as u64)?;
            return Err(error);
        }
        if new.len() < old.len() {
            shrink(&mut file, old.len() as u64, new.len() as u64)?;
        }
        Ok(())
    })?;
    file.sync_all()
}

/// Adds bytes to a file of `length` bytes. If that fails, the file is put back as it was.
fn grow(path: &Path, file: &mut File, length: u64, added: &[u8]) -> io::Result<()> {
    if added.is_empty() {
        return Ok(());
    }
    if file.metadata()?.len() != length {
        return Err(io::Error::other(HAS_CHANGED));
    }
    // Appending cannot overwrite what another program has appended.
    let mut appender = OpenOptions::new().append(true).open(path)?;
    if let Err(error) = appender.write_all(added) {
        file.set_len(length)?;
        return Err(error);
    }
    let end = appender.stream_position()?;
    let start = end - added.len() as u64;
    if start != length {
        shrink(file, end, start)?;
        return Err(io::Error::other(HAS_CHANGED));
    }
    Ok(())
}

/// Replaces the start of a file. If that fails, the part that was written is put back.
fn overwrite(file: &mut File, old: &[u8], new: &[u8]) -> io::Result<()> {
    file.rewind()?;
    let Err(error) = file.write_all(new) else { return Ok(()) };
    let written = file.stream_position()? as usize;
    file.rewind()?;
    file.write_all(&old[..written])?;
    Err(error)
}

/// Takes the bytes from `new_end` up to `old_end` out of a file, and keeps any that follow them.
fn shrink(file: &mut File, mut old_end: u64, mut new_end: u64) -> io::Result<()> {
    loop {
        let appended = read_from(file, old_end)?;
        if appended.is_empty() {
            return file.set_len(new_end);
        }
        file.seek(SeekFrom::Start(new_end))?;
        file.write_all(&appended)?;
        old_end += appended.len() as u64;
        new_end += appended.len() as u64;
    }
}

fn read_from(file: &mut File, offset: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A signal such as Ctrl-C's takes effect once the job is done.
#[cfg(unix)]
pub fn without_interruption(job: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow};

    let earlier = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let outcome = job();
    earlier.thread_set_mask()?;
    outcome
}

#[cfg(windows)]
pub fn without_interruption(job: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let interrupts = crate::judge::stress::Interrupts::hold()?;
    let outcome = job();
    interrupts.release();
    interrupts.deliver();
    outcome
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn file_with(contents: &str) -> tempfile::NamedTempFile {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, contents).unwrap();
        file
    }

    #[test]
    fn a_file_grows_or_shrinks_unless_it_has_changed() {
        for new in ["a b\n", "a - b - c\n", "a   c\n"] {
            let file = file_with("a   b\n");
            rewrite(file.path(), b"a   b\n", new.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), new);

            let file = file_with("a   b\nb c\n");
            assert!(rewrite(file.path(), b"a   b\n", new.as_bytes()).is_err());
            assert_eq!(fs::read_to_string(&file).unwrap(), "a   b\nb c\n");
        }
    }

    #[test]
    fn what_is_appended_at_the_last_moment_stays() {
        let mut file = file_with("a b\nxxb c\n");
        shrink(file.as_file_mut(), 6, 4).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "a b\nb c\n");
    }

    #[cfg(unix)]
    #[test]
    fn an_interrupt_waits_while_the_file_is_written() {
        use nix::sys::signal::{SigSet, Signal};

        let is_held = || SigSet::thread_get_mask().unwrap().contains(Signal::SIGINT);
        let mut was_held = false;
        without_interruption(|| {
            was_held = is_held();
            Ok(())
        })
        .unwrap();
        assert!(was_held);
        assert!(!is_held());
    }
}
