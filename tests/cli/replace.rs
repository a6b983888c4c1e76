//! Swapping single puzzles.

use serde_json::Value;

use crate::support::{Desk, column, disguised, number, solve};

const RECORD: &str = "book.puzzles.jsonl";
const SPEC: &str = "seed = 1\n[[section]]\ncount = 30\nlevel = 'medium'\n[[section]]\ncount = 10\nlevel = 'hard'\n";

/// The numbers of the puzzles that differ, once every puzzle is seen to keep its number and its pages.
#[track_caller]
fn changed(before: &[Value], after: &[Value]) -> Vec<usize> {
    let places = |record: &[Value]| -> Vec<_> {
        record.iter().map(|entry| ["number", "page", "answer_page"].map(|key| number(entry, key))).collect()
    };
    assert_eq!(places(before), places(after));
    (1..=before.len()).filter(|number| before[number - 1]["puzzle"] != after[number - 1]["puzzle"]).collect()
}

#[test]
fn only_the_named_puzzles_change_and_their_scores_hardly_do() {
    let desk = Desk::new();
    desk.build(SPEC).exits(0);
    let before = desk.record(RECORD);
    desk.ok("replace book.toml 17 35 17").says(&["Replaced puzzle 17", "Replaced puzzle 35", "backup-1"]);
    let after = desk.record(RECORD);
    assert_eq!(changed(&before, &after), [17, 35]);
    for index in [16, 34] {
        let [old, new] = [&before, &after].map(|record| number(&record[index], "score"));
        assert!(old.abs_diff(new) * 10 <= old && before[index]["level"] == after[index]["level"], "{old}, {new}");
    }
    let printed = desk.pdf("book.pdf").pages[16].read_grid(0, 9).1;
    assert_eq!(solve(&printed), [after[16]["solution"].as_str().unwrap()]);

    desk.build(&format!("title = 'New'\n{SPEC}")).exits(0).says(&["Kept the record's 40"]);
    assert_eq!(desk.record(RECORD), after);
}

#[test]
fn a_replaced_puzzle_never_comes_back() {
    let desk = Desk::new();
    desk.write("own.txt", desk.ok("generate --count 4").out);
    for section in ["", "source = 'own.txt'"] {
        desk.build(&format!("[[section]]\ncount = 1\n{section}")).exits(0);
        let mut seen = column(&desk.record(RECORD), "puzzle");
        for _ in 0..3 {
            desk.ok("replace book.toml 1");
            let new = column(&desk.record(RECORD), "puzzle").remove(0);
            assert!(!seen.contains(&new));
            seen.push(new);
        }
    }
    desk.run("replace book.toml 1").exits(2).says(&["own.txt has 0 unused puzzles"]);
    desk.build("[[section]]\nsource = 'own.txt'").exits(0);
    desk.run("replace book.toml 1").exits(2).says(&["prints all of own.txt"]);
}

#[test]
fn the_guide_keeps_its_lessons_so_that_no_page_moves() {
    let desk = Desk::new();
    desk.build("seed = 1\n[book]\nguide = true\n[[section]]\nlevel = 'master'\ncount = 2").exits(0);
    for number in [1, 2, 1] {
        let before = desk.record(RECORD);
        desk.ok(&format!("replace book.toml {number}"));
        desk.ok("build book.toml");
        assert_eq!(changed(&before, &desk.record(RECORD)), [number]);
    }
}

#[test]
fn a_deleted_line_or_an_avoided_twin_renumbers_nothing() {
    let desk = Desk::new();
    desk.build(SPEC).exits(0);
    let before = desk.record(RECORD);
    let text = desk.text(RECORD);
    desk.write(RECORD, text.replace(&format!("{}\n", text.lines().nth(17).unwrap()), ""));
    desk.write("used.txt", disguised(before[32]["puzzle"].as_str().unwrap()));
    desk.build(&format!("avoid = ['used.txt']\n{SPEC}")).exits(0).says(&["lacked 1 puzzle"]);
    assert_eq!(changed(&before, &desk.record(RECORD)), [17, 33]);
}

#[test]
fn nothing_is_replaced_unless_all_else_can_stay() {
    let desk = Desk::new();
    desk.write("book.toml", SPEC).run("replace book.toml 1").exits(2).says(&["build the book first"]);
    desk.ok("build book.toml");
    let before = desk.text(RECORD);
    for number in [0, 41] {
        desk.run(&format!("replace book.toml {number}")).exits(2).says(&["from 1 to 40"]);
    }
    for flag in ["--fresh", "--seed 2"] {
        desk.run(&format!("replace book.toml 1 {flag}")).exits(2).says(&["every puzzle"]);
    }
    desk.write("book.toml", SPEC.replace("30", "20")).run("replace book.toml 1").exits(2).says(&["run `build` first"]);
    assert_eq!(desk.text(RECORD), before);
}
