//! The moving picture on each card. It spans x from -1 to 1. `now` is in ticks.

use crate::frame::Emblem;
use crate::view::pen::{CENTER, LocalPoint, Pen, pulse};
use crate::view::screen::{Color32, Vec2};
use crate::view::sprites::Sprite;
use crate::view::theme::{self, fade, pale};
use crate::view::things::{foes, ships};
use std::f32::consts::{PI, TAU};

/// Where the ship is, in a picture that shows what is ahead of it.
const SHIP: LocalPoint = [-0.72, 0.0];

pub fn draw(pen: &mut Pen, emblem: Emblem, now: f64) {
    match emblem {
        Emblem::CurvingShot => curving_shot(pen, now),
        Emblem::TwoShots => streams(pen, &[-0.1, 0.1], 3, now),
        Emblem::StreamOfShots => streams(pen, &[0.0], 7, now),
        Emblem::HotCone => hot_cone(pen, now),
        Emblem::LongCone => long_cone(pen, now),
        Emblem::SlowShots => slow_shots(pen, now),
        Emblem::FadingCone => fading_cone(pen, now),
        Emblem::TwoCones => two_cones(pen, now),
        Emblem::Shield => shield(pen, now),
        Emblem::Orbit => orbit(pen, now),
        Emblem::TwoShips => {
            ships::hull_and_flame(&mut pen.part([-0.3, -0.24], 0.32), 0.8, now);
            ships::hull_and_flame(&mut pen.part([0.42, 0.22], 0.32), 0.8, now);
        }
    }
}

fn curving_shot(pen: &mut Pen, now: f64) {
    let target = [0.68, 0.36];
    cone(pen, SHIP, [-0.2, 0.36], 1.7, theme::GREEN);
    raider(pen, target, now);
    let course = |along: f32| [-0.5 + 1.18 * along, (1.1 * along - 0.74) * along];
    let curve: Vec<LocalPoint> = (0..=16).map(|index| course(index as f32 / 16.0)).collect();
    pen.path(&curve, 0.012, fade(theme::CYAN, 0.6));
    for along in spaced_in_time(3, now / 70.0) {
        shot(pen, course(along), theme::CYAN);
    }
    ship(pen, SHIP, now);
}

/// `barrels` are their distances to the left.
fn streams(pen: &mut Pen, barrels: &[f32], shots: u32, now: f64) {
    for &y in barrels {
        for along in spaced_in_time(shots, now / 50.0) {
            let x = -0.25 + 1.2 * along;
            let trail = [[x, y + 0.02], [x - 0.16, y], [x, y - 0.02]];
            pen.convex(&trail, fade(theme::CYAN, 0.7));
            shot(pen, [x, y], theme::CYAN);
        }
    }
    ships::hull_and_flame(&mut pen.part([-0.58, 0.0], 0.32), 0.3, now);
}

fn hot_cone(pen: &mut Pen, now: f64) {
    let target = [0.55, 0.0];
    cone(pen, SHIP, [-0.24, 0.24], 1.68, theme::ORANGE);
    raider(pen, target, now);
    let heat = 0.75 + 0.25 * f64::from(pulse(now, 0.4));
    pen.glow(target, 0.55, fade(theme::ORANGE, heat));
    let glare = fade(theme::GOLD, heat).additive();
    pen.sprite(Sprite::Twinkle, [0.42, 0.0], [0.4; 2], glare);
    ship(pen, SHIP, now);
}

fn long_cone(pen: &mut Pen, now: f64) {
    let range = 1.55 + 0.15 * pulse(now, 0.06);
    cone(pen, SHIP, [-0.33, 0.33], range, fade(theme::GREEN, 0.7));
    cone(pen, SHIP, [-0.33, 0.33], 1.0, theme::GREEN);
    let arrowhead = [[0.52, 0.12], [0.64, 0.0], [0.52, -0.12]];
    pen.path(&arrowhead, 0.04, theme::TEXT);
    pen.line([0.34, 0.0], [0.62, 0.0], 0.04, theme::TEXT);
    ship(pen, SHIP, now);
}

fn slow_shots(pen: &mut Pen, now: f64) {
    cone(pen, SHIP, [-0.45, 0.45], 1.2, theme::GREEN);
    for (y, offset) in [(0.2, 0.0), (-0.04, 0.4), (-0.26, 0.7)] {
        for along in spaced_in_time(2, now / 200.0 + offset) {
            let rush = (1.0 - along * 6.0).max(0.0);
            shot(pen, [0.5 - 0.55 * along + 0.5 * rush, y], theme::RED);
        }
    }
    ship(pen, SHIP, now);
}

fn fading_cone(pen: &mut Pen, now: f64) {
    for (turn, opacity) in [(0.32, 0.2), (0.12, 0.4), (-0.08, 0.6), (-0.28, 1.0)] {
        let colour = fade(theme::GREEN, opacity);
        cone(pen, SHIP, [turn - 0.1, turn + 0.1], 1.6, colour);
    }
    raider(pen, [0.5, 0.38], now);
    ship(pen, SHIP, now);
}

fn two_cones(pen: &mut Pen, now: f64) {
    let middle = [-0.2, 0.0];
    cone(pen, middle, [-0.48, 0.48], 1.15, fade(theme::GREEN, 0.6));
    cone(pen, middle, [PI - 0.7, PI + 0.7], 0.75, theme::GREEN);
    ship(pen, middle, now);
}

fn shield(pen: &mut Pen, now: f64) {
    const PLATES: u32 = 6;
    ships::hull_and_flame(&mut pen.part(CENTER, 0.36), 0.2, now);
    pen.turn((now * 0.008 % std::f64::consts::TAU) as f32);
    for _ in 0..PLATES {
        let plate = [[0.5, 0.24], [0.5, -0.24], [0.61, -0.3], [0.61, 0.3]];
        pen.bevelled(&plate, 0.025, theme::STEEL);
        pen.turn(TAU / PLATES as f32);
    }
}

fn orbit(pen: &mut Pen, now: f64) {
    const RADIUS: f32 = 0.55;
    pen.ring(RADIUS, 0.012, fade(theme::CYAN, 0.5));
    ships::hull_and_flame(&mut pen.part(CENTER, 0.3), 0.2, now);
    let at = Vec2::angled((now * 0.05 % std::f64::consts::TAU) as f32) * RADIUS;
    ships::drone(&mut pen.part(at.into(), 0.11), theme::CYAN, now);
}

/// So many places from 0 to 1, evenly apart, which go round once for each of `laps`.
fn spaced_in_time(count: u32, laps: f64) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (laps + f64::from(index) / f64::from(count)).fract() as f32)
}

fn ship(pen: &mut Pen, at: LocalPoint, now: f64) {
    ships::hull_and_flame(&mut pen.part(at, 0.22), 0.2, now);
}

/// It faces the ship, and is marked as lit.
fn raider(pen: &mut Pen, at: LocalPoint, now: f64) {
    foes::brackets(&mut pen.part(at, 0.14));
    let pen = &mut pen.part(at, 0.13);
    pen.turn(PI);
    foes::lit_raider(pen, now);
}

fn shot(pen: &mut Pen, at: LocalPoint, colour: Color32) {
    pen.glow(at, 0.16, colour);
    pen.disc(at, 0.03, pale(colour, 0.7));
}

/// Between two bearings, in radians.
fn cone(pen: &mut Pen, eye: LocalPoint, [from, to]: [f32; 2], range: f32, colour: Color32) {
    const CHORDS: u32 = 16;
    let mut outline = vec![pen.point(eye)];
    for index in 0..=CHORDS {
        let bearing = from + (to - from) * index as f32 / CHORDS as f32;
        outline.push(pen.point((Vec2::from(eye) + Vec2::angled(bearing) * range).into()));
    }
    let rim = outline[1..].iter().map(|&at| (at, fade(colour, 0.16)));
    pen.canvas.fan((outline[0], fade(colour, 0.5)), rim);
    pen.canvas.outline(outline, 1.3, fade(colour, 0.8));
}
