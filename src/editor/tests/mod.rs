mod edits;
mod files;
mod memory;
mod sample;
