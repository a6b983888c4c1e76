use std::path::PathBuf;

use super::terminal::{Terminal, local_paper, print};
use crate::commit;
use crate::error::{Error, Result};
use crate::press::FileKind;
use crate::spec::templates::{self, Template};

/// Write a commented spec to start from
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-press init                     Write book.toml
  sudoku-press init book -o winter.toml
  sudoku-press init --list")]
pub(super) struct Init {
    /// Which spec to copy
    #[arg(default_value = "book")]
    template: String,

    /// Where to write it; an existing file is never overwritten [default: TEMPLATE.toml]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// List the templates
    #[arg(long)]
    list: bool,
}

impl Init {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        if self.list {
            let lines = templates::ALL.iter().map(|template| format!("{:13}{}\n", template.name, template.summary));
            return print(lines.collect::<String>().as_bytes());
        }
        let template = Template::named(&self.template)?;
        let path = self.output.unwrap_or_else(|| format!("{}.toml", template.name).into());
        if path.symlink_metadata().is_ok() {
            return Err(Error::new(format!("{} already exists", path.display())).help("choose another name with -o"));
        }
        commit::run(terminal, |run| {
            let spec = run.claim(&path, FileKind::Text)?;
            run.write_bytes(&spec, template.text_for(local_paper()).as_bytes())
        })?;
        terminal.note(&format!(
            "Wrote {0}. Edit it, then run: sudoku-press {1} {0}",
            path.display(),
            template.command()
        ));
        Ok(())
    }
}
