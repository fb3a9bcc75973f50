//! Holds back a signal such as Ctrl-C's until the program under test has been stopped. That program
//! has a process group of its own, so the signal would not reach it.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const HANG_UP: &[c_int] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[c_int] = &[];

pub struct Interrupts {
    /// While this is set, a signal has its usual effect at once.
    is_released: Arc<AtomicBool>,
    /// The number of the signal that is held back, or 0.
    held: Arc<AtomicUsize>,
}

impl Interrupts {
    pub fn new() -> io::Result<Self> {
        let (is_released, held) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            flag::register_usize(signal, Arc::clone(&held), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_released))?;
        }
        Ok(Self { is_released, held })
    }

    pub fn hold(&self) {
        self.is_released.store(false, Ordering::SeqCst);
    }

    pub fn is_pending(&self) -> bool {
        self.held.load(Ordering::SeqCst) != 0
    }

    /// Ends this process if a signal has come meanwhile.
    pub fn release(&self) -> io::Result<()> {
        self.is_released.store(true, Ordering::SeqCst);
        match self.held.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as c_int),
        }
    }
}
