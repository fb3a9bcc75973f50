#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| lastleaf::invariants::readers(input));
