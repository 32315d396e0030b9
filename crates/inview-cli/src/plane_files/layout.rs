//! Finds a CSV file's separator, its header and the columns of x and y.

use anyhow::{Result, anyhow, bail, ensure};

use super::numbers::{DecimalMark, is_number};
use super::rows::{Row, Rows, split};
use super::{Hints, Point, foreign, quoted};

/// The comma is last, since it may be a decimal mark among the others.
const SEPARATORS: [u8; 3] = *b"\t;,";
/// Titles and notes may come before a header, but no more rows than this.
const ROWS_SEARCHED: usize = 50;
const AXIS_WORDS: [&[&str]; 2] = [
    &["x", "px", "posx", "xcoord", "lon", "lng", "long", "longitude", "easting"],
    &["y", "py", "posy", "ycoord", "lat", "latitude", "northing"],
];
/// With a heading such as these beside x and y, the ground may be x,y or x,z.
const Z_WORDS: &[&str] = &["z", "pz", "posz", "zcoord"];
/// But these say where north is.
const NORTH_WORDS: &[&str] = &["lat", "latitude", "northing"];
/// What spreadsheets, R, pandas and databases write for no value.
const MISSING: &[&str] = &["", "-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n"];

pub struct Table {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// Of x and y.
    pub columns: [usize; 2],
    separator: u8,
    /// The lines of rows that stand for a point, but are wholly empty.
    empty_points: Vec<usize>,
}

impl Table {
    pub fn read(text: &str, hints: &Hints) -> Result<Self> {
        // Excel's line that names the separator is no row.
        let text = match text.strip_prefix("sep=").map(str::as_bytes) {
            Some([_, b'\n', ..]) => &text[5..],
            _ => text,
        };
        for separator in SEPARATORS {
            // A fault under the wrong separator means nothing; under the right one it recurs below.
            let top = split(text, separator, ROWS_SEARCHED).or_else(|_| split(text, separator, 1));
            if let Some(start) = find_start(&top.unwrap_or_default().filled, hints) {
                return Self::new(split(text, separator, usize::MAX)?, start, separator, hints);
            }
        }
        if let Some(refusal) = foreign::by_wkt(text) {
            return Err(refusal);
        }
        let top = split(text, b',', ROWS_SEARCHED)?.filled;
        let Some(Row { line, .. }) = top.first() else { bail!("it is empty") };
        let found = quoted(text.lines().nth(line - 1).unwrap_or(""));
        match &hints.columns {
            Some([x, y]) => bail!("line {line}: found no columns {x:?} and {y:?} in {found}"),
            None => bail!(
                "line {line}: expected two numbers or a header with x and y, set apart by a comma, \
                 semicolon or tab, but found {found}; {} names other columns",
                hints.columns_flag
            ),
        }
    }

    fn new(all: Rows, start: Start, separator: u8, hints: &Hints) -> Result<Self> {
        let Rows { filled: mut rows, hollow } = all;
        let (header, columns) = match start {
            Start::Header(place) => {
                let columns = named_columns(&rows[place], hints)?;
                refuse_three_axes(&rows[place], &rows[place + 1..], columns, hints)?;
                (rows.drain(..=place).next_back(), columns)
            }
            Start::Numbers => (None, unnamed_columns(&rows, hints)?),
        };
        ensure!(columns[0] != columns[1], "x and y cannot both be column {}", columns[0] + 1);
        let mut empty_points = Vec::new();
        if let Some(first) = header.as_ref().or(rows.first()) {
            let width = first.cells.len();
            if let Some(row) = rows.iter().find(|row| row.filled().any(|column| column >= width)) {
                bail!(
                    "line {}: it has more cells than the {width} of line {}",
                    row.line,
                    first.line
                );
            }
            // With other columns an empty row is a gap. With none, it is how a missing point is saved.
            let is_axis =
                |at| columns.contains(&at) || header.is_some() && names_axis(first.cell(at));
            if (0..width).all(is_axis) {
                let top = header.as_ref().map_or(0, |header| header.line);
                let below = hollow.iter().filter(|&&(line, cells)| line > top && cells == width);
                empty_points.extend(below.map(|&(line, _)| line));
            }
        }
        if let Some(Row { line, .. }) = rows.last().filter(|row| is_total(row)) {
            bail!("line {line}: it looks like a total, not a position; remove or rename it");
        }
        Ok(Self { header, rows, columns, separator, empty_points })
    }

    /// One for each row, or `None` if it lacks x or y.
    pub fn points(
        &self,
        hints: &Hints,
        passed_over: &mut Vec<String>,
    ) -> Result<Vec<Option<Point>>> {
        let mark = self.decimal_mark(hints)?;
        let mut points: Vec<_> = self.empty_points.iter().map(|&line| (line, None)).collect();
        for row in &self.rows {
            let [x, y] = [0, 1].map(|axis| self.coordinate(row, axis, mark));
            points.push((row.line, x?.zip(y?).map(Point::from)));
        }
        points.sort_by_key(|&(line, _)| line);
        let unknown = points.iter().filter(|(_, point)| point.is_none());
        let note = |(line, _): &_| format!("line {line}: it has no position, so it is unknown");
        passed_over.extend(unknown.map(note));
        Ok(points.into_iter().map(|(_, point)| point).collect())
    }

    /// One for each row. A ring cannot do without any.
    pub fn vertices(&self, hints: &Hints) -> Result<Vec<Point>> {
        let mark = self.decimal_mark(hints)?;
        let coordinate = |row: &Row, axis: usize| {
            let missing = || anyhow!("line {}: {} is missing", row.line, ["x", "y"][axis]);
            self.coordinate(row, axis, mark)?.ok_or_else(missing)
        };
        self.rows.iter().map(|row| Ok([coordinate(row, 0)?, coordinate(row, 1)?])).collect()
    }

    fn decimal_mark(&self, hints: &Hints) -> Result<DecimalMark> {
        let rows = self.rows.iter();
        let cells = rows.flat_map(|row| self.columns.map(|column| (row.line, row.cell(column))));
        hints.decimal_mark.map_or_else(|| DecimalMark::of(cells, self.separator), Ok)
    }

    fn coordinate(&self, row: &Row, axis: usize, mark: DecimalMark) -> Result<Option<f64>> {
        let (line, name, cell) = (row.line, ["x", "y"][axis], row.cell(self.columns[axis]));
        match mark.parse(cell) {
            Some(value) if value.is_finite() => Ok(Some(value)),
            _ if is_missing(cell) => Ok(None),
            Some(_) => bail!("line {line}: {name} is {}, which is not finite", quoted(cell)),
            None if is_number(cell) => {
                bail!("line {line}: {} has another decimal mark than expected", quoted(cell))
            }
            None => bail!("line {line}: {name} is {}, which is not a number", quoted(cell)),
        }
    }
}

fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

enum Start {
    /// The header's place among the rows.
    Header(usize),
    Numbers,
}

fn find_start(top: &[Row], hints: &Hints) -> Option<Start> {
    let is_data = |row: &Row| number_columns(row).len() >= 2;
    let is_header = |row: &Row| {
        let [xs, ys] = [0, 1].map(|axis| candidates(row, axis, hints));
        // A title such as "x and y of the units" names both in one cell.
        let are_apart = xs.iter().any(|x| ys.iter().any(|y| x != y));
        let is_value =
            |&column: &usize| is_number(row.cell(column)) || is_missing(row.cell(column));
        are_apart && !xs.iter().chain(&ys).any(is_value)
    };
    match top.iter().position(|row| is_header(row) || is_data(row))? {
        0 if is_data(&top[0]) => Some(Start::Numbers),
        place => (!is_data(&top[place])).then_some(Start::Header(place)),
    }
}

fn is_total(row: &Row) -> bool {
    let label = row.filled().next().map_or("", |column| row.cell(column)).trim_end_matches(':');
    ["total", "totals", "grand total", "sum"].iter().any(|word| label.eq_ignore_ascii_case(word))
}

/// A heading's words, in lower case.
pub fn words(heading: &str) -> impl Iterator<Item = String> {
    let words = heading.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// The columns that `header` may mean for an axis. A bare "x" comes before "x error".
fn candidates(header: &Row, axis: usize, hints: &Hints) -> Vec<usize> {
    let matching = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
        header.filled().filter(|&column| matches(header.cell(column))).collect()
    };
    if let Some(wanted) = hints.columns.as_ref().map(|columns| &columns[axis]) {
        return match column_number(wanted) {
            Some(column) => header.filled().filter(|&filled| filled == column).collect(),
            None => matching(&|heading| heading.to_lowercase() == wanted.to_lowercase()),
        };
    }
    let names_it = |word: String| AXIS_WORDS[axis].contains(&word.as_str());
    let bare = matching(&|heading| names_it(heading.to_lowercase()));
    if bare.is_empty() { matching(&|heading| words(heading).any(names_it)) } else { bare }
}

fn named_columns(header: &Row, hints: &Hints) -> Result<[usize; 2]> {
    let only = |axis: usize| match candidates(header, axis, hints)[..] {
        [column] => Ok(column),
        ref several => bail!(
            "line {}: {} could be {}; choose with {}",
            header.line,
            ["x", "y"][axis],
            several.iter().map(|&at| quoted(header.cell(at))).collect::<Vec<_>>().join(" or "),
            hints.columns_flag
        ),
    };
    Ok([only(0)?, only(1)?])
}

fn names_axis(heading: &str) -> bool {
    let all = AXIS_WORDS.into_iter().chain([Z_WORDS]);
    all.flatten().any(|name| words(heading).any(|word| word == *name))
}

/// Half of all engines have Y up, so with a z the ground is for the user to choose.
fn refuse_three_axes(header: &Row, rows: &[Row], [x, y]: [usize; 2], hints: &Hints) -> Result<()> {
    let has = |at, wanted: &[&str]| words(header.cell(at)).any(|it| wanted.contains(&it.as_str()));
    let is_z = |&at: &usize| {
        at != x && at != y && has(at, Z_WORDS) && rows.iter().any(|row| is_number(row.cell(at)))
    };
    let is_open = hints.columns.is_none() && !has(y, NORTH_WORDS);
    let Some(z) = header.filled().find(is_z).filter(|_| is_open) else { return Ok(()) };
    let flag = |second| {
        let names = format!("{},{}", header.cell(x), header.cell(second));
        let is_plain = names.chars().all(|it| it.is_alphanumeric() || ",_.".contains(it));
        let by_number = || format!("{},{}", x + 1, second + 1);
        format!("{} {}", hints.columns_flag, if is_plain { names } else { by_number() })
    };
    bail!(
        "line {}: it has x, y and z; pass {} if Y is up, or {} if Z is up",
        header.line,
        flag(z),
        flag(y)
    )
}

/// `rows` must start with two numbers or more.
fn unnamed_columns(rows: &[Row], hints: &Hints) -> Result<[usize; 2]> {
    let (line, flag) = (rows[0].line, hints.columns_flag);
    if let Some(wanted) = &hints.columns {
        let [Some(x), Some(y)] = wanted.each_ref().map(|wanted| column_number(wanted)) else {
            bail!("line {line}: there is no header, so give {flag} numbers, counted from 1");
        };
        return Ok([x, y]);
    }
    match number_columns(&rows[0])[..] {
        // A mistyped number in the first row must not hide a third column.
        [x, y] if rows.iter().flat_map(number_columns).all(|at| at == x || at == y) => Ok([x, y]),
        _ => bail!(
            "line {line}: with no header, it is unclear which numbers are x and y; \
             add one, or pass {flag} 1,2 or {flag} 1,3 or the like"
        ),
    }
}

fn column_number(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1)
}

fn number_columns(row: &Row) -> Vec<usize> {
    row.filled().filter(|&column| is_number(row.cell(column))).collect()
}
