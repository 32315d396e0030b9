//! For tests that run on every instruction set.

use std::io::Write;
use std::sync::Once;

use inview::SimdLevel;

/// The levels that this processor can run. The first call names them, since a pass says nothing
/// of the others.
#[expect(clippy::explicit_write, reason = "`eprintln!` is hidden when a test passes")]
pub fn levels() -> impl Iterator<Item = SimdLevel> {
    static REPORT: Once = Once::new();
    REPORT.call_once(|| {
        let covered: Vec<_> = SimdLevel::available().map(|level| level.to_string()).collect();
        writeln!(std::io::stderr(), "instruction sets covered: {}", covered.join(", ")).unwrap();
    });
    SimdLevel::available()
}
