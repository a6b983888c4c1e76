use super::terminal::print;
use crate::error::Result;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-press completions bash > ~/.local/share/bash-completion/completions/sudoku-press
  sudoku-press completions fish > ~/.config/fish/completions/sudoku-press.fish")]
pub(super) struct Completions {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "sudoku-press", &mut script);
        print(&script)
    }
}
