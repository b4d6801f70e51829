//! How well does a hitbox fit its sprite? Each is judged against the sprite's own pixels.

use super::{Board, Drag, Exhibit, grip};
use crate::drag::Part;
use crate::frame::{Control, Ink, Look, Note, Paint, Raster, Stroke};
use crate::geometry::{Boxes, DVec2, Rect, Shape, hits, sweep, xy};
use crate::input::Input;
use crate::scene::ScriptAction;
use std::sync::{Arc, LazyLock};

/// A sprite's side, in pixels. The sheet holds the monster and then the arrow.
const CELL: usize = 32;
/// A monster's pixel, in world units.
const PIXEL: f64 = 0.36;
const FACTORS: [f64; 2] = [0.3, 1.0];
const ARROW_SPEED: f64 = 0.22;
const HEALTH: u32 = 5;

/// Each sprite as a picture with its middle at the origin.
static SPRITES: LazyLock<[Raster; 2]> = LazyLock::new(|| {
    let mut reader = png::Decoder::new(&include_bytes!("../../assets/sprites/sheet.png")[..])
        .read_info()
        .expect("the built-in sheet is tested");
    let mut sheet = vec![0; reader.output_buffer_size()];
    reader
        .next_frame(&mut sheet)
        .expect("the built-in sheet is tested");
    [(0, PIXEL), (1, PIXEL / 2.6)].map(|(sprite, pixel)| {
        let mut palette = Vec::new();
        let cells = (0..CELL * CELL).map(|cell| {
            let rgba =
                &sheet[((CELL - 1 - cell / CELL) * 2 * CELL + sprite * CELL + cell % CELL) * 4..];
            let paint = Paint::Rgb([rgba[0], rgba[1], rgba[2]]);
            palette.extend((!palette.contains(&paint)).then_some(paint));
            palette
                .iter()
                .position(|known| *known == paint)
                .filter(|_| rgba[3] > 0)
                .map_or(0, |place| place as u8 + 1)
        });
        Raster {
            cells: cells.collect(),
            area: Rect::around(DVec2::ZERO, DVec2::splat(CELL as f64 * pixel)),
            columns: CELL as u32,
            palette,
        }
    })
});

/// The monster's pixels, about the origin, each with whether it is opaque.
fn pixels() -> impl Iterator<Item = (Rect, bool)> {
    SPRITES[0].cells.iter().enumerate().map(|(cell, paint)| {
        let corner = SPRITES[0].area.min() + xy((cell % CELL) as f64, (cell / CELL) as f64) * PIXEL;
        (Rect::spanning(corner, corner + PIXEL), *paint != 0)
    })
}

/// The smallest box round the opaque pixels of some rows.
fn trimmed(rows: std::ops::Range<usize>) -> Rect {
    Rect::holding(
        pixels()
            .skip(rows.start * CELL)
            .take(rows.len() * CELL)
            .filter(|(_, opaque)| *opaque)
            .flat_map(|(pixel, _)| pixel.corners()),
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fit {
    Whole,
    Trimmed,
    Reduced,
    Circle,
    Several,
}

const FITS: [Fit; 5] = [
    Fit::Whole,
    Fit::Trimmed,
    Fit::Reduced,
    Fit::Circle,
    Fit::Several,
];

#[derive(Clone)]
pub struct Hitboxes {
    fit: Fit,
    factor: f64,
    monster: DVec2,
    /// Where the arrow's tip starts, and how far it has flown.
    bow: DVec2,
    flown: f64,
    /// Ticks for which it has been stuck in the hitbox.
    stuck: u32,
    health: u32,
}

impl Default for Hitboxes {
    fn default() -> Self {
        Self {
            fit: Fit::Whole,
            factor: 0.7,
            monster: xy(16.5, 7.5),
            bow: xy(5.0, 12.8),
            flown: 0.0,
            stuck: 0,
            health: HEALTH,
        }
    }
}

impl Hitboxes {
    fn hitbox(&self) -> Shape {
        let tight = trimmed(0..CELL);
        let bands = [2..11, 11..17, 17..27, 27..30].map(trimmed);
        let shape = match self.fit {
            Fit::Whole => SPRITES[0].area.into(),
            Fit::Trimmed => tight.into(),
            Fit::Reduced => tight.reduced(self.factor).unwrap_or(tight).into(),
            Fit::Circle => Shape::disc(tight.center(), tight.size().min_element() / 2.0),
            Fit::Several => Boxes::new(bands).map_or(tight.into(), Shape::from),
        };
        shape.moved(self.monster)
    }

    /// For each pixel: 1 where the hitbox covers nothing, 2 where it leaves the monster bare.
    fn errors(&self) -> Vec<u8> {
        let hitbox = self.hitbox();
        let error = |(pixel, opaque): (Rect, bool)| match (
            hits(&hitbox, &Shape::dot(pixel.center() + self.monster)),
            opaque,
        ) {
            (true, false) => 1,
            (false, true) => 2,
            _ => 0,
        };
        pixels().map(error).collect()
    }

    fn tip(&self) -> DVec2 {
        self.bow + DVec2::X * self.flown
    }
}

fn count(errors: &[u8], kind: u8) -> usize {
    errors.iter().filter(|error| **error == kind).count()
}

impl Exhibit for Hitboxes {
    const TITLE: &str = "Hitboxes";
    const ADVICE: &str = "Drag the bow up and down, and try each hitbox. Red pixels are hits on thin air; \
        amber ones are monster that cannot be hit.";

    fn show(&self, board: &mut Board) {
        let (hitbox, errors) = (self.hitbox(), self.errors());
        let placed = |sprite: &Raster, at| Raster {
            area: sprite.area.moved(at),
            ..sprite.clone()
        };
        let monster = placed(&SPRITES[0], self.monster);
        board.thing(0, Look::Hitbox, monster.area);
        board.thing(
            1,
            Look::Figure,
            Shape::disc(self.bow - DVec2::X * 3.9, 0.45),
        );
        board.note(Note::line(
            self.bow - DVec2::X * 3.4,
            self.bow.with_x(24.0),
            Stroke::Dashed,
            Ink::Faint,
        ));
        board.say(Ink::Plain, "The arrow's tip, swept against the hitbox");
        board.say(
            Ink::Alarm,
            format!("False hits: {} clear pixels inside it", count(&errors, 1)),
        );
        board.say(
            Ink::Light,
            format!("Misses: {} opaque pixels outside it", count(&errors, 2)),
        );
        let shading = Raster {
            palette: vec![Paint::Wash(Ink::Alarm, 70), Paint::Wash(Ink::Light, 215)],
            cells: errors,
            ..monster.clone()
        };
        let arrow = placed(
            &SPRITES[1],
            self.tip() - xy(13.0, 0.5) * SPRITES[1].cell_size(),
        );
        [monster, shading, arrow]
            .into_iter()
            .for_each(|picture| board.note(Note::Picture(Arc::new(picture))));
        board.note(Note::Traced(hitbox.clone(), Ink::Player));
        let hearts: String = (0..HEALTH)
            .map(|heart| if heart < self.health { "● " } else { "○ " })
            .collect();
        board.note(Note::label(
            self.monster + DVec2::Y * 6.6,
            format!("health {hearts}"),
            Ink::Good,
        ));
        if self.stuck > 0 {
            board.test([1, 0], &Shape::dot(self.tip() + DVec2::X * 0.01), &hitbox);
            let flesh = pixels().any(|(pixel, opaque)| {
                opaque
                    && hits(
                        &pixel.moved(self.monster).into(),
                        &Shape::line(self.bow, self.bow.with_x(99.0)),
                    )
            });
            board.note(Note::label(
                self.tip() + xy(-2.0, 1.0),
                if flesh { "hit" } else { "✗ false hit" },
                if flesh { Ink::Plain } else { Ink::Alarm },
            ));
        }
        board.panel.controls = vec![
            Control::choice(
                "Hitbox",
                &["One box", "Trimmed", "Reduced", "Circle", "Several boxes"],
                self.fit as usize,
            ),
            Control::slider(
                "Reduce to",
                self.factor,
                FACTORS,
                format!("{:.0}%", self.factor * 100.0),
            ),
        ];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        if drag.owner == 0 {
            self.monster = drag.moved(before.monster);
        } else {
            self.bow = drag.moved(before.bow);
        }
        (self.flown, self.stuck) = (0.0, 0);
    }

    fn set(&mut self, control: u8, value: u32) {
        match control {
            0 => self.fit = FITS[value as usize % FITS.len()],
            _ => (self.fit, self.factor) = (Fit::Reduced, Control::slider_value(value, FACTORS)),
        }
        (self.flown, self.stuck) = (0.0, 0);
    }

    fn tick(&mut self, _: &Input) -> bool {
        if self.stuck > 45 || self.tip().x > 26.0 {
            (self.flown, self.stuck) = (0.0, 0);
            self.health = if self.health == 0 {
                HEALTH
            } else {
                self.health
            };
        } else if self.stuck > 0 {
            self.stuck += 1;
        } else {
            let impact = sweep(
                &Shape::dot(self.tip()),
                DVec2::X * ARROW_SPEED,
                &self.hitbox(),
                DVec2::ZERO,
            )
            .ok()
            .flatten();
            self.flown += ARROW_SPEED * impact.map_or(1.0, |impact| impact.time);
            self.stuck = impact.is_some().into();
            self.health = self.health.saturating_sub(self.stuck);
        }
        true
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let fit = |fit| [ScriptAction::Set(0, fit), ScriptAction::Wait(1.8)];
        let bow = |y| {
            [
                ScriptAction::Drag(grip(1, Part::Body), xy(1.1, y), 0.6),
                ScriptAction::Wait(0.1),
            ]
        };
        [
            fit(0),
            fit(1),
            bow(9.0),
            [
                ScriptAction::Slide(1, [1000, 500], 1.2),
                ScriptAction::Wait(1.5),
            ],
            fit(3),
            fit(4),
            bow(12.8),
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fit_trades_false_hits_for_misses_as_it_says() {
        let [whole, trimmed, reduced, circle, several] = FITS
            .map(|fit| {
                Hitboxes {
                    fit,
                    ..Hitboxes::default()
                }
                .errors()
            })
            .map(|errors| (count(&errors, 1), count(&errors, 2)));
        assert_eq!(whole, (pixels().filter(|(_, opaque)| !opaque).count(), 0));
        assert!(trimmed.0 < whole.0 && several.0 < trimmed.0 && trimmed.1 + several.1 == 0);
        assert!(reduced.0 < trimmed.0 && reduced.1 > 0 && circle.0 > 0 && circle.1 > 0);
    }

    #[test]
    fn an_arrow_over_its_head_hurts_only_through_the_whole_box() {
        let health = |fit| {
            let mut exhibit = Hitboxes {
                fit,
                ..Hitboxes::default()
            };
            (0..70).for_each(|_| assert!(exhibit.tick(&Input::default())));
            exhibit.health
        };
        assert_eq!(
            (health(Fit::Whole), health(Fit::Trimmed)),
            (HEALTH - 1, HEALTH)
        );
    }
}
