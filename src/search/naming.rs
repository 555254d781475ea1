//! Naming a state in an error, although states need not be printable.

use std::hash::{Hash, Hasher};

/// The values that a state hashes, such as `(3, 4, "key")`. They are what tells it from any other.
#[cold]
pub(crate) fn name(state: &impl Hash) -> String {
    const MAX_CHARS: usize = 200;
    let mut values = Values(Vec::new());
    state.hash(&mut values);
    let name = match &values.0[..] {
        [only] => only.clone(),
        all => format!("({})", all.join(", ")),
    };
    name.char_indices().nth(MAX_CHARS).map_or(name.clone(), |(end, _)| format!("{}…", &name[..end]))
}

struct Values(Vec<String>);

macro_rules! list_integers {
    ($($write:ident: $integer:ty),*) => {$(
        fn $write(&mut self, number: $integer) {
            self.0.push(number.to_string());
        }
    )*};
}

impl Hasher for Values {
    list_integers!(write_u16: u16, write_u32: u32, write_u64: u64, write_u128: u128);
    list_integers!(write_i8: i8, write_i16: i16, write_i32: i32, write_i64: i64, write_i128: i128);
    list_integers!(write_usize: usize, write_isize: isize);

    /// A string is its bytes and then 255.
    fn write_u8(&mut self, number: u8) {
        if number != 255 || self.0.last().is_none_or(|last| !last.starts_with('"')) {
            self.0.push(number.to_string());
        }
    }

    fn write(&mut self, bytes: &[u8]) {
        let text = str::from_utf8(bytes).ok().filter(|text| !text.contains(char::is_control));
        self.0.push(text.map_or(format!("{bytes:?}"), |text| format!("{text:?}")));
    }

    fn finish(&self) -> u64 {
        0
    }
}

#[test]
fn a_state_is_named_by_its_fields() {
    assert_eq!(name(&7_u32), "7");
    assert_eq!(name(&(3_u8, -4_i32, true, "key")), "(3, -4, 1, \"key\")");
}
