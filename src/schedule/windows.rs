//! A task for Windows' Task Scheduler.

use super::{Job, Setup, xml_text};

pub(super) fn set_up(job: &Job, path: &dyn Fn(&str) -> String) -> Setup {
    let words: Vec<String> = job.command.iter().map(|text| xml_text(&word(text))).collect();
    let name = format!("{}.xml", job.name);
    let at = job.at;
    let program = &words[0];
    let arguments = words[1..].join(" ");
    // `schtasks` refuses a declared encoding other than UTF-16, so none is declared.
    let task = format!(
        r#"<?xml version="1.0"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>Daily sudoku sheet</Description></RegistrationInfo>
  <Triggers>
    <CalendarTrigger>
      <StartBoundary>2020-01-01T{at}</StartBoundary>
      <ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>
    </CalendarTrigger>
  </Triggers>
  <Settings>
    <StartWhenAvailable>true</StartWhenAvailable>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
  </Settings>
  <Actions>
    <Exec>
      <Command>{program}</Command>
      <Arguments>{arguments}</Arguments>
    </Exec>
  </Actions>
</Task>
"#
    );
    let steps = vec![format!("schtasks /Create /TN {} /XML {}", job.name, word(&path(&name)))];
    Setup { files: vec![(name, task)], steps }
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
