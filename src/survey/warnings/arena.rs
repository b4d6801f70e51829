//! What would spoil a tank arena.

use super::warning::{MOST_OF_A_KIND, Warning};
use crate::level::{Level, Tank};
use crate::survey::obstacles::Obstacles;

const IN_A_WALL: &str = "is inside a wall, or too near one for a tank to fit";

impl Warning {
    pub fn of_arena(level: &Level) -> Vec<Self> {
        let obstacles = Obstacles::of(level);
        let mut warnings = Vec::new();
        if level.tanks.is_empty() {
            warnings.push(Self {
                at: level.floor().area.center(),
                text: "the arena has no [[tank]], so it is won at once".to_owned(),
            });
        }
        if obstacles.obstructs(&Tank::hull_at(level.start)) {
            warnings.push(Self::new("the start", level.start, IN_A_WALL));
        }
        for (index, tank) in level.tanks.iter().enumerate() {
            if obstacles.obstructs(&Tank::hull_at(tank.at)) {
                warnings.push(Self::new(
                    &format!("tank {}", index + 1),
                    tank.at,
                    IN_A_WALL,
                ));
            }
        }
        warnings.truncate(MOST_OF_A_KIND);
        warnings
    }
}
