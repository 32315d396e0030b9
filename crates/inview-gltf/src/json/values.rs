//! JSON as glTF defines it, where that differs from what serde derives: `1e2` is an integer, the
//! last of two equal keys wins, and an array never stands in for an object.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::Deref;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Unexpected, Visitor};

use crate::Result;
use crate::error::{Within, invalid};
use crate::limits::LIST_ENTRIES;

/// A count, an offset or a length.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size(pub usize);

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Whole;
        impl Visitor<'_> for Whole {
            type Value = Size;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a whole number, 0 or more")
            }

            fn visit_u64<E: de::Error>(self, value: u64) -> Result<Size, E> {
                Ok(Size(value.try_into().unwrap_or(usize::MAX)))
            }

            fn visit_f64<E: de::Error>(self, value: f64) -> Result<Size, E> {
                if value < 0.0 || value.fract() != 0.0 {
                    return Err(E::invalid_value(Unexpected::Float(value), &self));
                }
                Ok(Size(value as usize))
            }
        }
        deserializer.deserialize_u64(Whole)
    }
}

/// A place in one of the file's lists. It is stored plus one, so that an optional one is as small.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Index(NonZeroU32);

impl Index {
    pub fn get(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Index {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Size(index) = Size::deserialize(deserializer)?;
        let stored = u32::try_from(index.saturating_add(1)).ok().and_then(NonZeroU32::new);
        stored
            .map(Self)
            .ok_or_else(|| de::Error::custom(format_args!("index {index} is out of range")))
    }
}

/// What a top-level list holds.
pub(crate) trait Entry {
    /// The list's key.
    const LIST: &str;
}

/// An entry that the answer may not need, so that a fault in it waits until it is used.
pub(crate) struct Fallible<T>(Result<T>);

impl<T> Fallible<T> {
    pub fn get(&self) -> Result<&T> {
        self.0.as_ref().map_err(Clone::clone)
    }
}

impl<T: Entry> Entry for Fallible<T> {
    const LIST: &str = T::LIST;
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Fallible<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        Ok(Self(serde_path_to_error::deserialize(value).map_err(invalid)))
    }
}

/// One of the top-level lists.
pub(crate) struct List<T>(Vec<T>);

impl<T: Entry> List<T> {
    pub fn at(&self, index: Index) -> Result<&T> {
        self.get(index.get()).ok_or_else(|| {
            let (list, length) = (T::LIST, self.len());
            invalid(format_args!("{list}[{index}] is out of range: the file has {length}"))
        })
    }

    /// Runs `read` on an entry, and names the entry in any fault.
    pub fn read<'a, U>(&'a self, index: Index, read: impl FnOnce(&'a T) -> Result<U>) -> Result<U> {
        read(self.at(index)?).within_entry(T::LIST, index)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = List<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an array")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<List<T>, A::Error> {
                let mut list = Vec::new();
                while let Some(entry) = entries.next_element()? {
                    if list.len() == list.capacity() {
                        // Doubling past the limit would waste hundreds of megabytes.
                        let more = list.len().min(LIST_ENTRIES.most.saturating_sub(list.len()));
                        list.try_reserve_exact(more.max(1)).map_err(de::Error::custom)?;
                    }
                    list.push(entry);
                }
                list.shrink_to_fit();
                Ok(List(list))
            }
        }
        deserializer.deserialize_seq(Entries(PhantomData))
    }
}

/// Reads a key as one of these, or else as "", without allocating.
pub(super) struct KnownKey(pub &'static [&'static str]);

impl<'de> DeserializeSeed<'de> for KnownKey {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KnownKey {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    #[inline]
    fn visit_str<E>(self, key: &str) -> Result<Self::Value, E> {
        Ok(self.0.iter().find(|known| **known == key).unwrap_or(&""))
    }
}

/// Declares structs that are read from JSON objects. A field with no default is required, and keys
/// with no field are skipped. `in "key"` names the top-level list that holds the struct.
macro_rules! objects {
    ($(
        $(#[$attribute:meta])*
        struct $name:ident $(in $list:literal)? {
            $($key:literal => $field:ident: $type:ty $(= $default:expr)?,)*
        }
    )*) => {$(
        $(#[$attribute])*
        pub(crate) struct $name {
            $(pub $field: $type,)*
        }

        $(impl $crate::json::values::Entry for $name {
            const LIST: &str = $list;
        })?

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
                use $crate::json::values::KnownKey;

                struct Fields;
                impl<'de> Visitor<'de> for Fields {
                    type Value = $name;

                    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                        f.write_str("an object")
                    }

                    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<$name, A::Error> {
                        $(let mut $field: Option<$type> = None $(.or(Some($default)))?;)*
                        while let Some(key) = map.next_key_seed(KnownKey(&[$($key),*]))? {
                            match key {
                                $($key => $field = Some(map.next_value()?),)*
                                _ => _ = map.next_value::<IgnoredAny>()?,
                            }
                        }
                        Ok($name { $($field: $field.ok_or_else(|| Error::missing_field($key))?,)* })
                    }
                }
                deserializer.deserialize_map(Fields)
            }
        }
    )*};
}

pub(super) use objects;
