//! A task for Windows' Task Scheduler.

use super::quoting::{line, xml_text};
use super::{Job, Setup};
use crate::error::{Error, Result};

pub(super) fn set_up(job: &Job) -> Result<Setup> {
    if job.print.is_some() {
        return Err(Error::new("a task on Windows cannot print, since Windows has no command that prints a PDF")
            .help("schedule it without --print, and print latest.pdf from a viewer"));
    }
    let name = job.name();
    let file = format!("{name}.xml");
    Ok(Setup {
        steps: vec![format!("schtasks /Create /F /TN {name} /XML {}", word(&job.path_of(&file)))],
        removal: vec![format!("schtasks /Delete /F /TN {name}")],
        files: vec![(file, task(job))],
        warnings: Vec::new(),
    })
}

/// It runs as whoever creates it, while they are logged on, and so needs neither a password nor an administrator.
fn task(job: &Job) -> String {
    // Task Scheduler keeps nothing that a program says.
    let command = job.command(&["--log", &job.log_path()]);
    let program = xml_text(&word(&command[0]));
    let arguments = xml_text(&line(&command[1..], word));
    let description = xml_text(&job.description());
    let at = job.at;
    // `schtasks` refuses a declared encoding other than UTF-16, so none is declared.
    format!(
        r#"<?xml version="1.0"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>{description}</Description></RegistrationInfo>
  <Triggers>
    <CalendarTrigger>
      <StartBoundary>2020-01-01T{at}</StartBoundary>
      <ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>
    </CalendarTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author">
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <StartWhenAvailable>true</StartWhenAvailable>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>{program}</Command>
      <Arguments>{arguments}</Arguments>
    </Exec>
  </Actions>
</Task>
"#
    )
}

/// One argument as Windows programs split them: backslashes are special only before a quote.
fn word(text: &str) -> String {
    let before_quote = |piece: &str| format!("{piece}{}", &piece[piece.trim_end_matches('\\').len()..]);
    format!("\"{}\"", text.split('"').map(before_quote).collect::<Vec<_>>().join("\\\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn quotes_and_final_backslashes_survive() {
        assert_eq!(super::word(r#"C:\My "A" files\"#), r#""C:\My \"A\" files\\""#);
    }
}
