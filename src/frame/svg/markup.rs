//! Weighs an SVG's text before usvg reads it, since a few lines can reuse each other without end.

use std::collections::BTreeMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId, ParsingOptions};

use super::refusals::{outside, too_complex, unreadable};
use super::styles::{Styles, sheets_in, steps_to_read};
use crate::error::Result;

/// Weights are in bytes of path data, which other things are counted as.
const MOST_WEIGHT: f64 = 40e6;
const ELEMENT_WEIGHT: f64 = 100.0;
const LETTER_WEIGHT: f64 = 4_000.0;
const DEEPEST: usize = 100;
const LINKING: [&str; 9] =
    ["use", "image", "feImage", "textPath", "tref", "pattern", "linearGradient", "radialGradient", "filter"];

/// The weight so far of a picture and of those within it.
#[derive(Default)]
pub(super) struct Scales(f64);

impl Scales {
    pub fn add(&mut self, weight: f64) -> Result<()> {
        self.0 += weight;
        if self.0 > MOST_WEIGHT {
            return Err(too_complex("its shapes, text and images come to over 40 MB, counting each reuse"));
        }
        Ok(())
    }

    pub fn add_markup(&mut self, text: &str) -> Result<()> {
        self.add(weight_of_entities(text))?;
        let nodes_limit = (2.0 * MOST_WEIGHT / ELEMENT_WEIGHT) as u32;
        let options = ParsingOptions { allow_dtd: true, nodes_limit, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(unreadable)?;
        let sheets = sheets_in(&document);
        let mut web = Web::of(&document, Styles::read(&sheets)?);
        self.add(web.weigh(document.root(), 0)?.weight)
    }
}

/// The most that entities could add, as they are written out.
fn weight_of_entities(text: &str) -> f64 {
    /// The parser's own limit on the entities within one.
    const MOST_WITHIN: f64 = 255.0;
    let values = text.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let start = declaration.find(['"', '\''])?;
        declaration[start + 1..].split(&declaration[start..=start]).next()
    });
    let longest = values.clone().map(str::len).max().unwrap_or(0);
    let within = if values.clone().any(|value| value.contains('&')) { MOST_WITHIN } else { 1.0 };
    within * longest as f64 * text.matches('&').count() as f64
}

/// An element with all that it holds and refers to.
#[derive(Clone, Copy)]
struct Load {
    weight: f64,
    depth: usize,
}

/// A use of another element.
#[derive(Clone, Copy)]
struct Link<'a> {
    id: &'a str,
    /// A marker is drawn at every corner.
    is_marker: bool,
}

struct Web<'a> {
    by_id: BTreeMap<&'a str, Node<'a, 'a>>,
    styles: Styles<'a>,
    known: rustc_hash::FxHashMap<NodeId, Load>,
}

impl<'a> Web<'a> {
    fn of(document: &'a Document, styles: Styles<'a>) -> Self {
        let mut web = Self { by_id: BTreeMap::new(), styles, known: Default::default() };
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                web.by_id.entry(id).or_insert(node);
            }
        }
        web
    }

    fn weigh(&mut self, node: Node<'a, 'a>, level: usize) -> Result<Load> {
        let known = self.known.get(&node.id()).copied();
        if level + known.map_or(0, |load| load.depth) > DEEPEST {
            return Err(too_complex(&format!("its parts are over {DEEPEST} deep, or refer to each other in a loop")));
        }
        if let Some(load) = known {
            return Ok(load);
        }
        let (properties, steps) = self.styles.of(node)?;
        let mut load = Load { weight: own_weight(node) + steps, depth: 0 };
        for child in node.children().filter(Node::is_element) {
            load.add(self.weigh(child, level + 1)?, 1.0);
        }
        let most_corners = load.weight / 4.0;
        let styled = properties.iter().flat_map(|property| links_in(property.name, property.value));
        for link in links_of(node)?.into_iter().chain(styled) {
            let Some(&target) = self.by_id.get(link.id) else { continue };
            load.add(self.weigh(target, level + 1)?, if link.is_marker { most_corners } else { 1.0 });
        }
        Scales::default().add(load.weight)?;
        self.known.insert(node.id(), load);
        Ok(load)
    }
}

impl Load {
    fn add(&mut self, part: Self, times: f64) {
        self.weight += times * part.weight;
        self.depth = self.depth.max(part.depth + 1);
    }
}

fn own_weight(node: Node) -> f64 {
    let bytes: usize = node.attributes().map(|attribute| attribute.value().len()).sum();
    let is_lettering = ["text", "tspan", "textPath"].contains(&node.tag_name().name());
    let texts = node.children().filter(|child| is_lettering && child.is_text()).filter_map(|child| child.text());
    let letters: usize = texts.map(|text| text.trim().chars().count()).sum();
    let style = node.attribute("style").map_or(0.0, steps_to_read);
    ELEMENT_WEIGHT + bytes as f64 + LETTER_WEIGHT * letters as f64 + style
}

fn links_of<'a>(node: Node<'a, 'a>) -> Result<Vec<Link<'a>>> {
    let tag = node.tag_name().name();
    let mut links = Vec::new();
    for attribute in node.attributes() {
        let value = attribute.value().trim();
        match value.strip_prefix('#') {
            _ if attribute.name() != "href" => links.extend(links_in(attribute.name(), value)),
            _ if !LINKING.contains(&tag) || value.is_empty() || value.starts_with("data:") => {}
            Some(id) => links.push(Link { id, is_marker: false }),
            // Artists leave hidden photos that they traced, so an image is refused only when it is drawn.
            None if tag == "image" || tag == "feImage" => {}
            None => return Err(outside(value)),
        }
    }
    Ok(links)
}

/// Each `url(#id)` in an attribute's value, or in a list of CSS properties.
fn links_in<'a>(attribute: &str, value: &'a str) -> impl Iterator<Item = Link<'a>> + use<'a> {
    let is_of_markers = attribute.starts_with("marker");
    value.split(';').flat_map(move |property| {
        let is_marker = is_of_markers || property.trim_start().starts_with("marker");
        property.split("url(").skip(1).filter_map(move |address| {
            let id = address.split(')').next()?.trim_matches([' ', '"', '\'']).strip_prefix('#')?;
            Some(Link { id, is_marker })
        })
    })
}
