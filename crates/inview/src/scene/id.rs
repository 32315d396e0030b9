use std::fmt;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        ///
        /// It goes stale on removal and never names anything else in that scene. Another scene
        /// refuses it as stale, unless that is a clone made while it was there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            pub(crate) index: u32,
            pub(crate) generation: u32,
        }

        impl $name {
            /// A small number for indexing your own arrays. It counts up from zero, and is used
            /// again after removal.
            pub fn index(self) -> usize {
                self.index as usize
            }

            /// The id as a number, which is never zero for an id that a scene gave out. Only
            /// [`index`](Self::index) is sure to be the same in another run.
            pub fn to_bits(self) -> u64 {
                u64::from(self.generation) << 32 | u64::from(self.index)
            }

            /// The id that [`to_bits`](Self::to_bits) made. Any other number gives a stale id.
            pub fn from_bits(bits: u64) -> Self {
                Self { index: bits as u32, generation: (bits >> 32) as u32 }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {} (generation {})", $noun, self.index, self.generation)
            }
        }
    };
}

id!(
    /// Names an object in a [`Scene`](crate::Scene).
    ObjectId,
    "object"
);
id!(
    /// Names a mesh in a [`Scene`](crate::Scene).
    MeshId,
    "mesh"
);
