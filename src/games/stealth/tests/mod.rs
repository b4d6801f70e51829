mod alarm;
mod bare_floor;
mod built_in;
mod gadgets;
mod rules;
