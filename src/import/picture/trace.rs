//! From a picture to walls on a floor.

use super::blob::blobs;
use super::contour::contours;
use super::decode::Picture;
use super::ink::find_ink;
use super::pieces::{Corners, pieces};
use super::raster::Raster;
use super::robot_map;
use super::straighten::{Outline, square_up};
use super::strokes::thick_strokes;
use crate::geometry::{DVec2, Polygon, round_to, short, xy};
use crate::import::shapes::Precision;
use crate::import::unfinished::Unfinished;
use crate::level::{LONGEST_SIDE, Wall, WallShape};
use crate::platform::yield_now;
use anyhow::{Result, ensure};

/// A picture is traced with its longer side between these, in pixels.
const FEWEST_PIXELS: usize = 600;
const MOST_PIXELS: usize = 2048;
/// In world units. With no width given, it is taken for that of the walls.
const USUAL_WALL: f64 = 0.3;
/// The longer side of a picture that has yet to be scaled, in world units.
const UNSCALED_SIDE: f64 = 32.0;
/// Strokes that are thinner than both of these, in pixels and in world units, are only lines.
const THINNEST_IN_PIXELS: f64 = 3.0;
const THINNEST_IN_UNITS: f64 = 0.1;
/// In pixels. Corners that are meant to be in line differ by far less.
const DUST: Precision = Precision {
    steps_per_unit: 1024.0,
};
/// Of rings in all. More is a photograph of something, not a plan.
const MOST_OUTLINES: usize = 5000;

const NO_STROKES: &str =
    "it has no dark, thick strokes to trace; it can still be drawn over in the editor";

/// `width` is the whole picture's, in world units.
pub async fn convert(picture: &Picture, width: Option<f64>) -> Result<Unfinished> {
    let solids = Solids::of(&picture.grey).await;
    let guessed_width = (solids.guessed_pixel * solids.size.x).round().max(1.0);
    let floor = floor_size(picture, width.unwrap_or(guessed_width))?;
    let pixel = floor.x / solids.size.x;
    let is_thick = solids.thickness >= THINNEST_IN_PIXELS
        || width.is_some() && solids.thickness * pixel >= THINNEST_IN_UNITS;
    ensure!(is_thick, NO_STROKES);

    let mut unfinished = Unfinished::empty(floor);
    unfinished.level.walls = solids.walls(floor).await?;
    ensure!(!unfinished.level.walls.is_empty(), NO_STROKES);
    if width.is_none() {
        let note = format!("guessed that it is {guessed_width} units wide; --width says otherwise");
        unfinished.notes.push(note);
    }
    Ok(unfinished)
}

/// A floor of the picture's shape, to be scaled and drawn on.
pub fn bare_floor(picture: &Picture) -> Result<Unfinished> {
    let width = UNSCALED_SIDE * picture.aspect().recip().min(1.0);
    Ok(Unfinished::empty(floor_size(
        picture,
        round_to(width, 100.0),
    )?))
}

fn floor_size(picture: &Picture, width: f64) -> Result<DVec2> {
    let height = round_to(width * picture.aspect(), 100.0);
    ensure!(
        [width, height]
            .iter()
            .all(|side| (1.0..=LONGEST_SIDE).contains(side)),
        "its floor would be {} × {} units, but a side must be from 1 to {LONGEST_SIDE}",
        short(width, 2),
        short(height, 2)
    );
    Ok(xy(width, height))
}

/// The pixels that are wall. Lengths are in those pixels, which may not be the picture's own.
struct Solids {
    mask: Raster,
    /// Of the picture. The mask's last row and column may reach past it.
    size: DVec2,
    /// Of most walls.
    thickness: f64,
    /// How far a wall's face may stray from the pixels.
    tolerance: f64,
    /// The likeliest width of a pixel, in world units.
    guessed_pixel: f64,
}

impl Solids {
    async fn of(grey: &Raster) -> Self {
        let own_size = xy(grey.width as f64, grey.height as f64);
        if robot_map::is_one(grey) {
            return Self {
                mask: robot_map::solids(grey).await,
                size: own_size,
                thickness: THINNEST_IN_PIXELS,
                tolerance: 1.2,
                guessed_pixel: robot_map::USUAL_PIXEL,
            };
        }
        let shrinking = grey.longer_side().div_ceil(MOST_PIXELS);
        let enlarging = FEWEST_PIXELS.div_ceil(grey.longer_side());
        let resized = match enlarging {
            1 => grey.shrunk(shrinking).await,
            _ => grey.enlarged(enlarging),
        };
        let strokes = thick_strokes(find_ink(&resized).await).await;
        // A slanting edge has steps of one of the picture's own pixels.
        let step = (enlarging as f64).min(strokes.usual_thickness / 4.0);
        Self {
            mask: strokes.mask,
            size: own_size * enlarging as f64 / shrinking as f64,
            thickness: strokes.usual_thickness,
            tolerance: (0.35 * strokes.least_thickness as f64).max(step).max(1.0),
            guessed_pixel: USUAL_WALL / strokes.usual_thickness,
        }
    }

    async fn walls(&self, floor: DVec2) -> Result<Vec<Wall>> {
        let mut shapes: Vec<Vec<Outline>> = Vec::new();
        let mut count = 0;
        for blob in blobs(&self.mask).await {
            let contours = contours(&blob, &self.mask);
            count += contours.len();
            ensure!(
                count <= MOST_OUTLINES,
                "it has over {MOST_OUTLINES} dark shapes, too many for a plan"
            );
            shapes.push(
                contours
                    .into_iter()
                    .map(|contour| Outline::fitted(contour, self.tolerance))
                    .collect(),
            );
            yield_now().await;
        }
        let grain = square_up(
            &mut Vec::from_iter(shapes.iter_mut().flatten()),
            self.tolerance,
        );
        let placement = Placement::new(grain, floor, floor.x / self.size.x);
        let mut walls = Vec::new();
        for outlines in shapes {
            walls.extend(
                placement
                    .shapes(&outlines, self.tolerance)
                    .into_iter()
                    .map(Wall::new),
            );
            yield_now().await;
        }
        Ok(walls)
    }
}

/// From outlines that have been squared up to the floor.
struct Placement {
    /// The turn that puts them back.
    grain: DVec2,
    floor: DVec2,
    /// The width of a pixel, in world units.
    pixel: f64,
    precision: Precision,
}

impl Placement {
    fn new(grain: DVec2, floor: DVec2, pixel: f64) -> Self {
        let mut steps_per_unit = 100.0;
        while pixel * steps_per_unit < 1.5 {
            steps_per_unit *= 10.0;
        }
        Self {
            grain,
            floor,
            pixel,
            precision: Precision { steps_per_unit },
        }
    }

    /// A place within a pixel of the floor's edge is put on it, to leave no crack there.
    fn place(&self, point: DVec2) -> DVec2 {
        let upright = self.grain.rotate(point) * self.pixel;
        let mut at = xy(upright.x, self.floor.y - upright.y);
        for axis in 0..2 {
            let edge = if at[axis] < self.floor[axis] / 2.0 {
                0.0
            } else {
                self.floor[axis]
            };
            if (at[axis] - edge).abs() < 0.9 * self.pixel {
                at[axis] = edge;
            }
        }
        at
    }

    /// `outlines` are an outside and then its holes.
    fn shapes(&self, outlines: &[Outline], tolerance: f64) -> Vec<WallShape> {
        if let [only] = outlines
            && let Some((center, radius)) = only.circle()
        {
            return Vec::from_iter(
                self.precision
                    .circle(self.place(center), radius * self.pixel),
            );
        }
        let rings: Vec<Corners> = outlines
            .iter()
            .map(|outline| simple_ring(outline, tolerance))
            .collect();
        let mut shapes = Vec::new();
        for piece in pieces(&rings) {
            let corners = piece.into_iter().map(|point| self.place(point));
            match self.precision.outline(corners) {
                // Rounding has pinched it, which its file would be warned of.
                Some(pinched @ WallShape::Crossed(_)) => {
                    shapes.extend(pinched.pieces().iter().cloned().map(WallShape::Filled));
                }
                shape => shapes.extend(shape),
            }
        }
        shapes
    }
}

/// The cleanest corners for an outline that do not cross.
fn simple_ring(outline: &Outline, tolerance: f64) -> Corners {
    let straightened = DUST.places(outline.corners());
    let mut simple = Polygon::new(straightened);
    for share in [1.0, 0.5] {
        simple = simple.or_else(|_| Polygon::new(outline.unstraightened(share * tolerance)));
    }
    match simple {
        Ok(polygon) => polygon.corners().collect(),
        // This close to the pixels, it cannot cross.
        Err(_) => outline.unstraightened(0.3),
    }
}
