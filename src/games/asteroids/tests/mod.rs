mod bosses;
mod bots;
mod cards;
mod helpers;
mod radar;
mod rules;
mod whole_games;
