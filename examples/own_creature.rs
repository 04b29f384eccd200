//! A crate that brings a creature of its own, and is otherwise the whole game:
//!
//! ```text
//! cargo run --example own_creature -- battle Paperclip
//! ```

dwemthy::creature!("paperclip.toml", include_str!("paperclip.toml"));

fn main() -> std::process::ExitCode {
    dwemthy::run_cli()
}
