//! The `dwemthy` program.

fn main() -> std::process::ExitCode {
    dwemthy::run_cli()
}
