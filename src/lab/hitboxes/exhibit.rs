//! A bow that shoots at the monster's hitbox, over and over.

use super::fit::{Fit, PixelVerdict, judge_pixels};
use super::sprites::{ARROW_SPRITE, MONSTER_SPRITE, monster_pixels};
use crate::collision::Tag;
use crate::drag::{Drag, Edit};
use crate::frame::{Control, DrawLayer, Ink, Look, Note, Paint, Raster, Stroke};
use crate::geometry::{DVec2, Shape, hits, sweep, xy};
use crate::input::Input;
use crate::lab::support::{Choice, Diagram, Exhibit, TestedPair, choose, drag_body};
use crate::scene::{ScriptAction, StateHasher};
use std::sync::Arc;

const MONSTER: Tag = Tag(0);
const BOW: Tag = Tag(1);

const FIT_CHOICE: u8 = 0;
const REDUCTION_SLIDER: u8 = 1;
const REDUCTION_RANGE: [f64; 2] = [0.3, 1.0];

const FULL_HEALTH: u32 = 5;
/// In units a tick.
const ARROW_SPEED: f64 = 0.22;
/// An arrow is shot again once it has been stuck for this many ticks, or has passed this x.
const LONGEST_STUCK: u32 = 45;
const FLIGHT_END_X: f64 = 26.0;
/// From the middle of the arrow's sprite, in its pixels.
const ARROW_TIP_OFFSET: DVec2 = xy(13.0, 0.5);

/// It flies to the right.
#[derive(Clone, Copy, Default)]
struct Arrow {
    distance_flown: f64,
    ticks_stuck: u32,
}

impl Arrow {
    fn is_stuck(&self) -> bool {
        self.ticks_stuck > 0
    }
}

#[derive(Clone)]
pub struct Hitboxes {
    fit: Fit,
    /// What a reduced box is scaled by.
    reduction: f64,
    monster: DVec2,
    health: u32,
    /// Where the arrow's tip starts.
    bow: DVec2,
    arrow: Arrow,
}

impl Default for Hitboxes {
    fn default() -> Self {
        Self {
            fit: Fit::Whole,
            reduction: 0.7,
            monster: xy(16.5, 7.5),
            health: FULL_HEALTH,
            bow: xy(5.0, 12.8),
            arrow: Arrow::default(),
        }
    }
}

impl Hitboxes {
    fn hitbox(&self) -> Shape {
        self.fit.hitbox(self.reduction).moved(self.monster)
    }

    fn arrow_tip(&self) -> DVec2 {
        self.bow + DVec2::X * self.arrow.distance_flown
    }

    fn fly(&mut self) {
        let tip = Shape::dot(self.arrow_tip());
        let motion = DVec2::X * ARROW_SPEED;
        if let Ok(Some(impact)) = sweep(&tip, motion, &self.hitbox(), DVec2::ZERO) {
            self.arrow.distance_flown += ARROW_SPEED * impact.time;
            self.arrow.ticks_stuck = 1;
            self.health = self.health.saturating_sub(1);
        } else {
            self.arrow.distance_flown += ARROW_SPEED;
        }
    }

    fn shoot_again(&mut self) {
        self.arrow = Arrow::default();
        if self.health == 0 {
            self.health = FULL_HEALTH;
        }
    }

    /// Whether the arrow would meet an opaque pixel if no hitbox stopped it.
    fn aim_is_true(&self) -> bool {
        let far_right = self.bow.with_x(99.0);
        let path = Shape::line(self.bow, far_right);
        monster_pixels()
            .filter(|pixel| pixel.is_opaque)
            .any(|pixel| hits(&pixel.area.moved(self.monster).into(), &path))
    }
}

impl Exhibit for Hitboxes {
    const TITLE: &str = "Hitboxes";
    const ADVICE: &str = "Drag the bow up and down, and try each hitbox. \
        Red pixels are hits on thin air; amber ones are monster that cannot be hit.";

    fn drag(&mut self, start: &Self, drag: &Drag) {
        match drag.grip.owner {
            MONSTER => self.monster = drag.moved(start.monster),
            BOW => self.bow = drag.moved(start.bow),
            _ => return,
        }
        self.arrow = Arrow::default();
    }

    fn set(&mut self, control: u8, setting: u32) {
        match control {
            FIT_CHOICE => self.fit = Fit::from_setting(setting).unwrap_or(self.fit),
            REDUCTION_SLIDER => {
                self.fit = Fit::Reduced;
                self.reduction = Control::slider_value(setting, REDUCTION_RANGE);
            }
            _ => return,
        }
        self.arrow = Arrow::default();
    }

    fn tick(&mut self, _input: &Input) -> Edit {
        if self.arrow.ticks_stuck > LONGEST_STUCK || self.arrow_tip().x > FLIGHT_END_X {
            self.shoot_again();
        } else if self.arrow.is_stuck() {
            self.arrow.ticks_stuck += 1;
        } else {
            self.fly();
        }
        Edit::Changed
    }

    fn tested_pairs(&self) -> Vec<TestedPair> {
        if !self.arrow.is_stuck() {
            return Vec::new();
        }
        // The tip stops on the hitbox's edge, and touching is not a hit.
        let just_inside = self.arrow_tip() + DVec2::X * 0.01;
        vec![TestedPair {
            tags: [BOW, MONSTER],
            shapes: [Shape::dot(just_inside), self.hitbox()],
        }]
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.fit.setting());
        hasher.add(&self.reduction);
        hasher.add(&self.monster);
        hasher.add(&self.health);
        hasher.add(&self.bow);
        hasher.add(&self.arrow.distance_flown);
        hasher.add(&self.arrow.ticks_stuck);
    }

    fn show(&self, diagram: &mut Diagram) {
        let hitbox = self.hitbox();
        let sprite_area = MONSTER_SPRITE.area.moved(self.monster);
        diagram.thing(MONSTER, Look::Hitbox, DrawLayer::Floor, sprite_area);
        self.show_bow(diagram);

        diagram.panel_line("The arrow's tip, swept against the hitbox", Ink::Plain);
        show_sprite(diagram, &MONSTER_SPRITE, self.monster);
        self.show_wrong_pixels(diagram, &hitbox);
        let arrow_middle = self.arrow_tip() - ARROW_TIP_OFFSET * ARROW_SPRITE.cell_size();
        show_sprite(diagram, &ARROW_SPRITE, arrow_middle);
        diagram.trace(hitbox, Ink::Player);

        self.show_health(diagram);
        if self.arrow.is_stuck() {
            self.show_hit(diagram);
        }
    }

    fn controls(&self) -> Vec<Control> {
        let percentage = format!("{:.0}%", self.reduction * 100.0);
        vec![
            self.fit.control("Hitbox"),
            Control::slider("Reduce to", self.reduction, REDUCTION_RANGE, percentage),
        ]
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let one_shot = ScriptAction::Wait(1.8);
        vec![
            choose(FIT_CHOICE, Fit::Whole),
            one_shot,
            choose(FIT_CHOICE, Fit::Trimmed),
            one_shot,
            drag_body(BOW, xy(1.1, 9.0), 0.6),
            ScriptAction::Wait(0.1),
            // In thousandths of the slider: from 100% to 65%.
            ScriptAction::Slide(REDUCTION_SLIDER, [1000, 500], 1.2),
            ScriptAction::Wait(1.5),
            choose(FIT_CHOICE, Fit::Circle),
            one_shot,
            choose(FIT_CHOICE, Fit::Several),
            one_shot,
            drag_body(BOW, xy(1.1, 12.8), 0.6),
            ScriptAction::Wait(0.1),
        ]
    }
}

impl Hitboxes {
    /// A knob behind the arrow's tail, and the line of flight.
    fn show_bow(&self, diagram: &mut Diagram) {
        let knob = Shape::disc(self.bow - DVec2::X * 3.9, 0.45);
        diagram.thing(BOW, Look::Figure, DrawLayer::Bodies, knob);
        let from = self.bow - DVec2::X * 3.4;
        let to = self.bow.with_x(self.floor().area.max().x);
        diagram.line(from, to, Stroke::Dashed, Ink::Faint);
    }

    fn show_wrong_pixels(&self, diagram: &mut Diagram, hitbox: &Shape) {
        let verdicts = judge_pixels(hitbox, self.monster);

        let false_hits = PixelVerdict::FalseHit.count_in(&verdicts);
        let false_hits = format!("False hits: {false_hits} clear pixels inside it");
        diagram.panel_line(false_hits, Ink::Alarm);
        let misses = PixelVerdict::Miss.count_in(&verdicts);
        let misses = format!("Misses: {misses} opaque pixels outside it");
        diagram.panel_line(misses, Ink::Light);

        let palette = vec![Paint::Wash(Ink::Alarm, 70), Paint::Wash(Ink::Light, 215)];
        let cells = verdicts.iter().map(|verdict| match verdict {
            PixelVerdict::Right => 0,
            PixelVerdict::FalseHit => 1,
            PixelVerdict::Miss => 2,
        });
        diagram.note(Note::Picture(Arc::new(Raster {
            area: MONSTER_SPRITE.area.moved(self.monster),
            columns: MONSTER_SPRITE.columns,
            palette,
            cells: cells.collect(),
        })));
    }

    fn show_health(&self, diagram: &mut Diagram) {
        let left = "● ".repeat(self.health as usize);
        let lost = "○ ".repeat((FULL_HEALTH - self.health) as usize);
        let overhead = self.monster + DVec2::Y * 6.6;
        diagram.label(overhead, format!("health {left}{lost}"), Ink::Good);
    }

    fn show_hit(&self, diagram: &mut Diagram) {
        let at = self.arrow_tip() + xy(-2.0, 1.0);
        if self.aim_is_true() {
            diagram.label(at, "hit", Ink::Plain);
        } else {
            diagram.label(at, "✗ false hit", Ink::Alarm);
        }
    }
}

fn show_sprite(diagram: &mut Diagram, sprite: &Raster, middle: DVec2) {
    let mut picture = sprite.clone();
    picture.area = sprite.area.moved(middle);
    diagram.note(Note::Picture(Arc::new(picture)));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn health_after_one_arrow(fit: Fit) -> u32 {
        let mut exhibit = Hitboxes {
            fit,
            ..Hitboxes::default()
        };
        for _ in 0..70 {
            exhibit.tick(&Input::default());
        }
        exhibit.health
    }

    #[test]
    fn an_arrow_over_its_head_hurts_only_through_the_whole_box() {
        assert_eq!(health_after_one_arrow(Fit::Whole), FULL_HEALTH - 1);
        assert_eq!(health_after_one_arrow(Fit::Trimmed), FULL_HEALTH);
    }
}
