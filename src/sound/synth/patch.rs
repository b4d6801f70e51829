//! What a voice sounds like, as plain data.

#[derive(Clone, Copy)]
pub struct Patch {
    pub wave: Wave,
    pub filter: Option<Filter>,
    /// The pitch starts at this multiple of the note's, and settles over `bend_time`.
    pub bend: f32,
    pub bend_time: f32,
    pub attack: f32,
    /// The level falls from 1 toward `sustain` over `decay`.
    pub decay: f32,
    pub sustain: f32,
    /// From the end of the note to silence.
    pub release: f32,
    /// How much of it goes to each of these.
    pub reverb: f32,
    pub echo: f32,
}

impl Patch {
    /// A sine that is struck and dies away, for others to start from.
    pub const PLAIN: Self = Self {
        wave: Wave::Sine,
        filter: None,
        bend: 1.0,
        bend_time: 0.01,
        attack: 0.003,
        decay: 0.3,
        sustain: 0.0,
        release: 0.1,
        reverb: 0.2,
        echo: 0.0,
    };
}

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    /// A sine whose phase is pushed about by another, at `ratio` times its pitch. The push starts at
    /// `depth` turns and fades, so the note is bright when struck and then mellows.
    Fm {
        ratio: f32,
        depth: f32,
        fade: f32,
    },
    /// Two sawtooths, one sharp and one flat by this fraction.
    Saws {
        detune: f32,
    },
    Noise,
}

/// Its cut-off glides from one pitch to another over `time`.
#[derive(Clone, Copy)]
pub struct Filter {
    pub pass: Pass,
    pub from: f32,
    pub to: f32,
    pub time: f32,
}

#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
}

impl Filter {
    pub const fn low(from: f32, to: f32, time: f32) -> Option<Self> {
        Some(Self {
            pass: Pass::Low,
            from,
            to,
            time,
        })
    }

    pub const fn band(from: f32, to: f32, time: f32) -> Option<Self> {
        Some(Self {
            pass: Pass::Band,
            from,
            to,
            time,
        })
    }
}
