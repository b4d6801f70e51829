use super::proof::{Timings, prove};
use super::{Difficulty, LevelKind, Request, generate, is_untouched, outline};
use crate::catalogue::SceneSetup;
use crate::level::{Level, Source};
use crate::platform::run_to_end;
use crate::replay::Demo;
use crate::route::Verdict;
use crate::survey::Survey;
use crate::time::TICK_RATE;

const KINDS: [LevelKind; 2] = [LevelKind::Heist, LevelKind::BlindSpot];

fn request(kind: LevelKind, seed: u64, difficulty: u32) -> Request {
    Request {
        kind,
        seed,
        difficulty: Difficulty::clamped(difficulty),
    }
}

fn text(request: Request) -> String {
    run_to_end(generate(request)).unwrap()
}

fn level(request: Request) -> Level {
    Source::parse(text(request).as_bytes()).unwrap().level
}

#[test]
fn a_request_always_gives_the_same_file_and_another_seed_another_floor() {
    for kind in KINDS {
        assert_eq!(text(request(kind, 3, 2)), text(request(kind, 3, 2)));
        let other = level(request(kind, u64::MAX, 2));
        assert_ne!(level(request(kind, 3, 2)).walls, other.walls);
    }
}

#[test]
fn check_finds_a_route_and_no_warning_and_the_pilot_wins() {
    for kind in KINDS {
        for difficulty in [1, 4, 8] {
            let request = request(kind, 40 + u64::from(difficulty), difficulty);
            let text = text(request);
            let level = Source::parse(text.as_bytes()).unwrap().level;
            let survey = run_to_end(Survey::of(&level, |_| {}));
            assert_eq!(survey.route.verdict, Verdict::Found, "{request:?}");
            assert!(survey.warnings.is_empty(), "{request:?}");

            let setup = SceneSetup::level(kind.game(), text, 0);
            let before_rooms = SceneSetup::level(kind.game(), outline(request), 0);
            assert_eq!(setup.medals(), before_rooms.medals());
            let mut demo = Demo::new(setup.build().unwrap());
            for _ in 0..120 * TICK_RATE {
                if demo.scene.outcome().is_some() {
                    break;
                }
                demo.advance();
            }
            let won = demo.scene.outcome().and_then(|outcome| outcome.won());
            assert_eq!(won, Some(true), "{request:?}");
        }
    }
}

#[test]
fn the_hardest_takes_over_twice_as_long_and_more_of_it_is_waiting() {
    for kind in KINDS {
        for seed in 1..=2 {
            let timings = |difficulty| -> Timings {
                run_to_end(prove(&level(request(kind, seed, difficulty)))).unwrap()
            };
            let easiest = timings(1);
            let hardest = timings(10);
            assert!(hardest.route > 2.0 * easiest.route, "{kind} {seed}");
            let waiting = |timings: &Timings| timings.route - timings.direct;
            assert!(waiting(&hardest) > 2.0 * waiting(&easiest), "{kind} {seed}");
        }
    }
}

#[test]
fn a_floor_whose_straight_way_is_not_watched_is_not_proved() {
    for kind in KINDS {
        let mut level = level(request(kind, 5, 1));
        assert!(run_to_end(prove(&level)).is_some());
        level.cameras.clear();
        level.guards.clear();
        assert!(run_to_end(prove(&level)).is_none());
    }
}

#[test]
fn no_rock_drifts_under_the_words_at_the_top() {
    for seed in 1..=8 {
        let level = level(request(LevelKind::BlindSpot, seed, 2));
        for rock in &level.rocks {
            for tenths in 0..300 {
                let top = rock.position_at(f64::from(tenths) / 10.0).y + rock.radius;
                assert!(top < level.size.y + 0.2, "seed {seed}: {rock:?}");
            }
        }
    }
}

#[test]
fn any_change_to_a_generated_file_shows() {
    let text = text(request(LevelKind::Heist, 1, 1));
    assert!(is_untouched(text.as_bytes()));
    assert!(!is_untouched(format!("{text}# mine\n").as_bytes()));
    assert!(!is_untouched(b"format = 1\n"));
}
