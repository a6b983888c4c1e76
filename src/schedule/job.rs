//! What is to be run each day, and what it is called.

use jiff::Timestamp;
use jiff::civil::Time;
use jiff::tz::TimeZone;

use super::path_in;
use crate::random::hash_bytes;

/// Schedulers limit a name's length.
const LONGEST_STEM: usize = 60;

/// Every path is whole, and has no control characters.
pub(crate) struct Job {
    pub program: String,
    /// The arguments that say which sheet `daily` is to make.
    pub subject: Vec<String>,
    pub flags: Vec<String>,
    /// Whether to print, and on which queue if not the usual one.
    pub print: Option<Option<String>>,
    /// The spec's name without its ending.
    pub stem: String,
    /// The real path of the spec, or else of the sheets' folder. It tells one job from another.
    pub identity: String,
    pub sheets_folder: String,
    /// Where the scheduler's files will be.
    pub folder: String,
    pub at: Time,
    /// The spec's, if it has one.
    pub own_zone: Option<TimeZone>,
    pub system_zone: TimeZone,
    pub now: Timestamp,
}

impl Job {
    /// Letters, digits and hyphens only. It must stay the same in every release, or a job would not replace itself.
    pub(super) fn name(&self) -> String {
        // Windows takes either slash, and ignores letter case.
        let is_windows = !self.identity.starts_with('/');
        let identity = if is_windows { self.identity.replace('\\', "/").to_lowercase() } else { self.identity.clone() };
        let mut readable = self.former_name();
        readable.truncate(LONGEST_STEM);
        format!("{readable}-{:08x}", hash_bytes(identity.as_bytes()) as u32)
    }

    /// What version 0.1 called this job, and every other whose spec has the same name.
    pub(super) fn former_name(&self) -> String {
        let stem = self.stem.to_lowercase();
        let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        ["sudoku-press"].into_iter().chain(words).collect::<Vec<_>>().join("-")
    }

    /// The words by which any release's job for this sheet can be known.
    pub(super) fn telling_words(&self) -> Vec<String> {
        [&["daily".to_owned()], &self.subject[..]].concat()
    }

    /// The program and its arguments, with any that only one scheduler needs.
    pub(super) fn command(&self, more: &[&str]) -> Vec<String> {
        let mut command = vec![self.program.clone()];
        command.extend(self.telling_words());
        command.extend_from_slice(&self.flags);
        if let Some(queue) = &self.print {
            // A scheduler that catches up before the day's own time runs twice on that day.
            command.push("--once".to_owned());
            command.push(queue.as_ref().map_or_else(|| "--print".to_owned(), |queue| format!("--print={queue}")));
        }
        command.extend(more.iter().map(|&word| word.to_owned()));
        command
    }

    /// For a list of jobs, in which their names differ only by a code.
    pub(super) fn description(&self) -> String {
        format!("Daily sudoku sheet ({})", self.subject.last().unwrap_or(&self.stem))
    }

    pub(super) fn path_of(&self, file: &str) -> String {
        path_in(&self.folder, file)
    }

    pub(super) fn log_path(&self) -> String {
        self.path_of(&format!("{}.log", self.name()))
    }

    /// A warning, if macOS may keep a background job out of a folder that this one needs.
    pub(super) fn guarded_on_a_mac(&self) -> Option<String> {
        const GUARDED: [&str; 6] = ["Documents", "Desktop", "Downloads", "Mobile Documents", "CloudStorage", "Volumes"];
        let paths = [&self.identity, &self.sheets_folder, &self.folder, &self.program];
        paths.into_iter().find_map(|path| {
            let guarded =
                path.split(['/', '\\']).find(|step| GUARDED.iter().any(|name| name.eq_ignore_ascii_case(step)))?;
            Some(format!(
                "macOS can block scheduled jobs in {guarded}, where {path} is; move it to a folder of its own in your \
                 home folder and schedule it again, or give sudoku-press Full Disk Access in System Settings"
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_of(identity: &str) -> String {
        let job = Job {
            program: String::new(),
            subject: Vec::new(),
            flags: Vec::new(),
            print: None,
            stem: "My Daily".to_owned(),
            identity: identity.to_owned(),
            sheets_folder: String::new(),
            folder: String::new(),
            at: Time::midnight(),
            own_zone: None,
            system_zone: TimeZone::UTC,
            now: Timestamp::UNIX_EPOCH,
        };
        job.name()
    }

    #[test]
    fn a_name_never_changes() {
        assert_eq!(name_of("/home/ada/My Daily.toml"), "sudoku-press-my-daily-3761a279");
        assert_eq!(name_of(r"C:\Sudoku\My Daily.toml"), name_of("c:/sudoku/My Daily.toml"));
    }
}
