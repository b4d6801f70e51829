mod faces;
mod formats;
mod large_files;
mod lines;
mod outlines;
mod reading;
mod sample;
mod writing;
