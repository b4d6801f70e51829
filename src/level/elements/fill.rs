//! Filling any closed outline with simple polygons. Whatever it winds round, either way, is inside.
//!
//! Level lines through every corner and crossing cut it into bands, in which no edges cross. The
//! inside of a band is a row of trapezoids, and those that sit squarely on one another are joined.

use crate::geometry::{DVec2, Polygon, Segment, Shape, xy};

/// Two coordinates within this many touching distances are the same, so that no piece has a sliver
/// that `Polygon` would refuse.
const SAME_WITHIN_SLACKS: f64 = 64.0;

/// One edge, within one band.
#[derive(Clone, Copy)]
struct Side {
    edge_index: usize,
    bottom: DVec2,
    top: DVec2,
    /// 1 if the edge runs upward, or else -1.
    winding: i32,
}

#[derive(Clone, Copy)]
struct Trapezoid {
    left: Side,
    right: Side,
}

/// Trapezoids that sit on one another.
struct Stack {
    highest: Trapezoid,
    /// The corners below the top, going up each side.
    left: Vec<DVec2>,
    right: Vec<DVec2>,
}

/// `crossings` are all the points where two edges cross. `None` if a piece is too fine to make.
pub fn fill(edges: &[Segment], crossings: &[DVec2], slack: f64) -> Option<Vec<Shape>> {
    let same = slack * SAME_WITHIN_SLACKS;
    let mut heights: Vec<f64> = edges.iter().map(|edge| edge.start().y).collect();
    heights.extend(crossings.iter().map(|crossing| crossing.y));
    heights.sort_by(f64::total_cmp);
    heights.dedup_by(|higher, lower| *higher - *lower <= same);

    let mut finished = Vec::new();
    let mut growing = Vec::new();
    for band in heights.windows(2) {
        let row = trapezoids(&sides_in_band(edges, band[0], band[1]), same);
        growing = stack_row(growing, row, same, &mut finished);
    }
    finished.extend(growing);
    finished
        .into_iter()
        .map(|stack| stack.into_shape(same))
        .collect()
}

/// From left to right.
fn sides_in_band(edges: &[Segment], bottom: f64, top: f64) -> Vec<Side> {
    let middle = (bottom + top) / 2.0;
    let mut sides = Vec::new();
    for (edge_index, edge) in edges.iter().enumerate() {
        let starts_below = edge.start().y < middle;
        let ends_below = edge.end().y < middle;
        if starts_below != ends_below {
            sides.push(Side {
                edge_index,
                bottom: point_at_height(edge, bottom),
                top: point_at_height(edge, top),
                winding: if starts_below { 1 } else { -1 },
            });
        }
    }
    sides.sort_by(|a, b| a.middle_x().total_cmp(&b.middle_x()));
    sides
}

fn point_at_height(edge: &Segment, y: f64) -> DVec2 {
    let fraction = (y - edge.start().y) / edge.vector().y;
    xy(edge.at(fraction.clamp(0.0, 1.0)).x, y)
}

fn trapezoids(sides: &[Side], same: f64) -> Vec<Trapezoid> {
    let mut row: Vec<Trapezoid> = Vec::new();
    let mut winding = 0;
    for &side in sides {
        match row.last_mut() {
            // A slit with no width does not part two of them.
            Some(last) if winding != 0 || side.middle_x() - last.right.middle_x() <= same => {
                last.right = side;
            }
            _ => row.push(Trapezoid {
                left: side,
                right: side,
            }),
        }
        winding += side.winding;
    }
    row.retain(|trapezoid| trapezoid.right.middle_x() - trapezoid.left.middle_x() > same);
    row
}

/// Puts each of a row on the stack beneath it, or starts another. Returns the stacks that grew.
fn stack_row(
    below: Vec<Stack>,
    row: Vec<Trapezoid>,
    same: f64,
    finished: &mut Vec<Stack>,
) -> Vec<Stack> {
    let mut below = below.into_iter().peekable();
    let mut grown = Vec::new();
    for trapezoid in row {
        let left_x = trapezoid.left.bottom.x;
        while let Some(passed) = below.next_if(|stack| stack.highest.left.top.x < left_x - same) {
            finished.push(passed);
        }
        match below.next_if(|stack| stack.can_take(&trapezoid, same)) {
            Some(mut stack) => {
                stack.add(trapezoid);
                grown.push(stack);
            }
            None => grown.push(Stack::new(trapezoid)),
        }
    }
    finished.extend(below);
    grown
}

impl Side {
    fn middle_x(&self) -> f64 {
        (self.bottom.x + self.top.x) / 2.0
    }
}

impl Stack {
    fn new(lowest: Trapezoid) -> Self {
        Self {
            highest: lowest,
            left: vec![lowest.left.bottom],
            right: vec![lowest.right.bottom],
        }
    }

    fn can_take(&self, next: &Trapezoid, same: f64) -> bool {
        let left = self.highest.left.top;
        let right = self.highest.right.top;
        // It gains up to two corners now, and two more at its top.
        let has_room = self.left.len() + self.right.len() + 4 <= Polygon::MOST_CORNERS;
        has_room
            && right.x - left.x > same
            && left.distance(next.left.bottom) <= same
            && right.distance(next.right.bottom) <= same
    }

    fn add(&mut self, next: Trapezoid) {
        if next.left.edge_index != self.highest.left.edge_index {
            self.left.push(next.left.bottom);
        }
        if next.right.edge_index != self.highest.right.edge_index {
            self.right.push(next.right.bottom);
        }
        self.highest = next;
    }

    /// A top or a bottom with no width is one corner.
    fn into_shape(self, same: f64) -> Option<Shape> {
        let Trapezoid { left, right } = self.highest;
        let has_pointed_bottom = self.right[0].x - self.left[0].x <= same;
        let mut corners = self.right;
        corners.push(right.top);
        if right.top.x - left.top.x > same {
            corners.push(left.top);
        }
        corners.extend(self.left.iter().rev());
        if has_pointed_bottom {
            corners.pop();
        }
        Polygon::new(corners).ok().map(Shape::from)
    }
}
