//! Makes the man page from the command line's own definition, and keeps the shipped one current.

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::Arguments;
use crate::testing::assert_current;

/// One command's part. Each rendered section starts with the same preamble, which the page needs only once.
fn sections(command: &Command) -> std::io::Result<String> {
    let man = Man::new(command.clone());
    let mut out = Vec::new();
    man.render_synopsis_section(&mut out)?;
    man.render_description_section(&mut out)?;
    man.render_options_section(&mut out)?;
    let text = String::from_utf8_lossy(&out);
    let lines = text.lines().filter(|line| !line.contains(".ds Aq"));
    let examples = command.get_after_help().map(|help| help.to_string().replace('-', "\\-")).unwrap_or_default();
    Ok(format!("{}\n.PP\n.nf\n{examples}\n.fi\n", lines.collect::<Vec<_>>().join("\n")))
}

#[test]
fn the_shipped_man_page_is_current() {
    let mut own = Arguments::command().disable_help_subcommand(true);
    let mut head = Vec::new();
    let commands: Vec<Command> = own.get_subcommands().cloned().collect();
    own.build();
    Man::new(own.clone()).render_title(&mut head).unwrap();
    let mut page = String::from_utf8(head).unwrap();
    page += &format!(".SH NAME\nsudoku\\-press \\- {}\n{}", own.get_about().unwrap(), sections(&own).unwrap());
    for command in commands {
        let name = command.get_name().to_owned();
        let mut command = command.bin_name(format!("sudoku-press {name}")).disable_help_flag(true);
        command.build();
        let part = sections(&command).unwrap().replace(".SH SYNOPSIS\n", "").replace(".SH DESCRIPTION", ".PP");
        page += &format!(".SH {}\n{}", name.to_uppercase(), part.replace(".SH ", ".SS "));
    }
    assert_current("docs/sudoku-press.1", &page);
}
