//! Ways through the built-in rooms other than the pilot's: lazy ones lose, and clever ones win.

use super::built_in::{echo, fly, go, has_won, replanned, rooms, start, tether, wait};
use crate::geometry::{deg, xy};
use crate::level::{Level, PlanStep};
use crate::scene::{Medal, Outcome, Scene};

/// Being killed shows that the plan did not merely walk into a wall.
fn assert_is_killed(level: &Level) {
    let mut game = start(level);
    let log = fly(&mut game);
    assert_eq!(
        game.outcome(),
        Some(Outcome::Caught),
        "{}\n{log}",
        level.name
    );
    assert_eq!(game.room.cores_left(), 0, "{}\n{log}", level.name);
}

fn narrowing(step: PlanStep) -> PlanStep {
    PlanStep {
        fov: Some(deg(10.0)),
        ..step
    }
}

/// Whenever in the last camera's sweep the thief sets out.
fn assert_no_way_skips_the_last_tether(name: &str, ways: &[&[PlanStep]]) {
    let plan = replanned(name, usize::MAX, &[]).mission.plan;
    let kept = plan.iter().rposition(|step| step.tether.is_some()).unwrap();
    for way in ways {
        for seconds in [0.0, 1.5, 3.0, 4.5] {
            let steps = [&[wait(seconds)], *way].concat();
            assert_is_killed(&replanned(name, kept, &steps));
        }
    }
}

#[test]
fn hugging_either_side_of_the_yard_at_once_does_not_win_all_change() {
    for y in [8.1, 11.7] {
        let steps = [
            go(3.8, 8.4),
            go(6.6, 9.3),
            go(8.0, y),
            go(12.0, y),
            go(12.2, 13.9),
            go(12.6, y),
            go(26.0, y),
            go(28.0, 9.3),
            go(30.2, 8.2),
            go(31.0, 3.6),
        ];
        let mut game = start(&replanned("all-change", 0, &steps));
        let log = fly(&mut game);
        assert_eq!(game.outcome(), Some(Outcome::Caught), "{y}\n{log}");
    }
}

#[test]
fn hugging_a_wall_does_not_skip_the_last_tether_of_look_away() {
    let north = [go(17.0, 7.05), go(7.5, 7.05), go(7.3, 6.0), go(2.2, 4.2)];
    let south = [go(14.0, 2.0), go(7.0, 2.4), go(2.2, 4.2)];
    let under_the_camera = [go(13.5, 4.6), go(2.2, 4.2)];
    assert_no_way_skips_the_last_tether("look-away", &[&north, &south, &under_the_camera]);
}

#[test]
fn hugging_a_wall_does_not_skip_the_last_tether_of_bank_shot() {
    let south = [
        go(13.5, 2.0),
        go(11.0, 1.6),
        go(10.5, 0.45),
        go(3.0, 0.45),
        go(2.0, 2.0),
    ];
    let behind_the_desk = [go(10.5, 6.0), go(4.4, 5.7), go(2.0, 2.0)];
    let straight = [go(2.0, 2.0)];
    assert_no_way_skips_the_last_tether("bank-shot", &[&south, &behind_the_desk, &straight]);
}

#[test]
fn narrowing_a_cone_to_a_sliver_does_not_do_for_turning_it() {
    let steps = [
        narrowing(tether(3, 180.0)),
        wait(4.5),
        go(14.0, 6.2),
        go(4.0, 5.9),
        go(2.2, 4.2),
    ];
    assert_is_killed(&replanned("look-away", 10, &steps));
}

#[test]
fn tethering_a_sleeping_camera_does_not_skip_the_foremans_finale() {
    for camera in [4, 5] {
        let finale = [go(24.0, 16.1), go(18.0, 17.6)];
        let mut level = replanned("the-foreman", 19, &finale);
        // As if it had been turned to the wall at the start, and the rest won without the charge.
        level.cameras[camera - 1].lens.facing = deg(200.0);
        assert_is_killed(&level);
    }
}

#[test]
fn long_reach_can_also_be_won_within_par_by_wrecking_a_turret() {
    let mark_the_turret = PlanStep {
        slide: Some(xy(27.0, 11.0)),
        fov: Some(deg(20.0)),
        ..tether(3, 291.0)
    };
    let steps = [
        mark_the_turret,
        wait(2.5),
        go(31.3, 9.0),
        go(31.0, 3.4),
        go(29.0, 3.2),
        go(25.0, 2.2),
        go(1.8, 2.0),
    ];
    let mut game = start(&replanned("long-reach", 10, &steps));
    let log = fly(&mut game);
    assert!(
        has_won(&game) && game.medals().contains(&Medal::WithinPar),
        "{log}"
    );
}

/// An echo holds the second camera, and the thief draws the shot at the generator.
fn the_line_with_no_tether() -> Level {
    let steps = [
        echo(10.0),
        wait(0.4),
        go(26.0, 3.6),
        go(33.0, 3.6),
        wait(1.5),
        go(38.0, 3.9),
        go(38.0, 10.6),
        go(36.6, 11.8),
        go(35.3, 11.8),
        wait(0.4),
        go(36.4, 11.8),
        go(38.0, 10.0),
        wait(2.0),
        go(38.0, 6.0),
    ];
    let mut level = replanned("the-line", usize::MAX, &[]);
    level.mission.plan.splice(10..14, steps);
    level
}

/// Two echoes draw the shots at the last cracked wall and its generator.
fn the_foreman_with_no_tether() -> Level {
    let steps = [
        go(26.0, 7.0),
        go(25.3, 9.6),
        echo(90.0),
        go(30.4, 5.4),
        PlanStep {
            until: Some(25.8),
            ..PlanStep::default()
        },
        go(26.1, 9.6),
        echo(90.0),
        go(30.3, 6.0),
        wait(3.0),
        go(30.2, 9.3),
        go(33.2, 9.5),
        go(30.0, 8.6),
        go(25.0, 8.2),
        go(20.4, 9.2),
        echo(280.0),
        wait(0.6),
        go(20.4, 15.6),
        go(18.0, 17.6),
    ];
    replanned("the-foreman", 13, &steps)
}

#[test]
fn every_rooms_own_medal_can_be_won() {
    let second_plans = [the_line_with_no_tether(), the_foreman_with_no_tether()];
    for built_in in rooms() {
        let second = second_plans
            .iter()
            .find(|other| other.name == built_in.name);
        let level = second.unwrap_or(&built_in);
        let mut game = start(level);
        let log = fly(&mut game);
        let medal = level.mission.challenge.into();
        assert!(game.medals().contains(&medal), "{}\n{log}", level.name);
    }
}
