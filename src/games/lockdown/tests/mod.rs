mod advice;
mod built_in;
mod controls;
mod rules;
mod settings;
mod small_puzzle;
