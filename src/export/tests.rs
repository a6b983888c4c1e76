//! Gives the same frames to each back end.

use std::io::Cursor;
use std::sync::Arc;

use hayro::hayro_syntax::Pdf;
use quick_xml::events::Event;

use super::{to_png, to_svg, write_pdf};
use crate::frame::*;
use crate::machine::Machine;
use crate::progress::Silent;

struct OnePage(Frame, Fonts);

impl Document for OnePage {
    fn fonts(&self) -> &Fonts {
        &self.1
    }

    fn info(&self) -> DocumentInfo {
        DocumentInfo::default()
    }

    fn page_count(&self) -> usize {
        1
    }

    fn draw_page(&self, _: usize) -> Result<Frame, crate::Error> {
        Ok(self.0.clone())
    }
}

impl OnePage {
    fn new(items: Vec<Item>) -> Self {
        Self(Frame { width: 300.0, height: 200.0, items }, fonts())
    }

    fn pdf(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        write_pdf(self, &mut bytes, &Silent).unwrap();
        bytes
    }

    /// The PDF's pixels on white, one to a point.
    fn rendered(&self) -> Vec<[u8; 3]> {
        let (pdf, cache) = (Pdf::new(self.pdf()).unwrap(), hayro::RenderCache::new());
        let image =
            hayro::render(&pdf.pages()[0], &cache, &Default::default(), &Default::default(), &Default::default());
        image.data().iter().map(|pixel| [pixel.r, pixel.g, pixel.b].map(|channel| channel + (255 - pixel.a))).collect()
    }
}

fn fonts() -> Fonts {
    let mut fonts = Fonts::bundled();
    for file in ["CJK.ttc", "Hebrew.ttf"] {
        fonts.fall_back_on(&Machine, file, font_fixtures()).unwrap();
    }
    fonts
}

fn text(text: &str) -> Vec<Item> {
    let mut items = Vec::new();
    fonts().shape(text, Weight::Italic).unwrap().place(Point::new(0.0, 30.0), 36.0, Ink::BLACK, &mut items);
    items
}

fn square(left: f32, ink: Ink) -> Item {
    Item::Path(Path::filled(path::rectangle(Rect::new(left, 0.0, 20.0, 20.0)), ink))
}

fn turned() -> OnePage {
    let ring =
        Path::stroked(path::circle(Point::default(), 15.0), Stroke { dash: Some((9.0, 4.0)), ..Stroke::black(4.0) });
    let stamp = Arc::new(Stamp { bounds: Rect::new(-17.0, -17.0, 34.0, 34.0), paths: vec![ring] });
    let mut members = text("Rg 数独");
    members.push(Item::Stamp(Point::new(30.0, 70.0), stamp));
    members.push(Item::Group(Transform::new(Point::new(90.0, 50.0), 90.0), vec![square(0.0, Ink::Grey(0.5))]));
    let group = Item::Group(Transform::new(Point::new(100.0, 20.0), 30.0), members);
    OnePage::new(vec![square(0.0, Ink::Grey(0.2)), group, square(30.0, Ink::BLACK)])
}

#[test]
fn png_and_pdf_agree() {
    let page = turned();
    let png = image::load_from_memory(&to_png(&page.0, &page.1, 72).unwrap()).unwrap().into_bytes();
    let pdf = page.rendered();
    assert_eq!(png.len(), pdf.len());
    assert!(png.iter().filter(|&&grey| grey < 100).count() > 1000);
    // The two smooth edges and measure dashes a little differently.
    let differing: Vec<_> =
        (0..png.len()).filter(|&at| png[at].abs_diff(pdf[at][0]) > 128).map(|at| (at % 300, at / 300)).collect();
    assert!(differing.len() < 20, "{differing:?}");
}

#[test]
fn a_png_states_its_resolution_and_has_a_limit() {
    let OnePage(frame, fonts) = turned();
    let reader = png::Decoder::new(Cursor::new(to_png(&frame, &fonts, 100).unwrap())).read_info().unwrap();
    let info = reader.info();
    assert_eq!((info.size(), info.color_type), ((417, 278), png::ColorType::Grayscale));
    assert_eq!(info.pixel_dims.unwrap().xppu, 3937);
    assert!(to_png(&frame, &fonts, 3000).unwrap_err().to_string().contains("lower --dpi"));
    assert!(to_png(&frame, &fonts, 0).is_err());
}

#[test]
fn svg_text_stays_text() {
    const MARKUP: &str = r#""/><b>&amp;']]>"#;
    let OnePage(mut frame, fonts) = turned();
    frame.items.extend(text(&format!("{MARKUP}חידה")));
    let svg = String::from_utf8(to_svg(&frame, &fonts).unwrap()).unwrap();
    assert!(svg.contains(r#"width="300pt" height="200pt" viewBox="0 0 300 200""#));
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(&svg), 0);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => {
                assert!(tag.attributes().all(|attribute| attribute.is_ok()));
                depth += 1;
            }
            Event::End(_) => depth -= 1,
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(depth, 0);
    let labels = svg.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let labels: Vec<_> = labels.map(|label| quick_xml::escape::unescape(label).unwrap()).collect();
    assert_eq!(labels, ["Rg ", "数独", MARKUP, "חידה"]);
}

#[test]
fn an_unturned_group_is_a_plain_move_and_greys_stay_grey() {
    let group = Item::Group(Transform::new(Point::new(10.0, 30.0), 0.0), vec![square(0.0, Ink::BLACK)]);
    let pdf = lopdf::Document::load_mem(&OnePage::new(vec![group]).pdf()).unwrap();
    let stream = pdf.get_object(pdf.get_page_contents(pdf.get_pages()[&1])[0]).unwrap().as_stream().unwrap();
    assert!(stream.decompressed_content().unwrap().starts_with(b"q 1 0 0 1 10 170 cm\n0 g\n"));
}

#[test]
fn colours_and_images_reach_the_pdf() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["cover.png", "cover.jpg"] {
        let path = folder.path().join(name);
        let red_over_blue = |_, y| image::Rgb(if y < 16 { [255, 0, 0] } else { [0, 0, 255] });
        image::RgbImage::from_fn(32, 32, red_over_blue).save(&path).unwrap();
        let image = Item::Image(Rect::new(100.0, -20.0, 300.0, 120.0), Arc::new(Image::read(&Machine, &path).unwrap()));
        let page = OnePage::new(vec![square(0.0, Ink::Colour([1, 128, 254])), image]);
        let pixels = page.rendered();
        for (x, y, expected) in
            [(9, 9, [1, 128, 254]), (200, 9, [255, 0, 0]), (200, 90, [0, 0, 255]), (200, 110, [255; 3])]
        {
            let found = pixels[y * 300 + x];
            assert!(std::iter::zip(found, expected).all(|(one, other)| one.abs_diff(other) < 4), "{name}: {found:?}");
        }
        assert!(to_svg(&page.0, &page.1).is_err() && to_png(&page.0, &page.1, 72).is_err());
    }
}
