use super::file::Mismatch;
use super::schema::fingerprint;
use super::tape::Decoder;
use super::wire::Wire;
use super::*;
use crate::catalogue::{CATALOGUE, Entry, SceneSetup};
use crate::input::{Button, Buttons, Command, Input};
use crate::platform::files::Draft;
use crate::scene::Rng;
use crate::time::TICK_RATE;
use rand::{RngExt, SeedableRng};

fn setup(name: &str) -> SceneSetup {
    Entry::find(name).unwrap().setup(7)
}

/// Records a demo. `tamper` may change what is written as each step's input.
fn record(name: &str, steps: u32, tamper: impl Fn(u32, &mut Input)) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut demo = Demo::new(setup(name).build().unwrap());
    let mut writer = ReplayWriter::new(
        Draft::new(&folder.path().join("a.replay")).unwrap(),
        &setup(name),
        &*demo.scene,
    )
    .unwrap();
    for step in 1..=steps {
        let mut input = demo.advance();
        tamper(step, &mut input);
        writer.add(&input, &*demo.scene).unwrap();
    }
    std::fs::read(writer.finish().unwrap().replace().unwrap()).unwrap()
}

/// If this fails, the rules have changed: raise `RULES`, and pin the new hashes.
#[test]
fn each_game_ends_a_fixed_run_in_its_pinned_state() {
    let hash = |name| {
        fingerprint(
            &Demo::new(setup(name).build().unwrap())
                .frame(10 * TICK_RATE)
                .unwrap(),
        )
    };
    assert_eq!(
        (
            RULES,
            ["stealth/vault", "tanks", "asteroids", "sandbox"].map(hash)
        ),
        (1, [795_540_891, 1_298_160_633, 2_204_083_078, 789_807_084])
    );
}

#[test]
fn every_scene_survives_the_file_and_verifies() {
    for entry in CATALOGUE.iter() {
        let mut replay = Replay::parse(record(&entry.name, 260, |_, _| {})).unwrap();
        assert_eq!(replay.resume(260).unwrap().err(), None, "{}", entry.name);
        let late = replay.frame(250).unwrap();
        replay.frame(3).unwrap();
        assert_eq!(replay.frame(250).unwrap(), late);
    }
}

#[test]
fn a_minute_of_any_game_is_under_two_megabytes() {
    for name in ["stealth/vault", "tanks/6", "asteroids"] {
        let size = record(name, 60 * TICK_RATE, |_, _| {}).len();
        println!("{name}: {size} bytes");
        assert!(size < 2_000_000);
    }
}

#[test]
fn verifying_names_the_first_tick_that_differs_or_the_other_rules() {
    let turn = |step, input: &mut Input| {
        input.held = input
            .held
            .with(Button::Up, input.held.has(Button::Up) != (step >= 40))
    };
    let mut replay = Replay::parse(record("asteroids", 60, turn)).unwrap();
    assert_eq!(
        replay.resume(60).unwrap().err(),
        Some(Mismatch::Differs { tick: 40, step: 40 })
    );
    replay.rules = 0;
    assert_eq!(replay.resume(60).unwrap().err(), Some(Mismatch::Rules(0)));
    assert_eq!(replay.frame(60).unwrap().tick, 60);
}

#[test]
fn any_cut_or_changed_byte_is_an_error() {
    let bytes = record("stealth", 20, |_, _| {});
    for at in 0..bytes.len() {
        assert!(Replay::parse(bytes[..at].to_vec()).is_err());
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x10;
        assert!(Replay::parse(damaged).is_err());
    }
}

#[test]
fn damage_that_gets_past_the_checksums_never_panics() {
    use super::schema::Parts;
    let (mut rng, mut encoder) = (Rng::seed_from_u64(1), super::tape::Encoder::default());
    let mut demo = Demo::new(setup("sandbox").build().unwrap());
    for step in [100, 101, 102] {
        encoder.frame(&demo.frame(step).unwrap());
        encoder.end_step();
    }
    let decoded = (0..3000).filter(|_| {
        let mut bytes = encoder.bytes.clone();
        (0..3).for_each(|_| bytes[rng.random_range(0..encoder.bytes.len())] = rng.random());
        let mut decoder = Decoder::new(bytes);
        (0..3).all(|_| {
            decoder
                .advance()
                .and_then(|()| Frame::take(&mut decoder.step.words.iter()))
                .is_some()
        })
    });
    assert!(
        (1..3000).contains(&decoded.count()),
        "some damage should be caught, and some be harmless"
    );
}

#[test]
fn rewinding_gives_the_very_same_frames_and_play_goes_on_from_there() {
    let mut session = Session::new(setup("tanks")).unwrap();
    let mut frames = vec![session.now().clone()];
    for _ in 0..200 {
        session.play(Input {
            held: Buttons::default().with(Button::Fire, true),
            ..Input::default()
        });
        frames.push(session.now().clone());
    }
    for step in [199, 61, 60, 0, 130, 200, 90] {
        assert_eq!(session.frame(step).unwrap(), frames[step as usize]);
    }
    assert!(session.marks().iter().any(|mark| *mark > 90));
    session.play(Input::default());
    assert_eq!(session.steps(), 0..=91);
    assert!(session.marks().iter().all(|mark| *mark <= 91));
}

#[test]
fn a_huge_scene_keeps_no_history() {
    let mut session = Session::new(setup("lab/swarm")).unwrap();
    session.play(Input::still(vec![Command::Set(0, 1000)]));
    session.play(Input::default());
    assert_eq!(session.steps(), 2..=2);
}
