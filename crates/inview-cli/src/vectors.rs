//! Vectors as people type them, and as engines' consoles print them.

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// Parses `1,2,3`, `(1.00, 2.00, 3.00)`, `[1, 2, 3]`, `Vec3(1, 2, 3)`, `X=1 Y=2 Z=3`, `{x: 1, ...}`.
pub fn numbers<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let pieces: Vec<_> = without_brackets(text).split(['=', ':']).map(str::trim).collect();
    let text = pieces.join("=");
    // Spaces separate only where there is no comma, so that a decimal comma is never taken for one.
    let parts: Vec<_> = match text.contains(',') {
        true => text.split(',').map(str::trim).collect(),
        false => text.split_whitespace().collect(),
    };
    let parse = |part: &str| part.parse().map_err(|_| format!("{part:?} is not a number"));
    let values: Vec<f64> = match pieces.len() {
        1 => parts.iter().copied().map(parse).collect::<Result<_, _>>()?,
        _ => by_axis(&parts, N)?.into_iter().map(parse).collect::<Result<_, _>>()?,
    };
    values.try_into().map_err(|_| format!("expected {N} numbers with commas between them"))
}

/// What is inside any brackets, which may follow the name of a type.
fn without_brackets(text: &str) -> &str {
    let text = text.trim();
    let inside = BRACKETS.iter().find_map(|&(open, close)| {
        let (name, inside) = text.strip_suffix(close)?.split_once(open)?;
        let is_name = name.trim().chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        (is_name && !name.starts_with(char::is_numeric)).then_some(inside)
    });
    inside.map_or(text, without_brackets)
}

/// The values of labelled parts, in the order of their axes.
fn by_axis<'a>(parts: &[&'a str], count: usize) -> Result<Vec<&'a str>, String> {
    // Engines differ in the sign of a plane's W, so four numbers take no labels.
    let axes = ["X", "Y", "Z"].get(..count).ok_or("expected numbers with no labels")?;
    let value = |axis: &&str| {
        let mut labelled = parts.iter().filter_map(|part| part.split_once('='));
        labelled
            .find(|(label, _)| label.trim_matches('"').eq_ignore_ascii_case(axis))
            .map(|it| it.1)
    };
    let values = axes.iter().map(value).collect::<Option<_>>().filter(|_| parts.len() == count);
    values.ok_or_else(|| format!("expected {count} numbers, labelled {}", axes.join(", ")))
}
