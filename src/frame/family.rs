//! Finds a family by name or by file, and picks its face for each weight.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Source, Stretch, Style};

use super::font_file::FontFile;
use super::{Face, Weight};
use crate::error::{Error, Result};
use crate::names;
use crate::world::World;

pub(super) struct Family {
    pub name: String,
    /// Never empty.
    faces: Vec<FaceInfo>,
    /// The file that holds the faces, if they are not installed.
    file: Option<FontFile>,
}

impl Family {
    /// `font` is a file's path from `folder`, or an installed family's name.
    pub fn named(world: &dyn World, font: &str, folder: &Path) -> Result<Self> {
        let path = folder.join(font);
        let extension = path.extension().unwrap_or_default();
        let is_file =
            ["ttf", "otf", "ttc"].iter().any(|known| extension.eq_ignore_ascii_case(known)) || world.is_file(&path);
        if is_file { Self::in_file(world, &path) } else { Self::in_database(font, world.installed_fonts()) }
    }

    /// Every family, in order of name.
    pub fn all(database: &Database) -> Vec<Self> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for face in database.faces() {
            by_name.entry(family_name(face)).or_default().push(face.clone());
        }
        by_name.into_iter().map(|(name, faces)| Self { name: name.to_owned(), faces, file: None }).collect()
    }

    /// A collection gives the family of its first face.
    fn in_file(world: &dyn World, path: &Path) -> Result<Self> {
        let file = FontFile::read(world, path)?;
        // Before fontdb sees it, because that trusts a collection's count of its faces.
        let first = file.face(0)?;
        let mut database = Database::new();
        database.load_font_source(Source::Binary(Arc::clone(&file.data)));
        let Some(name) = database.faces().min_by_key(|face| face.index).map(family_name) else {
            return Err(Error::new(format!("cannot use the font {}: its names are missing", first.label()))
                .help("use another copy of it, or another font"));
        };
        Ok(Self { file: Some(file), ..Self::in_database(name, &database)? })
    }

    fn in_database(name: &str, database: &Database) -> Result<Self> {
        let is_named =
            |face: &&FaceInfo| face.families.iter().any(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let faces: Vec<_> = database.faces().filter(is_named).cloned().collect();
        if faces.is_empty() {
            let mut known: Vec<_> = database.faces().map(family_name).collect();
            known.sort_unstable();
            known.dedup();
            let guess = names::nearest(name, &known).map(|near| format!("did you mean \"{near}\"? Otherwise "));
            return Err(Error::new(format!("no font family called \"{}\" is installed", names::shorten(name))).help(
                format!("{}install it, or give the path of a .ttf, .otf or .ttc file", guess.unwrap_or_default()),
            ));
        }
        Ok(Self { name: name.to_owned(), faces, file: None })
    }

    /// The face nearest to the weight. Ties go by name and path, since a folder lists its files in any order.
    pub fn suiting(&self, weight: Weight) -> &FaceInfo {
        let boldness = if weight == Weight::Bold { fontdb::Weight::BOLD } else { fontdb::Weight::NORMAL };
        let nearest = self.faces.iter().min_by_key(|&face| {
            let wrong_slant = (face.style != Style::Normal) != (weight == Weight::Italic);
            let stretch = face.stretch.to_number().abs_diff(Stretch::Normal.to_number());
            (
                wrong_slant,
                stretch,
                face.weight.0.abs_diff(boldness.0),
                &face.post_script_name,
                path_of(face),
                face.index,
            )
        });
        nearest.expect("a family has a face")
    }

    /// A face for each of `weights`. Those that share one get the same `Arc`, so that it is embedded once.
    pub fn load(&self, world: &dyn World, weights: &[Weight]) -> Result<Vec<Arc<Face>>> {
        let mut loaded: Vec<(fontdb::ID, Arc<Face>)> = Vec::new();
        for &weight in weights {
            let info = self.suiting(weight);
            let face = match (loaded.iter().find(|(id, _)| *id == info.id), &self.file) {
                (Some((_, face)), _) => Arc::clone(face),
                (None, Some(file)) => Arc::new(file.face(info.index)?),
                (None, None) => Arc::new(FontFile::read(world, path_of(info))?.face(info.index)?),
            };
            loaded.push((info.id, face));
        }
        Ok(loaded.into_iter().map(|(_, face)| face).collect())
    }
}

fn family_name(face: &FaceInfo) -> &str {
    face.families.first().map_or(&face.post_script_name, |(name, _)| name)
}

/// Empty for a face in memory.
fn path_of(face: &FaceInfo) -> &Path {
    match &face.source {
        Source::File(path) | Source::SharedFile(path, _) => path,
        Source::Binary(_) => Path::new(""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::font_fixtures;
    use crate::machine::Machine;

    #[test]
    fn a_name_gives_the_face_that_suits_each_weight() {
        let mut database = Database::new();
        database.load_fonts_dir(font_fixtures());
        let faces = Family::in_database("noto sans hebrew", &database).unwrap().load(&Machine, &Weight::ALL).unwrap();
        assert_eq!(faces[1].postscript_name(), "NotoSansHebrew-Bold");
        assert!(Arc::ptr_eq(&faces[0], &faces[2]));
        let error = Family::in_database("Noto Sans Hebrw", &database).err().unwrap();
        assert!(error.to_string().contains("did you mean \"Noto Sans Hebrew\""), "{error}");
    }

    #[test]
    fn an_absent_file_is_not_taken_for_a_family() {
        assert!(
            Family::named(&Machine, "absent.TTF", font_fixtures()).err().unwrap().message().starts_with("cannot read")
        );
    }
}
