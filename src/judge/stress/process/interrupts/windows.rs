//! Interrupts as the console's events. The C library's signals are only an imitation of those, and
//! signal-hook crashes on them under Wine.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, process};

/// Windows gives this exit status to a program that Ctrl-C ends.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// While this is set, an interrupt ends the process at once.
static IS_RELEASED: AtomicBool = AtomicBool::new(false);
static IS_PENDING: AtomicBool = AtomicBool::new(false);

pub struct Interrupts;

impl Interrupts {
    pub fn hold() -> io::Result<Self> {
        IS_RELEASED.store(false, Ordering::SeqCst);
        let outcome = ctrlc::set_handler(|| {
            IS_PENDING.store(true, Ordering::SeqCst);
            if IS_RELEASED.load(Ordering::SeqCst) {
                process::exit(INTERRUPTED);
            }
        });
        match outcome {
            // The handler of an earlier hold serves this one too.
            Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(Self),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    pub fn is_pending(&self) -> bool {
        IS_PENDING.load(Ordering::SeqCst)
    }

    /// Lets any later interrupt through.
    pub fn release(&self) {
        IS_RELEASED.store(true, Ordering::SeqCst);
    }

    /// Ends this process if an interrupt has been held back.
    pub fn deliver(&self) {
        if self.is_pending() {
            process::exit(INTERRUPTED);
        }
    }
}
