//! Divides a CSV file's vertices into rings and parts.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use inview::polygon::Polygon;

use super::columns::has_word;
use super::rows::Row;
use super::table::Table;
use super::{Point, Ring, quoted, with_holes};

const PART_WORDS: &[&str] = &["part", "polygon"];
const RING_WORDS: &[&str] = &["ring"];
const HEIGHT_WORDS: &[&str] = &["y", "z", "elevation", "altitude", "height"];

#[derive(Clone, Copy)]
struct Vertex<'a> {
    row: &'a Row,
    point: Point,
}

pub fn polygons(table: &Table, passed_over: &mut Vec<String>) -> Result<Vec<Polygon>> {
    let (mut part_columns, ring_columns) = (headed(table, PART_WORDS), headed(table, RING_WORDS));
    // A heading such as "part_ring" numbers the rings of a part.
    part_columns.retain(|column| !ring_columns.contains(column));
    let mut vertices = Vec::new();
    for row in table.rows.iter().filter(|row| !row.is_blank()) {
        let line = row.line;
        // Two labels may have differed only in the letters that could not be decoded.
        let mut labels = part_columns.iter().chain(&ring_columns).map(|&at| row.cell(at));
        let is_garbled = labels.any(|label| label.contains(char::REPLACEMENT_CHARACTER));
        ensure!(
            !is_garbled,
            "line {line}: its ring or part label is not UTF-8; save the file as UTF-8"
        );
        match table.position(row)? {
            [Some(x), Some(y)] => vertices.push(Vertex { row, point: [x, y] }),
            [None, _] => bail!("line {line}: x is missing"),
            [_, None] => bail!("line {line}: y is missing"),
        }
    }
    ensure!(!vertices.is_empty(), "it holds no vertices");

    let mut polygons = Vec::new();
    for part in group(&vertices, &part_columns) {
        let mut rings = Vec::new();
        for run in group(&part, &ring_columns) {
            let closed = closed_rings(&run);
            if closed.is_none() && ring_columns.is_empty() {
                refuse_signs_of_rings(table, &run)?;
            }
            rings.extend(closed.unwrap_or_else(|| vec![ring(&run)]));
        }
        if part_columns.is_empty() {
            rings.retain(|ring| ring.is_usable(passed_over));
            let rings: Vec<_> = rings.iter().map(|ring| &ring.vertices).collect();
            polygons.extend((!rings.is_empty()).then(|| Polygon::from_rings(&rings)).transpose()?);
        } else {
            polygons.extend(with_holes(&rings, passed_over)?);
        }
    }
    Ok(polygons)
}

fn ring(vertices: &[Vertex]) -> Ring {
    Ring { line: vertices[0].row.line, vertices: vertices.iter().map(|it| it.point).collect() }
}

/// The columns, other than x and y, that have one of `wanted` in their heading.
fn headed(table: &Table, wanted: &[&str]) -> Vec<usize> {
    let all = table.header.iter().flat_map(|row| row.columns_where(|it| has_word(it, wanted)));
    all.filter(|column| !table.columns.contains(column)).collect()
}

/// Gathers the vertices whose rows agree in `columns`, in order of first appearance.
fn group<'a>(vertices: &[Vertex<'a>], columns: &[usize]) -> Vec<Vec<Vertex<'a>>> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<_>>::new());
    for &vertex in vertices {
        let label: Vec<_> = columns.iter().map(|&column| vertex.row.cell(column)).collect();
        let place = *places.entry(label).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(vertex);
    }
    groups
}

/// The vertices as rings that each end where they began, if they divide so with none left over.
fn closed_rings(mut rest: &[Vertex]) -> Option<Vec<Ring>> {
    let mut rings = Vec::new();
    while let Some(first) = rest.first() {
        let is_start = |vertex: &Vertex| vertex.point == first.point;
        let repeats = rest.iter().position(|vertex| !is_start(vertex))?;
        let others = rest[repeats..].iter().position(is_start).filter(|&others| others >= 2)?;
        rings.push(ring(rest.split_off(..=repeats + others)?));
    }
    Some(rings)
}

/// Refuses vertices that a blank row, or a label that changes, would cut into several rings.
fn refuse_signs_of_rings(table: &Table, vertices: &[Vertex]) -> Result<()> {
    let second_run = |together: &dyn Fn(&Row, &Row) -> bool| {
        let mut runs = vertices.chunk_by(|a, b| together(a.row, b.row));
        let second = runs.clone().nth(1)?;
        runs.all(|run| run.len() >= 3).then_some(second[0].row.line)
    };
    let advice = "may start another ring; close each ring, or add a column named \"ring\"";
    if let Some(line) = second_run(&|_, next| !next.follows_blank) {
        bail!("line {line}: the blank row above it {advice}");
    }
    let coordinates = [&table.columns[..], &headed(table, HEIGHT_WORDS)].concat();
    for column in vertices[0].row.filled().filter(|at| !coordinates.contains(at)) {
        if let Some(line) = second_run(&|a, b| a.cell(column) == b.cell(column)) {
            let name = table.header.as_ref().map(|header| quoted(header.cell(column)));
            let name = name.unwrap_or_else(|| (column + 1).to_string());
            bail!("line {line}: the change in column {name} {advice}");
        }
    }
    Ok(())
}
