//! Cutting an outline with holes into pieces that a level can hold. They overlap, or share their
//! corners, so no crack is left.

use crate::geometry::{DVec2, Polygon, Rect, xy};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// With more lines of either kind, an outline is too ragged to be made of rects.
const MOST_GRID_LINES: usize = 400;

pub type Corners = Vec<DVec2>;

/// `rings` are an outside and then its holes.
pub fn pieces(rings: &[Corners]) -> Vec<Corners> {
    match Grid::of(rings) {
        Some(grid) => grid.rects(),
        None => polygons(rings),
    }
}

fn edges(rings: &[Corners]) -> impl Iterator<Item = (DVec2, DVec2)> {
    rings.iter().flat_map(|ring| {
        let following = ring.iter().cycle().skip(1);
        ring.iter().copied().zip(following.copied())
    })
}

/// Columns and rows of a grid's cells.
type Block = [Range<usize>; 2];

/// The lines of an outline whose sides are all upright or level, and which cells it fills.
struct Grid {
    lines: [Vec<f64>; 2],
    /// By column, and then by row.
    filled: Vec<Vec<bool>>,
}

impl Grid {
    fn of(rings: &[Corners]) -> Option<Self> {
        let lines = [0, 1].map(|axis| {
            let mut lines: Vec<f64> = rings.iter().flatten().map(|corner| corner[axis]).collect();
            lines.sort_by(f64::total_cmp);
            lines.dedup();
            lines
        });
        let is_square = edges(rings).all(|(from, to)| from.x == to.x || from.y == to.y);
        if !is_square || lines.iter().any(|lines| lines.len() > MOST_GRID_LINES) {
            return None;
        }
        let index = |axis: usize, value: f64| lines[axis].partition_point(|line| *line < value);
        let mut filled = vec![vec![false; lines[1].len() - 1]; lines[0].len() - 1];
        // Each level side turns over all the cells beyond it.
        for (from, to) in edges(rings) {
            for column in &mut filled[index(0, from.x.min(to.x))..index(0, from.x.max(to.x))] {
                for cell in &mut column[index(1, from.y)..] {
                    *cell = !*cell;
                }
            }
        }
        Some(Self { lines, filled })
    }

    /// Each is as long as it can be, so a wall runs unbroken past those that join it.
    fn rects(&self) -> Vec<Corners> {
        let mut times_covered: Vec<Vec<u32>> = self
            .filled
            .iter()
            .map(|column| vec![0; column.len()])
            .collect();
        let mut blocks = Vec::new();
        for (column, row) in cells(&[0..self.lines[0].len() - 1, 0..self.lines[1].len() - 1]) {
            if self.filled[column][row] && times_covered[column][row] == 0 {
                let block = self.largest_block(column, row);
                for (column, row) in cells(&block) {
                    times_covered[column][row] += 1;
                }
                blocks.push(block);
            }
        }
        let mut rects = Vec::new();
        for block in blocks {
            if cells(&block).any(|(column, row)| times_covered[column][row] == 1) {
                rects.push(self.rect(&block).corners().to_vec());
                continue;
            }
            for (column, row) in cells(&block) {
                times_covered[column][row] -= 1;
            }
        }
        rects
    }

    fn largest_block(&self, column: usize, row: usize) -> Block {
        let cell = [column..column + 1, row..row + 1];
        let wide = self.stretched(self.stretched(cell.clone(), 0), 1);
        let tall = self.stretched(self.stretched(cell, 1), 0);
        let area = |block: &Block| self.rect(block).size().element_product();
        if area(&tall) > area(&wide) {
            tall
        } else {
            wide
        }
    }

    fn stretched(&self, mut block: Block, axis: usize) -> Block {
        let mut strip = block.clone();
        let mut is_filled = |index: usize| {
            strip[axis] = index..index + 1;
            cells(&strip).all(|(column, row)| self.filled[column][row])
        };
        let span = &mut block[axis];
        while span.start > 0 && is_filled(span.start - 1) {
            span.start -= 1;
        }
        while span.end + 1 < self.lines[axis].len() && is_filled(span.end) {
            span.end += 1;
        }
        block
    }

    fn rect(&self, [columns, rows]: &Block) -> Rect {
        let corner = |column: usize, row: usize| xy(self.lines[0][column], self.lines[1][row]);
        Rect::spanning(
            corner(columns.start, rows.start),
            corner(columns.end, rows.end),
        )
    }
}

fn cells(block: &Block) -> impl Iterator<Item = (usize, usize)> + use<> {
    let [columns, rows] = block.clone();
    columns.flat_map(move |column| rows.clone().map(move |row| (column, row)))
}

/// Cuts it into triangles, and joins those again as far as they go without closing round a hole.
fn polygons(rings: &[Corners]) -> Vec<Corners> {
    let corners = rings.concat();
    let mut hole_starts = Vec::new();
    let mut count = 0;
    for ring in &rings[..rings.len() - 1] {
        count += ring.len();
        hole_starts.push(count);
    }
    let mut indices: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(
        corners.iter().map(DVec2::to_array),
        &hole_starts,
        &mut indices,
    );
    let (triangles, _) = indices.as_chunks::<3>();

    let mut unused = Unused::default();
    for triangle in triangles {
        unused.add(*triangle);
    }
    let places = |ring: &[usize]| -> Corners { ring.iter().map(|index| corners[*index]).collect() };
    let mut polygons = Vec::new();
    for triangle in triangles {
        if !unused.take(*triangle) {
            continue;
        }
        let (ring, parts) = unused.grow(*triangle);
        if Polygon::new(places(&ring)).is_ok() {
            polygons.push(places(&ring));
        } else {
            polygons.extend(parts.iter().map(|part| places(part)));
        }
    }
    polygons
}

/// The indices of its corners.
type Triangle = [usize; 3];

/// Triangles that are in no polygon yet: the third corner for each of their edges.
#[derive(Default)]
struct Unused {
    third_corners: FxHashMap<(usize, usize), usize>,
}

impl Unused {
    fn add(&mut self, [a, b, c]: Triangle) {
        self.third_corners
            .extend([((a, b), c), ((b, c), a), ((c, a), b)]);
    }

    /// Whether it was there to take.
    fn take(&mut self, [a, b, c]: Triangle) -> bool {
        self.third_corners.remove(&(b, c));
        self.third_corners.remove(&(c, a));
        self.third_corners.remove(&(a, b)).is_some()
    }

    /// The polygon that grows from a triangle, and the triangles that went into it.
    fn grow(&mut self, first: Triangle) -> (Vec<usize>, Vec<Triangle>) {
        let mut ring = first.to_vec();
        let mut parts = vec![first];
        let mut edge = 0;
        while edge < ring.len() && ring.len() < Polygon::MOST_CORNERS {
            let from = ring[edge];
            let to = ring[(edge + 1) % ring.len()];
            match self.third_corners.get(&(to, from)).copied() {
                Some(third) if !ring.contains(&third) => {
                    self.take([to, from, third]);
                    parts.push([to, from, third]);
                    ring.insert(edge + 1, third);
                }
                _ => edge += 1,
            }
        }
        (ring, parts)
    }
}
