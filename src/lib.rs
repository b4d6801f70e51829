//! x
pub mod collision;
mod games;
pub mod geometry;
mod lab;
mod level;
mod replay;
mod scenes;
mod storage;
mod survey;
mod text;
mod world;
