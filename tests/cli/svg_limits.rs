//! An SVG of a few lines can ask for any amount of work. Each is drawn or refused within 1 GB of memory.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::limits::{capped, empty_png, refused};
use crate::support::Desk;

const SQUARE: &str = "<rect width='90' height='90'/>";

fn svg(contents: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>{contents}</svg>")
}

fn desk_with(logo: &str) -> Desk {
    let desk = Desk::new();
    desk.write("logo.svg", logo).write("book.toml", "art.logo = 'logo.svg'\n[[section]]");
    desk
}

#[track_caller]
fn assert_refused(contents: &str, reason: &str) {
    refused(&desk_with(&svg(contents)), "press build book.toml", reason);
}

fn series(count: usize, item: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|index| item(index, index + 1)).collect()
}

fn filtered(attributes: &str, steps: &str) -> String {
    format!("<filter id='f' {attributes}>{steps}</filter><rect width='90' height='90' filter='url(#f)'/>")
}

fn embedding(media_type: &str, file: &[u8]) -> String {
    format!("{SQUARE}<image width='9' height='9' href='data:{media_type};base64,{}'/>", BASE64_STANDARD.encode(file))
}

#[test]
fn parts_that_multiply_are_refused() {
    let zigzag = format!("M1 1{}", " L90 2 L3 90".repeat(500));
    let uses = series(4, |one, next| format!("<g id='a{one}'>{}</g>", format!("<use href='#a{next}'/>").repeat(10)));
    let uses = format!("{uses}<path id='a4' d='{zigzag}'/>");
    let idle_links = "fill: url(#gone);".repeat(20);
    let markers = series(4, |one, next| {
        format!(
            "<style>.c{one} {{ {idle_links} <!-- --> marker: url(#m{next}) }}</style>\
             <marker id='m{one}'><path class='c{one}' d='{zigzag}'/></marker>"
        )
    });
    let text = format!("<text y='5'>{}</text>", "word ".repeat(40_000));
    for contents in [&uses, &markers, &text, &embedding("image/svg+xml", svg(&uses).as_bytes())] {
        assert_refused(contents, "over 40 MB, counting each reuse");
    }
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>{}", "x".repeat(100_000), svg(&"&a;".repeat(20_000)));
    refused(&desk_with(&entity), "press build book.toml", "over 40 MB");
    assert_refused("<path d='M5 5 L95 95' stroke='black' stroke-dasharray='0.00001'/>", "over a million");
}

fn classes(count: usize) -> String {
    format!("<style>{}</style>", series(count, |one, _| format!(".c{one}{{fill:red}}")))
}

#[test]
fn style_sheets_that_would_take_too_long_are_refused() {
    let nested = format!("{}{SQUARE}{}", "<g>".repeat(60), "</g>".repeat(60));
    for contents in [
        classes(100_000),
        classes(3_000) + &SQUARE.repeat(20_000),
        format!("<style>x {} {{ fill: red }}</style>{nested}", "g ".repeat(12)),
        format!("<style>{}a {{ {} }}</style>", "a,".repeat(8_000), "b:c;".repeat(8_000)),
    ] {
        assert_refused(&contents, "its style sheet would take too long");
    }
    assert_refused(&format!("<style>{}g {{ fill: red }}</style>", "g+".repeat(600)), "over 1000 bytes");
    assert_refused(&format!("<rect style='{}'/>", "fill:red;".repeat(100_000)), "over 40 MB");
}

#[test]
fn a_drawing_with_a_class_for_each_shape_is_taken() {
    let shapes = series(1_000, |one, _| format!("<rect class='c{one}' x='{}' width='9' height='9'/>", one % 90));
    desk_with(&svg(&(classes(1_000) + &shapes))).ok("build book.toml");
}

#[test]
fn long_chains_and_loops_are_refused() {
    for (count, modulus) in [(20_000, usize::MAX), (3, 3)] {
        let clip =
            |one, next| format!("<clipPath id='c{one}' clip-path='url(#c{})'>{SQUARE}</clipPath>", next % modulus);
        assert_refused(&series(count, clip), "over 100 deep, or refer to each other in a loop");
    }
}

#[test]
fn effects_that_would_take_too_long_are_refused() {
    let tile = format!("<pattern id='p' width='2000' height='2000' patternUnits='userSpaceOnUse'>{SQUARE}</pattern>");
    for contents in [
        format!("{tile}<rect width='90' height='90' fill='url(#p)'/>"),
        filtered("", "<feMorphology operator='dilate' radius='2'/>"),
        filtered("", "<feTurbulence baseFrequency='.05' numOctaves='1000000'/>"),
        format!("{}{SQUARE}{}", "<g opacity='.99'>".repeat(95), "</g>".repeat(95)),
    ] {
        assert_refused(&contents, "would take too long");
    }
    let vast = "<rect x='-1e30' y='-1e30' width='3e30' height='3e30' stroke='red' stroke-width='1e30'/>";
    assert_refused(vast, "beyond its page");
}

#[test]
fn a_costly_effect_is_drawn_with_fewer_pixels_and_warned_of_where_that_shows() {
    let desk = desk_with(&svg(&format!("{}{SQUARE}{}", "<g opacity='.99'>".repeat(25), "</g>".repeat(25))));
    desk.write("book.toml", "cover.image = 'logo.svg'\n[[section]]");
    capped(&desk, "press cover book.toml").exits(0).says(&["logo.svg prints at", "under 300 dpi"]);
}

#[test]
fn no_part_is_left_out_in_silence() {
    let huge = empty_png(20_000);
    assert_refused(&embedding("image/png", &huge), "100 million");
    assert_refused(&embedding("image/png", &huge[..20]), "an image inside it: the image is damaged");
    assert_refused(&embedding("image/bmp", b"BM:\0\0\0"), "an image inside it: not a PNG");
    assert_refused(&format!("{SQUARE}<use href='other.svg#r'/>"), "outside itself");
    assert_refused("<rect width='90' height='90' opacity='0.0001'/>", "draws nothing");
}

#[test]
fn a_hidden_link_to_a_photo_that_was_traced_does_no_harm() {
    desk_with(&svg(&format!("{SQUARE}<g display='none'><image width='9' height='9' href='gone.jpg'/></g>")))
        .ok("build book.toml");
}

#[test]
fn many_translucent_symbols_take_little_memory() {
    let desk = Desk::new();
    for index in 0..16 {
        let place = format!("x='{}' y='{}'", index % 4 * 15, index / 4 * 15);
        desk.write(&format!("{index}.svg"), svg(&format!("<rect {place} width='50' height='50' opacity='.8'/>")));
    }
    let names: Vec<_> = (0..16).map(|index| format!("{index}.svg")).collect();
    desk.write("book.toml", format!("[[section]]\nsize = 16\nsymbols = {names:?}"));
    capped(&desk, "press build book.toml").exits(0);
    assert!(desk.bytes("book.pdf").len() < 1_000_000);
}
