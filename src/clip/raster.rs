//! A picture's triangles, filled on the processor. So a clip needs no display, can be exported in
//! the background, and does not depend on a graphics driver.

use super::image::{Image, Rgb};
use super::span::Colour;
use super::triangle::{Block, Tile, Triangle};
use crate::view::{Layer, Picture, Target, Texture, Vertex, theme};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// In pixels.
const TILE_SIDE: usize = 32;

/// It draws a tile at a time, and leaves alone each tile whose triangles are those of the picture
/// before. In a clip that is most of them.
pub struct Rasteriser {
    image: Image,
    /// Of each tile's triangles, as last drawn.
    drawn: Vec<Option<u64>>,
    /// Those hashes name textures by address, so these must not be freed and their places reused.
    textures: Vec<Arc<Texture>>,
}

impl Rasteriser {
    /// `size` is in pixels.
    pub fn new([width, height]: [u32; 2]) -> Self {
        let image = Image {
            width,
            height,
            pixels: vec![Rgb::default(); width as usize * height as usize],
        };
        Self {
            drawn: vec![None; Bins::of(&image).bins.len()],
            image,
            textures: Vec::new(),
        }
    }

    pub fn draw(&mut self, picture: &Picture) -> &Image {
        let mut bins = Bins::of(&self.image);
        for (pass, (target, layers)) in picture.passes().enumerate() {
            for layer in layers {
                bins.add_layer(
                    layer,
                    Pass {
                        index: pass,
                        target,
                    },
                );
            }
        }
        let mut screen = Tile::default();
        let mut light_map = Tile::default();
        for (index, bin) in bins.bins.iter().enumerate() {
            let hash = Some(bin.hasher.finish());
            if self.drawn[index] != hash {
                self.drawn[index] = hash;
                bins.draw(index, &mut screen, &mut light_map);
                copy_tile(&screen, &mut self.image);
            }
        }
        self.textures.clear();
        for layer in &picture.layers {
            self.textures.push(layer.texture.clone());
        }
        &self.image
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pass {
    index: usize,
    target: Target,
}

/// A picture's triangles, sorted by the tiles that they may reach.
struct Bins<'a> {
    whole: Block,
    across: usize,
    triangles: Vec<(Pass, Triangle<'a>)>,
    /// In rows from the top.
    bins: Vec<Bin>,
}

#[derive(Clone, Default)]
struct Bin {
    /// Indices, in the order drawn.
    triangles: Vec<usize>,
    hasher: FxHasher,
}

impl<'a> Bins<'a> {
    fn of(image: &Image) -> Self {
        let width = image.width as usize;
        let height = image.height as usize;
        let across = width.div_ceil(TILE_SIDE);
        Self {
            whole: Block {
                columns: 0..width,
                rows: 0..height,
            },
            across,
            triangles: Vec::new(),
            bins: vec![Bin::default(); across * height.div_ceil(TILE_SIDE)],
        }
    }

    fn add_layer(&mut self, layer: &'a Layer, pass: Pass) {
        let (triangles, _) = layer.mesh.indices.as_chunks::<3>();
        for indices in triangles {
            let vertices = indices.map(|index| &layer.mesh.vertices[index as usize]);
            if let Some(triangle) = Triangle::new(vertices, &layer.texture) {
                self.add(triangle, pass, hash_of(vertices, &layer.texture, pass));
            }
        }
    }

    fn add(&mut self, triangle: Triangle<'a>, pass: Pass, hash: u64) {
        let Block { columns, rows } = triangle.bounds_within(&self.whole);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        for row in rows.start / TILE_SIDE..rows.end.div_ceil(TILE_SIDE) {
            for column in columns.start / TILE_SIDE..columns.end.div_ceil(TILE_SIDE) {
                let bin = &mut self.bins[row * self.across + column];
                bin.triangles.push(self.triangles.len());
                bin.hasher.write_u64(hash);
            }
        }
        self.triangles.push((pass, triangle));
    }

    fn draw(&self, index: usize, screen: &mut Tile, light_map: &mut Tile) {
        let left = index % self.across * TILE_SIDE;
        let top = index / self.across * TILE_SIDE;
        let block = Block {
            columns: left..self.whole.columns.end.min(left + TILE_SIDE),
            rows: top..self.whole.rows.end.min(top + TILE_SIDE),
        };
        let background = Colour::from(theme::NIGHT.to_array().map(f32::from)) / 255.0;
        screen.clear(&block, background);

        let pass_of = |index: &usize| self.triangles[*index].0;
        for run in self.bins[index]
            .triangles
            .chunk_by(|a, b| pass_of(a) == pass_of(b))
        {
            match pass_of(&run[0]).target {
                Target::Screen => self.fill(run, screen),
                Target::LightMap => {
                    light_map.clear(&block, Colour::ZERO);
                    self.fill(run, light_map);
                    multiply(screen, light_map);
                }
            }
        }
    }

    fn fill(&self, indices: &[usize], tile: &mut Tile) {
        for &index in indices {
            let (_, triangle) = &self.triangles[index];
            triangle.fill(tile);
        }
    }
}

fn hash_of(vertices: [&Vertex; 3], texture: &Arc<Texture>, pass: Pass) -> u64 {
    let mut hasher = FxHasher::default();
    for Vertex { pos, uv, color } in vertices {
        for coordinate in [pos.x, pos.y, uv.x, uv.y] {
            hasher.write_u32(coordinate.to_bits());
        }
        hasher.write_u32(u32::from_le_bytes(color.to_array()));
    }
    Arc::as_ptr(texture).hash(&mut hasher);
    hasher.write_usize(pass.index);
    hasher.write_u8(pass.target as u8);
    hasher.finish()
}

fn multiply(screen: &mut Tile, light_map: &Tile) {
    for (pixel, light) in screen.pixels.iter_mut().zip(&light_map.pixels) {
        *pixel = (*pixel * *light * 2.0).min(Colour::ONE);
    }
}

fn copy_tile(tile: &Tile, image: &mut Image) {
    let Block { columns, rows } = &tile.block;
    for (row, colours) in rows.clone().zip(tile.pixels.chunks(columns.len())) {
        let start = row * image.width as usize + columns.start;
        for (pixel, colour) in image.pixels[start..].iter_mut().zip(colours) {
            *pixel = to_rgb(*colour);
        }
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
        Rasteriser::new([40, 40])
            .draw(&Picture { layers })
            .pixels
            .clone()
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
        let pixels = Rasteriser::new([8, 1])
            .draw(&Picture { layers })
            .pixels
            .clone();
        let reds: Vec<u8> = pixels.iter().map(|[red, ..]| *red).collect();
        assert_eq!(reds, [0, 50, 150, 200, 0, 50, 150, 200]);
    }
}
