//! A bare arena to try one rule in.

use crate::collision::Tag;
use crate::frame::{EffectKind, Ink, Look, Note, Stroke, Thing};
use crate::games::tanks::game::Tanks;
use crate::geometry::{DVec2, deg};
use crate::input::{Button, Buttons, Input};
use crate::level::Source;
use crate::scene::Scene;

/// The player is at (5, 5) facing +x, with no shield.
pub fn arena(rest: &str) -> Tanks {
    let text = format!("format = 2\ngame = 'tanks'\nsize = [38, 14]\nstart = [5, 5]\n{rest}");
    let level = Source::parse(text.as_bytes()).unwrap().level;
    let mut game = Tanks::new([level].into(), 0, 1);
    game.player.shielded_until = 0;
    game
}

/// With an enemy at (12, 5) that faces the player.
pub fn duel(model: &str, walls: &str) -> (Tanks, Tag) {
    let mut game = arena(&format!(
        "tank = [{{ at = [12, 5], model = '{model}' }}]\n{walls}"
    ));
    let enemy = game.enemies[0].tag;
    game.world.get_mut(enemy).unwrap().look_toward(deg(180.0));
    (game, enemy)
}

/// The enemy neither moves nor fires, and a second wave keeps the fight going.
pub fn dummy(model: &str, aim: f64, walls: &str) -> (Tanks, Tag) {
    let mut game = arena(&format!(
        "tank = [{{ at = [12, 5], model = '{model}' }}, {{ at = [36, 12], wave = 2 }}]\n{walls}"
    ));
    let enemy = game.enemies.remove(0).tag;
    game.world.get_mut(enemy).unwrap().look_toward(deg(aim));
    (game, enemy)
}

pub fn screen_of(material: &str) -> String {
    format!("wall = [{{ rect = [8.5, 2.5, 1, 5], material = '{material}' }}]")
}

pub fn play(game: &mut Tanks, button: Option<Button>, ticks: u32) {
    let mut input = Input::default();
    if let Some(button) = button {
        input.held = Buttons::default().with(button, true);
    }
    for _ in 0..ticks {
        game.step(&input);
    }
}

pub fn remove_player(game: &mut Tanks) {
    game.world.remove(game.player.tank.take().unwrap());
    game.player.respawn_at = u32::MAX;
}

/// Fires once, and waits.
pub fn shoot(game: &mut Tanks, ticks: u32) {
    play(game, Some(Button::Fire), 1);
    play(game, None, ticks);
}

pub fn health(game: &Tanks, tag: Tag) -> f64 {
    game.world.get(tag).map_or(0.0, |tank| tank.health)
}

pub fn shown(game: &Tanks, look: Look) -> Vec<Thing> {
    let mut things = game.frame().things;
    things.retain(|thing| thing.look == look);
    things
}

pub fn shows_red_line(game: &Tanks) -> bool {
    let is_line = |note: &Note| matches!(note, Note::Path(_, Stroke::Aim, Ink::Alarm));
    game.frame().notes.iter().any(is_line)
}

pub fn effects(game: &Tanks, kind: EffectKind) -> Vec<DVec2> {
    let effects = game.frame().effects.into_iter();
    let wanted = effects.filter(|effect| effect.kind == kind);
    wanted.map(|effect| effect.at).collect()
}
