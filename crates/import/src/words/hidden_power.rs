//! The IVs that `Hidden Power [Ice]` stands for.

use lockon_dex::{Keyword, Type, names};

use crate::Result;

/// Showdown's choice for each type. Each gives the full power of 70.
const IVS: [(Type, [u8; 6]); 16] = [
    (Type::Bug, [31, 30, 30, 31, 30, 31]),
    (Type::Dark, [31, 31, 31, 31, 31, 31]),
    (Type::Dragon, [31, 30, 31, 31, 31, 31]),
    (Type::Electric, [31, 31, 31, 30, 31, 31]),
    (Type::Fighting, [31, 31, 30, 30, 30, 30]),
    (Type::Fire, [31, 30, 31, 30, 31, 30]),
    (Type::Flying, [30, 30, 30, 30, 30, 31]),
    (Type::Ghost, [31, 31, 30, 31, 30, 31]),
    (Type::Grass, [31, 30, 31, 30, 31, 31]),
    (Type::Ground, [31, 31, 31, 30, 30, 31]),
    (Type::Ice, [31, 30, 30, 31, 31, 31]),
    (Type::Poison, [31, 31, 30, 30, 30, 31]),
    (Type::Psychic, [31, 30, 31, 31, 31, 30]),
    (Type::Rock, [31, 31, 30, 31, 30, 30]),
    (Type::Steel, [31, 31, 31, 31, 30, 31]),
    (Type::Water, [31, 30, 30, 30, 31, 31]),
];

/// What follows `Hidden Power` in a move's name, if that is the move.
pub fn suffix(name: &str) -> Option<String> {
    names::fold(name).collect::<String>().strip_prefix("hiddenpower").map(String::from)
}

/// The type of this name, if Hidden Power can have it.
pub fn named_type(name: &str) -> Result<Type> {
    Ok(names::find("Hidden Power type", name, IVS.iter().map(|&(kind, _)| (kind, kind.id())))?)
}

pub fn ivs_for(kind: Type) -> [u8; 6] {
    IVS.iter().find(|entry| entry.0 == kind).expect("the type came from `named_type`").1
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_spread_gives_its_type_at_full_power() {
        for (kind, ivs) in super::IVS {
            assert_eq!(lockon_dex::hidden_power(ivs), (kind, 70));
        }
    }
}
