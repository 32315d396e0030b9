use std::fmt::{self, Display};

/// The result of reading a file.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file was refused, or a part of it passed over. `Display` gives one line, free of control
/// codes: the file, the part of it and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The cause of an [`Error`], for programs to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file, or a buffer's file, could not be read.
    Io,
    /// The file breaks the glTF specification.
    Invalid,
    /// The file needs a version, an extension or a kind of URI that is not supported.
    Unsupported,
    /// A buffer's file is outside the scene's folder. See [`Options::allow_outside_files`](crate::Options::allow_outside_files).
    OutsideFolder,
    /// The file is past a limit, or needs more memory than there is.
    TooLarge,
    /// The file does not have the scene that the options name.
    NoSuchScene,
    /// The file does not have a material that the options name.
    NoSuchMaterial,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, message: one_line(cause) }
    }

    /// The cause. The message says where it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// Messages quote the file, which may hold anything and any amount of it.
fn one_line(text: impl Display) -> String {
    const KEPT_AT_EACH_END: usize = 200;
    let text = text.to_string();
    let left_out = KEPT_AT_EACH_END..text.chars().count().saturating_sub(KEPT_AT_EACH_END);
    let mut line = String::new();
    for (at, character) in text.chars().enumerate() {
        if left_out.contains(&at) {
            line.extend((at == left_out.start).then_some('…'));
        } else if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub(crate) fn invalid(cause: impl Display) -> Error {
    Error::new(ErrorKind::Invalid, cause)
}

/// Converts an error from the core library.
pub(crate) fn refused(cause: inview::Error) -> Error {
    let is_too_large = cause.kind() == inview::ErrorKind::OutOfMemory;
    Error::new(if is_too_large { ErrorKind::TooLarge } else { ErrorKind::Invalid }, cause)
}

pub(crate) fn unsupported(cause: impl Display) -> Error {
    Error::new(ErrorKind::Unsupported, cause)
}

pub(crate) fn unreadable(cause: impl Display) -> Error {
    Error::new(ErrorKind::Io, cause)
}

/// Says where a fault is, from the inside out.
pub(crate) trait Within: Sized {
    fn within(self, part: impl Display) -> Self;

    /// In entry `index` of one of the file's lists.
    fn within_entry(self, list: &str, index: impl Display) -> Self {
        self.within(format_args!("{list}[{index}]"))
    }
}

impl Within for Error {
    fn within(self, part: impl Display) -> Self {
        Self { message: format!("{}: {}", one_line(part), self.message), ..self }
    }
}

impl<T> Within for Result<T> {
    fn within(self, part: impl Display) -> Self {
        self.map_err(|error| error.within(part))
    }
}
