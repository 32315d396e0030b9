//! A primitive's vertex attributes, whether they are in accessors or in Draco data.

use super::draco::Decoded;
use super::{Data, Elements};
use crate::Result;
use crate::error::{Within, invalid};
use crate::json::schema::Primitive;

pub(crate) struct Vertices<'a> {
    pub data: &'a Data<'a>,
    pub primitive: &'a Primitive,
    pub draco: Option<Decoded>,
}

impl<'a> Vertices<'a> {
    pub fn attribute<const N: usize>(&self, name: &str) -> Result<Elements<'a, N>> {
        let accessor = self.primitive.attributes.get(name);
        let &accessor = accessor.ok_or_else(|| invalid(format_args!("it has no {name}")))?;
        let id = self.primitive.draco().and_then(|draco| draco.ids.get(name));
        match (&self.draco, id) {
            (Some(draco), Some(&id)) => draco.elements(self.data, id, accessor),
            _ => self.data.elements(accessor),
        }
        .within(name)
    }
}
