//! What is made of light and air: beams, nebulae and a planet.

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

/// Lit from the upper left. It fills the texture's circle.
pub fn planet() -> Texture {
    square(256, |at| {
        let offset = (at - Vec2::splat(0.5)) * 2.0;
        let height = (1.0 - offset.length_sq()).max(0.0).sqrt();
        let normal = Vec3::new(offset.x, offset.y, height);
        let daylight = smoothstep(-0.15, 0.75, normal.dot(Vec3::new(-0.5, -0.62, 0.6)));
        let on_map = offset / (1.0 + height) * 0.5;
        let haze = (1.0 - height).powi(2) * 0.75;
        let colour = planet_surface(on_map).lerp(rgb(0x8CC8FF), haze);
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
