//! The HUD and the panel.

use super::input::BUTTONS;
use super::notes::ink;
use super::words::Words;
use crate::frame::{
    Banner, Control, ControlKind, Hint, Hud, KeyCap, Meter, Panel, PanelLine, Stat, StatStyle,
};

pub(super) fn hud(words: &mut Words) -> Option<Hud> {
    let hud = Hud {
        title: words.text()?,
        tip: words.text()?,
        hints: words.list(hint)?,
        meter: words.optional(meter)?,
        stats: words.list(stat)?,
        banner: words.optional(banner)?,
        ..Hud::default()
    };
    words.optional(skip_radar_dial)?;
    Some(hud)
}

fn hint(words: &mut Words) -> Option<Hint> {
    Some(Hint {
        caps: words.list(key_cap)?,
        does: words.text()?,
    })
}

fn key_cap(words: &mut Words) -> Option<KeyCap> {
    match words.word()? {
        0 => Some(KeyCap::Button(words.one_of(&BUTTONS)?)),
        1 => Some(KeyCap::Directions),
        2 => Some(KeyCap::Named(words.text()?)),
        _ => None,
    }
}

fn meter(words: &mut Words) -> Option<Meter> {
    Some(Meter {
        label: words.text()?,
        level: words.real()?,
        ink: ink(words)?,
    })
}

fn stat(words: &mut Words) -> Option<Stat> {
    Some(Stat {
        label: words.text()?,
        ink: ink(words)?,
        value: words.text()?,
        style: StatStyle::Labelled,
    })
}

fn banner(words: &mut Words) -> Option<Banner> {
    Some(Banner {
        title: words.text()?,
        ink: ink(words)?,
        lines: words.list(Words::text)?,
        keep_clear: words.optional(Words::point)?,
    })
}

/// The radar's cone on the field shows all that its dial did.
fn skip_radar_dial(words: &mut Words) -> Option<()> {
    words.angle()?;
    words.angle()?;
    words.list(Words::point)?;
    Some(())
}

pub(super) fn panel(words: &mut Words) -> Option<Panel> {
    Some(Panel {
        advice: words.text()?,
        controls: words.list(control)?,
        plot: words.list(Words::whole)?,
        lines: words.list(panel_line)?,
    })
}

fn control(words: &mut Words) -> Option<Control> {
    let label = words.text()?;
    let kind = match words.word()? {
        0 => ControlKind::Slider(words.real()?, words.text()?),
        1 => ControlKind::Choice(words.list(Words::text)?, words.whole()?),
        2 => ControlKind::Actions(words.list(Words::text)?),
        _ => return None,
    };
    Some(Control { label, kind })
}

fn panel_line(words: &mut Words) -> Option<PanelLine> {
    Some(PanelLine::new(words.text()?, ink(words)?))
}
