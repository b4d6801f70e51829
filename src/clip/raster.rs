//! A picture's triangles, filled on the processor. So a clip needs no display, can be exported in
//! the background, and does not depend on a graphics driver.

use super::image::{Image, Rgb};
use super::span::Colour;
use super::triangle::{Band, Triangle};
use crate::view::{Layer, Picture, Target, theme};
use std::ops::Range;

/// The image is drawn a band at a time, so that the pixels being blended stay in the cache.
const BAND_ROWS: usize = 16;

/// `size` is in pixels.
pub fn rasterise(picture: &Picture, size: [u32; 2]) -> Image {
    let [width, height] = size.map(|side| side as usize);
    let mut passes = Vec::new();
    for (target, layers) in picture.passes() {
        passes.push(Pass::new(target, layers, height));
    }

    let background = Colour::from(theme::NIGHT.to_array().map(f32::from)) / 255.0;
    let mut screen = empty_band(width);
    let mut light_map = empty_band(width);
    let mut pixels = Vec::with_capacity(width * height);
    for top in (0..height).step_by(BAND_ROWS) {
        let rows = top..height.min(top + BAND_ROWS);
        clear(&mut screen, rows.clone(), background);
        for pass in &passes {
            match pass.target {
                Target::Screen => pass.fill(&mut screen),
                Target::LightMap => {
                    clear(&mut light_map, rows.clone(), Colour::ZERO);
                    pass.fill(&mut light_map);
                    multiply(&mut screen, &light_map);
                }
            }
        }
        pixels.extend(screen.pixels.iter().map(|colour| to_rgb(*colour)));
    }
    Image {
        width: size[0],
        height: size[1],
        pixels,
    }
}

/// The triangles of a run of layers.
struct Pass<'a> {
    target: Target,
    triangles: Vec<Triangle<'a>>,
    /// For each band, the indices of the triangles that reach it.
    by_band: Vec<Vec<usize>>,
}

impl<'a> Pass<'a> {
    fn new(target: Target, layers: &'a [Layer], height: usize) -> Self {
        let mut pass = Self {
            target,
            triangles: Vec::new(),
            by_band: vec![Vec::new(); height.div_ceil(BAND_ROWS)],
        };
        for layer in layers {
            let (triangles, _) = layer.mesh.indices.as_chunks::<3>();
            for indices in triangles {
                let vertices = indices.map(|index| &layer.mesh.vertices[index as usize]);
                if let Some(triangle) = Triangle::new(vertices, &layer.texture) {
                    pass.add(triangle, height);
                }
            }
        }
        pass
    }

    fn add(&mut self, triangle: Triangle<'a>, height: usize) {
        let rows = triangle.rows_within(0..height);
        if rows.is_empty() {
            return;
        }
        for band in &mut self.by_band[rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS)] {
            band.push(self.triangles.len());
        }
        self.triangles.push(triangle);
    }

    fn fill(&self, band: &mut Band) {
        for &index in &self.by_band[band.rows.start / BAND_ROWS] {
            self.triangles[index].fill(band);
        }
    }
}

fn empty_band(width: usize) -> Band {
    Band {
        rows: 0..0,
        width,
        pixels: Vec::new(),
    }
}

fn clear(band: &mut Band, rows: Range<usize>, colour: Colour) {
    band.pixels.clear();
    band.pixels.resize(rows.len() * band.width, colour);
    band.rows = rows;
}

fn multiply(screen: &mut Band, light_map: &Band) {
    for (pixel, light) in screen.pixels.iter_mut().zip(&light_map.pixels) {
        *pixel = (*pixel * *light * 2.0).min(Colour::ONE);
    }
}

#[inline(always)]
fn to_rgb(colour: Colour) -> Rgb {
    /// Adding 2²³ rounds a number to a whole one, and leaves that in the lowest bits. A cast would
    /// take several times as long, over every pixel of every frame.
    const ROUNDER: f32 = 8_388_608.0;
    let rounded = colour.max(Colour::ZERO) * 255.0 + ROUNDER;
    let byte = |channel: f32| channel.to_bits() as u8;
    [byte(rounded.x), byte(rounded.y), byte(rounded.z)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clip::image::rgb;
    use crate::view::{Area, Color32, Mesh, Texture, pos2};
    use std::sync::Arc;

    /// Its diagonal runs through the centres of pixels, and its edges lie outside the image.
    fn square(target: Target, colour: Color32) -> Layer {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(
            Area::from_min_max(pos2(-2.0, -2.0), pos2(42.0, 42.0)),
            colour,
        );
        let texture = Arc::new(Texture {
            size: [1, 1],
            pixels: vec![Color32::WHITE],
        });
        Layer {
            target,
            texture,
            mesh,
        }
    }

    fn pixels_of(layers: Vec<Layer>) -> Vec<Rgb> {
        rasterise(&Picture { layers }, [40, 40]).pixels
    }

    #[test]
    fn triangles_that_share_an_edge_blend_each_pixel_once() {
        let glow = square(Target::Screen, Color32::from_rgb_additive(10, 20, 30));
        let [red, green, blue] = rgb(theme::NIGHT);
        let expected = [red + 10, green + 20, blue + 30];
        assert_eq!(pixels_of(vec![glow]), [expected; 1600]);
    }

    #[test]
    fn lights_add_up_and_multiply_only_what_is_under_them() {
        let layers = vec![
            square(Target::Screen, Color32::from_rgb(100, 100, 200)),
            square(Target::LightMap, Color32::from_rgb(51, 0, 200)),
            square(Target::LightMap, Color32::from_rgb_additive(51, 0, 200)),
            square(Target::Screen, Color32::from_rgb_additive(0, 7, 0)),
        ];
        assert_eq!(pixels_of(layers), [[80, 7, 255]; 1600]);
    }

    #[test]
    fn a_texture_repeats_and_is_blended_between_texels() {
        let mut mesh = Mesh::default();
        let area = Area::from_min_max(pos2(0.0, 0.0), pos2(8.0, 1.0));
        let twice = Area::from_min_max(pos2(-1.0, 0.0), pos2(1.0, 1.0));
        mesh.add_rect_with_uv(area, twice, Color32::WHITE);
        let layers = vec![Layer {
            target: Target::Screen,
            texture: Arc::new(Texture {
                size: [2, 1],
                pixels: vec![Color32::BLACK, Color32::from_gray(200)],
            }),
            mesh,
        }];
        let pixels = rasterise(&Picture { layers }, [8, 1]).pixels;
        let reds: Vec<u8> = pixels.iter().map(|[red, ..]| *red).collect();
        assert_eq!(reds, [0, 50, 150, 200, 0, 50, 150, 200]);
    }
}
