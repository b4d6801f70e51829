//! The text that `hit` reads: `SHAPE vs SHAPE`, or `SHAPE moving DX DY vs SHAPE`.
//!
//! A `form` is how the manual writes one part, such as `circle X Y R`. It names the numbers in a
//! complaint.

use super::field::Field;
use super::messages::{comma_advice, nearest, quoted};
use super::row::Row;
use crate::geometry::{Circle, DVec2, Outline, Point, Polygon, Rect, Sector, Segment, Shape};
use anyhow::{Context, Result, anyhow, bail, ensure};

const KINDS: [&str; 7] = [
    "point", "segment", "circle", "rect", "polygon", "sector", "outline",
];

/// Whether two shapes hit or, if the first moves, when.
pub struct Question {
    pub first: Shape,
    pub motion: Option<DVec2>,
    pub second: Shape,
}

impl Question {
    pub fn parse(row: &Row) -> Result<Self> {
        let fields = row.fields();
        let sides: Vec<&[Field]> = fields.split(|field| field.text == "vs").collect();
        let [left, right] = sides[..] else {
            bail!("expected `SHAPE vs SHAPE`, with one `vs`, such as `point 1 2 vs circle 0 0 5`");
        };
        ensure!(
            index_of_moving(right).is_none(),
            "only the first shape may move: expected `SHAPE moving DX DY vs SHAPE`"
        );
        let moving = index_of_moving(left);
        let first = parse_shape(&left[..moving.unwrap_or(left.len())])?;
        let second = parse_shape(right)?;
        let motion = match moving {
            Some(index) => Some(numbers(&left[index + 1..], "moving DX DY")?.into()),
            None => None,
        };
        Ok(Self {
            first,
            motion,
            second,
        })
    }
}

fn index_of_moving(fields: &[Field]) -> Option<usize> {
    fields.iter().position(|field| field.text == "moving")
}

fn parse_shape(fields: &[Field]) -> Result<Shape> {
    let Some((kind, rest)) = fields.split_first() else {
        bail!("a shape is missing: expected `SHAPE vs SHAPE`");
    };
    match kind.text {
        "point" => parse_point(rest),
        "segment" => parse_segment(rest),
        "circle" => parse_circle(rest),
        "rect" => parse_rect(rest),
        "polygon" => parse_polygon(rest),
        "sector" => parse_sector(rest),
        "outline" => parse_outline(rest),
        word => Err(unknown_shape(word)),
    }
}

fn unknown_shape(word: &str) -> anyhow::Error {
    let hint = match nearest(word, KINDS) {
        Some(meant) => format!(" did you mean `{meant}`?"),
        None => String::new(),
    };
    let word = quoted(word);
    let kinds = KINDS.join(", ");
    anyhow!("{word} is not a shape;{hint} expected one of {kinds}")
}

fn parse_point(fields: &[Field]) -> Result<Shape> {
    let [x, y] = numbers(fields, "point X Y")?;
    let point = Point::new(DVec2::new(x, y));
    Ok(point.context("in the point")?.into())
}

fn parse_segment(fields: &[Field]) -> Result<Shape> {
    let [x1, y1, x2, y2] = numbers(fields, "segment X1 Y1 X2 Y2")?;
    let segment = Segment::new(DVec2::new(x1, y1), DVec2::new(x2, y2));
    Ok(segment.context("in the segment")?.into())
}

fn parse_circle(fields: &[Field]) -> Result<Shape> {
    let [x, y, radius] = numbers(fields, "circle X Y R")?;
    let circle = Circle::new(DVec2::new(x, y), radius);
    Ok(circle.context("in the circle")?.into())
}

fn parse_rect(fields: &[Field]) -> Result<Shape> {
    let [x, y, width, height] = numbers(fields, "rect X Y W H")?;
    let rect = Rect::new(DVec2::new(x, y), DVec2::new(width, height));
    Ok(rect.context("in the rect")?.into())
}

fn parse_polygon(fields: &[Field]) -> Result<Shape> {
    let found = fields.len();
    ensure!(
        found >= 6 && found.is_multiple_of(2),
        "expected `polygon X1 Y1 X2 Y2 X3 Y3 ...`, which is three or more pairs, but found \
         {found} numbers"
    );
    let mut corners = Vec::with_capacity(found / 2);
    for pair in fields.chunks(2) {
        let [x, y] = numbers(pair, "polygon X Y")?;
        corners.push(DVec2::new(x, y));
    }
    Ok(Polygon::new(corners).context("in the polygon")?.into())
}

fn parse_sector(fields: &[Field]) -> Result<Shape> {
    let form = "sector X Y RANGE FACING FOV";
    check_count(fields, 5, form)?;
    let [x, y, range] = numbers(&fields[..3], form)?;
    let in_form = || format!("in `{form}`");
    let facing = fields[3].direction("FACING").with_context(in_form)?;
    let fov = fields[4].angle("FOV").with_context(in_form)?;
    let sector = Sector::new(DVec2::new(x, y), range, facing, fov);
    Ok(sector.context("in the sector")?.into())
}

fn parse_outline(fields: &[Field]) -> Result<Shape> {
    // Refusing an outline of an outline here keeps a long line of them from overflowing the stack.
    ensure!(
        fields.len() >= 2 && fields[1].text != "outline",
        "expected `outline W SHAPE`, of a circle, rect or polygon"
    );
    let [width] = numbers(&fields[..1], "outline W SHAPE")?;
    let outline = Outline::new(parse_shape(&fields[1..])?, width);
    Ok(outline.context("in the outline")?.into())
}

/// Reads just `N` numbers. The words of `form` after its first are their names.
fn numbers<const N: usize>(fields: &[Field], form: &str) -> Result<[f64; N]> {
    check_count(fields, N, form)?;
    let mut numbers = [0.0; N];
    for (index, name) in form.split(' ').skip(1).take(N).enumerate() {
        let number = fields[index].number(name);
        numbers[index] = number.with_context(|| format!("in `{form}`"))?;
    }
    Ok(numbers)
}

fn check_count(fields: &[Field], wanted: usize, form: &str) -> Result<()> {
    let found = fields.len();
    let advice = comma_advice(found, wanted);
    ensure!(
        found == wanted,
        "expected `{form}`, which is {wanted} numbers, but found {found}{advice}"
    );
    Ok(())
}
