//! The `dwemthy` program.

fn main() {}
