//! What a search says before its verdict.

use super::levels::{room, wall};
use crate::geometry::xy;
use crate::platform::run_to_end;
use crate::survey::{Headway, Interim, Planned};

/// The door is at (10, 5).
fn last_headway(door_width: f64) -> Headway {
    let side = 5.0 - door_width / 2.0;
    let level = room(&[
        &wall(&format!("rect = [9.5, 0, 1, {side}]")),
        &wall(&format!("rect = [9.5, {}, 1, {side}]", 10.0 - side)),
    ]);
    let interim = Interim::default();
    run_to_end(Planned::of(&level, &interim));
    interim.headway().unwrap()
}

#[test]
fn a_tight_door_is_named_as_a_close_call() {
    let headway = last_headway(0.84);
    assert!(matches!(headway, Headway::CloseCall(_)));
    assert!(headway.at().distance(xy(10.0, 5.0)) < 1.0, "{headway:?}");
}

#[test]
fn a_wide_door_is_no_close_call() {
    let headway = last_headway(2.0);
    assert!(matches!(headway, Headway::GotAsFarAs(at) if at.x > 16.0));
}
