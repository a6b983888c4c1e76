//! Making puzzles: fill a grid, carve clues out of it, and keep those that meet a recipe.

mod attempt;
mod batch;
mod cages;
mod carve;
mod fill;
mod judge;
mod patience;
mod recipe;
mod regions;
mod toolkit;

pub(crate) use batch::{Batch, Drawn, Ledger};
pub(crate) use recipe::{Recipe, Request};

#[cfg(test)]
mod tests;
