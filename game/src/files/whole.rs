//! Whole numbers as people write them: `3`, `3.0` or `3e0`.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, Unexpected, Visitor},
};
use std::{collections::BTreeMap, fmt, marker::PhantomData};

/// A whole number in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<i128>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Number(PhantomData)).map(Self)
    }
}

struct Number<T>(PhantomData<T>);

impl<T: TryFrom<i128>> Number<T> {
    fn fit<E: Error>(self, number: Option<i128>, written: Unexpected) -> Result<T, E> {
        number
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| E::invalid_value(written, &self))
    }
}

impl<T: TryFrom<i128>> Visitor<'_> for Number<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bits = size_of::<T>() * 8;
        match T::try_from(-1) {
            Ok(_) => {
                write!(formatter, "a whole number from -{0} to {0}", (1u128 << (bits - 1)) - 1)
            }
            Err(_) => write!(formatter, "a whole number from 0 to {}", (1u128 << bits) - 1),
        }
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.fit(Some(number.into()), Unexpected::Signed(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.fit(Some(number.into()), Unexpected::Unsigned(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        self.fit((number.fract() == 0.0).then_some(number as i128), Unexpected::Float(number))
    }
}

/// For serde's `deserialize_with`.
pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<i128>>(from: D) -> Result<T, D::Error> {
    Ok(Whole::deserialize(from)?.0)
}

/// The same, for a list.
pub fn whole_list<'de, D: Deserializer<'de>, T: TryFrom<i128>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    Ok(Vec::deserialize(from)?.into_iter().map(|Whole(number)| number).collect())
}

/// The same, for a table.
pub fn whole_table<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, u32>, D::Error> {
    Ok(BTreeMap::deserialize(from)?.into_iter().map(|(key, Whole(number))| (key, number)).collect())
}

/// A whole number as it is typed on a command line.
pub fn parse_whole<T: TryFrom<i128>>(text: &str) -> Option<T> {
    let with_a_point = || text.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    text.parse().ok().or_else(|| with_a_point().map(|number| number as i128))?.try_into().ok()
}
