//! The clip as it will be, in a part of the window.

use super::marks::Marks;
use crate::clip::Clip;
use crate::geometry::DVec2;
use crate::platform::run_to_end;
use crate::script::{Director, Presentation, Shot, Still};
use crate::view::{Area, Canvas, MeshBuilder, Picture, Pos2, Vec2, theme};
use anyhow::Result;

pub struct Preview {
    mesh_builder: MeshBuilder,
    /// It is made again when these differ.
    director: Option<(Vec<Shot>, Presentation, Director)>,
    shown: Option<Shown>,
}

struct Shown {
    still: Still,
    picture: Picture,
    /// In the window's points.
    area: Area,
    /// The window's points to one of the clip's.
    scale: f32,
}

/// Where in the window it may go.
#[derive(Clone, Copy)]
pub struct PreviewArea {
    pub area: Area,
    pub pixels_per_point: f32,
}

impl Preview {
    pub fn new() -> Self {
        Self {
            mesh_builder: MeshBuilder::new(),
            director: None,
            shown: None,
        }
    }

    pub fn still(&self) -> Option<&Still> {
        Some(&self.shown.as_ref()?.still)
    }

    /// `clip` is what `presentation` makes of the marks' reel.
    pub fn update(
        &mut self,
        marks: &Marks,
        presentation: Presentation,
        clip: &Clip,
        stage: PreviewArea,
    ) -> Result<()> {
        let shots = marks.reel.shots();
        let kept = self.director.take();
        let mut director = match kept {
            Some((own, shown_as, director)) if own == shots && shown_as == presentation => director,
            _ => run_to_end(clip.director(&marks.reel))?,
        };
        let (screen, _) = clip.screen();
        let still = run_to_end(director.still_at(marks.time_in_reel(), screen))?;
        self.director = Some((shots, presentation, director));

        // In steps, so that resizing the window does not remake the glyphs every frame.
        let fit = (stage.area.size() / screen.size()).min_elem() * stage.pixels_per_point;
        let pixels_per_point = ((fit * 100.0).floor() / 100.0).max(0.05);
        let picture = self
            .mesh_builder
            .picture_of(screen, pixels_per_point, true, |canvas| still.draw(canvas));
        let scale = pixels_per_point / stage.pixels_per_point;
        let size = screen.size() * scale;
        let corner = (stage.area.center() - size / 2.0) * stage.pixels_per_point;
        self.shown = Some(Shown {
            still,
            picture,
            area: Area::from_min_size(corner.round() / stage.pixels_per_point, size),
            scale,
        });
        Ok(())
    }

    /// The place in the world under a point of the window, if the picture has one there.
    pub fn place_under(&self, point: Pos2) -> Option<DVec2> {
        let shown = self.shown.as_ref()?;
        let offset: Vec2 = (point - shown.area.min) / shown.scale;
        let viewport = &shown.still.layout.viewport;
        let is_inside = viewport.area.contains(offset.to_pos2());
        is_inside.then(|| viewport.world(offset.to_pos2()))
    }

    /// It paints over the rest of the window, so it goes first.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(shown) = &self.shown else {
            return;
        };
        canvas.inset(&shown.picture, shown.area.min);
        canvas.mask_outside(shown.area);
        canvas.frame(shown.area, 1.0, theme::HOVER);
    }
}
