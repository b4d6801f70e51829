//! The search's quick tests must agree with the plain ones, or it could call a level secure wrongly.

use super::levels::{camera, room, wall};
use crate::geometry::{DVec2, Sector, Shape, deg, xy};
use crate::level::Level;
use crate::platform::run_to_end;
use crate::scene::Rng;
use crate::survey::Obstacles;
use crate::survey::exposure::{Alarm, Bias, Exposure, Seen};
use rand::{RngExt, SeedableRng};

fn cluttered(watchers: &str) -> Level {
    room(&[
        &wall("rect = [6, 2, 0.5, 4]"),
        &wall("circle = [10, 6, 0.7]"),
        &wall("polygon = [[12, 2], [15, 1], [13, 2.5], [14, 5]]"),
        &wall("rect = [15, 7, 0.2, 0.2]"),
        watchers,
    ])
}

fn anywhere(random: &mut Rng) -> DVec2 {
    xy(random.random(), random.random()) * xy(20.0, 10.0)
}

#[test]
fn a_cone_reaches_just_the_circles_that_the_game_sees() {
    let obstacles = Obstacles::of(&cluttered(""));
    let mut random = Rng::seed_from_u64(1);
    for _ in 0..300 {
        let facing = deg(random.random_range(0.0..360.0));
        let fov = deg(random.random_range(1.0..400.0));
        let lit = obstacles.lit(&Sector::clamped(anywhere(&mut random), 7.0, facing, fov));
        for _ in 0..300 {
            let center = anywhere(&mut random);
            let radius = random.random_range(0.0..1.5);
            if center.distance(lit.cone().apex()) > radius {
                let is_seen = lit.sees(&Shape::disc(center, radius)).is_some();
                assert_eq!(lit.reaches(center, radius), is_seen, "{center} {radius}");
            }
        }
    }
}

#[test]
fn constant_light_is_found_without_working_out_every_window() {
    let level = cluttered(&format!(
        "{}\nsweep = 50\n{}\nsweep = -300\n{}",
        camera([3.0, 3.0], 6.0, 10.0, 70.0),
        camera([11.0, 8.0], 4.0, 200.0, 250.0),
        camera([19.0, 1.0], 8.0, 150.0, 30.0),
    ));
    let cameras = run_to_end(Exposure::of(&level, &Obstacles::of(&level), Bias::Wary)).cameras;
    let mut random = Rng::seed_from_u64(2);
    for _ in 0..5000 {
        let center = anywhere(&mut random);
        let watch = cameras.constant_over(&Shape::disc(center, 0.4).bounds());
        let seen = cameras.add_windows(center, 0.4, &(0.0..60.0), Alarm::Quiet, &mut Vec::new());
        assert_eq!(watch.always_sees(center, 0.4), seen == Seen::Always);
    }
}

#[test]
fn part_of_a_patrol_sees_what_the_whole_of_it_does_in_that_time() {
    let level = cluttered("[[guard]]\npath = [[3, 8], [17, 8], [9, 1]]");
    let exposure = run_to_end(Exposure::of(&level, &Obstacles::of(&level), Bias::Favoured));
    let mut random = Rng::seed_from_u64(3);
    for _ in 0..2000 {
        let center = anywhere(&mut random);
        let start = random.random_range(0.0..100.0);
        let during = start..start + random.random_range(0.0..8.0);
        let mut all = Vec::new();
        exposure
            .patrols
            .add_windows(center, 0.4, &(0.0..f64::INFINITY), &mut all);
        let is_seen = all.iter().any(|window| window.is_ever_open(&during));
        assert_eq!(
            exposure.sees(center, 0.4, during, Alarm::Quiet, &mut all),
            is_seen
        );
    }
}
