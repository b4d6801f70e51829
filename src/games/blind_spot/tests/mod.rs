mod bare_room;
mod campaign;
mod gadgets;
mod rocks;
mod rules;
