#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| dwemthy::fuzz::words(text));
