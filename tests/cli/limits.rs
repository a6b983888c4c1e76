//! Past a limit the run ends with exit 2 and a short message, within 1 GB of memory.

use std::io::{Cursor, Write};

use crate::support::{Desk, Run, deep_toml};

/// Runs a script in which `press` is the program.
pub fn capped(desk: &Desk, script: &str) -> Run {
    desk.shell(&format!("ulimit -v 1000000; press() {{ \"$PRESS\" --threads 2 \"$@\"; }}; {script}"))
}

#[track_caller]
pub fn refused(desk: &Desk, script: &str, piece: &str) {
    let run = capped(desk, script);
    assert!(run.err.len() < 1_000, "{script}: {} bytes of message", run.err.len());
    run.exits(2).says(&[piece]);
}

#[test]
fn an_endless_input_is_refused_wherever_a_file_is_read() {
    let desk = Desk::new();
    for command in ["check", "build", "daily", "worksheet --roster", "generate --avoid", "generate --ladder"] {
        refused(&desk, &format!("press {command} /dev/zero"), "/dev/zero");
    }
    for keys in
        ["[fonts]\nregular", "[cover]\nimage", "[[book.page]]\nfile", "[[section]]\nsource", "extends", "art.logo"]
    {
        desk.write("book.toml", format!("{keys} = '/dev/zero'\n[[section]]"));
        refused(&desk, "press cover book.toml", "/dev/zero");
    }
    refused(&desk, "yes '' | press check -", "4 MB");
    refused(&desk, "head -c 300000000 /dev/zero | tr '\\0' 1 | press check -", "1 MB");
    desk.write("book.toml", "[[section]]").write("book.puzzles.jsonl", "1".repeat(5 << 20));
    refused(&desk, "press build book.toml", "4 MB");
}

#[test]
fn deep_nesting_is_refused_in_every_format() {
    let (desk, brackets) = (Desk::new(), "[".repeat(200_000));
    desk.write("open.json", &brackets).write("closed.json", format!("{brackets}{}", "]".repeat(200_000)));
    desk.write("deep.xml", format!("<opensudoku>{}", "<a>".repeat(200_000)));
    desk.write("deep.toml", format!("avoid = {brackets}"));
    desk.write("book.toml", "[[section]]").write("book.puzzles.jsonl", &brackets);
    for (command, file) in
        [("check", "open.json"), ("check", "closed.json"), ("check", "deep.xml"), ("build", "deep.toml")]
    {
        refused(&desk, &format!("press {command} {file}"), file);
    }
    refused(&desk, "press build book.toml", "book.puzzles.jsonl");
}

#[test]
fn keys_that_nest_or_repeat_without_end_are_refused_in_every_kind_of_toml() {
    let desk = Desk::new();
    let long = format!("{} = [{}]", "a".repeat(100_000), "1,".repeat(20_000));
    for text in [deep_toml(), long] {
        desk.write("odd.toml", text).write("book.toml", "extends = 'odd.toml'");
        for line in ["build", "worksheet --theme", "worksheet --language", "generate --ladder"] {
            refused(&desk, &format!("press {line} odd.toml"), "over 300 bytes");
        }
        refused(&desk, "press build book.toml", "over 300 bytes");
    }
}

#[test]
fn a_chain_of_specs_or_themes_has_a_length_and_a_size() {
    let desk = Desk::new();
    for (key, padding, command, piece) in [
        ("extends", 0, "build", "at most 20 others"),
        ("extends", 900_000, "build", "over 2 MB"),
        ("based_on", 0, "worksheet --theme", "over 10 deep"),
    ] {
        for index in 0..25 {
            desk.write(&format!("{index}.toml"), format!("{key} = '{}.toml'\n#{}", index + 1, "x".repeat(padding)));
        }
        refused(&desk, &format!("press {command} 0.toml"), piece);
    }
}

#[test]
fn long_lists_in_a_spec_are_refused() {
    let desk = Desk::new();
    let patterns: Vec<_> = (0..50_000).map(|index| format!("{index}*")).collect();
    for (keys, piece) in [
        (format!("avoid = {patterns:?}"), "over 100 patterns"),
        (format!("style.ornaments = {:?}", ["grid"; 65]), "at most 64 ornaments"),
        (format!("style.ornaments = ['a{}']", "\u{301}".repeat(100_000)), "over 20 accents"),
    ] {
        desk.write("book.toml", format!("{keys}\n[[section]]"));
        refused(&desk, "press build book.toml", piece);
    }
}

#[test]
fn messages_that_would_multiply_are_refused() {
    let desk = Desk::new();
    for (message, piece) in [
        (format!("list.comma = '{}, {{second}}'", "{first}".repeat(140)), "{first} only once"),
        (format!("step.hidden_single = '{}'", "{cell}".repeat(140)), "{cell} only four times"),
        (format!("term.cell = '{}'", "x".repeat(1_000)), "at most 60 characters"),
        (format!("title = '{}'", "x".repeat(1_001)), "at most 1000 characters"),
        (format!("#{}", "x".repeat(2 << 20)), "1 MB"),
    ] {
        desk.write("own.toml", message);
        refused(&desk, "press worksheet --language own.toml", piece);
    }
}

#[test]
fn too_many_marks_are_refused() {
    let desk = Desk::new();
    let marks = vec![serde_json::json!({"kind": "thermo", "cells": [0, 1]}); 20_000];
    desk.write(
        "marks.json",
        serde_json::json!({"puzzle": ".".repeat(81), "variant": "thermo", "marks": marks}).to_string(),
    );
    for command in ["check", "grade", "dedupe", "export", "play", "slides"] {
        refused(&desk, &format!("press {command} marks.json"), "400");
    }
}

#[test]
fn huge_counts_sizes_and_texts_are_refused() {
    let desk = Desk::new();
    refused(&desk, "press generate --count 1000000000000", "3,000,000");
    refused(&desk, "press worksheet --count 1000000000000", "10,000");
    refused(&desk, "press daily --days 1000000000000", "--days");
    refused(&desk, "press worksheet --paper 1000000x1000000in", "200");
    desk.write("book.toml", "[page]\nsize = '200x200in'\n[[section]]");
    refused(&desk, "press export book.toml --as png -o out", "pixels");
    desk.write("book.toml", format!("title = '{}'\n[[section]]", "x".repeat(500_000)));
    refused(&desk, "press build book.toml", "400 characters");
}

pub fn empty_png(side: u32) -> Vec<u8> {
    let mut picture = Vec::new();
    let mut writer = png::Encoder::new(&mut picture, side, side).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c, 0, 0]).unwrap();
    drop(writer);
    picture
}

#[test]
fn a_small_file_that_expands_hugely_is_refused() {
    let desk = Desk::new();
    desk.write("huge.png", empty_png(60_000)).write("book.toml", "[cover]\nimage = 'huge.png'\n[[section]]");
    refused(&desk, "press cover book.toml", "100 million");

    let mut workbook =
        zip::ZipWriter::new_append(Cursor::new(include_bytes!("../inputs/rosters/class.xlsx").to_vec())).unwrap();
    workbook.start_file("xl/worksheets/sheet9.xml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..100).for_each(|_| workbook.write_all(&vec![b' '; 1 << 20]).unwrap());
    desk.write("class.xlsx", workbook.finish().unwrap().into_inner());
    refused(&desk, "press worksheet --roster class.xlsx", "30 MB");
}

#[test]
fn long_texts_and_odd_printers_are_refused_by_name() {
    let desk = Desk::new();
    desk.write("long.md", "word ".repeat(190_000));
    let pages = "[[book.page]]\nfile = 'long.md'\n".repeat(60);
    for (keys, piece) in [
        (&*pages, "2 MB"),
        ("[printer]\nmargin = '100in'", "printer.margin"),
        ("[cover]\nspine = '199in'", "limit for a page"),
    ] {
        desk.write("book.toml", format!("{keys}\n[[section]]"));
        refused(&desk, "press cover book.toml", piece);
    }
}

#[test]
fn the_largest_images_are_exported_within_the_cap() {
    let desk = Desk::new();
    desk.write("book.toml", "[[section]]\ncount = 2");
    desk.shell("ulimit -v 1000000; \"$PRESS\" export book.toml --threads 3 --as png --dpi 1000 -o out").exits(0);
    assert_eq!(desk.list("out").len(), 3);
}

#[test]
fn years_of_daily_sheets_are_set_in_little_memory() {
    let desk = Desk::new();
    desk.write("daily.toml", "[[section]]\ncount = 4");
    desk.shell("ulimit -d 100000; \"$PRESS\" daily --threads 2 --date 2021-01-01 --days 1000").exits(0);
    assert_eq!(desk.list("daily").len(), 1003);
}
