//! The `[fonts]` table, and the texts that the fonts must be able to print.

use super::plan::SectionPlan;
use super::written::Spec;
use crate::error::Result;
use crate::frame::{Fonts, Weight};
use crate::pages::Settings;
use crate::world::World;

pub(super) fn named_fonts(spec: &Spec, world: &dyn World) -> Result<Fonts> {
    let keys = &spec.keys.fonts;
    let mut fonts = Fonts::bundled();
    // The regular font serves all weights, until one of their own goes in front of it.
    let own: [(_, _, &[Weight]); 3] = [
        ("regular", &keys.regular, &Weight::ALL),
        ("bold", &keys.bold, &[Weight::Bold]),
        ("italic", &keys.italic, &[Weight::Italic]),
    ];
    for (key, font, weights) in own {
        let Some(font) = font else { continue };
        let added = fonts.prefer(world, font, spec.folder(), weights);
        added.map_err(|error| spec.places.point_at(&format!("fonts.{key}"), error))?;
    }
    for (index, font) in keys.fallbacks.iter().enumerate() {
        let added = fonts.fall_back_on(world, font, spec.folder());
        added.map_err(|error| spec.places.point_at(&format!("fonts.fallbacks.{index}"), error))?;
    }
    Ok(fonts)
}

/// Those of the spec's own texts that the bundled fonts may lack characters for, a line each.
pub(super) fn texts_of(spec: &Spec, settings: &Settings, sections: &[SectionPlan]) -> String {
    let matter = &settings.matter;
    let mut texts = vec![&settings.title, &spec.keys.cover.blurb];
    texts.extend(spec.keys.labels.values());
    texts.extend(&settings.levels);
    texts.extend([&settings.subtitle, &settings.author, &matter.copyright, &matter.publisher].into_iter().flatten());
    texts.extend(sections.iter().filter_map(|section| section.chapter.title.as_ref()));
    texts.extend(matter.essays.iter().flat_map(|essay| [&essay.title, &essay.markdown]));
    let symbols: Vec<String> = sections.iter().map(|section| section.chapter.symbols.to_string()).collect();
    texts.extend(&symbols);

    let unusual: Vec<&str> = texts.into_iter().map(String::as_str).filter(|text| !text.is_ascii()).collect();
    unusual.join("\n")
}
