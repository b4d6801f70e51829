//! The broad phase: which bounds meet?
//!
//! Bounds are sorted by size into tiers, each a grid whose cells fit its members. Members of one
//! tier find each other in neighbouring cells, and look up the earlier tiers' members by area.

mod approximate;
mod entry;
mod grid;
mod index;
mod layout;
mod members;
mod pair_filter;
mod pair_search;

pub(crate) use entry::{Entry, Proxy};
pub(crate) use index::Index;
pub(crate) use pair_filter::{ExactTest, PassAll};
