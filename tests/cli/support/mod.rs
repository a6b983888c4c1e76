//! One harness for every test of the binary.

pub mod pdf;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const THEMES: [&str; 7] = ["plain", "classic", "modern", "kids", "clear", "newsprint", "festive"];

/// A scratch folder to run commands in.
pub struct Desk(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout:\n{}\nstderr:\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, pieces: &[&str]) -> Self {
        for piece in pieces {
            assert!(self.err.contains(piece), "no {piece:?} in:\n{}", self.err);
        }
        self
    }

    pub fn json(&self) -> Vec<Value> {
        json_lines(&self.out)
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn finish(command: Command, input: &str) -> Run {
    /// Now and then, Wine fails to start a process at all.
    const NOT_STARTED_BY_WINE: i32 = 1359;
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(input);
    let output = match command.output() {
        Err(cause) if cause.raw_os_error() == Some(NOT_STARTED_BY_WINE) => command.output().unwrap(),
        first => first.unwrap(),
    };
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `line` is split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-press"));
        command.current_dir(self.0.path()).args(line.split_whitespace()).env("LC_ALL", "en_GB.UTF-8");
        command
    }

    /// Runs a script in which `$PRESS` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.current_dir(self.0.path()).args(["-c", script]).env("PRESS", env!("CARGO_BIN_EXE_sudoku-press"));
        finish(shell, "")
    }

    /// Puts a shell script in `bin`, to take a real command's place.
    #[cfg(unix)]
    pub fn stand_in(&self, command: &str, script: &str) -> &Self {
        // A file that this process wrote could be "busy", while another test's child has it open.
        self.write("bin/script", format!("#!/bin/sh\n{script}"));
        self.shell(&format!("cp bin/script bin/{command} && chmod +x bin/{command}")).exits(0);
        self
    }

    pub fn run(&self, line: &str) -> Run {
        finish(self.command(line), "")
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Run {
        self.run(line).exits(0)
    }

    /// Builds `spec` as book.toml.
    pub fn build(&self, spec: &str) -> Run {
        self.write("book.toml", spec).run("build book.toml")
    }

    /// A record's puzzles, without its header.
    pub fn record(&self, name: &str) -> Vec<Value> {
        json_lines(&self.text(name)).split_off(1)
    }

    pub fn pdf(&self, name: &str) -> pdf::Pdf {
        pdf::Pdf::new(self.bytes(name))
    }
}

/// One text key of each entry.
pub fn column(entries: &[Value], key: &str) -> Vec<String> {
    entries.iter().map(|entry| entry[key].as_str().unwrap().to_owned()).collect()
}

pub fn number(entry: &Value, key: &str) -> usize {
    entry[key].as_u64().unwrap() as usize
}

/// Every solution of a classic puzzle, by a solver that shares nothing with the product's.
pub fn solve(puzzle: &str) -> Vec<String> {
    fn extend(cells: &mut [u8], found: &mut Vec<String>) {
        let n = cells.len().isqrt();
        let (height, width) = (n.isqrt(), n / n.isqrt());
        let options = |cell: usize| {
            let sees = |other: usize| {
                let same_box = other / n / height == cell / n / height && other % n / width == cell % n / width;
                other / n == cell / n || other % n == cell % n || same_box
            };
            let seen: Vec<u8> = (0..n * n).filter(|&other| sees(other)).map(|other| cells[other]).collect();
            b"123456789ABCDEFG"[..n].iter().copied().filter(|digit| !seen.contains(digit)).collect::<Vec<_>>()
        };
        let empty = (0..n * n).filter(|&cell| cells[cell] == b'.').map(|cell| (cell, options(cell)));
        let Some((cell, options)) = empty.min_by_key(|(_, options)| options.len()) else {
            return found.push(String::from_utf8(cells.to_vec()).unwrap());
        };
        for digit in options {
            cells[cell] = digit;
            extend(cells, found);
        }
        cells[cell] = b'.';
    }
    let mut found = Vec::new();
    extend(&mut puzzle.as_bytes().to_vec(), &mut found);
    found
}

/// A twin of a 9×9: transposed, with two bands swapped and the digits reversed.
pub fn disguised(puzzle: &str) -> String {
    let symbol = |cell: usize| puzzle.as_bytes()[cell % 9 * 9 + (cell / 9 + 3) % 9];
    (0..81).map(symbol).map(|symbol| if symbol == b'.' { '.' } else { (b'1' + b'9' - symbol) as char }).collect()
}

/// Keys nested deeply enough to overflow a parser's stack.
pub fn deep_toml() -> String {
    format!("a = {}1{}", format!("{{{}a = ", "a.".repeat(78)).repeat(78), "}".repeat(78))
}
