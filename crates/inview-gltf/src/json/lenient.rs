//! Values of appearance, whose faults must not stop culling.

use serde::de::{Deserialize, DeserializeOwned, Deserializer};
use serde_json::value::RawValue;

pub(crate) enum Lenient<T> {
    Absent,
    Valid(T),
    Broken,
}

impl<T> Lenient<T> {
    /// What `read` makes of it, `default` if it is absent, and `None` if it is broken.
    pub fn read<U>(&self, default: U, read: impl FnOnce(&T) -> Option<U>) -> Option<U> {
        match self {
            Self::Absent => Some(default),
            Self::Valid(value) => read(value),
            Self::Broken => None,
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The text takes far less memory than a tree of values would.
        let text = Box::<RawValue>::deserialize(deserializer)?;
        Ok(serde_json::from_str(text.get()).map_or(Self::Broken, Self::Valid))
    }
}
