//! When a rock touches a circle. It is solved exactly.

use super::window::Window;
use crate::geometry::{Angle, DVec2};
use crate::level::Rock;
use std::f64::consts::TAU;

pub fn add_bumps(rock: &Rock, center: DVec2, radius: f64, windows: &mut Vec<Window>) {
    let reach = rock.radius + radius;
    match (rock.lap_seconds(), rock.at.zip(rock.orbit)) {
        (None, _) => {
            if rock.position_at(0.0).distance(center) <= reach {
                windows.push(Window::ALWAYS);
            }
        }
        (Some(_), Some((first_at, hub))) => {
            windows.extend(on_orbit(first_at - hub, center - hub, reach, rock.period));
        }
        (Some(period), None) => add_along_path(rock, period, center, reach, windows),
    }
}

/// Both places are measured from the orbit's centre. `period` is negative if it is clockwise.
fn on_orbit(first_at: DVec2, center: DVec2, reach: f64, period: f64) -> Option<Window> {
    let orbit = first_at.length();
    let distance = center.length();
    if (orbit - distance).abs() > reach {
        return None;
    }
    if orbit + distance <= reach {
        return Some(Window::ALWAYS);
    }
    let cosine = (orbit * orbit + distance * distance - reach * reach) / (2.0 * orbit * distance);
    let half_length = libm::acos(cosine.clamp(-1.0, 1.0)) / TAU * period.abs();
    let nearest_at = Angle::of(first_at).turn_to(Angle::of(center)).radians() / TAU * period;
    Some(Window {
        period: period.abs(),
        start: nearest_at - half_length,
        length: half_length * 2.0,
    })
}

fn add_along_path(rock: &Rock, period: f64, center: DVec2, reach: f64, windows: &mut Vec<Window>) {
    let mut travelled = 0.0;
    for (from, to) in rock.legs() {
        let (direction, length) = (to - from).normalize_and_length();
        let nearest = direction.dot(center - from);
        let aside = direction.perp_dot(center - from);
        if aside.abs() <= reach {
            let half_chord = (reach * reach - aside * aside).sqrt();
            let enter = (nearest - half_chord).max(0.0);
            let leave = (nearest + half_chord).min(length);
            if enter < leave {
                windows.push(Window {
                    period,
                    start: (travelled + enter) / rock.speed,
                    length: (leave - enter) / rock.speed,
                });
            }
        }
        travelled += length;
    }
}
