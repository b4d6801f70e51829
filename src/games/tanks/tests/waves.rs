//! When and where enemies come in.

use super::range::{arena, play, shown};
use crate::frame::Look;
use crate::games::tanks::bodies::ARRIVAL_TICKS;
use crate::games::tanks::game::{Phase, Tanks};
use crate::games::tanks::model::Model;
use crate::geometry::xy;
use crate::level::TankModel;

fn wreck_all(game: &mut Tanks) {
    for enemy in game.enemies.clone() {
        game.damage_enemy(enemy.tag, enemy.model, 100.0);
    }
    play(game, None, 2);
}

#[test]
fn waves_come_in_order_and_reserves_after_the_last() {
    let mut game = arena(
        "reserves = ['mortar']
        tank = [{ at = [30, 9], model = 'heavy', wave = 7 }, { at = [30, 5], wave = 2 }]",
    );
    for (model, left) in [
        (TankModel::Scout, 3),
        (TankModel::Heavy, 2),
        (TankModel::Mortar, 1),
    ] {
        let models: Vec<_> = game.enemies.iter().map(|enemy| enemy.model).collect();
        assert_eq!(models, [Model::Enemy(model)]);
        assert_eq!(game.enemies_left(), left);
        wreck_all(&mut game);
        assert_eq!(shown(&game, Look::Arrival).len(), usize::from(left > 1));
        play(&mut game, None, ARRIVAL_TICKS);
    }
    assert_eq!(game.phase, Phase::Won);
}

#[test]
fn an_enemy_keeps_away_from_a_post_that_the_player_waits_at() {
    let mut game = arena("tank = [{ at = [30, 5] }, { at = [7, 5], wave = 2 }]");
    wreck_all(&mut game);
    assert_eq!(shown(&game, Look::Arrival)[0].at, xy(30.0, 5.0));
}
