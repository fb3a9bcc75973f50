#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| lastleaf::invariants::text(input));
