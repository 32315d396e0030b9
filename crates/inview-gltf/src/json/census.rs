//! Counts what the JSON holds in constant memory, since parsing can take 40 times its size.

use std::io::BufRead;

use crate::Result;
use crate::error::{Within, unreadable};
use crate::limits::{JSON_DEPTH, JSON_VALUES, LIST_ENTRIES, PRIMITIVES};

/// The arrays and objects that are open around a mesh's keys, and around its primitives.
const IN_A_MESH: usize = 3;
const IN_ITS_LIST: usize = 4;

#[derive(Default)]
struct Census {
    in_string: bool,
    after_backslash: bool,
    /// The entries so far in each array or object that is open.
    open: Vec<usize>,
    values: usize,
    primitives: usize,
    /// The start of the latest string at the top level, which names the part being read.
    part: Vec<u8>,
    /// The same within an entry of a top-level list.
    member: Vec<u8>,
}

/// Refuses JSON that is past the limits. Its syntax is left to the parser.
pub(super) fn check(mut json: impl BufRead) -> Result<()> {
    let mut census = Census::default();
    loop {
        let bytes = json.fill_buf().map_err(unreadable)?;
        if bytes.is_empty() {
            return Ok(());
        }
        let counted = bytes.iter().try_for_each(|&byte| census.count(byte));
        counted.within(String::from_utf8_lossy(&census.part))?;
        let length = bytes.len();
        json.consume(length);
    }
}

impl Census {
    /// Where a string at this depth is kept, if it is.
    #[inline]
    fn key(&mut self) -> Option<&mut Vec<u8>> {
        match self.open.len() {
            1 => Some(&mut self.part),
            IN_A_MESH => Some(&mut self.member),
            _ => None,
        }
    }

    #[inline]
    fn count(&mut self, byte: u8) -> Result<()> {
        if self.in_string {
            self.in_string = self.after_backslash || byte != b'"';
            self.after_backslash = !self.after_backslash && byte == b'\\';
            if self.in_string
                && let Some(key) = self.key().filter(|key| key.len() < 40)
            {
                key.push(byte);
            }
            return Ok(());
        }
        match byte {
            b'"' => {
                self.in_string = true;
                if let Some(key) = self.key() {
                    key.clear();
                }
            }
            b'[' | b'{' => {
                let in_primitives = self.part == b"meshes" && self.member == b"primitives";
                if self.open.len() == IN_ITS_LIST && in_primitives {
                    PRIMITIVES.add(&mut self.primitives, 1)?;
                }
                self.open.push(1);
                JSON_DEPTH.check(self.open.len())?;
                JSON_VALUES.add(&mut self.values, 1)?;
            }
            b']' | b'}' => _ = self.open.pop(),
            b',' => {
                if let Some(entries) = self.open.last_mut() {
                    LIST_ENTRIES.add(entries, 1)?;
                }
                JSON_VALUES.add(&mut self.values, 1)?;
            }
            _ => {}
        }
        Ok(())
    }
}
