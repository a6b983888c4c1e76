//! Every candidate of one cell, or every place for a digit in one house, leads by a chain to the same removal.

use super::{Definition, Properties};
use crate::grid::symbol_of;
use crate::logic::finds::{Finds, Link, Reason};
use crate::logic::patterns::chains::{Implications, Links, claim, claims};
use crate::logic::patterns::digit_list;
use crate::logic::{Board, Candidate};
use crate::names;

pub(super) const DEFINITION: Definition =
    Definition { name: "forcing-chain", effort: 12.0, properties: Properties::NONE, find };

/// Candidates of which one must be true: a cell's, or a digit's in the house.
struct Choice {
    house: Option<usize>,
    options: Vec<Candidate>,
    nodes: Vec<usize>,
}

fn find(board: &Board, finds: &mut Finds) {
    let geometry = board.geometry;
    let mut implications = Implications::new(board, Links::ALL);
    let in_cells = board.empty().iter().map(|cell| (None, board.candidates_among([cell], geometry.digits()).collect()));
    let in_houses = geometry.houses.iter().enumerate().flat_map(|(index, house)| {
        let places = move |digit| house.cells_at(board.spots(index, digit)).map(|cell| (cell, digit)).collect();
        board.missing(index).digits().map(move |digit| (Some(index), places(digit)))
    });
    let choice = |(house, options): (_, Vec<Candidate>)| {
        let nodes = options.iter().map(|&option| implications.node_of(option)).collect();
        (options.len() > 1).then_some(Choice { house, options, nodes })
    };
    let choices: Vec<Choice> = in_cells.chain(in_houses).filter_map(choice).collect();

    // As with other chains, only the shortest are reported.
    while finds.is_empty() && implications.lengthen() {
        for choice in &choices {
            for target in implications.denied_by_all(&choice.nodes) {
                finds.remove([target], || reason(board, &implications, choice, target));
            }
        }
    }
}

fn reason(board: &Board, implications: &Implications, choice: &Choice, target: Candidate) -> Reason {
    let geometry = board.geometry;
    let (cell, digit) = choice.options[0];
    let mut reason = Reason::new(String::new(), []).in_houses(choice.house);
    reason.text = match choice.house {
        None => format!("{} is {}.", geometry.cell_name(cell), digit_list(board.candidates(cell), "or")),
        Some(house) => {
            let cells = names::join(choice.options.iter().map(|&(cell, _)| geometry.cell_name(cell)), "or");
            format!("In {}, {} is in {cells}.", geometry.houses[house], symbol_of(digit))
        }
    };
    for &option in &choice.options {
        let chain = [implications.chain(option, target), vec![target]].concat();
        reason.text +=
            &format!(" If {}, then {}.", claim(board, option, true), names::join(claims(board, &chain), "and"));
        let branch = [&[option], &chain[..chain.len() - 1]].concat();
        let links = branch
            .windows(2)
            .enumerate()
            .map(|(index, ends)| Link { ends: [ends[0], ends[1]], strong: index % 2 == 1 });
        reason.links.extend(links);
        reason.pattern.extend(branch);
    }
    reason
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::position::Position;

    #[test]
    fn clears_what_every_candidate_of_a_cell_denies() {
        let position = Position::open()
            .holding("r1c1", "123")
            .holding("r1c5", "19")
            .holding("r5c1", "29")
            .holding("r1c9", "34")
            .holding("r5c9", "49");
        assert_eq!(position.finds(Technique::FORCING_CHAIN), "r5c5-9");
    }

    #[test]
    fn ignores_a_cell_with_one_branch_that_leads_nowhere() {
        let position = Position::open().holding("r1c1", "123").holding("r1c5", "19").holding("r5c1", "29");
        assert_eq!(position.finds(Technique::FORCING_CHAIN), "");
    }
}
