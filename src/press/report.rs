//! What a job tells its caller afterwards.

use std::path::PathBuf;

use crate::error::Error;

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// Each level with its number of puzzles, in the order first met.
    pub levels: Vec<(String, usize)>,
    pub duplicates: usize,
    pub seed: Option<u64>,
    pub files: Vec<WrittenFile>,
    /// What happened to earlier puzzles, and anything else worth a line.
    pub notes: Vec<String>,
    /// Unlike notes, these are shown even to someone who asked for quiet.
    pub warnings: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct WrittenFile {
    pub path: PathBuf,
    pub pages: Option<usize>,
}

impl Report {
    pub fn count(&mut self, level: &str) {
        match self.levels.iter_mut().find(|(name, _)| name == level) {
            Some((_, count)) => *count += 1,
            None => self.levels.push((level.to_owned(), 1)),
        }
    }

    /// The same thing twice running is said once.
    pub fn note(&mut self, text: impl Into<String>) {
        self.notes.push(text.into());
        self.notes.dedup();
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    /// Says that a spare file could not be written.
    pub fn do_without(&mut self, fault: &Error) {
        let help = fault.advice().unwrap_or("close any program that has it open");
        self.warn(format!("{}. All else is done; {help}", fault.message()));
    }

    /// Takes over what a trial had to say.
    pub fn absorb(&mut self, trial: Self) {
        self.duplicates = trial.duplicates;
        self.notes.extend(trial.notes);
        trial.warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    pub fn list(&mut self, path: impl Into<PathBuf>, pages: Option<usize>) {
        self.files.push(WrittenFile { path: path.into(), pages });
    }
}
