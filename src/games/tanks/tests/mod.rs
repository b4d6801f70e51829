mod arenas;
mod bots;
mod enemies;
mod range;
mod shells;
mod waves;
