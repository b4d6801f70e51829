//! A scene being played, which can be rewound and played on from there.

use super::footage::{ExportJob, Footage};
use super::format2::ReplayWriter;
use super::history::History;
use crate::catalogue::SceneSetup;
use crate::frame::Frame;
use crate::input::Input;
use crate::platform::files::Draft;
use crate::platform::{Progress, yield_now};
use crate::scene::Scene;
use anyhow::{Context, Result};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

pub struct Session {
    pub setup: SceneSetup,
    scene: Box<dyn Scene>,
    /// How many steps the scene has had.
    step: u32,
    /// The scene's frame, once somebody has looked.
    frame: OnceLock<Frame>,
    previous_frame: Option<Frame>,
    history: History,
    /// The latest step that brought a win or a loss.
    last_ending: u32,
}

impl Session {
    pub fn new(setup: SceneSetup) -> Result<Self> {
        let scene = setup.build()?;
        let history = History::starting_with(&*scene);
        Ok(Self {
            setup,
            scene,
            step: 0,
            frame: OnceLock::new(),
            previous_frame: None,
            history,
            last_ending: 0,
        })
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    /// This step's frame. The first call builds it.
    pub fn now(&self) -> &Frame {
        self.frame.get_or_init(|| self.scene.frame())
    }

    /// The frame of the step that was played before this one, if somebody looked at it.
    pub fn before(&self) -> Option<&Frame> {
        self.previous_frame.as_ref()
    }

    pub fn is_in_the_past(&self) -> bool {
        self.step < self.history.last_step()
    }

    /// `None` until the run is over.
    pub fn has_won(&self) -> Option<bool> {
        self.scene.outcome()?.won()
    }

    /// The step at which the run was won or lost, if it is over.
    pub fn ended_at(&self) -> Option<u32> {
        self.has_won()?;
        Some(self.last_ending.min(self.step))
    }

    /// Plays one more step. From a past step, that replaces all that came after.
    pub fn play(&mut self, input: Input) {
        self.history.forget_after(self.step);
        self.last_ending = self.last_ending.min(self.step);
        let was_over = self.has_won().is_some();
        self.scene.step(&input);
        self.step += 1;
        if !was_over && self.has_won().is_some() {
            self.last_ending = self.step;
        }
        self.previous_frame = self.frame.take();
        self.history.push(input, &*self.scene);
    }

    /// Goes to a step, or as near to it as history reaches.
    pub fn seek(&mut self, step: u32) {
        let reach = self.steps();
        let target = step.clamp(*reach.start(), *reach.end());
        if target == self.step {
            return;
        }
        if let Some(checkpoint) = self.history.checkpoint_for(target) {
            let goes_back = target < self.step;
            let skips_ahead = checkpoint.step > self.step + 1;
            if goes_back || skips_ahead {
                self.step = checkpoint.step;
                self.scene = checkpoint.scene.boxed();
            }
        }
        while self.step < target {
            self.scene.step(self.history.input_after(self.step));
            self.step += 1;
        }
        self.frame = OnceLock::new();
        self.previous_frame = None;
    }
}

async fn save_run(
    setup: SceneSetup,
    inputs: Vec<Input>,
    draft: Draft,
    progress: Progress,
) -> Result<Draft> {
    let mut scene = setup.build()?;
    let mut writer = ReplayWriter::new(draft, &setup, &*scene)?;
    for (index, input) in inputs.iter().enumerate() {
        yield_now().await;
        scene.step(input);
        writer.add(input, &*scene)?;
        progress.set(index as f64 / inputs.len() as f64);
    }
    writer.finish()
}

impl Footage for Session {
    fn steps(&self) -> RangeInclusive<u32> {
        let first = self.history.first_step().unwrap_or(self.step);
        first..=self.history.last_step()
    }

    fn frame(&mut self, step: u32) -> Result<Frame> {
        self.seek(step);
        Ok(self.now().clone())
    }

    fn hit_steps(&self) -> &[u32] {
        self.history.hit_steps()
    }

    fn saver(&self, last: u32) -> Result<ExportJob> {
        let mut inputs = self
            .history
            .all_inputs()
            .context("this run is over the limit of four hours for a replay")?;
        inputs.truncate(last as usize);
        let setup = self.setup.clone();
        Ok(Box::new(move |draft, progress| {
            Box::pin(save_run(setup, inputs, draft, progress))
        }))
    }

    fn copy(&self) -> Box<dyn Footage> {
        Box::new(Self {
            setup: self.setup.clone(),
            scene: self.scene.boxed(),
            step: self.step,
            frame: OnceLock::new(),
            previous_frame: None,
            history: self.history.clone(),
            last_ending: self.last_ending,
        })
    }
}
