mod encodings;
mod helpers;
mod maps;
mod markers;
mod pictures;
