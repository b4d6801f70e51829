//! A planet, its ship and the ship's drone: each is placed only by its parent's transform.

use super::{Board, Drag, Exhibit, grip};
use crate::collision::Tag;
use crate::drag::{Part, Snap};
use crate::frame::{Cone, ConeKind, Control, Counts, Ink, Look, Note, Sighting, Stroke};
use crate::geometry::{Angle, DVec2, Sector, Shape, Transform, deg, explain, hits, xy};
use crate::input::Input;
use crate::scene::ScriptAction;

const NAMES: [&str; 3] = ["Planet", "Ship", "Drone"];
const RADII: [f64; 3] = [1.7, 0.7, 0.3];
/// Degrees a tick.
const SPINS: [f64; 3] = [0.25, 0.8, 0.0];
const RADAR_RANGE: f64 = 7.0;
const DIRECTIONS: [f64; 2] = [-180.0, 180.0];
const WIDTHS: [f64; 2] = [0.0, 360.0];

/// A body in its parent's space.
#[derive(Clone, Copy)]
struct Local {
    at: DVec2,
    turn: Angle,
    scale: f64,
}

#[derive(Clone)]
pub struct Orbits {
    chain: [Local; 3],
    enemies: [DVec2; 4],
    /// From the ship's nose, and the full width.
    radar: [f64; 2],
    spinning: bool,
}

impl Default for Orbits {
    fn default() -> Self {
        let chain = [xy(12.0, 8.0), xy(5.0, 0.0), xy(-1.8, 0.0)].map(|at| Local {
            at,
            turn: Angle::ZERO,
            scale: 1.0,
        });
        Self {
            chain,
            enemies: [xy(21.5, 10.0), xy(17.0, 14.5), xy(3.0, 11.0), xy(6.0, 2.0)],
            radar: [0.0, 72.0],
            spinning: true,
        }
    }
}

impl Orbits {
    /// The product of the first `count` bodies' transforms.
    fn placed(&self, count: usize) -> Transform {
        let own = |local: &Local| {
            Transform::translation(local.at)
                * Transform::rotation(local.turn)
                * Transform::scale(DVec2::splat(local.scale))
        };
        self.chain[..count]
            .iter()
            .fold(Transform::IDENTITY, |parent, local| parent * own(local))
    }

    fn radar(&self) -> Shape {
        let radar = Shape::from(Sector::clamped(
            DVec2::ZERO,
            RADAR_RANGE,
            deg(self.radar[0]),
            deg(self.radar[1]),
        ));
        radar.transformed(&self.placed(2)).unwrap_or(radar)
    }
}

impl Exhibit for Orbits {
    const TITLE: &str = "Orbits";
    const ADVICE: &str = "Drag, spin or scale a parent by its handles, and the children follow. Aim the \
        ship's radar to put a dot on each enemy.";

    fn show(&self, board: &mut Board) {
        board.say(Ink::Plain, "World = parent × translate × rotate × scale");
        for (owner, look) in [Look::Planet, Look::Ship, Look::Drone]
            .into_iter()
            .enumerate()
        {
            let placed = self.placed(owner + 1);
            let [x, y, origin] = placed.columns();
            let (thing, reach) = (
                board.thing(owner, look, Shape::disc(origin, RADII[owner] * x.length())),
                RADII[owner] + 0.7,
            );
            (thing.heading, thing.aim) = (Angle::of(x), Angle::of(x));
            board.note(Note::line(
                origin,
                origin + x * reach,
                Stroke::Arrow,
                Ink::Alarm,
            ));
            board.note(Note::line(
                origin,
                origin + y * reach,
                Stroke::Arrow,
                Ink::Good,
            ));
            board.handle(
                owner,
                Part::Facing,
                origin + x * reach,
                self.chain[owner].turn.wrapped().degrees(),
            );
            board.handle(
                owner,
                Part::Radius,
                origin + y * reach,
                self.chain[owner].scale,
            );
            if owner > 0 {
                let parent = self.placed(owner).columns()[2];
                board.note(Note::Traced(
                    Shape::disc(parent, parent.distance(origin)),
                    Ink::Faint,
                ));
            }
            board.say(
                Ink::Faint,
                format!(
                    "{}\n{:+.2}  {:+.2}  {:+.1}\n{:+.2}  {:+.2}  {:+.1}",
                    NAMES[owner], x.x, y.x, origin.x, x.y, y.y, origin.y
                ),
            );
        }
        let (radar, mut seen) = (self.radar(), Vec::new());
        for (owner, at) in (3..).zip(self.enemies) {
            let enemy = Shape::disc(at, 0.6);
            board.thing(owner, Look::Raider, enemy.clone());
            if hits(&radar, &enemy) {
                board.note(Note::Filled(
                    Shape::disc(at + xy(0.0, 1.1), 0.22),
                    Ink::Alarm,
                ));
                board.frame.hud.tip = format!("Radar: {}", explain(&radar, &enemy));
                seen.extend(
                    crate::geometry::contact(&radar, &enemy).map(|contact| Sighting {
                        target: Tag(owner as u32),
                        point: contact.point,
                    }),
                );
            }
        }
        board.frame.counts = Counts {
            tests: self.enemies.len() as u32,
            hits: seen.len() as u32,
        };
        if let Shape::Sector(sector) = radar {
            board.frame.cones.push(Cone {
                tag: Tag(1),
                kind: ConeKind::Radar,
                sector,
                swept: None,
                seen,
            });
        }
        board.panel.controls = vec![
            Control::slider(
                "Radar direction",
                self.radar[0],
                DIRECTIONS,
                format!("{:.0}°", self.radar[0]),
            ),
            Control::slider(
                "Radar width",
                self.radar[1],
                WIDTHS,
                format!("{:.0}°", self.radar[1]),
            ),
            Control::choice("", &["Orbiting", "Still"], usize::from(!self.spinning)),
        ];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        let owner = drag.owner;
        if let Some(enemy) = owner
            .checked_sub(3)
            .filter(|enemy| *enemy < self.enemies.len())
        {
            self.enemies[enemy] = drag.moved(before.enemies[enemy]);
        } else if let Some(to_parent) = self.placed(owner.min(2)).inverse().filter(|_| owner < 3) {
            let origin = to_parent.apply(drag.moved(before.placed(owner + 1).columns()[2]));
            let (local, spoke) = (
                self.chain[owner],
                to_parent.apply(drag.to) - self.chain[owner].at,
            );
            self.chain[owner] = match drag.part {
                Part::Facing => Local {
                    turn: drag.snap.angle(Angle::of(spoke)),
                    ..local
                },
                Part::Radius => Local {
                    scale: (spoke.length() / (RADII[owner] + 0.7)).clamp(0.4, 2.5),
                    ..local
                },
                _ => Local {
                    at: origin,
                    ..local
                },
            };
        }
    }

    fn set(&mut self, control: u8, value: u32) {
        match control {
            0 => self.radar[0] = Control::slider_value(value, DIRECTIONS),
            1 => self.radar[1] = Control::slider_value(value, WIDTHS),
            _ => self.spinning = value == 0,
        }
    }

    fn turn(&mut self, owner: usize, notches: i32, _: Snap) {
        self.chain
            .get_mut(owner)
            .into_iter()
            .for_each(|local| local.turn += deg(f64::from(notches) * 5.0));
    }

    fn tick(&mut self, _: &Input) -> bool {
        self.chain
            .iter_mut()
            .zip(SPINS)
            .filter(|_| self.spinning)
            .for_each(|(local, spin)| local.turn += deg(spin));
        self.spinning
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let planet = |part, x, y| ScriptAction::Drag(grip(0, part), xy(x, y), 1.3);
        let radar = [
            ScriptAction::Slide(1, [200, 520], 1.5),
            ScriptAction::Slide(1, [520, 200], 1.5),
        ];
        [
            &[
                ScriptAction::Wait(2.0),
                planet(Part::Body, 10.0, 7.0),
                planet(Part::Radius, 8.5, 6.5),
                planet(Part::Body, 12.0, 8.0),
                planet(Part::Radius, 12.0, 5.6),
            ][..],
            &radar,
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn children_and_the_radar_follow_a_scaled_parent() {
        let mut orbits = Orbits::default();
        assert_eq!(Board::of(&orbits).frame.cones[0].seen.len(), 1);
        orbits.chain[0] = Local {
            at: xy(10.0, 0.0),
            turn: Angle::ZERO,
            scale: 2.0,
        };
        orbits.chain[1].at = xy(3.0, 0.0);
        assert_eq!(orbits.placed(2).apply(DVec2::ZERO), xy(16.0, 0.0));
        assert_eq!(
            orbits.radar(),
            Sector::clamped(xy(16.0, 0.0), 2.0 * RADAR_RANGE, Angle::ZERO, deg(72.0)).into()
        );
    }
}
