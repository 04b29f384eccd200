//! Runs the program in an empty folder, and measures it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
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

    /// From its start until it has answered every line.
    fn run(&self, lines: &str) -> (Cost, Vec<Value>) {
        let start = Instant::now();
        let mut sitting = self.sit();
        let answers = lines.lines().map(|line| sitting.ask(line)).collect();
        (Cost { seconds: start.elapsed().as_secs_f64(), megabytes: sitting.peak_megabytes() }, answers)
    }

    /// At its first prompt.
    pub fn sit(&self) -> Sitting {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dwemthy"));
        command.arg("--json").current_dir(self.0.path()).env("DWEMTHY_HOME", self.0.path().join("home"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        output.next().unwrap().unwrap();
        Sitting { child, output }
    }
}

pub struct Sitting {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Sitting {
    /// Panics if the line is refused. A `check` may find what it likes.
    pub fn ask(&mut self, line: &str) -> Value {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        let answer: Value = self.output.next().unwrap().unwrap().parse().unwrap();
        assert!(answer.get("error").is_none() || answer.get("errors").is_some(), "{line}: {answer}");
        answer
    }

    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Sitting {
    /// Waiting closes its input, and so ends it.
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}
