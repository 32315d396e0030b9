//! Numbers as spreadsheets write them.

use anyhow::{Result, bail};

use super::quoted;

/// What spreadsheets, R, pandas and databases write for no value.
const MISSING: &[&str] = &["", "-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n"];

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum DecimalMark {
    /// 1,234.5
    Point,
    /// 1.234,5
    Comma,
}

impl DecimalMark {
    /// The mark that `cells`, each with its line, use. `separator` is the one between them.
    pub fn of<'a>(
        cells: impl Iterator<Item = (usize, &'a str)> + Clone,
        separator: u8,
    ) -> Result<Self> {
        // A cell shows the mark if it is a number by one and not by the other.
        let shows = |mark: Self| {
            let other = mark.other();
            cells.clone().any(|(_, cell)| mark.parse(cell).is_some() && other.parse(cell).is_none())
        };
        if let Some(mark) = [Self::Point, Self::Comma].into_iter().find(|&mark| shows(mark)) {
            return Ok(mark);
        }
        // Spreadsheets separate by semicolons where the comma is the decimal mark.
        let usual = if separator == b';' { Self::Comma } else { Self::Point };
        let mut doubtful = cells.filter(|(_, cell)| cell.contains(usual.other().symbol()));
        match doubtful.find(|(_, cell)| usual.parse(cell).is_some()) {
            None => Ok(usual),
            Some((line, cell)) => bail!(
                "line {line}: {} may have decimals or thousands; pass --decimal-mark point or comma",
                quoted(cell)
            ),
        }
    }

    /// The other mark, or a no-break space, may set thousands apart. It parses NaN and infinity.
    pub fn parse(self, cell: &str) -> Option<f64> {
        let cell = cell.replace('\u{2212}', "-").replace(['\u{a0}', '\u{202f}'], "");
        let (whole, fraction) = cell.split_once(self.symbol()).unzip();
        let mut groups = whole.unwrap_or(&cell).split(self.other().symbol());
        let mut plain = groups.next()?.to_owned();
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let lead = plain.trim_start_matches(['-', '+']);
        let may_group = (1..=3).contains(&lead.len()) && !lead.starts_with('0') && is_digits(lead);
        for group in groups {
            if !(may_group && group.len() == 3 && is_digits(group)) {
                return None;
            }
            plain += group;
        }
        plain.extend(fraction.into_iter().flat_map(|fraction| [".", fraction]));
        plain.parse().ok()
    }

    fn symbol(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }

    fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}

pub fn is_number(cell: &str) -> bool {
    DecimalMark::Point.parse(cell).or_else(|| DecimalMark::Comma.parse(cell)).is_some()
}

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}
