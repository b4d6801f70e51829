//! egui's meshes and textures, on the graphics card.

use super::layers::{convert, draw_mesh};
use crate::app::gui::GuiPicture;
use egui::epaint::{ImageDelta, Primitive};
use egui::{ImageData, TextureId};
use macroquad::prelude as quad;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct PanelDrawer {
    textures: BTreeMap<TextureId, quad::Texture2D>,
}

impl PanelDrawer {
    /// `material` must cut each vertex's triangles to the rectangle in its normal.
    pub fn draw(&mut self, picture: &GuiPicture, material: &quad::Material) {
        for (id, change) in &picture.textures.set {
            self.update_texture(*id, change);
        }
        quad::gl_use_material(material);
        let per_unit = quad::screen_dpi_scale() / picture.pixels_per_point;
        for clipped in &picture.meshes {
            if let Primitive::Mesh(mesh) = &clipped.primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
            {
                let clip = clipped.clip_rect / per_unit;
                draw_mesh(mesh, texture, |vertex| quad::Vertex {
                    normal: quad::vec4(clip.min.x, clip.min.y, clip.max.x, clip.max.y),
                    ..convert(vertex, per_unit)
                });
            }
        }
        for id in &picture.textures.free {
            self.textures.remove(id);
        }
    }

    fn update_texture(&mut self, id: TextureId, change: &ImageDelta) {
        let [width, height] = change.image.size().map(|side| side as u16);
        let colours: Vec<egui::Color32> = match &change.image {
            ImageData::Color(image) => image.pixels.clone(),
            ImageData::Font(glyphs) => glyphs.srgba_pixels(None).collect(),
        };
        let image = quad::Image {
            bytes: colours.iter().flat_map(egui::Color32::to_array).collect(),
            width,
            height,
        };
        match (change.pos, self.textures.get(&id)) {
            (Some([x, y]), Some(texture)) => {
                texture.update_part(&image, x as i32, y as i32, width.into(), height.into());
            }
            _ => {
                self.textures
                    .insert(id, quad::Texture2D::from_image(&image));
            }
        }
    }
}
