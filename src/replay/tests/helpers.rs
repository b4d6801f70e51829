//! Making replays to test with.

use crate::catalogue::{Entry, SceneSetup};
use crate::frame::Frame;
use crate::platform::files::Draft;
use crate::replay::recording::{Header, StepLog};
use crate::replay::{Demo, Replay, ReplayWriter};

pub fn setup(name: &str) -> SceneSetup {
    Entry::find(name).unwrap().setup(7)
}

pub fn demo(name: &str) -> Demo {
    Demo::new(setup(name).build().unwrap())
}

pub(in crate::replay) struct RecordedStep {
    pub log: StepLog,
    pub frame: Frame,
}

/// Step 0 of a scene, and so many more as its pilot plays them.
pub(in crate::replay) fn play_demo(name: &str, steps: u32) -> Vec<RecordedStep> {
    let mut demo = demo(name);
    let mut input = Default::default();
    let mut recorded = Vec::new();
    for _ in 0..=steps {
        recorded.push(RecordedStep {
            log: StepLog::of(&input, &*demo.scene),
            frame: demo.scene.frame(),
        });
        input = demo.advance();
    }
    recorded
}

/// The bytes of a replay of these steps.
pub(in crate::replay) fn write(name: &str, steps: &[RecordedStep]) -> Vec<u8> {
    fill_draft(|draft| {
        let mut writer = ReplayWriter::begin(draft, &Header::of(&setup(name))).unwrap();
        for step in steps {
            writer.add_recorded(&step.log, &step.frame).unwrap();
        }
        writer.finish().unwrap()
    })
}

/// The bytes that `fill` writes.
pub fn fill_draft(fill: impl FnOnce(Draft) -> Draft) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let draft = Draft::new(&folder.path().join("test.replay")).unwrap();
    std::fs::read(fill(draft).replace().unwrap()).unwrap()
}

pub(in crate::replay) fn write_and_open(name: &str, steps: &[RecordedStep]) -> Replay {
    Replay::parse(write(name, steps)).unwrap()
}

/// The bytes of `tests/formats/NAME.replay`.
pub fn sample(name: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{root}/tests/formats/{name}.replay")).unwrap()
}

pub fn open_sample(name: &str) -> Replay {
    Replay::parse(sample(name)).unwrap()
}
