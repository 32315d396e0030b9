//! Reads a CSV file's rows as positions.

use anyhow::{Result, bail, ensure};

use super::columns::{self, AXES, is_data, is_header, names_axis};
use super::numbers::{DecimalMark, is_missing, is_number};
use super::rows::{Row, split};
use super::{Hints, foreign, quoted};

/// The comma is last, since it may be a decimal mark among the others.
const SEPARATORS: [u8; 3] = *b"\t;,";
/// Titles and notes may come before a header, but no more rows than this.
const ROWS_SEARCHED: usize = 50;
const TOTAL_LABELS: &[&str] = &["total", "totals", "grand total", "sum"];

pub struct Table {
    pub header: Option<Row>,
    /// One for each point. A blank one stands for a point with no position.
    pub rows: Vec<Row>,
    /// The columns of x and y.
    pub columns: [usize; 2],
    mark: DecimalMark,
}

impl Table {
    pub fn read(text: &str, hints: &Hints) -> Result<Self> {
        // Excel's line that names the separator is no row.
        let text = match text.strip_prefix("sep=").map(str::as_bytes) {
            Some([_, b'\n', ..]) => &text["sep=;".len()..],
            _ => text,
        };
        let (separator, first) = find_start(text, hints)?;
        let (has_header, width) = (!is_data(&first), first.cells.len());
        let mut rows = split(text, separator).collect::<Result<Vec<_>>>()?;
        rows.retain(|row| !has_header || row.line > first.line);
        let choose = if has_header { columns::by_header } else { columns::by_position };
        let columns = choose(&first, &rows, hints)?;
        ensure!(columns[0] != columns[1], "x and y cannot both be column {}", columns[0] + 1);

        if let Some(Row { line, .. }) = rows.iter().find(|row| row.filled().any(|at| at >= width)) {
            bail!("line {line}: it has more cells than the {width} of line {}", first.line);
        }
        if let Some(last) = rows.iter().rfind(|row| !row.is_blank()).filter(|row| is_total(row)) {
            bail!("line {}: it looks like a total, not a position; remove or rename it", last.line);
        }
        // If all columns are axes, a row of bare separators is a missing point. If not, it is a gap.
        let is_axis = |at| columns.contains(&at) || has_header && names_axis(first.cell(at));
        let has_only_axes = (0..width).all(is_axis);
        rows.retain(|row| !row.is_blank() || has_only_axes && row.cells.len() == width);

        let cells = rows.iter().flat_map(|row| columns.map(|at| (row.line, row.cell(at))));
        let mark = hints.decimal_mark.map_or_else(|| DecimalMark::of(cells, separator), Ok)?;
        Ok(Self { header: has_header.then_some(first), rows, columns, mark })
    }

    /// A row's x and y, each `None` if its cell has no value.
    pub fn position(&self, row: &Row) -> Result<[Option<f64>; 2]> {
        let coordinate = |axis: usize| {
            let (line, name, cell) = (row.line, AXES[axis], row.cell(self.columns[axis]));
            match self.mark.parse(cell) {
                Some(value) if value.is_finite() => Ok(Some(value)),
                _ if is_missing(cell) => Ok(None),
                Some(_) => bail!("line {line}: {name} is {}, which is not finite", quoted(cell)),
                None if is_number(cell) => {
                    bail!("line {line}: {} has another decimal mark than expected", quoted(cell))
                }
                None => bail!("line {line}: {name} is {}, which is not a number", quoted(cell)),
            }
        };
        Ok([coordinate(0)?, coordinate(1)?])
    }
}

/// The separator, and the header or else the first row. Only a header may follow a title.
fn find_start(text: &str, hints: &Hints) -> Result<(u8, Row)> {
    let top = |separator| {
        split(text, separator)
            .filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
            .take(ROWS_SEARCHED)
    };
    for separator in SEPARATORS {
        // A fault under the wrong separator means nothing; under the right one it recurs later.
        let mut rows = top(separator).map_while(Result::ok).enumerate();
        if let Some((place, row)) = rows.find(|(_, row)| is_data(row) || is_header(row, hints))
            && (place == 0 || !is_data(&row))
        {
            return Ok((separator, row));
        }
    }
    foreign::refuse_wkt(text)?;
    let rows = top(b',').collect::<Result<Vec<_>>>()?;
    let Some(Row { line, .. }) = rows.first() else { bail!("it is empty") };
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

fn is_total(row: &Row) -> bool {
    let label = row.filled().next().map_or("", |column| row.cell(column)).trim_end_matches(':');
    TOTAL_LABELS.iter().any(|word| label.eq_ignore_ascii_case(word))
}
