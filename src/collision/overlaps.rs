//! Finding everything that overlaps: the broad phase, the layer masks, then the exact test.

use super::{Body, Index, Interest, Layers, Space};
use crate::geometry::{Rect, Rounded, Shape, Silent, TOLERANCE, Wedge, hits};

/// Two bodies that overlap, at least one of which senses the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Overlap([u32; 2]);

impl Overlap {
    /// Their places in the slice of bodies, the lower first.
    #[inline]
    pub fn bodies(&self) -> (usize, usize) {
        let [a, b] = self.0;
        (a.min(b) as usize, a.max(b) as usize)
    }
}

/// What the exact test needs of a body, packed so that a pair costs two cache lines at most.
#[derive(Clone, Copy, Debug)]
struct Packed {
    /// A negative radius marks a shape that is not a point, circle or rect.
    rounded: Rounded,
    layers: Layers,
    senses: Layers,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Finder {
    pub index: Index,
    packed: Vec<Packed>,
    pairs: Vec<[u32; 2]>,
    pub overlaps: Vec<Overlap>,
    pub tests: usize,
}

/// Bounds with room for the tolerance, since a sector hits what merely touches it.
#[inline]
pub(super) fn padded(bounds: Rect) -> Rect {
    bounds.grown(bounds.largest_coordinate() * TOLERANCE * 4.0)
}

impl Finder {
    pub fn find(&mut self, space: Space, bodies: &[Body]) {
        self.packed.clear();
        let packed = &mut self.packed;
        self.index.rebuild(
            space,
            bodies.iter().map(|body| {
                let rounded = Rounded::of(&body.shape);
                let other = Rounded { core: Rect::default(), radius: -1.0 };
                packed.push(Packed {
                    rounded: rounded.unwrap_or(other),
                    layers: body.layers,
                    senses: body.senses,
                });
                (
                    padded(rounded.map_or_else(|| body.shape.bounds(), |rounded| rounded.bounds())),
                    Interest::in_layers(body.senses),
                )
            }),
        );
        self.index.pairs(&mut self.pairs);

        self.overlaps.resize(self.pairs.len(), Overlap::default());
        let (mut found, mut tests) = (0, 0);
        let mut other_shapes = OtherShapes { space, bodies, wedge: None };
        for &pair in &self.pairs {
            let [a, b] = pair.map(|body| &self.packed[body as usize]);
            if !(a.senses.meets(b.layers) | b.senses.meets(a.layers)) {
                continue;
            }
            let hit = if a.rounded.radius >= 0.0 && b.rounded.radius >= 0.0 && space == Space::Open {
                a.rounded.hits(&b.rounded, &mut Silent)
            } else {
                other_shapes.hit(pair, &b.rounded)
            };
            // Write, then keep it or not: a branch here would be mispredicted half the time.
            self.overlaps[found] = Overlap(pair);
            found += usize::from(hit);
            tests += 1;
        }
        self.overlaps.truncate(found);
        self.tests = tests;
    }
}

/// The exact test for the pairs that have no one-line formula.
struct OtherShapes<'a> {
    space: Space,
    bodies: &'a [Body],
    /// A large sector's pairs come one after another, so its trigonometry is kept.
    wedge: Option<(u32, Wedge)>,
}

impl OtherShapes<'_> {
    #[inline]
    fn hit(&mut self, [a, b]: [u32; 2], second: &Rounded) -> bool {
        match &self.wedge {
            Some((sector, wedge)) if *sector == a && second.radius == 0.0 && second.is_disc() => {
                wedge.holds(second.core.min(), &mut Silent)
            }
            _ => self.hit_afresh(a, b),
        }
    }

    #[inline(never)]
    fn hit_afresh(&mut self, a: u32, b: u32) -> bool {
        let (first, second) = (&self.bodies[a as usize].shape, &self.bodies[b as usize].shape);
        match (self.space, first, second) {
            (Space::Open, Shape::Sector(sector), Shape::Point(point)) => {
                self.wedge.insert((a, Wedge::new(sector))).1.holds(point.at(), &mut Silent)
            }
            (Space::Open, ..) => hits(first, second),
            (Space::Wrapping(_), ..) => self.space.hitting_copy(first, second).is_some(),
        }
    }
}
