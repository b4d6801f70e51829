//! Gamepads on Linux, read straight from `/dev/input`, so that nothing is linked.

use super::event::PadEvent;
use super::linux_codes::PadModel;
use crate::platform::clock;
use anyhow::Result;
use evdev::{Device, KeyCode};
use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

const FOLDER: &str = "/dev/input";
const SECONDS_BETWEEN_LOOKS: f64 = 1.0;

pub struct Gamepads {
    events: Receiver<PadEvent>,
}

impl Gamepads {
    pub fn open() -> Self {
        let (sender, events) = channel();
        std::thread::spawn(move || watch_for_pads(&sender));
        Self { events }
    }

    pub fn take_events(&mut self) -> Vec<PadEvent> {
        self.events.try_iter().collect()
    }
}

/// A device's file and its inode. A name is used again, but for a new inode.
type DeviceFile = (PathBuf, u64);

fn watch_for_pads(sender: &Sender<PadEvent>) {
    let mut opened: BTreeSet<DeviceFile> = BTreeSet::new();
    loop {
        let present = device_files();
        opened.retain(|file| present.contains(file));
        for file in present {
            // A new device may not be ours to read until a moment later, so a refusal is tried again.
            if !opened.contains(&file)
                && let Ok(device) = Device::open(&file.0)
            {
                opened.insert(file);
                listen_if_pad(device, sender.clone());
            }
        }
        clock::sleep(SECONDS_BETWEEN_LOOKS);
    }
}

fn device_files() -> Vec<DeviceFile> {
    let Ok(entries) = std::fs::read_dir(FOLDER) else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with("event")
            && let Ok(metadata) = entry.metadata()
        {
            files.push((entry.path(), metadata.ino()));
        }
    }
    files
}

fn listen_if_pad(device: Device, sender: Sender<PadEvent>) {
    let buttons = device.supported_keys();
    if buttons.is_some_and(|buttons| buttons.contains(KeyCode::BTN_SOUTH)) {
        std::thread::spawn(move || {
            let _ = listen(device, &sender);
            sender.send(PadEvent::Unplugged)
        });
    }
}

/// It goes on until the pad is unplugged.
fn listen(mut device: Device, sender: &Sender<PadEvent>) -> Result<()> {
    let mut ranges = BTreeMap::new();
    for (axis, limits) in device.get_absinfo()? {
        ranges.insert(axis.0, [limits.minimum(), limits.maximum()]);
    }
    let model = PadModel {
        vendor: device.input_id().vendor(),
        ranges,
    };
    loop {
        for reported in device.fetch_events()? {
            for event in model.decode(reported.event_type().0, reported.code(), reported.value()) {
                sender.send(event)?;
            }
        }
    }
}
