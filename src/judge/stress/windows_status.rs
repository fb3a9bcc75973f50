//! Windows has no signals, and ends a faulty program with an exit status that names the fault.

pub const STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

/// Completes "the program …".
pub fn fault_in_words(status: i32) -> Option<&'static str> {
    Some(match status.cast_unsigned() {
        _ if status == STACK_OVERFLOW => "overflowed its stack",
        0xC000_0005 => "used an invalid address in memory",
        0xC000_0017 => "ran out of memory",
        0xC000_001D => "ran an illegal instruction",
        0xC000_0094 => "divided by zero",
        0xC000_0095 => "overflowed an integer",
        0xC000_0374 => "corrupted its heap",
        0xC000_0409 => "aborted, or overran an array on its stack",
        0x8000_0003 => "hit a breakpoint or a failed check",
        0xE06D_7363 => "had an uncaught C++ exception",
        _ => return None,
    })
}

/// With these, the program has never started, since a DLL is missing, or lacks a function, or is
/// for another processor.
pub fn is_dll_failure(status: i32) -> bool {
    matches!(status.cast_unsigned(), 0xC000_0135 | 0xC000_0139 | 0xC000_007B)
}
