//! The files that make a system's scheduler run `daily`.

mod cron;
mod job;
mod launchd;
mod quoting;
mod systemd;
mod windows;

pub(crate) use job::Job;

use crate::error::Result;
use crate::names::named_enum;

named_enum! {
    pub(crate) enum Scheduler as "scheduler" {
        Systemd = "systemd",
        Cron = "cron",
        Launchd = "launchd",
        Windows = "windows",
    }
}

pub(crate) struct Setup {
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
    /// The commands that switch the job on, in place of any earlier one for the same spec.
    pub steps: Vec<String>,
    /// The commands that take it away.
    pub removal: Vec<String>,
    pub warnings: Vec<String>,
}

impl Scheduler {
    pub fn set_up(self, job: &Job) -> Result<Setup> {
        let mut setup = match self {
            Self::Systemd => return Ok(systemd::set_up(job)),
            Self::Cron => cron::set_up(job),
            Self::Launchd => launchd::set_up(job),
            Self::Windows => windows::set_up(job)?,
        };
        if job.own_zone.as_ref().is_some_and(|own| own.iana_name() != job.system_zone.iana_name()) {
            setup.warnings.push(format!("{self} reads --at in this computer's time zone, not the spec's"));
        }
        Ok(setup)
    }
}

/// A file in a folder of the computer that runs the job, which need not be this one.
pub(crate) fn path_in(folder: &str, name: &str) -> String {
    let is_whole = name.starts_with(['/', '\\']) || matches!(name.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    if is_whole {
        return name.to_owned();
    }
    let separator = if folder.starts_with('/') || !folder.contains('\\') { '/' } else { '\\' };
    format!("{}{separator}{name}", folder.trim_end_matches(separator))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_joined_as_its_own_system_would() {
        assert_eq!(path_in("/Users/ada/", "sheets"), "/Users/ada/sheets");
        assert_eq!(path_in("/Users/ada", "/Volumes/sheets"), "/Volumes/sheets");
        assert_eq!(path_in(r"C:\Sudoku", "sheets"), r"C:\Sudoku\sheets");
        assert_eq!(path_in(r"C:\Sudoku", "D:/sheets"), "D:/sheets");
    }
}
