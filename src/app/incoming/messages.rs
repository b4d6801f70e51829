//! Acting on what the page says.

use super::file::{self, Opened};
use super::link;
use crate::app::context::AppContext;
use crate::app::transition::Destination;
use crate::platform::clock::Stopwatch;
use crate::platform::page::{self, Message};
use crate::platform::window::KeyboardLayout;
use crate::platform::{Job, JobState, files};
use anyhow::{Result, anyhow};
use std::path::PathBuf;

#[derive(Default)]
pub struct Incoming {
    opening: Option<FileBeingOpened>,
}

struct FileBeingOpened {
    name: String,
    job: Job<Result<Opened>>,
    stopwatch: Stopwatch,
    seconds_reported: u32,
}

impl Incoming {
    /// Call it before each update. It returns a screen to open.
    pub fn update(
        &mut self,
        app: &mut AppContext,
        layout: &mut KeyboardLayout,
    ) -> Option<Destination> {
        if let Some(path) = app.chosen_file.take() {
            let name = files::name_of(&path);
            app.report(format!("Opening {name}…"));
            self.opening = Some(FileBeingOpened {
                name,
                job: Job::start(file::open(path)),
                stopwatch: Stopwatch::start(),
                seconds_reported: 0,
            });
        }
        let opened = match page::next_message() {
            Some(message) => act_on(message, app, layout)?,
            None => self.take_opened(app)?,
        };
        opened.inspect_err(|error| app.report_error(error)).ok()
    }

    fn take_opened(&mut self, app: &mut AppContext) -> Option<Result<Destination>> {
        let file = self.opening.as_mut()?;
        let JobState::Done(result) = file.job.poll() else {
            let seconds = file.stopwatch.seconds() as u32;
            if seconds > file.seconds_reported {
                file.seconds_reported = seconds;
                app.report(format!("Opening {}: {seconds} s", file.name));
            }
            return None;
        };
        self.opening = None;
        app.retract_report();
        Some(result.map(|opened| {
            if let Some(news) = opened.news {
                app.report_result(news);
            }
            opened.destination
        }))
    }
}

fn act_on(
    message: Message,
    app: &mut AppContext,
    layout: &mut KeyboardLayout,
) -> Option<Result<Destination>> {
    match message {
        Message::Link(fragment) => return Some(link::follow(&fragment, app)),
        Message::Trouble(trouble) => return Some(Err(anyhow!(trouble))),
        Message::Files(names) => {
            let paths: Vec<PathBuf> = names.iter().map(|name| page::receive_file(name)).collect();
            app.chosen_file = file::main_one(paths).map(file::kept_if_level);
        }
        Message::LeftFullScreen => app.settings.leave_full_screen(),
        Message::Layout(keys) => {
            for (on_us, character) in keys {
                layout.set_as_on_us(on_us, character);
            }
        }
    }
    None
}
