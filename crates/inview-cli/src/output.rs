//! What the commands share to print their results.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

/// Text from a user's file, with control codes spelled out so that a terminal cannot obey them.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn tell(level: &str, message: impl Display) {
    _ = writeln!(std::io::stderr().lock(), "{level}: {}", printable(&message.to_string()));
}

/// Says which parts of a file were left out of the answer.
pub fn tell_passed_over(file: &Path, parts: &[impl Display]) {
    const SHOWN: usize = 10;
    let file = file.display();
    for part in parts.iter().take(SHOWN) {
        tell("warning", format_args!("{file}: passed over {part}"));
    }
    if parts.len() > SHOWN {
        tell("warning", format_args!("{file}: passed over {} more", count(parts.len() - SHOWN)));
    }
}

/// Prints one line of JSON.
pub fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout().lock(), "{}", json(value)?)?)
}

pub fn json(value: &impl Serialize) -> Result<String> {
    let mut text = serde_json::to_string(value)?;
    // JSON allows these control codes unescaped, but a terminal may obey them.
    while let Some(code) = text.chars().find(|character| character.is_control()) {
        text = text.replace(code, &format!("\\u{:04x}", u32::from(code)));
    }
    Ok(text)
}

/// Prints columns of figures, after a first column of labels.
pub fn print_table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header);
    for row in rows {
        table.add_row(row.iter().map(|cell| printable(cell)));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        let is_label = index == 0;
        column.set_padding((if is_label { 0 } else { 2 }, 0));
        column.set_cell_alignment(if is_label {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    Ok(writeln!(std::io::stdout().lock(), "{}", table.trim_fmt())?)
}

/// A count with its thousands set apart.
pub fn count(value: usize) -> String {
    HumanCount(value as u64).to_string()
}

/// A bar on standard error, which shows only at a terminal and clears itself.
pub fn progress(steps: usize) -> ProgressBar {
    ProgressBar::new(steps as u64).with_finish(indicatif::ProgressFinish::AndClear)
}

/// A number to this many places, with no sign if it rounds to zero.
pub fn decimals(value: f64, places: usize) -> String {
    let vanishes = value.abs() < 0.5 / 10_f64.powi(places as i32);
    format!("{:.places$}", if vanishes { 0.0 } else { value })
}
