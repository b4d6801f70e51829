//! A picture's parts, in order, and what is kept of them from one frame to the next.

use super::layers::LayerDrawer;
use super::materials::Materials;
use super::panels::PanelDrawer;
use crate::app::frame_meter::Quality;
use crate::app::gui::GuiPicture;
use crate::platform::window;
use crate::view::{Color32, Layer, Picture};
use macroquad::prelude as quad;

pub struct Gpu {
    materials: Materials,
    drawer: LayerDrawer,
    panels: PanelDrawer,
    kept: Option<KeptFloor>,
}

/// The ground and the shade of the last picture.
struct KeptFloor {
    ground: Vec<Layer>,
    shade: Vec<Layer>,
    targets: Targets,
    /// Whether they differed from those of the picture before.
    has_changed: bool,
}

struct Targets {
    ground: quad::RenderTarget,
    /// The ground times the shade.
    shaded: quad::RenderTarget,
    /// As a share of the window's size.
    scale: f32,
}

impl Gpu {
    /// The window must be open.
    pub fn new() -> Self {
        Self {
            materials: Materials::new(),
            drawer: LayerDrawer::default(),
            panels: PanelDrawer::default(),
            kept: None,
        }
    }

    pub fn draw(&mut self, picture: Picture, quality: Quality) {
        self.drawer.forget_unused_textures();
        if picture.ground.is_empty() {
            clear(Picture::BARE_GROUND);
        } else {
            let floor = self.brought_up_to_date(picture.ground, picture.shade, quality);
            self.draw_lit(&floor.targets, &picture.lights);
            self.kept = Some(floor);
        }
        self.draw_over(&picture.over);
    }

    /// Over all that has been drawn so far.
    pub fn draw_over(&mut self, layers: &[Layer]) {
        self.paint(layers);
        quad::gl_use_default_material();
    }

    pub fn draw_panels(&mut self, picture: &GuiPicture) {
        self.panels.draw(picture, &self.materials.panel);
        quad::gl_use_default_material();
    }

    fn brought_up_to_date(
        &mut self,
        ground: Vec<Layer>,
        shade: Vec<Layer>,
        quality: Quality,
    ) -> KeptFloor {
        let mut has_changed = true;
        let mut scale = 1.0;
        let mut reusable = None;
        if let Some(kept) = self.kept.take() {
            has_changed = kept.ground != ground || kept.shade != shade;
            if has_changed && kept.has_changed {
                scale = moving_scale(quality);
            }
            if kept.targets.fit(scale) {
                reusable = Some(kept.targets);
            }
        }
        let must_draw = has_changed || reusable.is_none();
        let floor = KeptFloor {
            ground,
            shade,
            targets: reusable.unwrap_or_else(|| Targets::new(scale)),
            has_changed,
        };
        if must_draw {
            self.draw_into_targets(&floor);
        }
        floor
    }

    fn draw_into_targets(&mut self, floor: &KeptFloor) {
        draw_next_into(&floor.targets.ground);
        clear(Picture::BARE_GROUND);
        self.paint(&floor.ground);

        draw_next_into(&floor.targets.shaded);
        clear(Picture::NO_SHADE);
        self.paint(&floor.shade);
        fill_screen(&floor.targets.ground, &self.materials.multiply);
        quad::set_default_camera();
    }

    fn draw_lit(&mut self, targets: &Targets, lights: &[Layer]) {
        if targets.scale < 1.0 {
            // A coarse floor serves for one frame only, so it can take the lights at its own size.
            draw_next_into(&targets.shaded);
            self.add_lights(lights, &targets.ground);
            quad::set_default_camera();
            fill_screen(&targets.shaded, &self.materials.copy);
        } else {
            fill_screen(&targets.shaded, &self.materials.copy);
            self.add_lights(lights, &targets.ground);
        }
    }

    fn add_lights(&mut self, lights: &[Layer], ground: &quad::RenderTarget) {
        let material = self.materials.light_on(&ground.texture, screen_size());
        for layer in lights {
            self.drawer.draw(layer, material);
        }
    }

    fn paint(&mut self, layers: &[Layer]) {
        for layer in layers {
            self.drawer
                .draw(layer, self.materials.paint_for(&layer.texture));
        }
    }
}

impl Targets {
    fn new(scale: f32) -> Self {
        let size = pixels_at(scale);
        let [ground, shaded] = [(); 2].map(|()| quad::render_target(size.x as u32, size.y as u32));
        ground.texture.set_filter(quad::FilterMode::Nearest);
        shaded.texture.set_filter(if scale < 1.0 {
            quad::FilterMode::Linear
        } else {
            quad::FilterMode::Nearest
        });
        Self {
            ground,
            shaded,
            scale,
        }
    }

    /// Whether they have this scale, and the window has kept its size.
    fn fit(&self, scale: f32) -> bool {
        self.scale == scale && self.ground.texture.size() == pixels_at(scale)
    }
}

/// The share of the window's size at which a floor that changes every frame is drawn.
fn moving_scale(quality: Quality) -> f32 {
    match quality {
        Quality::Full => 1.0,
        Quality::Low => 1.0 / 2.0,
        Quality::Lowest => 1.0 / 3.0,
    }
}

fn pixels_at(scale: f32) -> quad::Vec2 {
    let size = quad::Vec2::from(window::size_in_pixels()) * scale;
    size.ceil().max(quad::Vec2::ONE)
}

/// In macroquad's units, which are larger than pixels on a dense screen.
fn screen_size() -> quad::Vec2 {
    quad::vec2(quad::screen_width(), quad::screen_height())
}

fn draw_next_into(target: &quad::RenderTarget) {
    quad::set_camera(&quad::Camera2D {
        target: screen_size() / 2.0,
        zoom: 2.0 / screen_size(),
        render_target: Some(target.clone()),
        ..Default::default()
    });
}

fn fill_screen(source: &quad::RenderTarget, material: &quad::Material) {
    let whole_screen = quad::DrawTextureParams {
        dest_size: Some(screen_size()),
        ..Default::default()
    };
    quad::gl_use_material(material);
    quad::draw_texture_ex(&source.texture, 0.0, 0.0, quad::WHITE, whole_screen);
}

fn clear(colour: Color32) {
    quad::clear_background(quad::Color::from(colour.to_array()));
}
