//! The work that an SVG's style sheets ask for. Every rule is tried on every element, and one try can take any time.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, Declaration, Element, PseudoClass, Rule, StyleSheet};

use super::refusals::too_complex;
use crate::error::Result;

/// A step is about one try of a plain selector, and weighs as much as a byte of path data.
const MOST_STEPS: f64 = 40e6;
const BYTES_A_STEP: f64 = 200.0;
const STEPS_A_COPY: f64 = 4.0;
/// In bytes. Matching takes a level of the stack for each of a selector's parts.
const LONGEST_SELECTOR: usize = 1_000;

pub(super) fn sheets_in(document: &Document) -> Vec<String> {
    let text_of = |style: Node| style.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
    document.descendants().filter(|node| node.has_tag_name("style")).map(text_of).collect()
}

/// The parser counts lines from the start again after each property.
pub(super) fn steps_to_read(css: &str) -> f64 {
    css.matches([':', ';', ',', '{']).count() as f64 * css.len() as f64 / BYTES_A_STEP
}

pub(super) struct Styles<'a> {
    rules: Vec<Rule<'a>>,
    steps: Steps,
}

impl<'a> Styles<'a> {
    pub fn read(sheets: &'a [String]) -> Result<Self> {
        let count = |mark| sheets.iter().map(|sheet| sheet.matches(mark).count()).sum::<usize>() as f64;
        // Each selector of a list gets a copy of the properties, and each sheet has all the rules sorted again.
        let copies = (count(',') + sheets.len() as f64) * count(':');
        let reading: f64 = sheets.iter().map(|sheet| steps_to_read(sheet)).sum();
        let steps = Steps(Cell::new(reading + STEPS_A_COPY * copies));
        steps.check()?;

        let rules: Vec<Rule> = sheets.iter().flat_map(|sheet| StyleSheet::parse(sheet).rules).collect();
        if rules.iter().any(|rule| rule.selector.to_string().len() > LONGEST_SELECTOR) {
            return Err(too_complex(&format!("a selector in its style sheet is over {LONGEST_SELECTOR} bytes long")));
        }
        Ok(Self { rules, steps })
    }

    /// The properties that the rules give to an element, and the steps that it took to find them.
    pub fn of(&self, node: Node) -> Result<(Vec<Declaration<'a>>, f64)> {
        let before = self.steps.0.get();
        let mut properties = Vec::new();
        for rule in &self.rules {
            if self.steps.take(1.0) && rule.selector.matches(&Counted { node, steps: &self.steps }) {
                let bytes: usize = rule.declarations.iter().map(|given| given.name.len() + given.value.len()).sum();
                self.steps.take(bytes as f64);
                properties.extend_from_slice(&rule.declarations);
            }
        }
        self.steps.check()?;
        Ok((properties, self.steps.0.get() - before))
    }
}

struct Steps(Cell<f64>);

impl Steps {
    /// Whether there is room for more.
    fn take(&self, steps: f64) -> bool {
        self.0.set(self.0.get() + steps);
        self.0.get() <= MOST_STEPS
    }

    fn check(&self) -> Result<()> {
        if self.take(0.0) { Ok(()) } else { Err(too_complex("its style sheet would take too long to apply")) }
    }
}

/// An element that has no relatives once the steps have run out, which ends any search among them.
struct Counted<'a> {
    node: Node<'a, 'a>,
    steps: &'a Steps,
}

impl<'a> Counted<'a> {
    fn next_among(&self, self_and_others: impl Iterator<Item = Node<'a, 'a>>) -> Option<Self> {
        let node = self_and_others.skip(1).take_while(|_| self.steps.take(1.0)).find(Node::is_element)?;
        Some(Self { node, steps: self.steps })
    }
}

impl Element for Counted<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.next_among(self.node.ancestors())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.next_among(self.node.prev_siblings())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.node.attribute(name);
        let searched = self.node.attributes().len() + value.map_or(0, str::len);
        self.steps.take(searched as f64 / 20.0) && value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
