//! Chooses the columns of x and y, and refuses a table in which they are in doubt.

use anyhow::{Result, bail, ensure};

use super::numbers::{is_missing, is_number};
use super::rows::Row;
use super::{Hints, quoted};

pub const AXES: [&str; 2] = ["x", "y"];
/// The headings that mean x, y and z.
const AXIS_WORDS: [&[&str]; 3] = [
    &["x", "px", "posx", "xcoord", "lon", "lng", "long", "longitude", "easting"],
    &["y", "py", "posy", "ycoord", "lat", "latitude", "northing"],
    &["z", "pz", "posz", "zcoord"],
];
/// A y with one of these headings is on the ground, even if there is a z.
const NORTH_WORDS: &[&str] = &["lat", "latitude", "northing"];

pub fn has_word(heading: &str, wanted: &[&str]) -> bool {
    heading.to_lowercase().split(|it: char| !it.is_alphanumeric()).any(|it| wanted.contains(&it))
}

pub fn names_axis(heading: &str) -> bool {
    AXIS_WORDS.iter().any(|words| has_word(heading, words))
}

pub fn is_data(row: &Row) -> bool {
    row.columns_where(is_number).count() >= 2
}

pub fn is_header(row: &Row, hints: &Hints) -> bool {
    let [xs, ys] = [0, 1].map(|axis| candidates(row, axis, hints));
    // A title such as "x and y of the units" names both in one cell.
    let are_apart = xs.iter().any(|x| ys.iter().any(|y| x != y));
    let mut cells = xs.iter().chain(&ys).map(|&column| row.cell(column));
    are_apart && !cells.any(|cell| is_number(cell) || is_missing(cell))
}

/// The columns that `header` may mean for an axis. A bare "x" comes before "x error".
fn candidates(header: &Row, axis: usize, hints: &Hints) -> Vec<usize> {
    let named = |names: &[&str]| -> Vec<_> {
        header.columns_where(|it| names.contains(&it.to_lowercase().as_str())).collect()
    };
    let words = AXIS_WORDS[axis];
    match hints.columns.as_ref().map(|names| (&names[axis], column_number(&names[axis]))) {
        Some((_, Some(column))) => header.filled().filter(|&at| at == column).collect(),
        Some((name, None)) => named(&[&name.to_lowercase()]),
        None if !named(words).is_empty() => named(words),
        None => header.columns_where(|heading| has_word(heading, words)).collect(),
    }
}

pub fn by_header(header: &Row, rows: &[Row], hints: &Hints) -> Result<[usize; 2]> {
    let (line, flag) = (header.line, hints.columns_flag);
    let only = |axis: usize| match candidates(header, axis, hints)[..] {
        [column] => Ok(column),
        ref several => {
            let names: Vec<_> = several.iter().map(|&at| quoted(header.cell(at))).collect();
            bail!("line {line}: {} could be {}; choose with {flag}", AXES[axis], names.join(" or "))
        }
    };
    let (x, y) = (only(0)?, only(1)?);
    // Half of all engines have Y up, so with a z the user must say which two axes are the ground.
    if hints.columns.is_none()
        && !has_word(header.cell(y), NORTH_WORDS)
        && let Some(z) = (header.columns_where(|heading| has_word(heading, AXIS_WORDS[2])))
            .find(|&z| z != x && z != y && rows.iter().any(|row| is_number(row.cell(z))))
    {
        let [y_up, z_up] = [z, y].map(|second| {
            let names = format!("{},{}", header.cell(x), header.cell(second));
            let needs_quotes =
                names.contains(|it: char| !it.is_alphanumeric() && !",_.".contains(it));
            if needs_quotes {
                format!("{flag} {},{}", x + 1, second + 1)
            } else {
                format!("{flag} {names}")
            }
        });
        bail!("line {line}: it has x, y and z; pass {y_up} if Y is up, or {z_up} if Z is up");
    }
    Ok([x, y])
}

/// For a table with no header. `first` is its first row.
pub fn by_position(first: &Row, rows: &[Row], hints: &Hints) -> Result<[usize; 2]> {
    let (line, flag) = (first.line, hints.columns_flag);
    let numbers: Vec<_> = first.columns_where(is_number).collect();
    // A mistyped number in the first row must not hide a third column.
    let mut all_numbers = rows.iter().flat_map(|row| row.columns_where(is_number));
    match hints.columns.as_ref().map(|names| names.each_ref().map(|name| column_number(name))) {
        Some([Some(x), Some(y)]) => Ok([x, y]),
        Some(_) => bail!("line {line}: there is no header, so give {flag} numbers, counted from 1"),
        None if numbers.len() == 2 && all_numbers.all(|at| numbers.contains(&at)) => {
            // Split at its commas, `10,5 20,25` would pass for 10 and 25 with text between them.
            let has_digit = |at| first.cell(at).contains(|it: char| it.is_ascii_digit());
            ensure!(
                !(numbers[0] + 1..numbers[1]).any(has_digit),
                "line {line}: it is unclear where x ends and y begins; set them apart by a \
                 semicolon or tab if they have decimal commas, or else pass {flag}"
            );
            Ok([numbers[0], numbers[1]])
        }
        None => bail!(
            "line {line}: with no header, it is unclear which numbers are x and y; \
             add one, or pass {flag} 1,2 or {flag} 1,3 or the like"
        ),
    }
}

fn column_number(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1)
}
