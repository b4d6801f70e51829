//! Files that this release did not write: those of later releases, and damaged ones.

use super::blocks::{self, FORMAT};
use super::delta_codec::{Decoder, Encoder, RecordKey};
use super::fields::Value;
use super::step::{EFFECT, LOG, NOTE, THING, read_frame, read_log, write_step};
use crate::collision::Tag;
use crate::frame::{DrawLayer, Ink, Look, Mood, Note, Paint, Thing};
use crate::geometry::{Shape, xy};
use crate::input::{Button, Buttons, Command};
use crate::replay::recording::MAGIC;
use crate::replay::tests::specimen;
use crate::replay::{Footage, Replay};
use crate::scene::Rng;
use rand::{RngExt, SeedableRng};

/// A kind, tag or variant that no release will reach.
const UNKNOWN: i64 = 60_000;

fn field(tag: i64, words: &[i64]) -> Vec<i64> {
    [&[tag, words.len() as i64], words].concat()
}

fn record(kind: i64, fields: &[Vec<i64>]) -> Vec<i64> {
    [vec![kind], fields.concat()].concat()
}

fn file_of_blocks(blocks: &[Vec<u8>]) -> Vec<u8> {
    [MAGIC, &FORMAT.to_le_bytes(), &blocks.concat()].concat()
}

fn block(kind: u32, content: &str) -> Vec<u8> {
    blocks::encode(kind, 0, content.as_bytes()).unwrap()
}

fn block_of_one_step(records: &[Vec<i64>]) -> Vec<u8> {
    let mut encoder = Encoder::default();
    for words in records {
        let key = RecordKey { kind: 0, id: 0 };
        encoder.add_record(key, words).unwrap();
    }
    encoder.end_step();
    blocks::encode(blocks::STEPS, 1, encoder.bytes()).unwrap()
}

fn replay_of_one_step(records: &[Vec<i64>]) -> Replay {
    let file = file_of_blocks(&[
        block(blocks::HEADER, "{}"),
        block_of_one_step(records),
        block(blocks::SUMMARY, "{}"),
    ]);
    Replay::parse(file).unwrap()
}

fn specimen_bytes() -> Vec<u8> {
    let mut encoder = Encoder::default();
    for step in 0..=specimen::LAST_STEP {
        write_step(&mut encoder, &specimen::log(step), &specimen::frame(step)).unwrap();
        encoder.end_step();
    }
    encoder.bytes().to_vec()
}

#[test]
fn unknown_records_and_fields_are_skipped() {
    let mut decoder = Decoder::new(specimen_bytes());
    decoder.advance().unwrap();
    decoder.advance().unwrap();
    let extra = field(UNKNOWN, &[1, 1, 7]);
    let mut records = Vec::new();
    for words in decoder.records() {
        records.push(record(UNKNOWN, &[field(1, &[5])]));
        records.push(record(
            words[0],
            &[extra.clone(), words[1..].to_vec(), extra.clone()],
        ));
    }
    let mut replay = replay_of_one_step(&records);
    assert_eq!(replay.frame(0).unwrap(), specimen::frame(1));
    assert_eq!(replay.log(0).unwrap(), specimen::log(1));
}

#[test]
fn the_editors_notes_are_stored_whole() {
    let patch = [xy(0.0, 0.0), xy(2.0, 0.0), xy(1.5, 1.0), xy(0.0, 1.0)];
    let mut frame = specimen::frame(0);
    frame.notes = vec![
        Note::Badge(xy(1.0, 2.0), "12".to_owned(), Ink::Light),
        Note::Wash(patch.into(), Paint::Wash(Ink::Light, 68)),
    ];
    let mut encoder = Encoder::default();
    write_step(&mut encoder, &specimen::log(0), &frame).unwrap();
    encoder.end_step();
    let mut decoder = Decoder::new(encoder.bytes().to_vec());
    decoder.advance().unwrap();
    let records: Vec<Vec<i64>> = decoder.records().map(<[i64]>::to_vec).collect();
    assert_eq!(replay_of_one_step(&records).frame(0).unwrap(), frame);
}

#[test]
fn unknown_blocks_and_keys_are_skipped() {
    let header = r#"{"rules": 9, "game": "golf", "scene": "golf/1", "wind": [1, {"gusts": 2}]}"#;
    let summary = r#"{"steps": 0, "outcome": 77, "score": 4, "medal": "gold"}"#;
    let file = file_of_blocks(&[
        block(blocks::HEADER, header),
        block(UNKNOWN as u32, "captions"),
        block_of_one_step(&[]),
        block(UNKNOWN as u32, "sound"),
        block(blocks::SUMMARY, summary),
    ]);
    let mut replay = Replay::parse(file).unwrap();
    assert_eq!(replay.rules, 9);
    assert_eq!(replay.game.as_deref(), Some("golf"));
    assert_eq!(replay.steps(), 0..=0);
    let summary = replay.summary().unwrap();
    assert_eq!(summary.outcome, None);
    assert_eq!(summary.score, Some(4));
}

#[test]
fn a_thing_that_is_unknown_or_incomplete_shows_as_a_plain_figure() {
    let tag = field(1, &[3]);
    let at = field(2, &[1000, 2000]);
    let unknown_look = field(3, &[UNKNOWN]);
    let unknown_mood = field(4, &[UNKNOWN]);
    let unknown_layer = field(5, &[UNKNOWN]);
    let unknown_shape = field(10, &field(UNKNOWN, &[1, 2, 3]));
    let incomplete = record(THING, &[tag, at]);
    let unknown = [
        incomplete.clone(),
        unknown_look,
        unknown_mood,
        unknown_layer,
        unknown_shape,
    ];

    let mut plain = Thing::new(Tag(3), Look::Figure, Shape::disc(xy(1.0, 2.0), 0.5));
    plain.mood = Mood::Calm;
    plain.layer = DrawLayer::Bodies;
    let mut replay = replay_of_one_step(&[incomplete, unknown.concat()]);
    assert_eq!(replay.frame(0).unwrap().things, [plain.clone(), plain]);
}

#[test]
fn unknown_effects_and_notes_are_left_out() {
    let effect = |kind| {
        record(
            EFFECT,
            &[field(1, &[kind]), field(2, &[0]), field(3, &[0, 0])],
        )
    };
    let note = |variant| record(NOTE, &[field(1, &[variant])]);
    let mut replay = replay_of_one_step(&[effect(UNKNOWN), effect(0), note(UNKNOWN), note(2)]);
    let frame = replay.frame(0).unwrap();
    assert_eq!(frame.effects.len(), 1);
    assert_eq!(frame.notes.len(), 1);
}

#[test]
fn unknown_buttons_and_commands_are_left_out() {
    let up_and_unknown = field(2, &[1 | (1 << 60)]);
    let unknown_command = field(5, &field(1, &[UNKNOWN]));
    let undo = field(5, &[field(UNKNOWN, &[]), field(1, &[5])].concat());
    let input = [up_and_unknown, unknown_command, undo].concat();
    let mut replay = replay_of_one_step(&[record(LOG, &[field(5, &input)])]);
    let input = replay.log(0).unwrap().input;
    assert_eq!(input.held, Buttons::default().with(Button::Up, true));
    assert_eq!(input.commands, [Command::Undo]);
}

#[test]
fn a_field_that_is_longer_than_its_record_is_damage() {
    let mut replay = replay_of_one_step(&[vec![THING, 1, i64::MAX, 3]]);
    let error = replay.frame(0).unwrap_err();
    assert!(error.to_string().contains("damaged at step 0"));
}

#[test]
fn a_missing_block_is_damage() {
    let file = file_of_blocks(&[
        block(blocks::HEADER, "{}"),
        block_of_one_step(&[]),
        block(blocks::SUMMARY, r#"{"steps": 1}"#),
    ]);
    let error = Replay::parse(file).err().unwrap();
    assert!(error.to_string().contains("steps are missing"));
}

fn read_all(bytes: Vec<u8>) -> Option<()> {
    let mut decoder = Decoder::new(bytes);
    for _ in 0..=specimen::LAST_STEP {
        decoder.advance()?;
        read_log(decoder.records())?;
        read_frame(decoder.records())?;
    }
    Some(())
}

#[test]
fn damage_that_gets_past_the_checksums_never_panics() {
    const ROUNDS: u32 = 5000;
    let whole = specimen_bytes();
    let mut rng = Rng::seed_from_u64(1);
    let mut caught = 0;
    for _ in 0..ROUNDS {
        let mut bytes = whole.clone();
        for _ in 0..rng.random_range(1..4) {
            bytes[rng.random_range(0..whole.len())] = rng.random();
        }
        if read_all(bytes).is_none() {
            caught += 1;
        }
    }
    assert!((1..ROUNDS).contains(&caught), "some damage is harmless");
}

#[test]
fn extreme_values_in_any_field_never_panic() {
    let mut decoder = Decoder::new(specimen_bytes());
    decoder.advance().unwrap();
    decoder.advance().unwrap();
    let mut still_readable = 0;
    for whole in decoder.records() {
        for index in 0..whole.len() {
            for extreme in [i64::MIN, -1, 0, 99_999_999_999_999, i64::MAX] {
                let mut words = whole.to_vec();
                words[index] = extreme;
                let log = read_log([&words[..]].into_iter());
                let frame = read_frame([&words[..]].into_iter());
                if log.is_some() && frame.is_some() {
                    still_readable += 1;
                }
            }
        }
    }
    assert!(still_readable > 1000);
}

#[test]
fn the_commands_about_cards_come_back_as_they_were() {
    for command in [Command::Choose(2), Command::GoOn] {
        let mut words = Vec::new();
        command.write(&mut words);
        assert_eq!(Command::read(&words), Some(command));
    }
}
