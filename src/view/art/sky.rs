//! What is made of light and air: beams, nebulae and planets.

use super::paint::{Rgb, premultiplied, rgb, square};
use crate::view::noise::{Tiling, smoothstep};
use crate::view::screen::{Vec2, vec2};
use crate::view::texture::Texture;
use glam::Vec3;

/// It is still more than half as bright at the rim, since all of a cone detects alike.
pub fn beam(at: Vec2) -> f32 {
    let offset = (at - Vec2::splat(0.5)) * 2.0;
    let distance = offset.length_sq().sqrt();
    let rays = Tiling::new(71, 36).clouds(offset / distance * 0.5, 2);
    let ray_depth = 0.42 * smoothstep(0.02, 0.2, distance) * smoothstep(1.2, 0.3, distance);
    let falloff = 0.58 + 0.42 * smoothstep(1.1, -0.1, distance);
    falloff * (1.0 - rays * ray_depth)
}

pub fn nebula(at: Vec2) -> f32 {
    let swirl = vec2(Tiling::new(73, 5).smooth(at), Tiling::new(74, 5).smooth(at));
    let gas = Tiling::new(75, 3).clouds(at + swirl * 0.12, 6);
    let filament = 1.0 - (Tiling::new(78, 9).clouds(at + swirl * 0.2, 4) - 0.5).abs() * 3.5;
    let density = smoothstep(0.3, 0.85, gas);
    density * (0.42 + 0.28 * density + 0.4 * filament.max(0.0).powi(2))
}

/// With the shadow of a planet that is lit from the upper left.
pub fn rings(at: Vec2) -> f32 {
    let offset = (at - Vec2::splat(0.5)) * 2.0;
    let distance = offset.length_sq().sqrt();
    let band = |middle: f32| smoothstep(0.14, 0.1, (distance - middle).abs());
    let grooves = Tiling::new(81, 40).clouds(vec2(distance, 0.0), 3);
    let sunward = vec2(-0.6, -0.8);
    let mut daylight = 1.0;
    if offset.dot(sunward) < 0.0 {
        daylight = 0.2 + 0.8 * smoothstep(0.27, 0.32, offset.dot(sunward.rot90()).abs());
    }
    (band(0.55) + band(0.85)) * smoothstep(0.15, 0.85, grooves) * daylight
}

pub fn whirl(at: Vec2) -> f32 {
    let offset = (at - Vec2::splat(0.5)) * 2.0;
    let distance = offset.length_sq().sqrt();
    let unwound = Vec2::angled(offset.angle() + 3.2 * distance.max(0.01).ln());
    let arms = Tiling::new(82, 6).clouds(unwound * (0.3 + 0.1 * distance), 4);
    smoothstep(1.0, 0.15, distance) * (0.12 + smoothstep(0.35, 0.75, arms))
}

pub fn planet() -> Texture {
    globe(planet_surface, rgb(0x8CC8FF))
}

pub fn gas_giant() -> Texture {
    globe(cloud_belts, rgb(0xFFD8A0))
}

/// Lit from the upper left. It fills the texture's circle.
fn globe(surface: fn(Vec2) -> Rgb, air: Rgb) -> Texture {
    square(256, |at| {
        let offset = (at - Vec2::splat(0.5)) * 2.0;
        let height = (1.0 - offset.length_sq()).max(0.0).sqrt();
        let normal = Vec3::new(offset.x, offset.y, height);
        let daylight = smoothstep(-0.15, 0.75, normal.dot(Vec3::new(-0.5, -0.62, 0.6)));
        let on_map = offset / (1.0 + height) * 0.5;
        let haze = (1.0 - height).powi(2) * 0.75;
        let colour = surface(on_map).lerp(air, haze);
        let lit = colour * rgb(0x1C2448).lerp(Rgb::ONE, daylight);
        premultiplied(lit, smoothstep(1.0, 0.97, offset.length_sq()))
    })
}

fn planet_surface(at: Vec2) -> Rgb {
    let altitude = Tiling::new(76, 5).clouds(at, 5);
    let sea = rgb(0x17408C).lerp(rgb(0x2F8CC4), smoothstep(0.35, 0.53, altitude));
    let land = rgb(0x4C9C5C).lerp(rgb(0xC8B47C), smoothstep(0.55, 0.72, altitude));
    let ground = sea.lerp(land, smoothstep(0.52, 0.535, altitude));
    let cloud = Tiling::stretched(77, [4, 11]).clouds(at + vec2(0.0, altitude * 0.15), 4);
    ground.lerp(Rgb::ONE, smoothstep(0.54, 0.72, cloud) * 0.9)
}

fn cloud_belts(at: Vec2) -> Rgb {
    let eddies = Tiling::new(83, 9).clouds(at, 3);
    let latitude = at.y + at.x * 0.3 + eddies * 0.05;
    let belt = Tiling::new(84, 13).clouds(vec2(0.0, latitude), 3);
    let clouds = rgb(0xA85430).lerp(rgb(0xF4DCA8), smoothstep(0.3, 0.68, belt));
    let from_storm = (at - vec2(-0.1, 0.1)) * vec2(0.6, 1.0);
    let storm = smoothstep(0.06, 0.035, from_storm.length_sq().sqrt());
    clouds.lerp(rgb(0xC04428), storm * 0.85)
}
