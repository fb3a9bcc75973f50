//! Interrupts as signals.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{fs, io};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[cfg(target_os = "linux")]
const HANG_UP: &[c_int] = &[signal_hook::consts::SIGHUP];
/// Only Linux has a safe way to tell that a hang-up is ignored, so elsewhere it is left alone.
#[cfg(not(target_os = "linux"))]
const HANG_UP: &[c_int] = &[];

pub struct Interrupts {
    /// While this is set, a signal has its usual effect at once.
    is_released: Arc<AtomicBool>,
    /// The number of the signal that is held back, or 0.
    held: Arc<AtomicUsize>,
}

impl Interrupts {
    pub fn hold() -> io::Result<Self> {
        let (is_released, held) = (Arc::new(AtomicBool::new(false)), Arc::default());
        // A handler would bring back a signal that `nohup` or a shell has had ignored.
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP).filter(|&&signal| !is_ignored(signal)) {
            flag::register_usize(signal, Arc::clone(&held), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_released))?;
        }
        Ok(Self { is_released, held })
    }

    pub fn is_pending(&self) -> bool {
        self.held.load(Ordering::SeqCst) != 0
    }

    /// Lets any later signal through.
    pub fn release(&self) {
        self.is_released.store(true, Ordering::SeqCst);
    }

    /// Ends this process if a signal has been held back.
    pub fn deliver(&self) {
        if let signal @ 1.. = self.held.load(Ordering::SeqCst) {
            // This fails only for a signal that it does not know.
            _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}

/// Linux lists the ignored signals as bits, the lowest being that of signal 1.
fn is_ignored(signal: c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let bits = listed.and_then(|digits| u128::from_str_radix(digits.trim(), 16).ok());
    bits.is_some_and(|bits| bits & (1 << (signal - 1)) != 0)
}
