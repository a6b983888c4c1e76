//! The faces of a document, and the order in which each weight tries them.

use std::path::Path;
use std::sync::Arc;

use super::Face;
use super::family::Family;
use crate::error::Result;
use crate::world::World;

const REGULAR: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../fonts/NotoSans-Bold.ttf");
const ITALIC: &[u8] = include_bytes!("../../fonts/NotoSans-Italic.ttf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
    Italic,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Italic];
}

/// A face of the [`Fonts`] that gave the id out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FontId(u32);

#[derive(Clone)]
pub(crate) struct Fonts {
    faces: Vec<Arc<Face>>,
    /// Indexed by weight, and never empty.
    chains: [Vec<FontId>; 3],
}

impl Fonts {
    /// Noto Sans, for Latin, Greek and Cyrillic.
    pub fn bundled() -> Self {
        let mut fonts = Self { faces: Vec::new(), chains: Default::default() };
        let faces = [REGULAR, BOLD, ITALIC].map(|data| Face::new(data, 0).expect("the bundled fonts are valid"));
        fonts.append(&faces.map(Arc::new));
        fonts
    }

    /// Tries `font` first in these weights. It is a file's path from `folder`, or an installed family's name.
    pub fn prefer(&mut self, world: &dyn World, font: &str, folder: &Path, weights: &[Weight]) -> Result<()> {
        let faces = Family::named(world, font, folder)?.load(world, weights)?;
        for (&weight, face) in weights.iter().zip(&faces) {
            let id = self.id_of(face);
            self.chains[weight as usize].insert(0, id);
        }
        Ok(())
    }

    /// Tries `font`, named as for [`Self::prefer`], for whatever the faces so far cannot print.
    pub fn fall_back_on(&mut self, world: &dyn World, font: &str, folder: &Path) -> Result<()> {
        self.append(&Family::named(world, font, folder)?.load(world, &Weight::ALL)?);
        Ok(())
    }

    /// Takes a face for each weight. The regular one backs the others, which often have fewer characters.
    pub(super) fn append(&mut self, faces: &[Arc<Face>]) {
        for weight in Weight::ALL {
            for id in [weight, Weight::Regular].map(|weight| self.id_of(&faces[weight as usize])) {
                let chain = &mut self.chains[weight as usize];
                if !chain.contains(&id) {
                    chain.push(id);
                }
            }
        }
    }

    fn id_of(&mut self, face: &Arc<Face>) -> FontId {
        let index = self.faces.iter().position(|known| Arc::ptr_eq(known, face)).unwrap_or_else(|| {
            self.faces.push(Arc::clone(face));
            self.faces.len() - 1
        });
        FontId(index as u32)
    }

    /// The height of capitals and digits, in ems.
    pub fn cap_height(&self, weight: Weight) -> f32 {
        self.face(self.chain(weight)[0]).cap_height()
    }

    pub fn face(&self, id: FontId) -> &Face {
        &self.faces[id.0 as usize]
    }

    pub(super) fn chain(&self, weight: Weight) -> &[FontId] {
        &self.chains[weight as usize]
    }
}

/// Where the test fonts are.
#[cfg(test)]
pub(crate) fn fixtures() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/fonts"))
}

#[cfg(test)]
impl Fonts {
    /// The faces that print `text`, from left to right.
    pub(super) fn faces_for(&self, text: &str, weight: Weight) -> Vec<String> {
        let mut items = Vec::new();
        self.shape(text, weight).unwrap().place(super::Point::default(), 1.0, super::Ink::BLACK, &mut items);
        let name =
            |item| if let super::Item::Text(run) = item { Some(self.face(run.font).postscript_name()) } else { None };
        items.into_iter().filter_map(name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Machine;

    #[test]
    fn a_preferred_font_leads_only_its_weights() {
        let bundled = Fonts::bundled();
        let mut fonts = bundled.clone();
        fonts.prefer(&Machine, "Hebrew.ttf", fixtures(), &[Weight::Bold]).unwrap();
        assert_eq!(fonts.faces_for("a ", Weight::Bold), ["NotoSans-Bold", "NotoSansHebrew-Regular"]);
        assert_eq!(fonts.faces_for("a ", Weight::Italic), ["NotoSans-Italic"]);
        assert_eq!(bundled.faces_for("a ", Weight::Bold), ["NotoSans-Bold"]);
    }

    #[test]
    fn a_fallback_ends_every_chain() {
        let mut fonts = Fonts::bundled();
        fonts.fall_back_on(&Machine, "Arabic.ttf", fixtures()).unwrap();
        for weight in Weight::ALL {
            assert_eq!(fonts.faces_for("a سهل", weight)[1..], ["NotoSansArabic-Regular"]);
        }
    }

    #[test]
    fn cap_height_comes_from_the_font() {
        assert_eq!(Fonts::bundled().cap_height(Weight::Bold), 0.714);
    }

    #[test]
    fn only_font_data_makes_a_face() {
        assert_eq!(Face::new(BOLD.to_vec(), 0).unwrap().postscript_name(), "NotoSans-Bold");
        assert!(Face::new(BOLD, 1).is_none());
        assert!(Face::new(b"not a font".to_vec(), 0).is_none());
        assert!(Face::new(&BOLD[..100], 0).is_none());
    }
}
