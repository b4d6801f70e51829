use crate::geometry::{
    Circle, DVec2, Outline, Point, Polygon, Rect, Sector, Segment, Shape, explain, explain_sweep,
    hits, short, sweep,
};
use crate::text::{Field, Row, comma_advice, nearest, quoted};
use anyhow::{Context, Result, bail, ensure};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

const FORMAT: &str =
    "Each line is `SHAPE vs SHAPE`, or `SHAPE moving DX DY vs SHAPE`. The shapes are:
  point X Y              circle X Y R     polygon X1 Y1 X2 Y2 X3 Y3 ...
  segment X1 Y1 X2 Y2    rect X Y W H     sector X Y RANGE FACING FOV
  outline W SHAPE

Example:
  echo 'point 0 0 moving 100 0 vs circle 50 0 5' | conewatch hit";

#[derive(clap::Args)]
#[command(after_help = FORMAT)]
pub(super) struct Hit {
    /// The questions [default: standard input]
    file: Option<PathBuf>,
    /// Add the figures behind each answer
    #[arg(long)]
    explain: bool,
}

impl Hit {
    pub fn run(self) -> Result<()> {
        let (mut rows, mut out) = (
            super::rows(self.file.as_ref())?,
            BufWriter::new(io::stdout().lock()),
        );
        while let Some(row) = rows.next(|| out.flush())? {
            writeln!(
                out,
                "{}",
                self.answer(&row).map_err(|problem| rows.locate(problem))?
            )?;
        }
        Ok(out.flush()?)
    }

    fn answer(&self, row: &Row) -> Result<String> {
        let fields: Vec<Field> = row.fields().collect();
        let sides: Vec<&[Field]> = fields.split(|field| field.0 == "vs").collect();
        let [first, second] = sides[..] else {
            bail!("expected `SHAPE vs SHAPE`, with one `vs`, such as `point 1 2 vs circle 0 0 5`")
        };
        ensure!(
            second.iter().all(|field| field.0 != "moving"),
            "only the first shape may move: expected `SHAPE moving DX DY vs SHAPE`"
        );
        let (first, motion) = first.split_at(
            first
                .iter()
                .position(|field| field.0 == "moving")
                .unwrap_or(first.len()),
        );
        let (a, b) = (shape(first)?, shape(second)?);
        let (answer, working) = match motion {
            [] => (
                if hits(&a, &b) { "hit" } else { "miss" }.to_owned(),
                self.explain.then(|| explain(&a, &b)),
            ),
            [_, rest @ ..] => {
                let motion = DVec2::from(numbers(rest, "moving DX DY")?);
                let impact = sweep(&a, motion, &b, DVec2::ZERO)?;
                let answer = impact.map_or("miss".to_owned(), |impact| {
                    format!("hit at {}", short(impact.time, 9))
                });
                (
                    answer,
                    self.explain
                        .then(|| explain_sweep(&a, motion, &b, DVec2::ZERO))
                        .transpose()?,
                )
            }
        };
        Ok(working.map_or(answer.clone(), |working| format!("{answer}: {working}")))
    }
}

/// Checks that there is a field for each word of `form` after its first, and pairs them up.
fn named<'a, const N: usize>(
    fields: &[Field<'a>],
    form: &'a str,
) -> Result<[(Field<'a>, &'a str); N]> {
    let commas = comma_advice(fields.len(), N);
    ensure!(
        fields.len() == N,
        "expected `{form}`, which is {N} numbers, but found {}{commas}",
        fields.len()
    );
    let mut names = form.split(' ').skip(1);
    Ok(std::array::from_fn(|place| {
        (fields[place], names.next().unwrap_or_default())
    }))
}

fn numbers<const N: usize>(fields: &[Field], form: &str) -> Result<[f64; N]> {
    let mut numbers = [0.0; N];
    for (number, (field, name)) in numbers.iter_mut().zip(named::<N>(fields, form)?) {
        *number = field.number(name).with_context(|| format!("in `{form}`"))?;
    }
    Ok(numbers)
}

fn shape(fields: &[Field]) -> Result<Shape> {
    const KINDS: [&str; 7] = [
        "point", "segment", "circle", "rect", "polygon", "sector", "outline",
    ];
    let Some((kind, rest)) = fields.split_first() else {
        bail!("a shape is missing: expected `SHAPE vs SHAPE`")
    };
    let xy = DVec2::new;
    let made = match kind.0 {
        "point" => {
            numbers(rest, "point X Y").map(|[x, y]| Point::new(xy(x, y)).map(Shape::from))?
        }
        "segment" => numbers(rest, "segment X1 Y1 X2 Y2")
            .map(|[x1, y1, x2, y2]| Segment::new(xy(x1, y1), xy(x2, y2)).map(Shape::from))?,
        "circle" => numbers(rest, "circle X Y R")
            .map(|[x, y, radius]| Circle::new(xy(x, y), radius).map(Shape::from))?,
        "rect" => numbers(rest, "rect X Y W H")
            .map(|[x, y, width, height]| Rect::new(xy(x, y), xy(width, height)).map(Shape::from))?,
        "sector" => {
            let form = "sector X Y RANGE FACING FOV";
            let [.., (facing, _), (fov, _)] = named::<5>(rest, form)?;
            let [x, y, range] = numbers(&rest[..3], form)?;
            let angles = facing
                .direction("FACING")
                .and_then(|facing| Ok((facing, fov.angle("FOV")?)));
            let (facing, fov) = angles.with_context(|| format!("in `{form}`"))?;
            Sector::new(xy(x, y), range, facing, fov).map(Shape::from)
        }
        "polygon" => {
            ensure!(
                rest.len() >= 6 && rest.len().is_multiple_of(2),
                "expected `polygon X1 Y1 X2 Y2 X3 Y3 ...`, which is three or more pairs, but found {} numbers",
                rest.len()
            );
            Polygon::new(
                rest.chunks(2)
                    .map(|pair| numbers(pair, "polygon X Y").map(DVec2::from))
                    .collect::<Result<Vec<_>>>()?,
            )
            .map(Shape::from)
        }
        "outline" => match rest {
            [width, of @ ..] if of.first().is_some_and(|kind| kind.0 != "outline") => {
                let [width] = numbers(&[*width], "outline W SHAPE")?;
                Outline::new(shape(of)?, width).map(Shape::from)
            }
            _ => bail!("expected `outline W SHAPE`, of a circle, rect or polygon"),
        },
        word => {
            let meant = nearest(word, KINDS)
                .map(|meant| format!(" did you mean `{meant}`?"))
                .unwrap_or_default();
            bail!(
                "{} is not a shape;{meant} expected one of {}",
                quoted(word),
                KINDS.join(", ")
            )
        }
    };
    made.with_context(|| format!("in the {}", kind.0))
}
