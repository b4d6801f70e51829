//! Smooth-edged shapes and text, gathered into one mesh. Colours are premultiplied.

use super::theme::{self, CORNER};
use super::{Align2, Area, Color32, Mesh, Pos2, Vec2, pos2, vec2};
use egui_macroquad::egui::epaint::text::{
    FontData, FontDefinitions, Fonts, LayoutJob, TextWrapping,
};
use egui_macroquad::egui::epaint::{
    FontFamily, FontId, Galley, Shape, Stroke, StrokeKind, TessellationOptions, Tessellator,
    TextureId,
};
use std::sync::Arc;

const ATLAS_SIDE: usize = 2048;

/// The few sizes of type. More would only fill the glyph atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Body,
    Strong,
    Heading,
    Banner,
    Logo,
}

impl Font {
    fn id(self) -> FontId {
        let bold = || FontFamily::Name("bold".into());
        match self {
            Self::Small => FontId::proportional(13.0),
            Self::Body => FontId::proportional(15.0),
            Self::Strong => FontId::new(15.0, bold()),
            Self::Heading => FontId::new(21.0, bold()),
            Self::Banner => FontId::new(34.0, bold()),
            Self::Logo => FontId::new(54.0, bold()),
        }
    }
}

/// How much of each pixel the glyphs cover. Shapes point at its top left corner, which is solid.
#[derive(Default)]
pub struct Atlas {
    pub size: [usize; 2],
    pub coverage: Vec<u8>,
    /// Goes up whenever it changes.
    pub edition: u32,
}

/// The fonts and their atlas, kept from one picture to the next.
pub struct MeshBuilder {
    fonts: Fonts,
    pub atlas: Atlas,
}

impl MeshBuilder {
    pub fn new() -> Self {
        Self {
            fonts: Fonts::new(1.0, ATLAS_SIDE, Self::typefaces()),
            atlas: Atlas::default(),
        }
    }

    pub fn typefaces() -> FontDefinitions {
        let mut faces = FontDefinitions::empty();
        let files: [(&str, &[u8]); 2] = [
            (
                "medium",
                include_bytes!("../../assets/fonts/Inter-Medium.otf"),
            ),
            ("bold", include_bytes!("../../assets/fonts/Inter-Bold.otf")),
        ];
        faces.font_data.extend(
            files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))),
        );
        let families = [
            (FontFamily::Proportional, "medium"),
            (FontFamily::Monospace, "medium"),
            (FontFamily::Name("bold".into()), "bold"),
        ];
        faces
            .families
            .extend(families.map(|(family, name)| (family, vec![name.to_owned()])));
        faces
    }

    /// Pixels to the point for a picture of this size. Small pictures keep their text readable,
    /// and it moves in steps so that resizing a window does not remake the atlas every frame.
    pub fn scale_for([width, height]: [f32; 2]) -> f32 {
        let fit = (width / 1280.0).min(height / 720.0);
        ((fit.max((fit * 1.29).min(0.8)) * 20.0).floor() / 20.0).clamp(0.2, 4.0)
    }

    /// Runs `paint` on a canvas of so many pixels, and returns its triangles, in pixels.
    pub fn picture(
        &mut self,
        pixels: [f32; 2],
        smooth: bool,
        paint: impl FnOnce(&mut Canvas),
    ) -> Mesh {
        let scale = Self::scale_for(pixels);
        self.fonts.begin_pass(scale, ATLAS_SIDE);
        let mut canvas = Canvas {
            fonts: &self.fonts,
            shapes: Vec::new(),
            screen: Area::from_min_size(Pos2::ZERO, Vec2::from(pixels) / scale),
            scale,
        };
        paint(&mut canvas);
        let options = TessellationOptions {
            feathering: smooth,
            prerasterized_discs: false,
            round_rects_to_pixels: false,
            round_line_segments_to_pixels: false,
            ..Default::default()
        };
        let (mut tessellator, mut mesh) = (
            Tessellator::new(scale, options, self.fonts.font_image_size(), Vec::new()),
            Mesh::default(),
        );
        tessellator.set_clip_rect(canvas.screen);
        canvas
            .shapes
            .into_iter()
            .for_each(|shape| tessellator.tessellate_shape(shape, &mut mesh));
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| vertex.pos = vertex.pos * scale);
        if self.fonts.font_image_delta().is_some() {
            let image = self.fonts.image();
            // Light text on a dark ground looks thin unless its edges are lifted a little.
            let coverage = image
                .pixels
                .iter()
                .map(|covered| {
                    if *covered > 0.0 {
                        (covered.powf(0.8) * 255.0).round() as u8
                    } else {
                        0
                    }
                })
                .collect();
            self.atlas = Atlas {
                size: image.size,
                coverage,
                edition: self.atlas.edition + 1,
            };
        }
        mesh
    }
}

pub struct Canvas<'a> {
    fonts: &'a Fonts,
    shapes: Vec<Shape>,
    pub screen: Area,
    /// Pixels to the point.
    pub scale: f32,
}

/// Drops repeated points, which would leave a stroke with no direction.
fn distinct(mut points: Vec<Pos2>) -> Vec<Pos2> {
    points.dedup_by(|a, b| a.distance_sq(*b) < 1e-3);
    points
}

impl Canvas<'_> {
    pub fn disc(&mut self, center: Pos2, radius: f32, colour: Color32) {
        self.shapes
            .push(Shape::circle_filled(center, radius, colour));
    }

    /// A stroke centred on a circle.
    pub fn ring(&mut self, center: Pos2, radius: f32, width: f32, colour: Color32) {
        let sides = (radius.max(0.0).sqrt() * 7.0).clamp(10.0, 256.0) as u32;
        self.outline(
            (0..sides)
                .map(|side| {
                    center
                        + Vec2::angled(std::f32::consts::TAU * side as f32 / sides as f32) * radius
                })
                .collect(),
            width,
            colour,
        );
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        self.shapes
            .push(Shape::line_segment([from, to], (width, colour)));
    }

    pub fn path(&mut self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.shapes
            .push(Shape::line(distinct(points), Stroke::new(width, colour)));
    }

    pub fn outline(&mut self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.shapes.push(Shape::closed_line(
            distinct(points),
            Stroke::new(width, colour),
        ));
    }

    /// A stroke centred on a rectangle's edge, with sharp corners.
    pub fn frame(&mut self, area: Area, width: f32, colour: Color32) {
        self.outline(
            vec![
                area.left_top(),
                area.right_top(),
                area.right_bottom(),
                area.left_bottom(),
            ],
            width,
            colour,
        );
    }

    pub fn dashes(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        // Zoomed far in, a line would be millions of dashes.
        let length: f32 = points
            .windows(2)
            .map(|ends| ends[0].distance(ends[1]))
            .sum();
        if length.is_finite() {
            let dash = (length / 2000.0).max(6.0);
            self.shapes.extend(Shape::dashed_line(
                &distinct(points.to_vec()),
                (width, colour),
                dash,
                dash * 0.8,
            ));
        }
    }

    pub fn arrow(&mut self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        let way = (to - from).normalized() * (5.0 + width * 2.0).min(from.distance(to));
        self.line(from, to - way * 0.8, width, colour);
        self.convex(
            vec![
                to,
                to - way + way.rot90() * 0.5,
                to - way - way.rot90() * 0.5,
            ],
            colour,
        );
    }

    pub fn convex(&mut self, points: Vec<Pos2>, colour: Color32) {
        self.shapes.push(Shape::convex_polygon(
            distinct(points),
            colour,
            Stroke::NONE,
        ));
    }

    /// Any simple polygon. Its edge is hard, so it wants an outline over it.
    pub fn fill(&mut self, points: &[Pos2], colour: Color32) {
        let mut mesh = Mesh::default();
        earcut::Earcut::new().earcut(
            points.iter().map(|at| [f64::from(at.x), f64::from(at.y)]),
            &[],
            &mut mesh.indices,
        );
        points
            .iter()
            .for_each(|at| mesh.colored_vertex(*at, colour));
        self.mesh(mesh);
    }

    /// Triangles from a middle to each pair of rim points, blending between their colours.
    pub fn fan(&mut self, middle: (Pos2, Color32), rim: impl Iterator<Item = (Pos2, Color32)>) {
        let mut mesh = Mesh::default();
        std::iter::once(middle)
            .chain(rim)
            .for_each(|(at, colour)| mesh.colored_vertex(at, colour));
        (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(0, last - 1, last));
        self.mesh(mesh);
    }

    /// Light that adds to what is under it, and fades to nothing at `radius`.
    pub fn glow(&mut self, center: Pos2, radius: f32, colour: Color32) {
        let rim = (0..=20).map(|side| {
            (
                center + Vec2::angled(std::f32::consts::TAU * side as f32 / 20.0) * radius,
                Color32::TRANSPARENT,
            )
        });
        self.fan((center, colour.additive()), rim);
    }

    pub fn mesh(&mut self, mesh: Mesh) {
        debug_assert_eq!(mesh.texture_id, TextureId::default());
        self.shapes.push(Shape::mesh(mesh));
    }

    /// A hard-edged rectangle, which abuts others with no seam.
    pub fn block(&mut self, area: Area, colour: Color32) {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(area, colour);
        self.shapes
            .extend(area.is_positive().then(|| Shape::mesh(mesh)));
    }

    pub fn plate(&mut self, area: Area, colour: Color32) {
        self.shapes.push(Shape::rect_filled(area, CORNER, colour));
    }

    pub fn border(&mut self, area: Area, colour: Color32) {
        self.shapes.push(Shape::rect_stroke(
            area,
            CORNER,
            (1.0, colour),
            StrokeKind::Inside,
        ));
    }

    /// Paints the night over everything outside `area`.
    pub fn mask_outside(&mut self, area: Area) {
        let (all, area) = (self.screen, area.intersect(self.screen));
        let beside = [all.with_max_x(area.left()), all.with_min_x(area.right())]
            .map(|side| side.with_min_y(area.top()).with_max_y(area.bottom()));
        [all.with_max_y(area.top()), all.with_min_y(area.bottom())]
            .into_iter()
            .chain(beside)
            .for_each(|side| self.block(side, theme::NIGHT));
    }

    fn typeset(&self, text: &str, font: Font, wrap: TextWrapping) -> Arc<Galley> {
        let text = text.chars().take(2000).collect();
        self.fonts.layout_job(LayoutJob {
            wrap,
            ..LayoutJob::simple(text, font.id(), Color32::PLACEHOLDER, f32::INFINITY)
        })
    }

    /// The size of some text, wrapped at `width`.
    pub fn measure(&self, text: &str, font: Font, width: f32) -> Vec2 {
        self.typeset(text, font, TextWrapping::wrap_at_width(width.max(20.0)))
            .size()
    }

    fn place(&mut self, at: Pos2, anchor: Align2, galley: Arc<Galley>, colour: Color32) -> Area {
        let area = anchor.anchor_size(at, galley.size());
        self.shapes.push(Shape::galley(area.min, galley, colour));
        area
    }

    pub fn text(
        &mut self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        self.place(
            at,
            anchor,
            self.typeset(text, font, TextWrapping::no_max_width()),
            colour,
        )
    }

    /// One line from its left, cut short with an ellipsis at `width`.
    pub fn clipped(
        &mut self,
        left: Pos2,
        width: f32,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        self.place(
            left,
            Align2::LEFT_CENTER,
            self.typeset(text, font, TextWrapping::truncate_at_width(width.max(1.0))),
            colour,
        )
    }

    pub fn paragraph(
        &mut self,
        top_left: Pos2,
        width: f32,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        self.place(
            top_left,
            Align2::LEFT_TOP,
            self.typeset(text, font, TextWrapping::wrap_at_width(width.max(20.0))),
            colour,
        )
    }

    /// The first of `places` at which a [`tag`](Self::tag) of body text would cover nothing that is
    /// `taken`, or else the first.
    pub fn clear_place<const N: usize>(
        &self,
        places: [Pos2; N],
        anchor: Align2,
        within: Area,
        text: &str,
        taken: &[Area],
    ) -> Pos2 {
        let is_clear = |place: &Pos2| {
            let area = self.tag_area(*place, anchor, within, text, Font::Body);
            !taken.iter().any(|other| other.intersects(area))
        };
        places.into_iter().find(is_clear).unwrap_or(places[0])
    }

    fn tag_area(&self, at: Pos2, anchor: Align2, within: Area, text: &str, font: Font) -> Area {
        let size = self.measure(text, font, tag_width(within, font)) + TAG_PADDING * 2.0;
        let corner = anchor
            .anchor_size(at, size)
            .min
            .min(within.max - size)
            .max(within.min);
        Area::from_min_size(pos2(corner.x.round(), corner.y.round()), size)
    }

    /// Text on a plate, moved if need be to stay inside `within`.
    pub fn tag(
        &mut self,
        at: Pos2,
        anchor: Align2,
        within: Area,
        text: &str,
        font: Font,
        colour: Color32,
    ) -> Area {
        let area = self.tag_area(at, anchor, within, text, font);
        self.plate(area, theme::fade(theme::NIGHT, 0.88));
        self.border(area, theme::fade(colour, 0.4));
        self.paragraph(
            area.min + TAG_PADDING,
            tag_width(within, font),
            text,
            font,
            colour,
        );
        area
    }
}

const TAG_PADDING: Vec2 = vec2(8.0, 4.0);

fn tag_width(within: Area, font: Font) -> f32 {
    (within.width() - 32.0).min(if font == Font::Heading {
        f32::MAX
    } else {
        560.0
    })
}
