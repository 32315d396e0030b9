//! The kinds of value that the schema is made of.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::Deref;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Unexpected, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::Result;
use crate::error::{Within, invalid};

/// A count, an offset or a length. In glTF, `1e2` and `100.0` are whole numbers too.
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

/// A value that the answer may not need. A fault in it is kept, and does not stop the parser.
pub(crate) struct Fallible<T>(Result<T>);

impl<T> Fallible<T> {
    pub fn get(&self) -> Result<&T> {
        self.0.as_ref().map_err(Clone::clone)
    }
}

impl<T: Default> Default for Fallible<T> {
    fn default() -> Self {
        Self(Ok(T::default()))
    }
}

impl<T: Entry> Entry for Fallible<T> {
    const LIST: &str = T::LIST;
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Fallible<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Raw text holds anything, even a number that is out of range.
        let text = Box::<RawValue>::deserialize(deserializer)?;
        let value = serde_json::from_str::<Value>(text.get()).map_err(invalid);
        Ok(Self(value.and_then(|value| serde_path_to_error::deserialize(value).map_err(invalid))))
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

impl<'de, T: Deserialize<'de>> List<Fallible<T>> {
    /// Takes entries that are not even objects.
    pub fn of_fallible<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self)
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
                while let Some(Object(entry)) = entries.next_element()? {
                    // `Vec`'s own deserializer would abort if memory ran out.
                    list.try_reserve(1).map_err(de::Error::custom)?;
                    list.push(entry);
                }
                list.shrink_to_fit();
                Ok(List(list))
            }
        }
        deserializer.deserialize_seq(Entries(PhantomData))
    }
}

/// Takes only a JSON object. A derived struct would also take an array of its fields.
#[derive(Default)]
pub(crate) struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_map(Fields(PhantomData)).map(Self)
    }
}
