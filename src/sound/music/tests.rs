use super::band::Band;
use super::notation::{Chord, Line, STEPS_PER_BAR, Sign};
use super::song::Tension;
use super::songs::Tune;
use crate::catalogue::Group;
use crate::sound::synth::samples_in;

fn tunes() -> impl Iterator<Item = Tune> {
    let of_games = Group::ALL.into_iter().filter_map(Tune::of);
    of_games.chain([Tune::Title])
}

/// Each verse that has a melody, with its chords.
fn melodies(tune: Tune) -> Vec<(Line, Vec<Chord>)> {
    let mut melodies = Vec::new();
    for verse in tune.song().verses {
        if let Some(melody) = verse.melody {
            let chords = verse.chords.split_whitespace().filter_map(Chord::parse);
            melodies.push((Line::parse(melody).unwrap(), chords.collect()));
        }
    }
    melodies
}

#[test]
fn every_song_is_well_written_and_goes_five_minutes_before_it_repeats() {
    for tune in tunes() {
        assert!(
            Band::new(tune).is_some() && tune.tonic().is_some(),
            "{tune:?}"
        );
        for (melody, chords) in melodies(tune) {
            assert_eq!(melody.signs.len(), chords.len() * STEPS_PER_BAR, "{tune:?}");
        }
        let song = tune.song();
        let chords = song
            .verses
            .iter()
            .flat_map(|it| it.chords.split_whitespace());
        let rounds = 1 + song.verses.len() % 2;
        let minutes = (chords.count() * 4 * rounds) as f32 / song.tempo;
        assert!(minutes > 5.0, "{tune:?} lasts {minutes}");
    }
}

#[test]
fn no_long_note_of_a_melody_is_a_semitone_above_its_chord() {
    for tune in tunes() {
        for (melody, chords) in melodies(tune) {
            for step in 0..melody.signs.len() {
                let (Sign::Key(key), 6..) = melody.at(step) else {
                    continue;
                };
                let bar = step / STEPS_PER_BAR;
                let tones = [1, 3, 5, 7].map(|degree| chords[bar].degree(degree, 0) % 12);
                let clashes = !tones.contains(&(key % 12)) && tones.contains(&((key - 1) % 12));
                assert!(!clashes, "{tune:?}: {key} in bar {}", bar + 1);
            }
        }
    }
}

#[test]
fn a_moment_of_alarm_is_answered_on_the_next_beat_and_then_forgotten() {
    let beat = samples_in(60.0 / Tune::Heist.song().tempo);
    let mut calm = Band::new(Tune::Heist).unwrap();
    let mut alarmed = Band::new(Tune::Heist).unwrap();
    let mut differences = Vec::new();
    for index in 0..24 {
        let mut largest = 0.0_f32;
        // A step is a whole number of samples, so a beat may be a few short.
        for sample in 0..beat - 4 {
            if (index, sample) == (0, beat / 2) {
                alarmed.feel(Tension::Alarm);
            }
            let difference = calm.advance().direct.left - alarmed.advance().direct.left;
            largest = largest.max(difference.abs());
        }
        differences.push(largest);
    }
    assert_eq!(differences[0], 0.0);
    assert!(differences[1..7].iter().all(|it| *it > 0.05));
    assert!(differences[23] < 0.005, "{differences:?}");
}
