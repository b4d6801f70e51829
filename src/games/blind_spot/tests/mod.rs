mod advice;
mod bare_room;
mod built_in;
mod campaign;
mod gadgets;
mod other_ways;
mod rocks;
mod rules;
