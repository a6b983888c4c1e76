//! Printers' rules: the built-in profiles, and a spec's overrides.

use super::keys::{PrinterKeys, Stock};
use super::toml_file::TomlFile;
use crate::error::{Error, Result};
use crate::names;
use crate::pages::{Binding, INCH, Length, Paper, Profile};

macro_rules! built_in {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../../config/profiles/", $name, ".toml")))),+] };
}

const BUILT_IN: &[(&str, &str)] = built_in!("home", "booklet", "kdp", "ingramspark", "lulu");

impl PrinterKeys {
    /// A rule that no printer has is a slip, such as inches for millimetres, and would be blamed on something else later.
    fn check(&self, trim: Paper) -> Result<()> {
        let widest_inside = self.inside_margins.iter().flatten().map(|tier| tier.margin.0).reduce(f32::max).map(Length);
        let lengths = [
            ("printer.margin", self.margin, 3.0 * INCH),
            ("printer.inside_margins", widest_inside, 3.0 * INCH),
            ("printer.smallest_type", self.smallest_type, 36.0),
            ("printer.thinnest_line", self.thinnest_line, 3.0),
            ("printer.spine_per_page", self.spine_per_page, 3.0),
            ("printer.cream_spine_per_page", self.cream_spine_per_page, 3.0),
            ("printer.spine_extra", self.spine_extra, 2.0 * INCH),
            ("printer.spine_clearance", self.spine_clearance, INCH),
            ("printer.bleed", self.bleed, 2.0 * INCH),
            ("printer.barcode", self.barcode.map(|size| Length(size.width.max(size.height))), trim.width),
        ];
        if let Some((key, _, most)) =
            lengths.into_iter().find(|(_, given, most)| given.is_some_and(|given| given.0 > *most))
        {
            return Err(Error::new(format!("`{key}` is over the limit of {most:.0} pt"))
                .help("check its unit: in, mm, cm or pt")
                .blame(key));
        }
        if self.lightest_grey_percent > Some(100) {
            return Err(Error::new("a grey cannot be over 100 percent")
                .help("printers ask for about 10")
                .blame("printer.lightest_grey_percent"));
        }
        Ok(())
    }
}

pub(super) fn load_profile(name: &str, own: &PrinterKeys, trim: Paper) -> Result<Profile> {
    own.check(trim)?;
    let text = names::choose("profile", name, BUILT_IN.iter().copied()).map_err(|error| error.blame("page.profile"))?;
    let base: PrinterKeys = TomlFile::new(name, text).parse()?;
    macro_rules! rule {
        ($key:ident) => {
            own.$key.clone().or(base.$key.clone())
        };
    }
    let points = |length: Option<Length>| length.map_or(0.0, |length| length.0);
    let or_no_limit = |count: Option<u16>| count.map_or(usize::MAX, usize::from);

    let stock = rule!(paper).unwrap_or_default();
    let is_trim = |other: Paper| (other.width - trim.width).abs() < 1.0 && (other.height - trim.height).abs() < 1.0;
    let limits = rule!(page_limits).unwrap_or_default().into_iter();
    let limits =
        limits.filter(|limit| limit.paper.is_none_or(|paper| paper == stock) && limit.trim.is_none_or(is_trim));
    let mut inside_margins: Vec<_> =
        rule!(inside_margins).into_iter().flatten().map(|tier| (usize::from(tier.up_to), tier.margin.0)).collect();
    inside_margins.sort_by_key(|&(most, _)| most);
    if inside_margins.is_empty() {
        inside_margins.push((usize::MAX, points(rule!(margin))));
    }
    let binding = rule!(binding).unwrap_or_default();
    let page_multiple = usize::from(rule!(page_multiple).unwrap_or(1));
    if page_multiple == 0 || binding == Binding::Folded && page_multiple % 4 != 0 {
        let error = Error::new(format!("the pages cannot be a multiple of {page_multiple}"));
        return Err(error.help("use 1 or more; a folded booklet needs a multiple of 4").blame("printer.page_multiple"));
    }
    let cream = if stock == Stock::Cream { rule!(cream_spine_per_page) } else { None };
    Ok(Profile {
        name: rule!(name).unwrap_or_default(),
        binding,
        fewest_pages: rule!(fewest_pages).map_or(1, usize::from),
        most_pages: or_no_limit(own.most_pages.or(limits.map(|limit| limit.most).chain(base.most_pages).min())),
        page_multiple,
        last_page_blank: rule!(last_page_blank).unwrap_or(false),
        inside_margins,
        margin: points(rule!(margin)),
        smallest_type: points(rule!(smallest_type)),
        thinnest_line: points(rule!(thinnest_line)),
        lightest_grey: f32::from(rule!(lightest_grey_percent).unwrap_or(0)) / 100.0,
        blank_run: or_no_limit(rule!(blank_run)),
        blank_run_at_end: or_no_limit(rule!(blank_run_at_end)),
        plain_file: rule!(plain_file).unwrap_or(false),
        smallest_trim: rule!(smallest_trim),
        largest_trim: rule!(largest_trim),
        spine_per_page: own.spine_per_page.or(cream).or(base.spine_per_page).map(|length| length.0),
        spine_extra: points(rule!(spine_extra)),
        spine_text_from: or_no_limit(rule!(spine_text_from)),
        spine_clearance: points(rule!(spine_clearance)),
        bleed: points(rule!(bleed)),
        barcode: rule!(barcode),
    })
}
