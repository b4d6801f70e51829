//! The chain of bodies, a radar that rides on its ship, and enemies for that to find.

use super::chain::{Chain, DRONE, PLANET, SHIP};
use crate::collision::Tag;
use crate::drag::{Drag, Edit, Part, Snap};
use crate::frame::{Cone, ConeKind, Control, Counts, DrawLayer, Ink, Look, Sighting, Stroke};
use crate::geometry::{Angle, DVec2, Sector, Shape, contact, deg, explain, hits, xy};
use crate::input::Input;
use crate::lab::support::{Choice, Diagram, Exhibit, SeenPair, drag_body, drag_part};
use crate::scene::{ScriptAction, StateHasher};

const DIRECTION_SLIDER: u8 = 0;
const WIDTH_SLIDER: u8 = 1;
const MOTION_CHOICE: u8 = 2;
const DIRECTION_RANGE: [f64; 2] = [-180.0, 180.0];
const WIDTH_RANGE: [f64; 2] = [0.0, 360.0];

/// In the ship's own units.
const RADAR_RANGE: f64 = 7.0;
const ENEMY_COUNT: usize = 4;
const ENEMY_RADIUS: f64 = 0.6;
const DEGREES_A_NOTCH: f64 = 5.0;

/// What a tag stands for, by its index. The enemies' tags follow the chain's.
#[derive(Clone, Copy)]
enum Owner {
    Orbiter(usize),
    Enemy(usize),
}

impl Owner {
    const FIRST_ENEMY: usize = DRONE + 1;

    fn of(tag: Tag) -> Option<Self> {
        let number = tag.0 as usize;
        if number < Self::FIRST_ENEMY {
            Some(Self::Orbiter(number))
        } else if number < Self::FIRST_ENEMY + ENEMY_COUNT {
            Some(Self::Enemy(number - Self::FIRST_ENEMY))
        } else {
            None
        }
    }

    fn tag(self) -> Tag {
        match self {
            Self::Orbiter(index) => Tag(index as u32),
            Self::Enemy(index) => Tag((Self::FIRST_ENEMY + index) as u32),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Orbiting,
    Still,
}

impl Choice for Motion {
    const ALL: &[Self] = &[Self::Orbiting, Self::Still];

    fn name(self) -> &'static str {
        match self {
            Self::Orbiting => "Orbiting",
            Self::Still => "Still",
        }
    }
}

#[derive(Clone)]
pub struct Orbits {
    chain: Chain,
    enemies: [DVec2; ENEMY_COUNT],
    /// From the ship's nose.
    radar_direction: Angle,
    radar_width: Angle,
    motion: Motion,
}

impl Default for Orbits {
    fn default() -> Self {
        Self {
            chain: Chain::default(),
            enemies: [xy(21.5, 10.0), xy(17.0, 14.5), xy(3.0, 11.0), xy(6.0, 2.0)],
            radar_direction: Angle::ZERO,
            radar_width: deg(72.0),
            motion: Motion::Orbiting,
        }
    }
}

impl Orbits {
    /// The radar's cone, taken from the ship's space into the world.
    fn radar(&self) -> Shape {
        let local = Shape::from(Sector::clamped(
            DVec2::ZERO,
            RADAR_RANGE,
            self.radar_direction,
            self.radar_width,
        ));
        let ship_to_world = self.chain.world_transform(SHIP);
        local.transformed(&ship_to_world).unwrap_or(local)
    }

    fn enemy(&self, index: usize) -> Shape {
        Shape::disc(self.enemies[index], ENEMY_RADIUS)
    }
}

impl Exhibit for Orbits {
    const TITLE: &str = "Orbits";
    const ADVICE: &str = "Drag, spin or scale a parent by its handles, and the children follow. \
        Aim the ship's radar to put a dot on each enemy.";

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match Owner::of(drag.grip.owner) {
            Some(Owner::Orbiter(index)) => self.chain.drag(index, &start.chain, drag),
            Some(Owner::Enemy(index)) => self.enemies[index] = drag.moved(start.enemies[index]),
            None => {}
        }
    }

    fn turn(&mut self, owner: Tag, notches: i32, _snap: Snap) -> Edit {
        let Some(Owner::Orbiter(index)) = Owner::of(owner) else {
            return Edit::Unchanged;
        };
        self.chain.bodies[index].rotation += deg(f64::from(notches) * DEGREES_A_NOTCH);
        Edit::Changed
    }

    fn set(&mut self, control: u8, setting: u32) {
        match control {
            DIRECTION_SLIDER => {
                self.radar_direction = deg(Control::slider_value(setting, DIRECTION_RANGE));
            }
            WIDTH_SLIDER => self.radar_width = deg(Control::slider_value(setting, WIDTH_RANGE)),
            MOTION_CHOICE => self.motion = Motion::from_setting(setting).unwrap_or(self.motion),
            _ => {}
        }
    }

    fn tick(&mut self, _input: &Input) -> Edit {
        if self.motion == Motion::Still {
            return Edit::Unchanged;
        }
        self.chain.spin();
        Edit::Changed
    }

    fn seen_pairs(&self) -> Vec<SeenPair> {
        let radar = self.radar();
        let mut seen = Vec::new();
        for index in 0..ENEMY_COUNT {
            if hits(&radar, &self.enemy(index)) {
                seen.push(SeenPair {
                    viewer: Owner::Orbiter(SHIP).tag(),
                    target: Owner::Enemy(index).tag(),
                });
            }
        }
        seen
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        self.chain.hash_state(hasher);
        hasher.add(self.enemies.as_slice());
        hasher.add(&self.radar_direction);
        hasher.add(&self.radar_width);
        hasher.add(&self.motion.setting());
    }

    fn show(&self, diagram: &mut Diagram) {
        self.show_orbiter(diagram, PLANET, Look::Planet, DrawLayer::Bodies);
        self.show_orbiter(diagram, SHIP, Look::Ship, DrawLayer::Actors);
        self.show_orbiter(diagram, DRONE, Look::Drone, DrawLayer::Actors);
        for index in 0..ENEMY_COUNT {
            let tag = Owner::Enemy(index).tag();
            diagram.thing(tag, Look::Raider, DrawLayer::Bodies, self.enemy(index));
        }
        self.show_radar(diagram);

        diagram.panel_line("World = parent × translate × rotate × scale", Ink::Plain);
        self.show_matrix(diagram, PLANET, "Planet");
        self.show_matrix(diagram, SHIP, "Ship");
        self.show_matrix(diagram, DRONE, "Drone");
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            angle_slider("Radar direction", self.radar_direction, DIRECTION_RANGE),
            angle_slider("Radar width", self.radar_width, WIDTH_RANGE),
            self.motion.control(""),
        ]
    }

    fn counts(&self) -> Counts {
        Counts {
            tests: ENEMY_COUNT as u32,
            hits: self.seen_pairs().len() as u32,
        }
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let planet = Owner::Orbiter(PLANET).tag();
        // Thousandths of the slider: 72° and 187°.
        let narrow = 200;
        let wide = 520;
        vec![
            ScriptAction::Wait(2.0),
            drag_body(planet, xy(10.0, 7.0), 1.3),
            drag_part(planet, Part::Radius, xy(8.5, 6.5), 1.3),
            drag_body(planet, xy(12.0, 8.0), 1.3),
            drag_part(planet, Part::Radius, xy(12.0, 5.6), 1.3),
            ScriptAction::Slide(WIDTH_SLIDER, [narrow, wide], 1.5),
            ScriptAction::Slide(WIDTH_SLIDER, [wide, narrow], 1.5),
        ]
    }
}

impl Orbits {
    /// A body, with its orbit and its own two axes. One axis turns it, and the other scales it.
    fn show_orbiter(&self, diagram: &mut Diagram, index: usize, look: Look, layer: DrawLayer) {
        let tag = Owner::Orbiter(index).tag();
        let body = self.chain.bodies[index];
        let [x_axis, y_axis, center] = self.chain.world_transform(index).columns();

        let shape = Shape::disc(center, body.radius * x_axis.length());
        let thing = diagram.thing(tag, look, layer, shape);
        thing.heading = Angle::of(x_axis);
        thing.aim = thing.heading;

        let x_tip = center + x_axis * body.handle_distance();
        let y_tip = center + y_axis * body.handle_distance();
        diagram.line(center, x_tip, Stroke::Arrow, Ink::Alarm);
        diagram.line(center, y_tip, Stroke::Arrow, Ink::Good);
        diagram.handle(tag, Part::Facing, x_tip, body.rotation.wrapped().degrees());
        diagram.handle(tag, Part::Radius, y_tip, body.scale);

        if index != PLANET {
            let parent = self.chain.world_center(index - 1);
            diagram.trace(Shape::disc(parent, parent.distance(center)), Ink::Faint);
        }
    }

    /// The cone, and a dot over each enemy in it.
    fn show_radar(&self, diagram: &mut Diagram) {
        let radar = self.radar();
        let mut seen = Vec::new();
        for (index, &at) in self.enemies.iter().enumerate() {
            let enemy = self.enemy(index);
            if let Some(contact) = contact(&radar, &enemy) {
                diagram.fill(Shape::disc(at + xy(0.0, 1.1), 0.22), Ink::Alarm);
                diagram.frame.hud.tip = format!("Radar: {}", explain(&radar, &enemy));
                seen.push(Sighting {
                    target: Owner::Enemy(index).tag(),
                    point: contact.point,
                });
            }
        }
        if let Shape::Sector(sector) = radar {
            diagram.frame.cones.push(Cone {
                tag: Owner::Orbiter(SHIP).tag(),
                kind: ConeKind::Radar,
                sector,
                swept: None,
                seen,
            });
        }
    }

    fn show_matrix(&self, diagram: &mut Diagram, index: usize, name: &str) {
        let [x_axis, y_axis, origin] = self.chain.world_transform(index).columns();
        let top = format!("{:+.2}  {:+.2}  {:+.1}", x_axis.x, y_axis.x, origin.x);
        let bottom = format!("{:+.2}  {:+.2}  {:+.1}", x_axis.y, y_axis.y, origin.y);
        diagram.panel_line(format!("{name}\n{top}\n{bottom}"), Ink::Faint);
    }
}

fn angle_slider(label: &str, angle: Angle, range: [f64; 2]) -> Control {
    let degrees = angle.degrees();
    Control::slider(label, degrees, range, format!("{degrees:.0}°"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_radar_opens_on_one_enemy() {
        assert_eq!(Orbits::default().seen_pairs().len(), 1);
    }

    #[test]
    fn children_and_the_radar_follow_a_scaled_parent() {
        let mut orbits = Orbits::default();
        orbits.chain.bodies[PLANET].at = xy(10.0, 0.0);
        orbits.chain.bodies[PLANET].scale = 2.0;
        orbits.chain.bodies[SHIP].at = xy(3.0, 0.0);

        let ship = xy(16.0, 0.0);
        assert_eq!(orbits.chain.world_center(SHIP), ship);
        let doubled = Sector::clamped(ship, 2.0 * RADAR_RANGE, Angle::ZERO, deg(72.0));
        assert_eq!(orbits.radar(), doubled.into());
    }
}
