//! Notes.

use super::shapes::shape;
use super::words::Words;
use crate::frame::{CrowdBody, Ink, Note, Paint, Raster, Stroke};

const INKS: [Ink; 7] = [
    Ink::Plain,
    Ink::Faint,
    Ink::Player,
    Ink::Light,
    Ink::Alarm,
    Ink::Good,
    Ink::Other,
];
const STROKES: [Stroke; 5] = [
    Stroke::Solid,
    Stroke::Dashed,
    Stroke::Arrow,
    Stroke::Track,
    Stroke::Hair,
];

pub(super) fn note(words: &mut Words) -> Option<Note> {
    let note = match words.word()? {
        0 => Note::Label(words.point()?, words.text()?, ink(words)?),
        1 => {
            let points = words.list(Words::point)?;
            Note::Path(points, words.one_of(&STROKES)?, ink(words)?)
        }
        2 => Note::Filled(shape(words)?, ink(words)?),
        3 => Note::Traced(shape(words)?, ink(words)?),
        4 => Note::Room(words.rect()?, words.text()?),
        5 => Note::Shading(raster(words)?.into()),
        6 => Note::Picture(raster(words)?.into()),
        7 => Note::Crowd(words.list(crowd_body)?.into()),
        _ => return None,
    };
    Some(note)
}

pub(super) fn ink(words: &mut Words) -> Option<Ink> {
    words.one_of(&INKS)
}

fn raster(words: &mut Words) -> Option<Raster> {
    Some(Raster {
        area: words.rect()?,
        columns: words.whole()?,
        palette: words.list(paint)?,
        cells: words.list(Words::whole)?,
    })
}

fn paint(words: &mut Words) -> Option<Paint> {
    match words.word()? {
        0 => Some(Paint::Wash(ink(words)?, words.whole()?)),
        1 => Some(Paint::Rgb([words.whole()?, words.whole()?, words.whole()?])),
        _ => None,
    }
}

fn crowd_body(words: &mut Words) -> Option<CrowdBody> {
    Some(CrowdBody {
        bounds: words.rect()?,
        round: words.flag()?,
        ink: ink(words)?,
    })
}
