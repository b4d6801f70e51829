//! An empty floor to try one rule on.

use crate::drag::{Grip, Part, Snap};
use crate::frame::{Frame, Look, Thing};
use crate::games::lockdown::Lockdown;
use crate::games::lockdown::cameras::tag_of;
use crate::geometry::DVec2;
use crate::input::{Command, Input};
use crate::level::{Camera, Source};
use crate::platform::run_to_end;
use crate::scene::Scene;
use crate::survey::Route;
use std::sync::Arc;

pub fn puzzle(rest: &str) -> Lockdown {
    let head = "format = 2\ngame = 'lockdown'\nsize = [20, 10]\nstart = [1, 5]\nexit = [19, 5]";
    let source = Source::parse(format!("{head}\n{rest}").as_bytes()).unwrap();
    Lockdown::new(Arc::new(source.level))
}

pub fn camera(rest: &str) -> String {
    format!("[[camera]]\nrange = 4\nfacing = 90\nfov = 30\n{rest}\n")
}

pub fn frame_after(game: &mut Lockdown, ticks: u32) -> Frame {
    for _ in 0..ticks {
        game.step(&Input::default());
    }
    game.frame()
}

pub fn find(frame: &Frame, look: Look) -> &Thing {
    frame
        .things
        .iter()
        .find(|thing| thing.look == look)
        .unwrap()
}

pub fn setting(game: &Lockdown) -> &[Camera] {
    &game.cameras.all
}

pub fn handle_at(game: &Lockdown, index: usize, part: Part) -> DVec2 {
    let mut handles = game.frame().handles;
    handles.retain(|handle| handle.grip.owner == tag_of(index) && handle.grip.part == part);
    handles[0].at
}

/// Drags a handle, and keeps hold of it.
pub fn hold(game: &mut Lockdown, index: usize, part: Part, to: DVec2) {
    let owner = tag_of(index);
    let from = handle_at(game, index, part);
    game.step(&Input::still(vec![
        Command::Grab(Grip { owner, part }, from.into()),
        Command::DragTo(to.into(), Snap::Fine),
    ]));
}

pub fn send(game: &mut Lockdown, command: Command) {
    game.step(&Input::still(vec![command]));
}

pub fn drag(game: &mut Lockdown, index: usize, part: Part, to: DVec2) {
    hold(game, index, part, to);
    send(game, Command::Release);
}

pub fn answer_search(game: &mut Lockdown) {
    let answer = run_to_end(Route::answer(game.search_job().unwrap()));
    send(game, Command::Found(answer));
}
