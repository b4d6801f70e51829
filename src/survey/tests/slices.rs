//! Long work has to yield often, or it could not be cancelled.

use super::levels::{camera, parse, wall};
use crate::level::Level;
use crate::survey::{Coverage, Route, SeenRegions, Shading, Survey};
use std::pin::pin;
use std::task::{Context, Waker};

/// More than the yields with which the loops begin, so some long loop must have been cut up.
const MANY: usize = 30;

/// Drops the work after [`MANY`] yields. It takes only work that can be sent to another thread.
#[track_caller]
fn assert_yields_many_times(work: impl Future + Send) {
    let mut work = pin!(work);
    let mut context = Context::from_waker(Waker::noop());
    for yields in 0..MANY {
        let is_done = work.as_mut().poll(&mut context).is_ready();
        assert!(!is_done, "it ended after {yields} yields");
    }
}

/// A hall of a thousand pillars, with guards and cameras everywhere but round its sides.
fn hall() -> Level {
    let head = "format = 1\nsize = [150, 150]\nstart = [1, 1]\nexit = [149, 149]";
    let mut parts = vec![head.to_owned()];
    for x in (26..122).step_by(3) {
        for y in (26..122).step_by(3) {
            parts.push(wall(&format!("circle = [{x}, {y}, 0.3]")));
        }
    }
    for y in (30..120).step_by(15) {
        parts.push(camera([75.0, f64::from(y)], 20.0, 0.0, 60.0) + "\nsweep = 200");
        parts.push(format!(
            "[[guard]]\npath = [[30, {y}], [120, {y}]]\nrange = 20"
        ));
    }
    parse(&parts.join("\n"))
}

#[test]
fn the_route_search_yields_many_times() {
    assert_yields_many_times(Route::search(&hall()));
}

#[test]
fn the_route_search_yields_many_times_with_nothing_but_floor() {
    let text = "format = 1\nsize = [200, 200]\nstart = [1, 1]\nexit = [3, 3]";
    assert_yields_many_times(Route::search(&parse(text)));
}

#[test]
fn coverage_yields_many_times() {
    assert_yields_many_times(Coverage::of(&hall()));
}

#[test]
fn shading_yields_many_times() {
    assert_yields_many_times(Shading::of(&hall()));
    assert_yields_many_times(SeenRegions::of(&hall()));
}

#[test]
fn a_whole_survey_yields_many_times() {
    assert_yields_many_times(Survey::of(&hall(), |_| {}));
}
