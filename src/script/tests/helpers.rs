use crate::frame::Frame;
use crate::level::Problem;
use crate::platform::run_to_end;
use crate::script::{Director, Reel, Script, Still};
use crate::time::nearest_tick;
use crate::view::{Area, Options, Panning, Pos2, vec2};
use anyhow::Result;
use std::path::Path;

/// Its first cue is on line 5, if `keys` is two lines.
pub fn text_of(keys: &str, cues: &[&str]) -> String {
    let mut text = format!("format = 1\n{keys}\ncues = [\n");
    for cue in cues {
        text += &format!("{{ {cue} }},\n");
    }
    text + "]\n"
}

pub fn parse(text: &str) -> Result<Script, Problem> {
    Script::parse(text.as_bytes(), Path::new("tests/formats/script.toml"))
}

pub struct Shoot {
    pub reel: Reel,
    director: Director,
    pub warnings: Vec<String>,
}

impl Shoot {
    pub fn of(scene: &str, seconds: f64, cues: &[&str]) -> Self {
        let keys = format!("scene = \"{scene}\"\nseconds = {seconds}");
        Self::of_text(&text_of(&keys, cues)).unwrap()
    }

    pub fn of_text(text: &str) -> Result<Self> {
        let mut warnings = Vec::new();
        let reel = run_to_end(Reel::shoot(&parse(text)?.shots, &mut warnings))?;
        Self::of_reel(reel, warnings)
    }

    pub fn of_reel(reel: Reel, mut warnings: Vec<Problem>) -> Result<Self> {
        let director = run_to_end(Director::new(&reel, Options::default(), Panning::Seldom))?;
        warnings.extend(director.warnings().cloned());
        Ok(Self {
            reel,
            director,
            warnings: warnings.iter().map(ToString::to_string).collect(),
        })
    }

    /// At a game time of the first take.
    pub fn frame(&mut self, time: f64) -> Frame {
        let footage = &mut self.reel.takes[0].footage;
        footage.frame(nearest_tick(time)).unwrap()
    }

    /// At a time of the clip.
    pub fn still(&mut self, time: f64) -> Still {
        let screen = Area::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0));
        run_to_end(self.director.still_at(time, screen)).unwrap()
    }
}
