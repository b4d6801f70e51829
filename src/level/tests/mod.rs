mod formats;
mod lines;
mod reading;
mod sample;
mod writing;
