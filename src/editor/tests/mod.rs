mod arranging;
mod doorways;
mod drawing;
mod edits;
mod files;
mod memory;
mod sample;
mod underlay;
