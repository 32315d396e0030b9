//! Splits delimited text into rows that know their line.

use anyhow::{Result, ensure};
use csv::{ReaderBuilder, StringRecord};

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

    /// The columns whose cell is not empty and passes `test`.
    pub fn columns_where(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&at| !self.cell(at).is_empty() && test(self.cell(at)))
    }

    pub fn filled(&self) -> impl Iterator<Item = usize> {
        self.columns_where(|_| true)
    }

    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }
}

/// Lines must end in `\n` alone.
pub fn split(text: &str, separator: u8) -> impl Iterator<Item = Result<Row>> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let (mut records, mut was_blank) = (builder.from_reader(text.as_bytes()).into_records(), false);
    std::iter::from_fn(move || {
        let start = records.reader().position().clone();
        Some(records.next()?.map_err(Into::into).and_then(|cells| {
            // The csv crate counts the empty lines before a row as part of it.
            let source = &text[start.byte() as usize..records.reader().position().byte() as usize];
            let empty_lines = source.bytes().take_while(|&byte| byte == b'\n').count();
            let line = start.line() as usize + empty_lines;
            // It also lets an open quote take in the rest of the file.
            let is_open = source.trim().contains('\n') && source.matches('"').count() % 2 == 1;
            ensure!(!is_open, "line {line}: a quote is never closed");
            let row = Row { line, follows_blank: was_blank || empty_lines > 0, cells };
            was_blank = row.is_blank();
            Ok(row)
        }))
    })
}
