//! Splits delimited text into rows that know their line.

use anyhow::{Result, ensure};
use csv::StringRecord;

pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub follows_blank: bool,
    pub cells: StringRecord,
}

impl Row {
    /// Empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("").trim()
    }

    /// The columns that hold something.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).is_empty())
    }
}

#[derive(Default)]
pub struct Rows {
    pub filled: Vec<Row>,
    /// The line of each row that holds separators and nothing else, and its number of cells.
    pub hollow: Vec<(usize, usize)>,
}

/// Reads until it has `limit` filled rows. Lines must end in `\n` alone.
pub fn split(text: &str, separator: u8, limit: usize) -> Result<Rows> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut rows, mut cells, mut follows_blank) = (Rows::default(), StringRecord::new(), false);
    while rows.filled.len() < limit {
        let start = reader.position().clone();
        if !reader.read_record(&mut cells)? {
            break;
        }
        // The reader counts the empty lines before a row as part of it.
        let source = &text[start.byte() as usize..reader.position().byte() as usize];
        let empty_lines = source.bytes().take_while(|&byte| byte == b'\n').count();
        let line = start.line() as usize + empty_lines;
        // It also lets an open quote take in the rest of the file.
        let is_open = source.trim().contains('\n') && source.matches('"').count() % 2 == 1;
        ensure!(!is_open, "line {line}: a quote is never closed");
        let row =
            Row { line, follows_blank: follows_blank || empty_lines > 0, cells: cells.clone() };
        follows_blank = row.filled().next().is_none();
        if !follows_blank {
            rows.filled.push(row);
        } else if cells.len() > 1 {
            rows.hollow.push((line, cells.len()));
        }
    }
    Ok(rows)
}
