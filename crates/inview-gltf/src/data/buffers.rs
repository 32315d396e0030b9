//! Reads only the parts of buffers that are asked for, so that textures among them stay on disk.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::path::PathBuf;

use super::uri::{self, Files};
use super::{once, range_within};
use crate::Result;
use crate::container::Store;
use crate::error::invalid;
use crate::json::schema::{Document, View};
use crate::json::{Index, Size};

/// Small neighbours are read together up to this many bytes, which saves a system call for each.
const SMALL_SPAN: usize = 1 << 16;

/// Views that are read as one. No two spans overlap, so no byte is held twice.
struct Span {
    buffer: Index,
    range: Range<usize>,
    bytes: OnceCell<Vec<u8>>,
}

pub(super) struct Buffers<'a> {
    document: &'a Document,
    files: Files<'a>,
    binary_chunk: Option<&'a dyn Store>,
    /// For each buffer that has a data URI, its bytes.
    decoded: Vec<OnceCell<Vec<u8>>>,
    /// Only the latest is kept open, since a scene may name more files than a process can hold.
    open_file: RefCell<Option<(Index, Box<dyn Store>)>>,
    spans: Vec<Span>,
    span_of_view: Vec<u32>,
}

impl<'a> Buffers<'a> {
    pub fn new(document: &'a Document, files: Files<'a>, chunk: Option<&'a dyn Store>) -> Self {
        let mut views: Vec<_> = document.views.iter().map(location).enumerate().collect();
        views.sort_unstable_by_key(|(_, location)| (location.buffer.get(), location.offset.0));
        let (mut spans, mut span_of_view) = (Vec::<Span>::new(), vec![0; views.len()]);
        for (view, Location { buffer, offset: Size(start), length: Size(length) }) in views {
            let end = start.saturating_add(length);
            let joins = |span: &&mut Span| {
                span.buffer == buffer
                    && (start < span.range.end || end - span.range.start <= SMALL_SPAN)
            };
            match spans.last_mut().filter(joins) {
                Some(span) => span.range.end = span.range.end.max(end),
                None => spans.push(Span { buffer, range: start..end, bytes: OnceCell::new() }),
            }
            span_of_view[view] = spans.len() as u32 - 1;
        }
        let decoded = vec![OnceCell::new(); document.buffers.len()];
        let open_file = RefCell::default();
        Self { document, files, binary_chunk: chunk, decoded, open_file, spans, span_of_view }
    }

    /// The files that the buffers name.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.document.buffers.iter().filter_map(|buffer| self.files.named(buffer.uri.as_ref()?))
    }

    /// A view's bytes as they are stored, which may be compressed.
    pub fn stored(&self, view: Index) -> Result<&[u8]> {
        let Location { buffer: index, offset, length } = location(self.document.views.at(view)?);
        let span = &self.spans[self.span_of_view[view.get()] as usize];
        let Size(declared) = self.document.buffers.at(index)?.length;
        let wanted = range_within(declared, offset, length, "buffer")?;
        let require_all = |found: usize| match found < declared {
            true => {
                Err(invalid(format_args!("its data is truncated: {found} bytes of {declared}")))
            }
            false => Ok(()),
        };
        let read_span = |store: &dyn Store| {
            require_all(store.length())?;
            store.read(span.range.start..span.range.end.min(declared))
        };
        self.document.buffers.read(index, |buffer| {
            if let Some(uri) = buffer.uri.as_deref().filter(|uri| uri::holds_data(uri)) {
                let bytes = once(&self.decoded[index.get()], || uri::decode(uri))?;
                return require_all(bytes.len()).map(|()| &bytes[wanted]);
            }
            let bytes = once(&span.bytes, || match (&buffer.uri, self.binary_chunk) {
                (Some(uri), _) => {
                    let mut open = self.open_file.borrow_mut();
                    let file = match open.take_if(|(known, _)| *known == index) {
                        Some((_, file)) => file,
                        None => self.files.open(uri)?,
                    };
                    read_span(&*open.insert((index, file)).1)
                }
                (None, Some(chunk)) if index.get() == 0 => read_span(chunk),
                (None, _) => Err(invalid("it has no uri, and no GLB chunk holds its data")),
            })?;
            Ok(&bytes[wanted.start - span.range.start..wanted.end - span.range.start])
        })
    }
}

/// Where a view's stored bytes are.
struct Location {
    buffer: Index,
    offset: Size,
    length: Size,
}

fn location(view: &View) -> Location {
    match view.meshopt() {
        Some(it) => Location { buffer: it.buffer, offset: it.offset, length: it.length },
        None => Location { buffer: view.buffer, offset: view.offset, length: view.length },
    }
}
