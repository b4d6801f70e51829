//! What the songs are played on.

use crate::sound::synth::{Filter, Patch, Wave};

const fn fm(ratio: f32, depth: f32, fade: f32) -> Wave {
    Wave::Fm { ratio, depth, fade }
}

pub const DOUBLE_BASS: Patch = Patch {
    wave: fm(1.0, 0.32, 0.25),
    attack: 0.006,
    decay: 0.5,
    sustain: 0.2,
    release: 0.09,
    reverb: 0.03,
    ..Patch::PLAIN
};

pub const SYNTH_BASS: Patch = Patch {
    wave: Wave::Saws { detune: 0.001 },
    filter: Filter::low(1100.0, 260.0, 0.09),
    sustain: 0.5,
    release: 0.06,
    reverb: 0.02,
    ..Patch::PLAIN
};

pub const ELECTRIC_PIANO: Patch = Patch {
    wave: fm(1.0, 0.26, 0.35),
    attack: 0.005,
    decay: 0.9,
    release: 0.3,
    reverb: 0.35,
    echo: 0.1,
    ..Patch::PLAIN
};

pub const VIBRAPHONE: Patch = Patch {
    wave: fm(3.0, 0.11, 0.18),
    decay: 0.8,
    release: 0.55,
    reverb: 0.45,
    echo: 0.14,
    ..Patch::PLAIN
};

pub const MARIMBA: Patch = Patch {
    wave: fm(3.0, 0.2, 0.025),
    decay: 0.17,
    release: 0.35,
    reverb: 0.25,
    echo: 0.1,
    ..Patch::PLAIN
};

pub const MUSIC_BOX: Patch = Patch {
    wave: fm(5.0, 0.08, 0.1),
    decay: 0.65,
    release: 0.7,
    reverb: 0.5,
    echo: 0.28,
    ..Patch::PLAIN
};

pub const FLUTE: Patch = Patch {
    wave: fm(1.0, 0.13, 2.0),
    bend: 0.985,
    bend_time: 0.04,
    attack: 0.05,
    decay: 0.6,
    sustain: 0.4,
    release: 0.16,
    reverb: 0.45,
    echo: 0.14,
    ..Patch::PLAIN
};

pub const HORN: Patch = Patch {
    wave: Wave::Saws { detune: 0.002 },
    filter: Filter::low(450.0, 1500.0, 0.09),
    bend: 0.98,
    bend_time: 0.03,
    attack: 0.025,
    decay: 0.5,
    sustain: 0.65,
    release: 0.16,
    reverb: 0.4,
    echo: 0.08,
};

pub const SYNTH_LEAD: Patch = Patch {
    wave: Wave::Saws { detune: 0.003 },
    filter: Filter::low(3000.0, 1400.0, 0.4),
    attack: 0.015,
    decay: 0.8,
    sustain: 0.5,
    release: 0.3,
    reverb: 0.45,
    echo: 0.3,
    ..Patch::PLAIN
};

pub const PLUCK: Patch = Patch {
    wave: Wave::Saws { detune: 0.002 },
    filter: Filter::low(3000.0, 500.0, 0.06),
    decay: 0.16,
    release: 0.12,
    echo: 0.25,
    ..Patch::PLAIN
};

pub const STRINGS: Patch = Patch {
    wave: Wave::Saws { detune: 0.004 },
    filter: Filter::low(2600.0, 1500.0, 0.08),
    attack: 0.012,
    decay: 0.1,
    sustain: 0.3,
    release: 0.07,
    reverb: 0.35,
    ..Patch::PLAIN
};

pub const PAD: Patch = Patch {
    wave: Wave::Saws { detune: 0.0035 },
    filter: Filter::low(400.0, 1100.0, 1.2),
    attack: 0.6,
    sustain: 1.0,
    release: 0.9,
    reverb: 0.6,
    ..Patch::PLAIN
};

pub const KICK: Patch = Patch {
    bend: 3.0,
    bend_time: 0.022,
    decay: 0.11,
    release: 0.2,
    reverb: 0.02,
    ..Patch::PLAIN
};

pub const TOM: Patch = Patch {
    wave: fm(1.5, 0.2, 0.04),
    bend: 1.5,
    bend_time: 0.03,
    decay: 0.16,
    release: 0.3,
    ..Patch::PLAIN
};

pub const WOODBLOCK: Patch = Patch {
    wave: fm(1.6, 0.2, 0.008),
    attack: 0.001,
    decay: 0.022,
    release: 0.02,
    reverb: 0.35,
    ..Patch::PLAIN
};

pub const SNARE: Patch = Patch {
    wave: Wave::Noise,
    filter: Filter::band(1300.0, 2400.0, 0.03),
    attack: 0.001,
    decay: 0.055,
    reverb: 0.3,
    ..Patch::PLAIN
};

pub const BRUSH: Patch = Patch {
    wave: Wave::Noise,
    filter: Filter::band(5000.0, 7000.0, 0.03),
    attack: 0.006,
    decay: 0.04,
    release: 0.05,
    reverb: 0.12,
    ..Patch::PLAIN
};
