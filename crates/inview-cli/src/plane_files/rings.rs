//! Divides a CSV file's vertices into rings and parts.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use inview::polygon::Polygon;

use super::layout::{Table, words};
use super::rows::Row;
use super::{Point, Ring, quoted, with_holes};

const PART_WORDS: &[&str] = &["part", "polygon"];
const RING_WORDS: &[&str] = &["ring"];
const HEIGHT_WORDS: &[&str] = &["y", "z", "elevation", "altitude", "height"];

/// `points` has one for each of the table's rows.
pub fn polygons(
    table: &Table,
    points: &[Point],
    passed_over: &mut Vec<String>,
) -> Result<Vec<Polygon>> {
    ensure!(!points.is_empty(), "it holds no vertices");
    let (mut part_columns, ring_columns) = (headed(table, PART_WORDS), headed(table, RING_WORDS));
    // A heading such as "part_ring" numbers the rings of a part.
    part_columns.retain(|column| !ring_columns.contains(column));
    // Two labels may have differed only in the letters that could not be decoded.
    let is_garbled = |row: &&Row| {
        let mut labels = part_columns.iter().chain(&ring_columns);
        labels.any(|&column| row.cell(column).contains(char::REPLACEMENT_CHARACTER))
    };
    if let Some(Row { line, .. }) = table.rows.iter().find(is_garbled) {
        bail!("line {line}: its ring or part label is not UTF-8; save the file as UTF-8");
    }
    let all: Vec<usize> = (0..points.len()).collect();
    let ring = |rows: &[usize]| Ring {
        line: table.rows[rows[0]].line,
        vertices: rows.iter().map(|&row| points[row]).collect(),
    };
    let rings = |part: &Vec<usize>| -> Result<Vec<Ring>> {
        let labelled = group(table, part, &ring_columns);
        let mut rings = Vec::new();
        for rows in &labelled {
            let closed = closed_rings(rows, points);
            if closed.is_none() && ring_columns.is_empty() {
                refuse_signs_of_rings(table, rows)?;
            }
            rings.extend(closed.unwrap_or_else(|| vec![rows]));
        }
        Ok(rings.into_iter().map(ring).collect())
    };
    let parts = group(table, &all, &part_columns).iter().map(rings).collect::<Result<Vec<_>>>()?;
    if !part_columns.is_empty() {
        return parts.iter().filter_map(|part| with_holes(part, passed_over).transpose()).collect();
    }
    let usable = parts[0].iter().filter(|ring| ring.is_usable(passed_over));
    let rings: Vec<_> = usable.map(|ring| &ring.vertices).collect();
    Ok(if rings.is_empty() { Vec::new() } else { vec![Polygon::from_rings(&rings)?] })
}

/// The columns, other than x and y, that have one of `wanted` in their heading.
fn headed(table: &Table, wanted: &[&str]) -> Vec<usize> {
    let Some(header) = &table.header else { return Vec::new() };
    let has_word = |column| words(header.cell(column)).any(|word| wanted.contains(&word.as_str()));
    header.filled().filter(|column| !table.columns.contains(column) && has_word(*column)).collect()
}

/// Gathers the rows that agree in `columns`, in order of first appearance.
fn group(table: &Table, rows: &[usize], columns: &[usize]) -> Vec<Vec<usize>> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<usize>>::new());
    for &row in rows {
        let label: Vec<_> = columns.iter().map(|&column| table.rows[row].cell(column)).collect();
        let place = *places.entry(label).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(row);
    }
    groups
}

/// The rows as rings that each end where they began, if they divide so with none left over.
fn closed_rings<'a>(mut rows: &'a [usize], points: &[Point]) -> Option<Vec<&'a [usize]>> {
    let mut rings = Vec::new();
    while let Some(&first) = rows.first() {
        let is_start = |&row: &usize| points[row] == points[first];
        let away = rows.iter().position(|row| !is_start(row))?;
        let end = away + rows[away..].iter().position(is_start)?;
        let (ring, rest) = rows.split_at(end + 1);
        if end - away < 2 {
            return None;
        }
        rings.push(ring);
        rows = rest;
    }
    Some(rings)
}

/// Refuses rows that a blank row, or a label that changes, would cut into runs long enough to be rings.
fn refuse_signs_of_rings(table: &Table, rows: &[usize]) -> Result<()> {
    let rows: Vec<&Row> = rows.iter().map(|&row| &table.rows[row]).collect();
    let second_run = |together: &dyn Fn(&Row, &Row) -> bool| {
        let mut runs = rows.chunk_by(|a, b| together(a, b));
        let second = runs.clone().nth(1)?;
        runs.all(|run| run.len() >= 3).then_some(second[0].line)
    };
    let advice = "may start another ring; close each ring, or add a column named \"ring\"";
    if let Some(line) = second_run(&|_, next| !next.follows_blank) {
        bail!("line {line}: the blank row above it {advice}");
    }
    let heights = headed(table, HEIGHT_WORDS);
    for column in rows[0].filled().filter(|at| !table.columns.contains(at) && !heights.contains(at))
    {
        if let Some(line) = second_run(&|a, b| a.cell(column) == b.cell(column)) {
            let name = table.header.as_ref().map(|header| quoted(header.cell(column)));
            let name = name.unwrap_or_else(|| (column + 1).to_string());
            bail!("line {line}: the change in column {name} {advice}");
        }
    }
    Ok(())
}
