//! No command loses or changes printed puzzles without a word and a backup.

use crate::support::{Desk, Run, column};

const RECORD: &str = "book.puzzles.jsonl";
const SPEC: &str = "[[section]]\ncount = 6\n";

fn built(spec: &str) -> Desk {
    let desk = Desk::new();
    desk.build(spec).exits(0);
    desk
}

fn puzzles(desk: &Desk, record: &str) -> Vec<String> {
    column(&desk.record(record), "puzzle")
}

fn together(desk: &Desk, lines: &[&str]) -> Vec<Run> {
    std::thread::scope(|scope| {
        let runs: Vec<_> = lines.iter().map(|line| scope.spawn(|| desk.ok(line))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    })
}

fn set_read_only(desk: &Desk, name: &str) {
    let mut permissions = desk.path(name).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path(name), permissions).unwrap();
}

#[test]
fn runs_that_share_a_record_all_get_its_puzzles() {
    for _ in 0..3 {
        let desk = Desk::new();
        desk.write("book.toml", "[[section]]\ncount = 100");
        together(&desk, &["build book.toml", "play book.toml", "cover book.toml"]);
        let recorded = puzzles(&desk, RECORD);
        let game = desk.text("game.html");
        assert_eq!(desk.pdf("book.pdf").pages[0].read_grid(0, 9).1, recorded[0]);
        assert!(recorded.iter().all(|puzzle| game.contains(puzzle)));
        assert_eq!(desk.list(""), ["book-cover.pdf", "book.pdf", RECORD, "book.toml", "game.html"]);
    }
}

#[test]
fn a_run_waits_only_for_its_own_record() {
    use std::io::BufRead;
    let desk = built(SPEC);
    let lock = std::fs::File::create(desk.path(".book.puzzles.jsonl.sudoku-press.lock")).unwrap();
    lock.lock().unwrap();
    desk.ok("build book.toml -o other.pdf");

    let mut waiting = desk.command("play book.toml").stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut said = std::io::BufReader::new(waiting.stderr.take().unwrap()).lines();
    assert!(said.next().unwrap().unwrap().starts_with("Waiting for another run") && !desk.path("game.html").exists());
    drop(lock);
    assert!(waiting.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_history_is_one_file_under_all_its_names_even_before_it_exists() {
    let desk = Desk::new();
    desk.write("a/keep", "").write("b/keep", "").write("shared/keep", "");
    for link in ["a/seen.jsonl", "b/other.jsonl"] {
        std::os::unix::fs::symlink("../shared/all.jsonl", desk.path(link)).unwrap();
    }
    let first = "worksheet --count 50 --history a/seen.jsonl -o a/set.pdf";
    let second = "worksheet --count 50 --history b/other.jsonl -o b/set.pdf";
    together(&desk, &[first, second]);
    together(&desk, &[first, second]);
    assert!(desk.path("a/seen.jsonl").is_symlink() && desk.path("b/other.jsonl").is_symlink());
    desk.ok("dedupe shared/all.jsonl").says(&["Kept 200 puzzles"]);

    std::os::unix::fs::symlink("loop.jsonl", desk.path("loop.jsonl")).unwrap();
    desk.run("worksheet --history loop.jsonl").exits(2).says(&["loop.jsonl"]);
}

#[test]
fn a_pdf_whose_record_is_missing_is_kept_as_a_backup() {
    for (command, first) in
        [("build book.toml", ""), ("build book.toml", "play book.toml"), ("worksheet -o book.pdf", "")]
    {
        let desk = Desk::new();
        desk.write("book.toml", format!("[answers]\nplace = 'separate-file'\n{SPEC}")).ok(command);
        let before = [desk.bytes("book.pdf"), desk.bytes("book-answers.pdf")];
        std::fs::remove_file(desk.path(RECORD)).unwrap();
        if !first.is_empty() {
            desk.ok(&format!("{first} -q")).says(&["warning: book.pdf has no record"]);
        }
        desk.ok(&format!("{command} -q")).says(&["warning: book.pdf was replaced", "book.backup-1.pdf"]);
        assert!([desk.bytes("book.backup-1.pdf"), desk.bytes("book-answers.backup-1.pdf")] == before);
    }
}

#[test]
fn a_record_cut_at_a_lines_end_gets_a_warning_and_its_puzzles_back() {
    let desk = built("[[section]]\ncount = 6\n[[section]]\nlevel = 'medium'\ncount = 4");
    let whole = desk.text(RECORD);
    for kept in [0, 3, 6, 9] {
        let cut: String = whole.split_inclusive('\n').take(1 + kept).collect();
        desk.write(RECORD, cut).ok("build book.toml -q").says(&[
            "warning",
            "cut short",
            &format!("lacked {} ", 10 - kept),
        ]);
        assert_eq!(desk.text(RECORD), whole);
    }
    desk.write("book.toml", desk.text("book.toml").replace("= 4", "= 9"));
    assert_eq!(desk.ok("build book.toml -q").err, "");
}

#[test]
fn a_cut_shows_even_in_a_record_that_states_no_counts() {
    let whole = include_str!("../inputs/version-1/own-ladder.puzzles.jsonl");
    let spec = include_str!("../inputs/version-1/own-ladder.toml");
    let desk = Desk::new();
    desk.write("ladder.toml", include_str!("../inputs/version-1/ladder.toml"));
    for kept in [6, 8] {
        let cut: String = whole.split_inclusive('\n').take(1 + kept).collect();
        desk.write(RECORD, cut).build(spec).exits(0).says(&["warning", "cut short"]);
    }
    assert!(!desk.write(RECORD, whole).build(&spec.replace("count = 3", "count = 5")).exits(0).err.contains("warning"));
}

#[test]
fn dropping_puzzles_is_a_warning_from_every_command() {
    for command in
        ["build book.toml --seed 5", "build book.toml --fresh", "cover book.toml --seed 5", "play book.toml --seed 5"]
    {
        let desk = built(SPEC);
        let before = desk.text(RECORD);
        desk.ok(&format!("{command} -q")).says(&["warning", "6 dropped", "book.puzzles.backup-1.jsonl"]);
        assert_eq!(desk.text("book.puzzles.backup-1.jsonl"), before);
    }
    let desk = Desk::new();
    desk.ok("worksheet -o set.pdf");
    desk.ok("worksheet -q -o set.pdf").says(&["warning", "1 dropped"]);
}

#[test]
fn build_owns_up_to_a_change_that_another_command_made() {
    let desk = built(SPEC);
    let before = desk.bytes("book.pdf");
    desk.write("book.toml", format!("{SPEC}level = 'medium'")).ok("cover book.toml").says(&["run `build` again"]);
    desk.ok("play book.toml -q").says(&["book.pdf was built before the puzzles last changed"]);
    let run = desk.ok("build book.toml").says(&["warning: book.pdf was replaced, and its puzzles may have changed"]);
    assert!(!run.err.contains("Kept") && desk.bytes("book.backup-1.pdf") == before);
    assert!(!desk.ok("build book.toml").says(&["Kept the record's 6"]).err.contains("warning"));
}

#[test]
fn sections_with_equal_keys_are_told_apart_by_title_and_then_by_count() {
    let section = |title: &str, count| format!("[[section]]\ntitle = '{title}'\ncount = {count}\n");
    let desk = built(&(section("Long", 20) + &section("Short", 3)));
    let first = puzzles(&desk, RECORD);
    desk.build(&(section("Short", 3) + &section("Long", 20))).exits(0);
    assert_eq!(puzzles(&desk, RECORD), [&first[20..], &first[..20]].concat());
    desk.build(&(section("One", 20) + &section("Two", 3))).exits(0);
    assert_eq!(puzzles(&desk, RECORD), first);
    desk.build(&(section("Two", 20) + &section("One", 20))).exits(0);
    assert_eq!(puzzles(&desk, RECORD)[20..], first[..20]);
    assert_eq!(desk.list("").len(), 3, "nothing was dropped, so there is no backup");
}

#[test]
fn no_kind_of_record_is_used_as_another() {
    let desk = built(SPEC);
    desk.write("class.toml", SPEC).ok("worksheet class.toml --history seen.puzzles.jsonl");
    desk.ok("daily -o out");
    let daily = "out/history.puzzles.jsonl";
    let contents =
        || [RECORD, "class.puzzles.jsonl", "seen.puzzles.jsonl", daily, "class.pdf"].map(|name| desk.bytes(name));
    let before = contents();
    for (line, what) in [
        ("play class.toml", "a class set's record"),
        ("export class.toml --as svg -o images", "a class set's record"),
        ("build class.toml --fresh", "a class set's record"),
        ("worksheet --history book.puzzles.jsonl", "a book's record"),
        ("worksheet -o book.pdf", "a book's record"),
        ("worksheet -o seen.pdf", "a class's history"),
        ("build book.toml --record seen.puzzles.jsonl", "a class's history"),
        (&format!("worksheet --history {daily}"), "a daily history"),
        (&format!("build book.toml --record {daily}"), "a daily history"),
    ] {
        assert!(!desk.run(line).exits(2).says(&[what]).err.contains("--fresh"), "{line}");
    }
    assert!(contents() == before && !desk.path("images").exists());
    desk.ok("play class.puzzles.jsonl");
    desk.ok("worksheet --avoid book.puzzles.jsonl");
}

#[test]
fn a_file_is_replaced_only_by_another_of_its_kind() {
    let desk = built(SPEC);
    desk.write("other.toml", SPEC).ok("worksheet");
    desk.ok("build other.toml --record elsewhere.jsonl");
    let contents =
        || ["book.toml", "book.pdf", "other.toml", "other.pdf", "worksheet.pdf"].map(|name| desk.bytes(name));
    let before = contents();
    for line in [
        "play -o book.toml",
        "play book.toml -o book.pdf",
        "build book.toml -o other.toml",
        "build book.toml --fresh --record other.toml",
        "cover book.toml -o book.pdf",
        "cover book.toml -o other.pdf",
        "cover book.toml -o worksheet.pdf",
        "cover book.toml -o worksheet-answers.pdf",
    ] {
        desk.run(line).exits(2).says(&["cannot write"]);
    }
    assert!(contents() == before);
    for line in ["cover book.toml", "play book.toml -o plain"].repeat(2) {
        desk.ok(line);
    }
}

#[test]
fn a_read_only_record_is_a_frozen_book() {
    let desk = built(SPEC);
    let before = desk.text(RECORD);
    set_read_only(&desk, RECORD);
    desk.build(&format!("title = 'New'\n[page]\nper_page = 6\n{SPEC}")).exits(0).says(&["Kept the record's 6"]);
    assert_eq!(desk.pdf("book.pdf").pages[0].grids.len(), 6);
    for line in ["cover book.toml", "play book.toml", "export book.toml --as svg -o out"] {
        desk.ok(line);
    }
    for line in ["build book.toml --fresh", "build book.toml --seed 5", "replace book.toml 2"] {
        desk.run(line).exits(2).says(&["read-only", "frozen"]);
    }
    for count in ["5", "7"] {
        desk.build(&SPEC.replace('6', count)).exits(2).says(&["read-only", "frozen"]);
    }
    assert_eq!(desk.text(RECORD), before);
}

#[test]
fn a_read_only_history_still_reprints_its_days() {
    let desk = Desk::new();
    desk.ok("daily --date 2021-03-01");
    set_read_only(&desk, "daily/history.puzzles.jsonl");
    desk.ok("daily --date 2021-03-01");
    desk.run("daily --date 2021-03-02").exits(2).says(&["read-only"]);
}

#[test]
fn a_key_that_a_command_ignores_gets_a_warning() {
    let desk = Desk::new();
    let spec =
        "[book]\nintroduction = 'Hello'\n[cover]\ncolor = 'red'\n[daily]\nskip = []\n[[section]]\npencil_marks = true";
    desk.write("all.toml", spec);
    let warnings = |line: &str| desk.ok(line).err.lines().map(str::to_owned).collect::<Vec<_>>();
    assert_eq!(
        warnings("daily all.toml -q"),
        [
            "warning: `pencil_marks` under [[section]] has no effect on a daily sheet",
            "warning: `introduction` under [book] has no effect on a daily sheet",
            "warning: `color` under [cover] has no effect on a daily sheet",
        ]
    );
    assert_eq!(warnings("schedule all.toml --at 06:30 --for cron -q").len(), 3);
    assert_eq!(warnings("build all.toml -q"), ["warning: `skip` under [daily] has no effect on a book"]);
    assert_eq!(warnings("worksheet all.toml -q").len(), 3);
}

fn cut_last_line(desk: &Desk, name: &str) {
    let text = desk.text(name);
    desk.write(name, &text[..=text.trim_end().rfind('\n').unwrap()]);
}

#[test]
fn a_history_that_lost_a_line_is_noticed_and_its_sheet_stays() {
    let desk = Desk::new();
    desk.write("d.toml", "[[section]]\ncount = 3").ok("daily d.toml --date 2021-03-01 -o d");
    let sheet = desk.bytes("d/2021-03-01.pdf");
    cut_last_line(&desk, "d/history.puzzles.jsonl");
    desk.run("daily d.toml --date 2021-03-01 -o d").exits(2).says(&["does not have all its puzzles"]);
    assert_eq!(desk.bytes("d/2021-03-01.pdf"), sheet);
    desk.ok("daily d.toml --date 2021-03-02 -o d -q").says(&["lacks 1 puzzle"]);

    desk.ok("worksheet --count 3 --history h.jsonl").says(&["Started the history"]);
    assert_eq!(desk.ok("worksheet --count 3 --history h.jsonl -q").err, "");
    for file in ["h.jsonl", "worksheet.puzzles.jsonl"] {
        cut_last_line(&desk, file);
        desk.ok(&format!("play {file} -q -o game.html")).says(&["lacks 1 puzzle"]);
    }
    desk.ok("worksheet --history h.jsonl -q").says(&["lacks 1 puzzle"]);
    desk.ok("worksheet --history worksheet-2.puzzles.jsonl -q").says(&["was one class set's record"]);
}

#[test]
fn several_days_in_one_file_are_kept_when_their_history_is_gone() {
    let desk = Desk::new();
    let line = "daily --date 2999-03-01 --days 2 -q";
    desk.ok(line);
    let together = desk.bytes("daily/2999-03-01_2999-03-02.pdf");
    for name in ["2999-03-01.pdf", "2999-03-02.pdf", "history.puzzles.jsonl"] {
        std::fs::remove_file(desk.path("daily").join(name)).unwrap();
    }
    desk.ok(line).says(&["is missing"]);
    assert_eq!(desk.bytes("daily/2999-03-01_2999-03-02.backup-1.pdf"), together);
}

#[test]
fn numbers_are_not_taken_from_a_pdf_that_has_fallen_behind() {
    let desk = built(SPEC);
    desk.write("book.toml", SPEC.replace('6', "8")).ok("cover book.toml");
    desk.run("replace book.toml 2").exits(2).says(&["run `build` first"]);
    desk.ok(&format!("play {RECORD} -q")).says(&["book.pdf was built before"]);
}

#[test]
fn a_replaced_puzzle_stays_out_of_a_record_that_was_cut() {
    let desk = built(SPEC);
    let rejected = puzzles(&desk, RECORD).split_off(4);
    desk.ok("replace book.toml 5-6");
    cut_last_line(&desk, RECORD);
    desk.ok("build book.toml");
    assert!(puzzles(&desk, RECORD).iter().all(|puzzle| !rejected.contains(puzzle)));
}

#[test]
fn a_record_beside_the_spec_is_not_passed_over_in_silence() {
    let desk = Desk::new();
    desk.write("books/b.toml", SPEC).ok("build books/b.toml -o books/b.pdf");
    desk.ok("play books/b.toml -q").says(&["b.puzzles.jsonl, name it with --record"]);
}
