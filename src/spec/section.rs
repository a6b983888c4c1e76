//! One section of a spec, resolved.

use std::path::PathBuf;
use std::sync::Arc;

use super::resolve::short_text;
use super::{MOST_PUZZLES, Section, Spec};
use crate::error::{Error, Result};
use crate::formats::read_file;
use crate::formats::record::{Rating, SectionKeys};
use crate::generate::{Recipe, Request};
use crate::grid::{Kind, Size, Symbols, Variant};
use crate::logic::Ladder;
use crate::names::{self, counted};
use crate::pages::{Chapter, PerPage};

pub(crate) struct SectionPlan {
    pub chapter: Chapter,
    /// None for all that a source file holds.
    pub count: Option<usize>,
    pub keys: SectionKeys,
    pub supply: Supply,
}

pub(crate) enum Supply {
    Generated(Box<Recipe>),
    File(SourceFile),
}

pub(crate) struct SourceFile {
    pub path: PathBuf,
    /// For a file that does not say.
    pub variant: Option<Variant>,
    /// Whether the spec chose the kind, so that puzzles of another are passed over and not a mistake.
    pub filters_kind: bool,
}

impl SectionPlan {
    pub fn source(&self) -> Option<&SourceFile> {
        match &self.supply {
            Supply::File(source) => Some(source),
            Supply::Generated(_) => None,
        }
    }
}

impl Spec {
    /// `room` is how many more puzzles the book may hold.
    pub fn section_plan(&self, section: &Section, ladder: &Arc<Ladder>, room: usize) -> Result<SectionPlan> {
        let count = section.count.or(section.source.is_none().then_some(1));
        if count == Some(0) {
            let error = Error::new("a section needs at least one puzzle");
            return Err(error.help("raise `count`, or remove the section").blame("count"));
        }
        if count > Some(room as u64) {
            return Err(Error::new(format!("a book holds at most {}", counted(MOST_PUZZLES, "puzzle")))
                .help(format!("set `count` to {room} or less, or split the book into volumes that `avoid` each other"))
                .blame("count"));
        }
        let (supply, keys) = match &section.source {
            None => section.recipe(ladder).map(|(recipe, keys)| (Supply::Generated(Box::new(recipe)), keys))?,
            Some(source) => section.file(self.folder.join(source), ladder)?,
        };
        let (kind, symbols) = (Kind::new(keys.size, keys.variant)?, section.symbols.clone().unwrap_or_default());
        symbols.check(kind)?;
        let per_page = section.per_page.or(self.keys.page.per_page).unwrap_or(PerPage::ONE);
        let suits_cut_outs = kind.size == Size::FOUR && per_page == PerPage::ONE;
        if section.cut_outs == Some(true) && !suits_cut_outs {
            return Err(Error::new("tiles to cut out need a 4×4 with a page to itself")
                .help("set size = 4 and per_page = 1")
                .blame("cut_outs"));
        }
        let chapter = Chapter {
            cut_outs: section.cut_outs.unwrap_or(suits_cut_outs && symbols == Symbols::Shapes),
            symbols,
            title: short_text("title", &section.title)?,
            kind,
            per_page,
            pencil_marks: section.pencil_marks,
        };
        Ok(SectionPlan { chapter, count: count.map(|count| count as usize), keys, supply })
    }
}

impl Section {
    /// The recipe for this section's puzzles, and the keys under which the record files them.
    pub fn recipe(&self, ladder: &Arc<Ladder>) -> Result<(Recipe, SectionKeys)> {
        let kind = Kind::new(self.size.unwrap_or(Size::NINE), self.variant.unwrap_or_default())?;
        self.symbols.iter().try_for_each(|symbols| symbols.check(kind))?;
        let level = self.level.as_deref().map(|name| ladder.level_named(name)).transpose();
        let (symmetry, clues, needs) = (self.symmetry.unwrap_or_default(), self.clues, self.needs);
        let level = level.map_err(|error| error.blame("level"))?;
        let recipe = Recipe::new(Request {
            kind,
            ladder: ladder.clone(),
            level,
            symmetry,
            clues,
            needs,
            spells: self.word().is_some(),
        })?;
        let keys = SectionKeys { clues: recipe.unusual_clues(), ..self.keys(kind, Some(recipe.level_name()), ladder) };
        Ok((recipe, keys))
    }

    fn file(&self, path: PathBuf, ladder: &Ladder) -> Result<(Supply, SectionKeys)> {
        let steering = [
            ("symmetry", self.symmetry.is_some()),
            ("clues", self.clues.is_some()),
            ("needs", self.needs.is_some()),
            ("symbols", self.word().is_some()),
        ];
        if let Some((key, _)) = steering.into_iter().find(|&(_, given)| given) {
            return Err(Error::new(format!("`{key}` steers generation, and this section's puzzles come from a file"))
                .help(format!("remove `{key}`; only `level`, `size` and `count` choose among a file's puzzles"))
                .blame(key));
        }
        let levels = ladder.levels.iter().map(|level| &*level.name).chain([Rating::BEYOND]).map(|name| (name, name));
        let level = self.level.as_deref().map(|name| names::choose("level", name, levels)).transpose();
        let level = level.map_err(|error| error.blame("level"))?;

        let first = read_file(&path, self.variant).and_then(|mut puzzles| puzzles.next().transpose());
        let first = first.map_err(|error| error.blame("source"))?.map_or(Kind::NINE, |found| found.puzzle.kind());
        let kind = Kind { size: self.size.unwrap_or(first.size), variant: self.variant.unwrap_or(first.variant) };
        Ok((
            Supply::File(SourceFile {
                path,
                variant: self.variant,
                filters_kind: self.size.is_some() || self.variant.is_some(),
            }),
            self.keys(kind, level, ladder),
        ))
    }

    fn word(&self) -> Option<&str> {
        self.symbols.as_ref()?.word()
    }

    fn keys(&self, kind: Kind, level: Option<&str>, ladder: &Ladder) -> SectionKeys {
        SectionKeys {
            level: level.map(str::to_owned),
            size: kind.size,
            variant: kind.variant,
            symmetry: self.symmetry.unwrap_or_default(),
            clues: None,
            needs: self.needs.map(|technique| technique.name().to_owned()),
            source: self.source.clone(),
            ladder: ladder.name.clone(),
            symbols: self.word().map(str::to_owned),
        }
    }
}
