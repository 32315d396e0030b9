//! Finds the JSON and the binary chunk in a `.gltf` or `.glb` file, by content and not by name.

use std::cell::RefCell;
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom, Take};
use std::ops::Range;
use std::path::Path;

use crate::error::{invalid, unreadable, unsupported};
use crate::limits::{JSON_BYTES, try_with_capacity};
use crate::{Result, foreign};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Enough of the JSON's start to tell it from another format.
const SNIFFED_BYTES: u64 = 64;
/// A GLB's magic, version and length.
const GLB_HEADER_BYTES: u64 = 12;
/// A chunk's length and type.
const CHUNK_HEADER_BYTES: u64 = 8;

pub(crate) trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// The file stays on disk, so that one past the limits is refused without being held in memory.
pub(crate) struct Container<'a> {
    source: &'a mut dyn Source,
    json: Range<u64>,
    binary: Option<Range<u64>>,
    pub is_glb: bool,
}

impl<'a> Container<'a> {
    pub fn new(source: &'a mut dyn Source) -> Result<Self> {
        let length = source.seek(SeekFrom::End(0)).map_err(unreadable)?;
        if length == 0 {
            return Err(invalid("the file is empty"));
        }
        let is_glb = read_range(source, 0..4)? == b"glTF";
        let mut container = Self { source, json: 0..length, binary: None, is_glb };
        if is_glb {
            container.find_chunks(length)?;
        }
        let start = container.json.start;
        let head =
            read_range(container.source, start..container.json.end.min(start + SNIFFED_BYTES))?;
        let text = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&head);
        if text.trim_ascii_start().first().is_some_and(|&first| first != b'{')
            || text.contains(&0) && !is_glb
        {
            let head = read_range(container.source, 0..foreign::HEAD_BYTES)?;
            return Err(foreign::refusal(&head, length));
        }
        container.json.start += (head.len() - text.len()) as u64;
        JSON_BYTES.check(container.json_length())?;
        Ok(container)
    }

    fn find_chunks(&mut self, file_length: u64) -> Result<()> {
        let [version, length] = self.words_at(4)?.map(|word| u64::from(u32::from_le_bytes(word)));
        if version != 2 {
            return Err(unsupported(format_args!(
                "GLB version {version} is not supported, only 2"
            )));
        }
        if length > file_length {
            return Err(invalid(format_args!(
                "the file is truncated: its GLB header says {length} bytes, but it has {file_length}"
            )));
        }
        let (kind, json) = self.chunk_at(GLB_HEADER_BYTES, length)?;
        if &kind != b"JSON" {
            return Err(invalid("the first GLB chunk is not JSON"));
        }
        if json.end + CHUNK_HEADER_BYTES <= length {
            let (kind, chunk) = self.chunk_at(json.end, length)?;
            self.binary = (&kind == b"BIN\0").then_some(chunk);
        }
        self.json = json;
        Ok(())
    }

    fn chunk_at(&mut self, start: u64, glb_length: u64) -> Result<([u8; 4], Range<u64>)> {
        let [length, kind] = self.words_at(start)?;
        let data = start + CHUNK_HEADER_BYTES;
        let end = data + u64::from(u32::from_le_bytes(length));
        if end > glb_length {
            return Err(invalid(format_args!(
                "the GLB chunk at byte {start} is truncated: it ends at byte {end} of {glb_length}"
            )));
        }
        Ok((kind, data..end))
    }

    fn words_at(&mut self, start: u64) -> Result<[[u8; 4]; 2]> {
        let bytes = read_range(self.source, start..start + 8)?;
        bytes.as_chunks().0.try_into().map_err(|_| invalid("the GLB header is truncated"))
    }

    pub fn json_length(&self) -> usize {
        length_of(&self.json)
    }

    /// The JSON, from its start.
    pub fn json(&mut self) -> Result<BufReader<Take<&mut dyn Source>>> {
        let source: &mut dyn Source = self.source;
        source.seek(SeekFrom::Start(self.json.start)).map_err(unreadable)?;
        Ok(BufReader::with_capacity(1 << 16, source.take(self.json.end - self.json.start)))
    }

    pub fn into_binary_chunk(self) -> Option<Box<dyn Store + 'a>> {
        Some(Box::new(Extent { source: RefCell::new(self.source), range: self.binary? }))
    }
}

/// A buffer that stays in its file, and is read by range.
pub(crate) trait Store {
    fn length(&self) -> usize;

    fn read(&self, part: Range<usize>) -> Result<Vec<u8>>;
}

struct Extent<S> {
    source: RefCell<S>,
    range: Range<u64>,
}

impl<S: Source> Store for Extent<S> {
    fn length(&self) -> usize {
        length_of(&self.range)
    }

    fn read(&self, part: Range<usize>) -> Result<Vec<u8>> {
        let [start, end] = [part.start, part.end].map(|offset| self.range.start + offset as u64);
        let bytes = read_range(&mut *self.source.borrow_mut(), start..end)?;
        if bytes.len() < part.len() {
            return Err(unreadable("the file shrank while it was read"));
        }
        Ok(bytes)
    }
}

pub(crate) fn open_store(path: &Path) -> Result<Box<dyn Store>> {
    let file = open_regular_file(path)?;
    let range = 0..file.metadata().map_err(unreadable)?.len();
    Ok(Box::new(Extent { source: RefCell::new(file), range }))
}

/// Refuses pipes and devices, which could block or never end.
pub(crate) fn open_regular_file(path: &Path) -> Result<File> {
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(unreadable("not a regular file"));
    }
    File::open(path).map_err(unreadable)
}

/// As much of `range` as there is.
fn read_range(source: &mut dyn Source, range: Range<u64>) -> Result<Vec<u8>> {
    let range = range.start..range.end.min(source.seek(SeekFrom::End(0)).map_err(unreadable)?);
    let length = length_of(&range);
    let mut bytes = try_with_capacity(length)?;
    source.seek(SeekFrom::Start(range.start)).map_err(unreadable)?;
    source.take(length as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn length_of(range: &Range<u64>) -> usize {
    range.end.saturating_sub(range.start).try_into().unwrap_or(usize::MAX)
}
