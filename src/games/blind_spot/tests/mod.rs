mod campaign;
mod rules;
