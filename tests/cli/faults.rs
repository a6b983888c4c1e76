//! When a run is cut short or a file is damaged, the old files stay whole.

use crate::support::Desk;

fn snapshot(desk: &Desk) -> Vec<(Vec<u8>, String)> {
    desk.list("").into_iter().map(|name| (desk.bytes(&name), name)).collect()
}

/// A built book whose spec has since grown.
fn grown_to(count: usize) -> Desk {
    let desk = Desk::new();
    desk.build("[[section]]").exits(0);
    desk.write("book.toml", format!("[[section]]\ncount = {count}"));
    desk
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_changes_nothing() {
    let desk = grown_to(200);
    let before = snapshot(&desk);
    for command in ["build book.toml", "play book.toml", "worksheet --count 200"] {
        desk.shell(&format!("ulimit -f 40; \"$PRESS\" {command}")).exits(2).says(&["cannot write"]);
        assert!(snapshot(&desk) == before, "{command}: {:?}", desk.list(""));
    }
}

#[cfg(unix)]
#[test]
fn an_interruption_while_writing_changes_nothing() {
    let desk = grown_to(30_000);
    let before = snapshot(&desk);
    // The last is how `nohup … &` starts a program.
    for (signal, ignored) in [("INT", ""), ("TERM", ""), ("TERM", "HUP INT")] {
        // Whoever started the tests may have had these signals ignored, which a child would inherit.
        let mut command = std::process::Command::new("perl");
        command.args([
            "-e",
            &format!(
                "$SIG{{$_}} = 'DEFAULT' for qw(INT TERM HUP); $SIG{{$_}} = 'IGNORE' for qw({ignored}); exec @ARGV"
            ),
            env!("CARGO_BIN_EXE_sudoku-press"),
        ]);
        let mut build = command.args(["build", "book.toml", "--quiet"]).current_dir(desk.path("")).spawn().unwrap();
        let is_begun =
            |name: &String| name.ends_with(".tmp") && desk.path(name).metadata().is_ok_and(|file| file.len() > 0);
        while !desk.list("").iter().any(is_begun) {
            assert!(build.try_wait().unwrap().is_none(), "the build ended before it could be interrupted");
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        desk.shell(&format!("kill -{signal} {}", build.id())).exits(0);
        assert_eq!(build.wait().unwrap().code(), Some(130));
        assert!(snapshot(&desk) == before, "{:?}", desk.list(""));
    }
}

#[test]
fn no_input_can_be_an_output() {
    let desk = Desk::new();
    desk.write("own.toml", include_str!("../../config/ladders/newspaper.toml")).write("class.txt", "Ada\nBen");
    desk.write("own.ttf", include_bytes!("../inputs/fonts/Hebrew.ttf")).write("old.txt", desk.ok("generate").out);
    desk.build("ladder = 'own.toml'\navoid = ['old.txt']\n[fonts]\nfallbacks = ['own.ttf']\n[[section]]").exits(0);
    let before = snapshot(&desk);
    for command in ["build book.toml", "cover book.toml", "play book.toml", "worksheet book.toml"] {
        for input in ["book.toml", "./own.toml", "own.ttf", "old.txt"] {
            desk.run(&format!("{command} -o {input}")).exits(2).says(&["cannot also be an input"]);
        }
    }
    desk.run("worksheet --roster class.txt -o class.txt").exits(2).says(&["cannot also be an input"]);
    assert!(snapshot(&desk) == before);
}

#[test]
fn a_newer_record_is_refused_and_left_untouched() {
    let desk = grown_to(2);
    desk.write("book.puzzles.jsonl", desk.text("book.puzzles.jsonl").replace("\"version\":1", "\"version\":2"));
    let before = snapshot(&desk);
    for command in [
        "build book.toml",
        "build book.toml --fresh",
        "worksheet --history book.puzzles.jsonl",
        "worksheet -o book.pdf",
        "check book.puzzles.jsonl",
    ] {
        desk.run(command).exits(2).says(&["book.puzzles.jsonl", "format version 2"]);
        assert!(snapshot(&desk) == before, "{command}");
    }
}

#[test]
fn a_damaged_font_or_record_is_named() {
    let desk = grown_to(2);
    let record = desk.bytes("book.puzzles.jsonl");
    for damaged in [&record[..record.len() - 20], &[&record[..], b"\xff"].concat(), b""] {
        desk.write("book.puzzles.jsonl", damaged).run("build book.toml").exits(2).says(&["book.puzzles.jsonl"]);
    }
    let font = include_bytes!("../inputs/fonts/Hebrew.ttf");
    for length in [0, 100, font.len() / 2] {
        desk.write("own.ttf", &font[..length])
            .write("font.toml", "title = 'שלום'\n[fonts]\nregular = 'own.ttf'\n[[section]]");
        desk.run("build font.toml").exits(2).says(&["own.ttf"]);
    }
}

#[test]
fn no_output_replaces_a_record() {
    let desk = grown_to(1);
    let before = snapshot(&desk);
    for command in ["build book.toml", "worksheet", "play"] {
        desk.run(&format!("{command} -o book.puzzles.jsonl")).exits(2).says(&["it is a record"]);
    }
    assert!(snapshot(&desk) == before);
}

#[test]
fn files_that_no_longer_match_the_book_get_a_warning() {
    let desk = grown_to(2);
    desk.ok("export book.toml --as svg --what grids -o out").says(&["run `build` again"]);
    assert!(!desk.ok("cover book.toml").err.contains("run `build` again"));
    desk.write("book.toml", "[[section]]")
        .ok("export book.toml --as svg --what grids -o out")
        .says(&["puzzle-002.svg", "earlier"]);
}

#[test]
fn an_edited_history_is_checked_before_it_is_printed() {
    let (desk, history) = (Desk::new(), include_str!("../inputs/version-1/daily.puzzles.jsonl"));
    for (edited, flaw) in [
        (history.replace("\"easy\"", "\"expert\""), "recorded level"),
        (history.replace("\"previous\":\"2027-01-04", "\"previous\":\"2027-01-06"), "not earlier"),
        (format!("{history}{}", history.lines().last().unwrap()), "twice"),
    ] {
        desk.write("out/history.puzzles.jsonl", edited).run("daily --date 2027-01-05 -o out").exits(2).says(&[flaw]);
    }
}
