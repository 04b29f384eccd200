//! Runs the program in an empty folder, and measures it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The peak, where the system tells it.
    pub megabytes: Option<f64>,
}

pub struct Program(TempDir);

impl Program {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// The best of several runs, since noise only ever adds.
    pub fn fastest(&self, runs: usize, lines: &str) -> (Cost, Vec<Value>) {
        (0..runs)
            .map(|_| self.run(lines))
            .min_by(|one, other| one.0.seconds.total_cmp(&other.0.seconds))
            .unwrap()
    }

    /// From its start until it has answered every line, none of which may be a mistake.
    fn run(&self, lines: &str) -> (Cost, Vec<Value>) {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dwemthy"));
        command.arg("--json").current_dir(self.0.path()).env("DWEMTHY_HOME", self.0.path().join("home"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        let mut answer = || output.next().unwrap().unwrap().parse::<Value>().unwrap();
        answer();
        let ask = |line| {
            input.write_all(format!("{line}\n").as_bytes()).unwrap();
            let answer = answer();
            assert!(answer.get("error").is_none(), "{line}: {answer}");
            answer
        };
        let answers = lines.lines().map(ask).collect();
        let cost = Cost { seconds: start.elapsed().as_secs_f64(), megabytes: peak_megabytes(child.id()) };
        drop(input);
        child.wait().unwrap();
        (cost, answers)
    }
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
