//! Sections that print the user's own puzzles.

use crate::support::{Desk, column, disguised};

/// Three easy puzzles, two hard ones, and a twin of the first.
fn desk_with_puzzles() -> (Desk, Vec<String>) {
    let desk = Desk::new();
    let text = desk.ok("generate --seed 1 --count 3").out + &desk.ok("generate --seed 1 --count 2 --level hard").out;
    desk.write("mine.sdm", format!("{text}{}\n", disguised(&text[..81])));
    (desk, text.lines().map(str::to_owned).collect())
}

fn printed(desk: &Desk) -> Vec<String> {
    let mut puzzles = column(&desk.record("book.puzzles.jsonl"), "puzzle");
    puzzles.sort();
    puzzles
}

#[test]
fn a_source_is_graded_and_deduplicated() {
    let (desk, mut puzzles) = desk_with_puzzles();
    desk.build("[[section]]\nsource = 'mine.sdm'").exits(0).says(&["3 easy, 2 hard", "1 duplicate dropped"]);
    puzzles.sort();
    assert_eq!(printed(&desk), puzzles);
    desk.ok("build book.toml").says(&["Kept the record's 5 puzzles"]);
}

#[test]
fn level_and_count_filter_it() {
    let (desk, puzzles) = desk_with_puzzles();
    desk.build("[[section]]\nsource = 'mine.sdm'\nlevel = 'hard'\ncount = 1").exits(0);
    assert_eq!(printed(&desk), [puzzles[3].clone()]);
    desk.build("[[section]]\nsource = 'mine.sdm'\nlevel = 'hard'\ncount = 3").exits(2).says(&["only 2", "book.toml:4"]);
}

#[test]
fn a_puzzle_without_exactly_one_solution_stops_the_build() {
    let (desk, _) = desk_with_puzzles();
    desk.write("mine.sdm", desk.text("mine.sdm") + &".".repeat(81));
    desk.build("[[section]]\nsource = 'mine.sdm'").exits(1).says(&["mine.sdm:7", "several solutions"]);
    assert!(!desk.path("book.pdf").exists());
}

#[test]
fn a_section_with_no_count_follows_its_edited_file() {
    let (desk, mut puzzles) = desk_with_puzzles();
    desk.build("[[section]]\nsource = 'mine.sdm'").exits(0);
    puzzles.remove(1);
    desk.write("mine.sdm", puzzles.join("\n")).ok("build book.toml").says(&["4 kept, 1 dropped"]);
}

const MIXED: &str = include_str!("../inputs/reported/mixed-levels.txt");

#[test]
fn mixed_levels_are_printed_by_level_and_a_record_keeps_its_own_order() {
    let desk = Desk::new();
    desk.write("mixed.txt", MIXED).build("[[section]]\nsource = 'mixed.txt'").exits(0);
    let levels = || column(&desk.record("book.puzzles.jsonl"), "level");
    assert_eq!(levels(), ["medium", "hard", "expert", "master"]);

    let record = desk.text("book.puzzles.jsonl");
    let mut lines: Vec<String> = record.lines().map(|line| format!("{line}\n")).collect();
    lines.swap(1, 2);
    lines[1] = lines[1].replace("\"number\":2", "\"number\":1");
    lines[2] = lines[2].replace("\"number\":1", "\"number\":2");
    desk.write("book.puzzles.jsonl", lines.concat()).ok("build book.toml");
    assert_eq!(levels(), ["hard", "medium", "expert", "master"]);
}

#[test]
fn a_source_may_be_a_list_of_files() {
    let (desk, puzzles) = desk_with_puzzles();
    desk.write("more.txt", format!("{MIXED}{}", puzzles[0]));
    let spec = "[[section]]\nsource = ['mine.sdm', 'more.txt']";
    desk.build(spec).exits(0).says(&["9 puzzles", "2 duplicates dropped"]);
    desk.ok("build book.toml").says(&["Kept the record's 9 puzzles"]);
    desk.run("build book.toml -o more.txt").exits(2);

    desk.write("more.txt", MIXED.to_owned() + &".".repeat(81)).build(spec).exits(1).says(&["more.txt:5"]);
    desk.build("[[section]]\nsource = ['mine.sdm', 'gone.txt']").exits(2).says(&["gone.txt", "book.toml:2"]);
    desk.build("[[section]]\nsource = []").exits(2).says(&["lists 0 files"]);
    desk.build("[[section]]\nsource = 3").exits(2).says(&["a list of them"]);
}

#[test]
fn a_variant_picks_its_puzzles_from_a_file_that_does_not_name_them() {
    let desk = Desk::new();
    desk.write("x.jsonl", desk.ok("generate --variant x --level hard --count 2 --seed 1").out);
    desk.write("x.txt", column(&desk.record("x.jsonl"), "puzzle").join("\n"));
    desk.write("mixed.txt", MIXED);
    desk.build("[[section]]\nsource = 'x.txt'").exits(1).says(&["x.txt:1", "set `variant = \"x\"`"]);
    let spec = "[[section]]\nsource = ['mixed.txt', 'x.txt']\nvariant = 'x'";
    desk.build(spec).exits(0).says(&["passed over 4 puzzles"]);
    assert_eq!(column(&desk.record("book.puzzles.jsonl"), "variant"), ["x", "x"]);
}
