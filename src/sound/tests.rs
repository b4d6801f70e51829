use super::listener::tension;
use super::music::Tension;
use super::synth::{Note, Patch, Voices, hertz, samples_in};
use super::{Accompaniment, Cue, Listener, Mixer, Tune, Volumes};
use crate::collision::Tag;
use crate::frame::{Cone, ConeKind, Effect, EffectKind, Frame, Look, Sighting, Thing};
use crate::geometry::{Angle, DVec2, Rect, Shape, xy};
use crate::lens::Lens;
use crate::platform::audio::Stereo;

const AUDIBLE: [EffectKind; 21] = [
    EffectKind::Ping,
    EffectKind::Shock,
    EffectKind::Warp,
    EffectKind::Select,
    EffectKind::Warning,
    EffectKind::Blast,
    EffectKind::Debris,
    EffectKind::Sparks,
    EffectKind::Muzzle,
    EffectKind::Hurt,
    EffectKind::Chime,
    EffectKind::Spotted,
    EffectKind::Won,
    EffectKind::Lost,
    EffectKind::Caught,
    EffectKind::Paid,
    EffectKind::Refused,
    EffectKind::Siren,
    EffectKind::AllClear,
    EffectKind::Toss,
    EffectKind::Clink,
];

fn mixer(tune: Option<Tune>) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.volumes = Volumes {
        music: 1.0,
        effects: 1.0,
    };
    mixer.accompany(Accompaniment {
        tune,
        ..Accompaniment::default()
    });
    render(&mut mixer, 0.05);
    mixer
}

fn render(mixer: &mut Mixer, seconds: f32) -> Vec<Stereo> {
    let mut samples = vec![Stereo::default(); samples_in(seconds) as usize];
    mixer.fill(&mut samples);
    samples
}

fn peak(samples: &[Stereo]) -> f32 {
    let louder_ears = samples.iter().map(|it| it.left.abs().max(it.right.abs()));
    louder_ears.fold(0.0, f32::max)
}

fn cue(kind: EffectKind, pan: f32) -> Cue {
    Cue {
        kind,
        size: 2.4,
        pan,
    }
}

#[test]
fn a_note_is_in_tune_and_starts_and_ends_in_silence() {
    let mut voices = Voices::new();
    voices.play(Note {
        patch: &Patch::PLAIN,
        pitch: hertz(57),
        delay: 0.0,
        length: 1.0 - Patch::PLAIN.release,
        gain: 1.0,
        pan: 0.0,
    });
    let samples = (0..samples_in(1.0)).map(|_| voices.advance().direct.left);
    let samples: Vec<f32> = samples.collect();
    let falls = samples.windows(2).filter(|it| it[0] > 0.0 && it[1] <= 0.0);
    assert_eq!(falls.count(), 220);
    assert_eq!([samples[0], samples[samples.len() - 1]], [0.0, 0.0]);
}

#[test]
fn every_effect_is_audible_and_dies_away() {
    for kind in AUDIBLE {
        let mut mixer = mixer(None);
        mixer.play(cue(kind, 0.0));
        assert!(peak(&render(&mut mixer, 3.0)) > 0.1, "{kind:?}");
        assert!(peak(&render(&mut mixer, 0.1)) < 0.002, "{kind:?}");
    }
}

#[test]
fn a_pile_of_blasts_does_not_clip() {
    let mut mixer = mixer(Some(Tune::Tanks));
    for _ in 0..100 {
        mixer.play(cue(EffectKind::Blast, 0.0));
    }
    assert!((0.9..1.0).contains(&peak(&render(&mut mixer, 0.3))));
}

#[test]
fn the_sound_does_not_depend_on_how_much_is_asked_for_at_a_time() {
    let whole = render(&mut mixer(Some(Tune::Asteroids)), 1.0);
    let mut in_pieces = vec![Stereo::default(); whole.len()];
    let mut mixer = mixer(Some(Tune::Asteroids));
    for piece in in_pieces.chunks_mut(97) {
        mixer.fill(piece);
    }
    assert!(whole == in_pieces && peak(&whole) > 0.1);
}

#[test]
fn music_ducks_and_then_fades_out() {
    let level_when = |tune, is_ducked, after| {
        let mut mixer = mixer(Some(Tune::Title));
        render(&mut mixer, 0.7);
        mixer.accompany(Accompaniment {
            tune,
            is_ducked,
            ..Accompaniment::default()
        });
        render(&mut mixer, after);
        peak(&render(&mut mixer, 0.5))
    };
    let full = level_when(Some(Tune::Title), false, 0.5);
    let ducked = level_when(Some(Tune::Title), true, 0.5);
    assert!((0.1..0.5).contains(&(ducked / full)));
    assert!(level_when(None, false, 2.5) < 0.001);
}

/// With a blast at each x, born at each tick.
fn frame(tick: u32, blasts: &[(f64, u32)]) -> Frame {
    let blast = |&(x, born)| Effect {
        kind: EffectKind::Blast,
        at: xy(x, 0.0),
        heading: Angle::ZERO,
        size: 1.0,
        born,
    };
    Frame {
        tick,
        effects: blasts.iter().map(blast).collect(),
        ..Frame::default()
    }
}

fn view_at(x: f64) -> Rect {
    Rect::around(xy(x, 0.0), xy(20.0, 10.0))
}

#[test]
fn an_effect_is_heard_once_and_not_through_a_jump_in_time() {
    let mut listener = Listener::default();
    let mut heard = |tick, blasts| listener.cues(&frame(tick, blasts), view_at(0.0)).len();
    assert_eq!(heard(10, &[(0.0, 9)]), 0);
    assert_eq!(heard(12, &[(0.0, 9), (1.0, 10), (2.0, 12)]), 2);
    assert_eq!(heard(12, &[(0.0, 9), (1.0, 10), (2.0, 12)]), 0);
    assert_eq!(heard(13, &[(2.0, 12), (3.0, 12)]), 1);
    assert_eq!(heard(500, &[(4.0, 499)]), 0);
    assert_eq!(heard(12, &[(2.0, 12)]), 0);
}

#[test]
fn an_effect_is_louder_on_the_side_of_the_screen_that_it_is_on() {
    for (view_x, is_on_left) in [(38.0, true), (22.0, false)] {
        let mut listener = Listener::default();
        listener.skip_to(&frame(0, &[]));
        let mut mixer = mixer(None);
        mixer.play(listener.cues(&frame(1, &[(30.0, 1)]), view_at(view_x))[0]);
        let samples = render(&mut mixer, 0.2);
        let left: f32 = samples.iter().map(|it| it.left.abs()).sum();
        let right: f32 = samples.iter().map(|it| it.right.abs()).sum();
        let ratio = if is_on_left {
            left / right
        } else {
            right / left
        };
        assert!(ratio > 2.0, "{ratio}");
    }
}

#[test]
fn tension_rises_near_a_cone_and_again_when_seen() {
    let tension_at = |x, is_seen: bool| {
        let point = xy(x, 0.0);
        let target = Tag(1);
        let lens = Lens::fixed(5.0, 0.0, 60.0);
        let mut cone = Cone::of(Tag(2), ConeKind::Camera, &lens, DVec2::ZERO, 0.0);
        cone.seen
            .extend(is_seen.then_some(Sighting { target, point }));
        tension(&Frame {
            things: vec![Thing::new(target, Look::Thief, Shape::disc(point, 0.4))],
            cones: vec![cone],
            ..Frame::default()
        })
    };
    assert_eq!(tension_at(8.0, false), Tension::Calm);
    assert_eq!(tension_at(5.6, false), Tension::Wary);
    assert_eq!(tension_at(5.0, true), Tension::Alarm);
}
