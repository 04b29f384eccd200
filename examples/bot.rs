//! A bot that plays any game over the pipe, as one in any language can. It opens with a few legal
//! moves of its own, and then follows the hints.
//!
//! ```text
//! cargo run --example bot -- dwemthy battle ScubaArgentine --seed 3
//! ```

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

/// Gives the game's last object.
pub fn play(program: &mut Command) -> Result<Value, Box<dyn Error>> {
    let mut child = program.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipe")?;
    // One object answers the start, and one each line.
    for (number, line) in BufReader::new(output).lines().enumerate() {
        let game: Value = line?.parse()?;
        let reply = match game["legal"].as_array().map(Vec::as_slice) {
            None => return Err(format!("{}: {}", game["code"], game["error"]).into()),
            Some([]) => {
                drop(input);
                return Ok(child.wait().map(|_| game)?);
            }
            _ if game["hint"].is_object() => game["hint"]["move"].as_str(),
            _ if number >= 3 => Some("hint"),
            Some(legal) => legal[number % legal.len()].as_str(),
        };
        writeln!(input, "{}", reply.ok_or("a move is a string")?)?;
    }
    Err("the game stopped short".into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let game = play(Command::new(words.next().ok_or("usage: bot PROGRAM GAME…")?).args(words))?;
    println!("{}", game["outcome"]);
    Ok(())
}
