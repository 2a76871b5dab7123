//! The one solver. It works from open numbers and the mine total, and from nothing else.
//!
//! [`Knowledge`] settles what one or two numbers decide, which is nearly everything. What is left
//! is the [`Frontier`]: independent regions, each compiled to a diagram of all the ways to fill
//! it. The diagrams alone show what chains of numbers decide; weighed against the mine total,
//! they give a [`LayoutCount`] of exact odds.

mod budget;
mod diagram;
mod estimate;
mod frame;
mod frontier;
mod knowledge;
mod layout_count;
mod local;
mod weight;

pub(crate) use budget::Budget;
pub(crate) use estimate::estimate;
pub(crate) use frame::{Frame, Patch, Spot};
pub(crate) use frontier::Frontier;
pub(crate) use knowledge::{Fact, Knowledge};
pub(crate) use layout_count::LayoutCount;
pub(crate) use local::Local;
pub(crate) use weight::Weight;
