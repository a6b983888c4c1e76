//! Handing a PDF to CUPS.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::terminal::Terminal;
use crate::commit;
use crate::error::{Error, Result};
use crate::pages::Paper;
use crate::press::FileKind;

/// `lp` only queues the job, so one that takes this long is stuck.
const PATIENCE: Duration = Duration::from_secs(120);

/// Beside the sheets. It holds the name of the last file that `print_once` sent.
const LAST_PRINTED: &str = ".last-printed";

pub(super) fn is_installed() -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join("lp").is_file())
}

/// Prints the file unless it was the last to be printed in this way.
pub(super) fn print_once(terminal: &Terminal, file: &Path, paper: Paper, queue: Option<&str>) -> Result<()> {
    let note = file.with_file_name(LAST_PRINTED);
    let name = file.file_name().unwrap_or_default().as_encoded_bytes();
    let outcome = commit::run(terminal, |run| {
        run.outbox.hold(&[&note])?;
        if std::fs::read(&note).is_ok_and(|last| last == name) {
            terminal.note(&format!("{} has already been printed.", file.display()));
            return Ok(());
        }
        print(terminal, file, paper, queue)?;
        let note = run.claim(&note, FileKind::Text)?;
        run.write_bytes(&note, name)
    });
    outcome.map(drop)
}

/// Prints on the queue, or on the default printer.
pub(super) fn print(terminal: &Terminal, file: &Path, paper: Paper, queue: Option<&str>) -> Result<()> {
    let mut lp = Command::new("lp");
    lp.args(queue.iter().flat_map(|&queue| ["-d", queue])).args(["-o", &format!("media={}", paper.media_name())]);
    // A printer set to use both sides would put one day on the back of another.
    lp.args(["-o", "sides=one-sided"]);
    // An absolute path cannot be mistaken for an option.
    let outcome = std::path::absolute(file).and_then(|file| run(lp.arg(file)));
    let failed = |cause: &str| Error::new(format!("cannot print {}: {cause}", file.display()));
    match outcome {
        Ok((status, said)) if status.success() => {
            terminal.note(&format!("Sent to the printer. {said}"));
            Ok(())
        }
        Ok((status, said)) => Err(failed(&format!("lp failed ({status}): {said}"))
            .help("the file is kept; `lpstat -e` lists the printers, and --print=NAME chooses one")),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && cfg!(windows) => {
            Err(failed("Windows has no command that prints a PDF").help("the file is kept; print it from a PDF viewer"))
        }
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            Err(failed("there is no `lp` command")
                .help("the file is kept; install CUPS, or print it from a PDF viewer"))
        }
        Err(cause) => Err(failed(&cause.to_string()).help("the file is kept; check that CUPS is running")),
    }
}

fn run(lp: &mut Command) -> io::Result<(ExitStatus, String)> {
    // A file, unlike a pipe, never fills up and stalls the child.
    let mut log = tempfile::tempfile()?;
    let mut child = lp.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?).spawn()?;
    let started = Instant::now();
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if started.elapsed() < PATIENCE => std::thread::sleep(Duration::from_millis(10)),
            None => {
                child.kill().and_then(|()| child.wait())?;
                return Err(io::Error::other(format!("lp gave no answer in {} s", PATIENCE.as_secs())));
            }
        }
    };
    let mut said = Vec::new();
    log.rewind()?;
    log.take(2_000).read_to_end(&mut said)?;
    Ok((status, String::from_utf8_lossy(&said).trim().to_owned()))
}
