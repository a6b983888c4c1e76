//! Some techniques, and how much of them a fast path covers.

use crate::grid::{Kind, Variant};
use crate::logic::Technique;
use crate::solve::nine::Reach;

#[derive(Clone)]
pub(super) struct Toolkit {
    pub techniques: Vec<Technique>,
    pub reach: Option<Reach>,
    /// Whether `reach` is all that the techniques can do.
    pub exact: bool,
    /// Those that can prove that there is one solution.
    pub proving: Vec<Technique>,
}

impl Toolkit {
    pub fn new(techniques: &[Technique], kind: Kind) -> Self {
        let techniques: Vec<_> = techniques.iter().copied().filter(|technique| technique.applies_to(kind)).collect();
        // The general solver has fast paths only for singles.
        let exists = |reach| kind == Kind::NINE || reach <= Reach::Singles;
        let reach = Reach::ALL.into_iter().rfind(|&reach| exists(reach) && can_do_all_of(reach, &techniques));
        let is_covered = reach.is_some_and(|reach| techniques.iter().all(|technique| technique.is_done_by(reach)));
        Self {
            exact: is_covered && kind.variant != Variant::Killer,
            reach,
            proving: techniques.iter().copied().filter(|technique| !technique.assumes_uniqueness()).collect(),
            techniques,
        }
    }

    /// The rest of the techniques, if they start with all the basics and the bitboards can stand in for those.
    pub fn past_basics(&self) -> Option<&[Technique]> {
        let is_fast = |technique: &Technique| technique.fast_path().is_some();
        let basics = self.techniques.iter().take_while(|technique| is_fast(technique)).count();
        let harder = &self.techniques[basics..];
        (self.reach == Some(Reach::Pairs) && !harder.iter().any(is_fast)).then_some(harder)
    }
}

/// Whether the techniques find everything that the fast path does.
fn can_do_all_of(path: Reach, techniques: &[Technique]) -> bool {
    // Hidden singles include the two plainest kinds, so a ladder need not list those.
    let is_implied = |technique: Technique| path >= Reach::Singles && technique.is_done_by(Reach::BoxSingles);
    let mut needed = Technique::ALL.iter().filter(|technique| technique.is_done_by(path));
    needed.all(|&technique| is_implied(technique) || techniques.contains(&technique))
}
