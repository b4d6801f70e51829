//! Playing a puzzle's stored solution with the pointer.

use super::cameras::{price_tag_place, tag_of};
use crate::drag::{Grip, Part};
use crate::lens::Lens;
use crate::level::Camera;
use crate::scene::ScriptAction;

// In seconds. The longest solution must fit in a clip of 15.
const FIRST_LOOK: f64 = 0.8;
const CLICK: f64 = 0.1;
const SLIDE: f64 = 0.9;
const TURN: f64 = 0.6;
const DIAL: f64 = 1.4;
const PAUSE: f64 = 0.2;
/// Between placing the last camera and timing the sweeps, to show that placing is not enough.
const SECOND_LOOK: f64 = 2.0;
const FOR_EVER: f64 = 3600.0;

/// Places each camera that has a solution, and then times those that sweep.
pub(super) fn solution_script(cameras: &[Camera]) -> Vec<ScriptAction> {
    let mut placing = vec![ScriptAction::Wait(FIRST_LOOK)];
    let mut timing = vec![ScriptAction::Wait(SECOND_LOOK)];
    for (index, camera) in cameras.iter().enumerate() {
        if camera.solution.is_none() {
            continue;
        }
        let owner = tag_of(index);
        let drag = |part, to, seconds| ScriptAction::Drag(Grip { owner, part }, to, seconds);
        let solved = camera.solved();
        let ahead = |distance| solved.at + solved.lens.facing.direction() * distance;
        if camera.pricing.is_for_sale() {
            placing.push(drag(Part::Price, price_tag_place(camera), CLICK));
        }
        if solved.at != camera.at {
            placing.push(drag(Part::Position, solved.at, SLIDE));
        }
        placing.push(drag(Part::Facing, ahead(camera.lens.range * 0.7), TURN));
        if camera.may_change(Part::Range) {
            placing.push(drag(Part::Range, ahead(solved.lens.range), TURN));
        }
        placing.push(ScriptAction::Wait(PAUSE));
        if camera.may_change(Part::Phase) && solved.lens.phase != camera.lens.phase {
            let on_dial = Lens::on_dial(solved.at, solved.lens.phase);
            timing.push(drag(Part::Phase, on_dial, DIAL));
        }
    }
    timing.push(ScriptAction::Wait(FOR_EVER));
    [placing, timing].concat()
}
