//! Runs the real program in an empty folder, with a data folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// All of a creature but its name.
pub const STATS: &str = "life = 20\nstrength = 3\ncharisma = 5\nweapon = 2\n";

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The data folder is `home`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    /// Writes `creatures/NAME.toml`.
    pub fn creature(&self, name: &str, body: &str) -> &Self {
        self.write(&format!("creatures/{}.toml", name.to_lowercase()), format!("name = \"{name}\"\n{body}\n"))
    }

    /// Copies a file in from the repository, under its own name.
    pub fn import(&self, path: &str) -> &Self {
        self.write(path.rsplit('/').next().unwrap(), std::fs::read(repository(path)).unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are split at spaces, except between single quotes.
    pub fn command(&self, arguments: &str) -> Command {
        let pieces = arguments.split('\'').zip([false, true].into_iter().cycle());
        let words = pieces.flat_map(
            |(piece, quoted)| if quoted { vec![piece] } else { piece.split_whitespace().collect() },
        );
        let mut command = Command::new(env!("CARGO_BIN_EXE_dwemthy"));
        command.args(words).current_dir(self.0.path()).env("DWEMTHY_HOME", "home").env("USER", "tester");
        for variable in [
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "ALL_PROXY",
            "all_proxy",
            "HTTP_PROXY",
            "http_proxy",
            "HTTPS_PROXY",
            "https_proxy",
            "NO_PROXY",
            "no_proxy",
        ] {
            command.env_remove(variable);
        }
        command
    }

    /// As `--help` lists them.
    pub fn commands(&self) -> Vec<String> {
        let help = self.run("--help").out;
        let section =
            help.lines().skip_while(|line| *line != "Commands:").take_while(|line| !line.is_empty());
        let names = section
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next().filter(|name| !name.is_empty()));
        let names: Vec<String> = names.map(String::from).collect();
        assert!(names.len() > 20, "{help}");
        names
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    /// Whatever else a test asks, the program must not panic or let a control code through.
    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let run = Run { status: output.status.code().unwrap(), out, err };
        assert!(run.status <= 2, "{run:?}");
        let is_clean =
            |text: &str| !text.contains(|character: char| character.is_control() && character != '\n');
        assert!(arguments.contains("--color always") || is_clean(&run.out) && is_clean(&run.err), "{run:?}");
        run
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn ok(&self) -> &Self {
        assert_eq!((self.status, &*self.err), (0, ""), "{}", self.out);
        self
    }

    /// It ended with this status, and named this cause.
    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) -> &Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self.complains(cause)
    }

    #[track_caller]
    pub fn complains(&self, cause: &str) -> &Self {
        assert!(self.err.contains(cause), "no `{cause}` in:\n{}", self.err);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no `{text}` in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }

    #[track_caller]
    pub fn last(&self) -> Value {
        self.objects().pop().unwrap_or_else(|| panic!("no output: {}", self.err))
    }

    /// The game as the last line left it, whatever that line was.
    #[track_caller]
    pub fn position(&self) -> Value {
        let mut last = self.last();
        assert!(last.get("mode").is_some(), "{last}");
        last.as_object_mut()
            .unwrap()
            .retain(|field, _| !["events", "text", "saved", "hint"].contains(&field.as_str()));
        last
    }
}
