//! What lies on the sandbox's floor: a proving ground, open to the rock in its middle.

use crate::frame::{Hue, Prop, PropKind, Surface};
use crate::geometry::{Rect, xy};

pub(super) fn props() -> Vec<Prop> {
    let yard = Prop {
        surface: Surface::Regolith,
        ..prop(PropKind::Paving, [8.0, 6.5, 16.0, 11.0])
    };
    let lamp = |hue, rect| Prop {
        hue,
        ..prop(PropKind::Lamp, rect)
    };
    let gold = |kind, rect| Prop {
        hue: Hue::Gold,
        ..prop(kind, rect)
    };
    vec![
        yard,
        prop(PropKind::Crater, [17.5, 12.5, 3.6, 3.6]),
        prop(PropKind::Crater, [9.5, 7.6, 2.0, 2.0]),
        prop(PropKind::Crater, [14.2, 14.8, 1.4, 1.4]),
        gold(PropKind::Stripes, [8.0, 6.0, 16.0, 0.5]),
        gold(PropKind::Stripes, [8.0, 17.5, 16.0, 0.5]),
        prop(PropKind::Rails, [0.0, 19.4, 32.0, 1.4]),
        gold(PropKind::Ring, [1.8, 1.8, 4.4, 4.4]),
        gold(PropKind::Ring, [25.8, 12.3, 4.4, 4.4]),
        prop(PropKind::Grate, [2.0, 9.5, 2.4, 3.0]),
        prop(PropKind::Grate, [19.5, 1.5, 3.0, 2.0]),
        prop(PropKind::Furnace, [29.4, 7.0, 1.8, 3.0]),
        lamp(Hue::Gold, [1.0, 1.0, 6.0, 6.0]),
        lamp(Hue::Violet, [24.5, 11.0, 7.0, 7.0]),
        lamp(Hue::White, [11.0, 7.0, 10.0, 10.0]),
    ]
}

fn prop(kind: PropKind, [left, bottom, width, height]: [f64; 4]) -> Prop {
    Prop {
        kind,
        area: Rect::spanning(xy(left, bottom), xy(left + width, bottom + height)),
        ..Prop::default()
    }
}
