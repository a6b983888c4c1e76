//! Handing a PDF to CUPS.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::pages::Paper;

/// `lp` only queues the job, so one that takes this long is stuck.
const PATIENCE: Duration = Duration::from_secs(120);

/// Prints on the queue, or on the default printer. Gives what `lp` said.
pub(super) fn print(file: &Path, paper: Paper, queue: Option<&str>) -> Result<String> {
    let mut lp = Command::new("lp");
    lp.args(queue.iter().flat_map(|&queue| ["-d", queue])).args(["-o", &format!("media={}", paper.media_name())]);
    // An absolute path cannot be mistaken for an option.
    let outcome = std::path::absolute(file).and_then(|file| run(lp.arg(file)));
    let failed = |cause: &str| Error::new(format!("cannot print {}: {cause}", file.display()));
    match outcome {
        Ok((status, said)) if status.success() => Ok(said),
        Ok((status, said)) => Err(failed(&format!("lp failed ({status}): {said}"))
            .help("the file is kept; `lpstat -e` lists the printers, and --print=NAME chooses one")),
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
