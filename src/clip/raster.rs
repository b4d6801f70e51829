//! A picture's triangles, filled on the processor. So a clip needs no display, can be exported in
//! the background, and does not depend on a graphics driver.

use super::bins::Bins;
use super::image::{Image, Rgb};
use super::span::Colour;
use super::triangle::Tile;
use crate::view::{Color32, Picture, Texture};
use std::sync::Arc;

/// It draws a tile at a time, and leaves alone each tile whose triangles are those of the picture
/// before. In a clip that is most of them.
pub struct Rasteriser {
    ground: KeptPart,
    shade: KeptPart,
    screen: Image,
    /// For each tile, the hashes of the four parts as it was last drawn.
    drawn: Vec<Option<[u64; 4]>>,
    /// Hashes name textures by address, so these must not be freed and their places reused.
    textures: Vec<Arc<Texture>>,
}

struct KeptPart {
    image: Image,
    background: Color32,
    /// For each tile, the hash of its triangles.
    drawn: Vec<Option<u64>>,
}

impl Rasteriser {
    /// `size` is in pixels.
    pub fn new(size: [u32; 2]) -> Self {
        let tiles = Bins::of(&[], size).len();
        let part = |background| KeptPart {
            image: Image::black(size),
            background,
            drawn: vec![None; tiles],
        };
        Self {
            ground: part(Picture::BARE_GROUND),
            shade: part(Picture::NO_SHADE),
            screen: Image::black(size),
            drawn: vec![None; tiles],
            textures: Vec::new(),
        }
    }

    pub fn draw(&mut self, picture: &Picture) -> &Image {
        let size = [self.screen.width, self.screen.height];
        let parts = [
            &picture.ground,
            &picture.shade,
            &picture.lights,
            &picture.over,
        ];
        let bins = parts.map(|layers| Bins::of(layers, size));
        let [ground, shade, lights, over] = &bins;
        let mut tile = Tile::default();
        for index in 0..self.drawn.len() {
            let hashes = Some(bins.each_ref().map(|part| part.hash(index)));
            if self.drawn[index] == hashes {
                continue;
            }
            self.drawn[index] = hashes;
            self.ground.update(ground, index, &mut tile);
            self.shade.update(shade, index, &mut tile);

            tile.clear(&lights.block(index), Colour::ZERO);
            lights.fill(index, &mut tile);
            self.light_ground(&mut tile);
            over.fill(index, &mut tile);
            store(&tile, &mut self.screen);
        }
        self.textures.clear();
        for layer in parts.into_iter().flatten() {
            self.textures.push(layer.texture.clone());
        }
        &self.screen
    }

    /// From a tile of lights to one of lit ground.
    fn light_ground(&self, tile: &mut Tile) {
        const DOUBLE_PER_BYTE: f32 = 2.0 / 255.0;
        let columns = tile.block.columns.clone();
        let rows = tile.pixels.chunks_mut(columns.len());
        for (row, pixels) in tile.block.rows.clone().zip(rows) {
            let ground = &self.ground.image.row(row)[columns.clone()];
            let shade = &self.shade.image.row(row)[columns.clone()];
            for (index, pixel) in pixels.iter_mut().enumerate() {
                let light = *pixel + channels_of(shade[index]) / 255.0;
                *pixel = (channels_of(ground[index]) * light * DOUBLE_PER_BYTE).min(Colour::ONE);
            }
        }
    }
}

impl KeptPart {
    /// `tile` is only room to work in.
    fn update(&mut self, bins: &Bins, index: usize, tile: &mut Tile) {
        if self.drawn[index] == Some(bins.hash(index)) {
            return;
        }
        self.drawn[index] = Some(bins.hash(index));
        let background = Colour::from(self.background.to_array().map(f32::from)) / 255.0;
        tile.clear(&bins.block(index), background);
        bins.fill(index, tile);
        store(tile, &mut self.image);
    }
}

fn store(tile: &Tile, image: &mut Image) {
    let columns = &tile.block.columns;
    let rows = tile.pixels.chunks(columns.len());
    for (row, colours) in tile.block.rows.clone().zip(rows) {
        for (pixel, colour) in image.row_mut(row)[columns.start..].iter_mut().zip(colours) {
            *pixel = to_rgb(*colour);
        }
    }
}

/// Each from 0 to 255.
#[inline(always)]
fn channels_of([red, green, blue]: Rgb) -> Colour {
    Colour::new(red.into(), green.into(), blue.into(), 0.0)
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
    use crate::view::{Area, Layer, Mesh, pos2, vec2};

    fn rectangle(area: Area, colour: Color32) -> Layer {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(area, colour);
        let texture = Arc::new(Texture {
            size: [1, 1],
            pixels: vec![Color32::WHITE],
        });
        Layer { texture, mesh }
    }

    /// Its diagonal runs through the centres of pixels, and its edges lie outside the image.
    fn all_over(colour: Color32) -> Vec<Layer> {
        let area = Area::from_min_max(pos2(-2.0, -2.0), pos2(42.0, 42.0));
        vec![rectangle(area, colour)]
    }

    fn pixels_of(picture: &Picture) -> Vec<Rgb> {
        Rasteriser::new([40, 40]).draw(picture).pixels.clone()
    }

    #[test]
    fn triangles_that_share_an_edge_blend_each_pixel_once() {
        let picture = Picture {
            over: all_over(Color32::from_rgb_additive(10, 20, 30)),
            ..Picture::default()
        };
        let [red, green, blue] = rgb(Picture::BARE_GROUND);
        let expected = [red + 10, green + 20, blue + 30];
        assert_eq!(pixels_of(&picture), [expected; 1600]);
    }

    #[test]
    fn lights_add_up_and_multiply_only_the_ground() {
        let picture = Picture {
            ground: all_over(Color32::from_rgb(100, 100, 200)),
            shade: all_over(Color32::from_rgb(51, 0, 200)),
            lights: all_over(Color32::from_rgb_additive(51, 0, 200)),
            over: all_over(Color32::from_rgb_additive(0, 7, 0)),
        };
        assert_eq!(pixels_of(&picture), [[80, 7, 255]; 1600]);
    }

    #[test]
    fn a_picture_is_the_same_whatever_was_drawn_before_it() {
        let mut rasteriser = Rasteriser::new([40, 40]);
        let mut picture = Picture::default();
        for step in 0..24 {
            let corner = pos2(step as f32 * 1.5, 36.0 - step as f32);
            let area = Area::from_min_max(corner, corner + vec2(5.0, 5.0));
            let moved = vec![rectangle(area, Color32::from_rgb_additive(90, 90, 90))];
            match step % 4 {
                0 => picture.ground = moved,
                1 => picture.shade = moved,
                2 => picture.lights = moved,
                _ => picture.over = moved,
            }
            assert_eq!(rasteriser.draw(&picture).pixels, pixels_of(&picture));
        }
    }

    #[test]
    fn a_texture_repeats_and_is_blended_between_texels() {
        let mut mesh = Mesh::default();
        let area = Area::from_min_max(pos2(0.0, 0.0), pos2(8.0, 1.0));
        let twice = Area::from_min_max(pos2(-1.0, 0.0), pos2(1.0, 1.0));
        mesh.add_rect_with_uv(area, twice, Color32::WHITE);
        let texture = Arc::new(Texture {
            size: [2, 1],
            pixels: vec![Color32::BLACK, Color32::from_gray(200)],
        });
        let picture = Picture {
            over: vec![Layer { texture, mesh }],
            ..Picture::default()
        };
        let pixels = pixels_of(&picture);
        let reds: Vec<u8> = pixels[..8].iter().map(|[red, ..]| *red).collect();
        assert_eq!(reds, [0, 50, 150, 200, 0, 50, 150, 200]);
    }
}
