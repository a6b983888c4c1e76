//! Making puzzles: fill a grid, carve clues out of it, and keep those that meet a recipe.

mod attempt;
mod batch;
mod cages;
mod carve;
mod carving;
mod fill;
mod patience;
mod recipe;
mod regions;
mod technique_set;

pub(crate) use batch::{Batch, Drawn, Ledger};
pub(crate) use recipe::{Recipe, Request};

#[cfg(test)]
mod tests;
