//! The daily sheet.

use std::process::Stdio;
use std::time::Duration;

use crate::support::{Desk, Run, THEMES, column, solve};

const HISTORY: &str = "out/history.puzzles.jsonl";

fn desk_with(spec: &str) -> Desk {
    let desk = Desk::new();
    desk.write("daily.toml", spec);
    desk
}

fn issue(desk: &Desk, flags: &str) -> Run {
    desk.run(&format!("daily daily.toml -o out {flags}"))
}

#[test]
fn a_sheet_carries_the_answers_of_the_issue_before_as_it_stood_when_first_made() {
    let desk = desk_with("");
    for date in ["2021-03-01", "2021-03-04", "2021-03-02", "2021-03-04"] {
        issue(&desk, &format!("--date {date}")).exits(0);
    }
    let page = |date: &str| desk.pdf(&format!("out/{date}.pdf")).pages.remove(0);
    let (first, fourth) = (page("2021-03-01"), page("2021-03-04"));
    assert!(first.grids.len() == 1 && first.text().contains("Monday, 1 March 2021"));
    assert!(fourth.text().contains("Answers for Monday, 1 March 2021"), "{}", fourth.text());
    assert_eq!(solve(&first.read_grid(0, 9).1), [fourth.read_grid(1, 9).1]);
    fourth.assert_tidy(0.4 * 72.0);
    assert!(desk.bytes("out/latest.pdf") == desk.bytes("out/2021-03-04.pdf"));
}

#[test]
fn an_issued_date_keeps_its_puzzles_whatever_the_spec_says() {
    let desk = desk_with("[[section]]\nlevel = 'hard'");
    issue(&desk, "--date 2021-03-01").exits(0);
    let (sheet, history) = (desk.bytes("out/2021-03-01.pdf"), desk.text(HISTORY));
    issue(&desk, "--date 2021-03-01").exits(0).says(&["already issued"]);
    assert!(desk.bytes("out/2021-03-01.pdf") == sheet);
    desk.write("daily.toml", "seed = 9\n[[section]]\nsize = 4\ncount = 2");
    issue(&desk, "--date 2021-03-01").exits(0);
    assert_eq!(desk.text(HISTORY), history);
    assert_eq!([desk.pdf("out/2021-03-01.pdf").pages[0].read_grid(0, 9).1], *column(&desk.record(HISTORY), "puzzle"));
}

#[test]
fn a_week_ahead_follows_the_levels_and_skips_and_is_not_the_latest() {
    let desk = desk_with("[daily]\nskip = ['Sunday', 2999-01-09]\nlevels = { tue = 'hard' }");
    issue(&desk, "--date 2999-01-06").exits(0).says(&["Skipped 2999-01-06"]);
    issue(&desk, "--date 2999-01-07 --days 7").exits(0);
    assert_eq!(column(&desk.record(HISTORY), "level"), ["easy", "hard", "easy", "easy", "easy"]);
    assert_eq!(desk.pdf("out/2999-01-07_2999-01-13.pdf").pages.len(), 5);
    assert!(!desk.path("out/latest.pdf").exists() && !desk.path("out/2999-01-09.pdf").exists());
}

#[test]
fn several_puzzles_share_one_tidy_page() {
    for count in 1..=5 {
        let desk = desk_with(&format!("[[section]]\nsize = 6\n[[section]]\ncount = {count}"));
        issue(&desk, "--date 2021-03-01 --days 2").exits(0);
        let pages = desk.pdf("out/2021-03-02.pdf").pages;
        pages.iter().for_each(|page| page.assert_tidy(0.4 * 72.0));
        assert!(count > 3 || pages.len() == 1);
        assert_eq!(pages.iter().map(|page| page.grids.len()).sum::<usize>(), 2 * (count + 1));
    }
}

#[test]
fn with_an_answers_table_the_answers_are_todays() {
    let desk = desk_with("[answers]");
    issue(&desk, "--date 2021-03-01 --days 2").exits(0);
    let pages = desk.pdf("out/2021-03-02.pdf").pages;
    assert_eq!((pages[0].grids.len(), solve(&pages[0].read_grid(0, 9).1)), (1, vec![pages[1].read_grid(0, 9).1]));
}

#[test]
fn mistakes_in_the_table_are_pointed_at() {
    for (table, advice) in [
        ("timezone = 'London'", "Europe/London"),
        ("skip = ['2027-02-30']", "not a date"),
        ("levels = { mnd = 'easy' }", "mon"),
        ("levels = { sat = 'herd' }", "`hard`"),
    ] {
        issue(&desk_with(&format!("[daily]\n{table}")), "").exits(2).says(&["daily.toml:2", advice]);
    }
}

#[test]
fn overlapping_runs_issue_each_date_once() {
    let desk = desk_with("");
    std::thread::scope(|scope| {
        for day in [1, 2, 1, 2, 3, 1] {
            let desk = &desk;
            scope.spawn(move || issue(desk, &format!("--date 2021-03-0{day}")).exits(0));
        }
    });
    assert_in_step(&desk, 3);
}

#[track_caller]
fn assert_in_step(desk: &Desk, days: usize) {
    let history = desk.record(HISTORY);
    assert_eq!(history.len(), days);
    for (date, puzzle) in column(&history, "date").into_iter().zip(column(&history, "puzzle")) {
        assert_eq!(desk.pdf(&format!("out/{date}.pdf")).pages[0].read_grid(0, 9).1, puzzle);
    }
    assert!(desk.list("out").iter().all(|name| !name.ends_with(".tmp")));
}

#[test]
fn after_a_kill_at_any_moment_the_next_run_finishes_the_job() {
    let desk = desk_with("");
    for pause in 0..30 {
        let line = format!("daily daily.toml -o out --date 2021-03-01 --days {}", pause + 1);
        let mut child = desk.command(&line).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(3 * pause));
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    issue(&desk, "--date 2021-03-01 --days 30").exits(0);
    assert_in_step(&desk, 30);
}

#[test]
fn a_sheet_that_a_killed_run_owed_is_written_by_the_next_days() {
    let desk = desk_with("");
    issue(&desk, "--date 2021-03-01").exits(0);
    std::fs::rename(desk.path("out/2021-03-01.pdf"), desk.path("out/.2021-03-01.pdf.abc123.sudoku-press.tmp")).unwrap();
    issue(&desk, "--date 2021-03-02").exits(0);
    assert_in_step(&desk, 2);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_changes_nothing() {
    let desk = desk_with("");
    issue(&desk, "--date 2021-03-01").exits(0);
    desk.shell("trap '' XFSZ; ulimit -f 2; exec \"$PRESS\" daily daily.toml -o out --date 2021-03-02")
        .exits(2)
        .says(&["cannot write"]);
    assert_in_step(&desk, 1);
}

#[cfg(unix)]
fn print(desk: &Desk, lp: &str, flags: &str) -> Run {
    let mut command = desk.stand_in("lp", lp).command(&format!("daily daily.toml -o out {flags}"));
    command.env("PATH", desk.path("bin"));
    crate::support::finish(command, "")
}

#[cfg(unix)]
#[test]
fn printing_passes_the_paper_and_the_queue_and_a_failure_keeps_the_file() {
    let desk = desk_with("[page]\nsize = '11x8.5in'");
    let flags = "--date 2021-03-01 --print=Attic;x";
    print(&desk, "echo no such printer >&2; exit 1", flags).exits(2).says(&["no such printer", "kept"]);
    assert_in_step(&desk, 1);
    print(&desk, "printf '%s|' \"$@\"", flags)
        .exits(0)
        .says(&["-d|Attic;x|-o|media=Letter|-o|sides=one-sided|/", "out/2021-03-01.pdf|"]);
}

#[cfg(unix)]
#[test]
fn a_job_that_runs_twice_in_a_day_prints_once() {
    let desk = desk_with("");
    print(&desk, "exit 1", "--date 2021-03-01 --print --once").exits(2);
    for (flags, sheets) in [("01 --once", 1), ("01 --once", 1), ("01", 2), ("02 --once", 3)] {
        print(&desk, "echo >>tray", &format!("--print --date 2021-03-{flags}")).exits(0);
        assert_eq!(desk.text("tray").len(), sheets, "{flags}");
    }
}

#[test]
fn the_sheet_is_issued_though_latest_cannot_be_replaced() {
    let desk = desk_with("");
    std::fs::create_dir_all(desk.path("out/latest.pdf")).unwrap();
    issue(&desk, "--date 2021-03-01 --quiet").exits(0).says(&["warning: cannot write", "latest.pdf", "move it away"]);
    assert_eq!(desk.list("out"), ["2021-03-01.pdf", "history.puzzles.jsonl", "latest.pdf"]);
}

#[cfg(windows)]
#[test]
fn the_sheet_is_issued_while_a_viewer_holds_latest_open() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READING: u32 = 1;
    let desk = desk_with("");
    issue(&desk, "--date 2021-03-01").exits(0);
    let viewer = std::fs::File::options().read(true).share_mode(SHARE_READING).open(desk.path("out/latest.pdf"));
    issue(&desk, "--date 2021-03-02").exits(0).says(&["warning: cannot write", "latest.pdf"]);
    assert_in_step(&desk, 2);
    drop(viewer.unwrap());
    issue(&desk, "--date 2021-03-02").exits(0);
    assert_eq!(desk.bytes("out/latest.pdf"), desk.bytes("out/2021-03-02.pdf"));
}

#[test]
fn a_log_gains_what_each_run_says_and_never_holds_up_the_sheet() {
    let desk = desk_with("");
    issue(&desk, "--date 2021-03-01 --log daily.log").exits(0);
    desk.run("daily gone.toml --log daily.log").exits(2);
    let log = desk.text("daily.log");
    assert!(log.contains("2021-03-01.pdf") && log.contains("error: cannot read gone.toml"), "{log}");
    issue(&desk, "--date 2021-03-02 --log gone/daily.log").exits(0).says(&["warning: cannot write gone/daily.log"]);
    issue(&desk, "--log daily.toml").exits(2).says(&["end the name with .log"]);
}

#[test]
fn a_lone_puzzle_is_six_and_a_half_inches_wide_even_above_an_answer() {
    for (theme, paper) in THEMES.into_iter().flat_map(|theme| [(theme, "a4"), (theme, "letter")]) {
        let desk = desk_with("");
        issue(&desk, &format!("--date 2021-03-01 --days 2 --paper {paper} --theme {theme}")).exits(0);
        let page = desk.pdf("out/2021-03-02.pdf").pages.remove(0);
        page.assert_tidy(0.4 * 72.0);
        assert!(page.grids[0].width() >= 6.5 * 72.0, "{theme} on {paper}: {}", page.grids[0].width());
    }
}

#[test]
fn an_earlier_day_too_large_for_the_paper_does_not_hold_up_the_next() {
    let desk = Desk::new();
    desk.write("daily.toml", "[[section]]\nvariant = 'samurai'").ok("daily --date 2021-03-01");
    desk.write("daily.toml", "[page]\nsize = '3.5x5in'\n[[section]]");
    desk.ok("daily --date 2021-03-02").says(&["warning", "lacks the answers for 2021-03-01"]);
    assert_eq!(desk.pdf("daily/2021-03-02.pdf").pages.len(), 1);
}

#[test]
fn a_large_print_sheet_keeps_its_caption_clear_and_its_date_whole() {
    let desk = Desk::new();
    desk.write("daily.toml", "[page]\nlarge_print = true").ok("daily --date 2021-03-01 --days 2");
    let page = desk.pdf("daily/2021-03-02.pdf").pages.remove(0);
    assert!(page.text().contains("1 March"), "{}", page.text());
    let area_of = |text: &str| page.letters.iter().find(|letter| letter.text == text).unwrap().area;
    assert!(area_of("E").top - area_of("N").bottom > 12.0);
}
