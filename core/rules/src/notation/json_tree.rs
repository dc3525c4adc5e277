//! A JSON value that keeps its order and repeated keys, and is bounded in depth.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{MAX_NESTING, characters};

pub(super) enum Node {
    Null,
    /// A number, `true` or `false`, as written.
    Literal(String),
    Text(String),
    List(Vec<Node>),
    /// The keys have been through [`characters::key`].
    Object(Vec<(String, Node)>),
}

impl Node {
    /// The values that an object has under any of `keys`, the most wanted key first.
    pub fn fields<'a>(&'a self, keys: &[&str]) -> impl Iterator<Item = &'a Self> {
        let fields = if let Self::Object(fields) = self { fields.as_slice() } else { &[] };
        keys.iter().flat_map(move |wanted| {
            fields.iter().filter(move |(key, _)| key == wanted).map(|(_, value)| value)
        })
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn integer(&self) -> Option<i32> {
        if let Self::Literal(text) = self { text.parse().ok() } else { None }
    }
}

/// The only error in the data, as against the syntax, is nesting past [`MAX_NESTING`].
impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        LevelsLeft(MAX_NESTING).deserialize(deserializer)
    }
}

#[derive(Clone, Copy)]
struct LevelsLeft(usize);

impl LevelsLeft {
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        self.0.checked_sub(1).map(Self).ok_or_else(|| E::custom("nested too deep"))
    }
}

impl<'de> DeserializeSeed<'de> for LevelsLeft {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for LevelsLeft {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Literal(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Literal(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Literal(value.to_string()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Literal(format!("{value:?}").trim_end_matches(".0").to_owned()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let inside = self.inside()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(inside)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let inside = self.inside()?;
        let mut fields = Vec::new();
        while let Some(key) = object.next_key::<String>()? {
            fields.push((characters::key(&key), object.next_value_seed(inside)?));
        }
        fields.shrink_to_fit();
        Ok(Node::Object(fields))
    }
}
