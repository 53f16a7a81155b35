//! Finding things by the names that people type.

use strum::VariantArray;

use crate::{Ability, Dex, Effect, Game, Gender, Growth, Nature, Rival, Stat, Status, Style, Target, Type};

/// The most of a user's text that a message repeats, in characters.
const QUOTED: usize = 60;

/// A name that matches nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {name:?}; {hint}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    hint: String,
}

/// Something with a row in the [`Dex`].
pub trait Named: Copy {
    /// What messages call it.
    const KIND: &str;
    /// Every one, in the table's order.
    fn all(dex: &Dex) -> impl Iterator<Item = Self> + Clone;
    /// Its kebab-case id.
    fn id(self, dex: &Dex) -> &str;
    /// The one with this id, or else with this name in the cartridge's spelling.
    fn look_up(dex: &Dex, name: &str) -> Option<Self>;
}

/// An enum whose variants people name with kebab-case ids.
pub trait Keyword: Copy + VariantArray + Into<&'static str> {
    /// What messages call it.
    const KIND: &str;

    /// Its kebab-case id.
    fn id(self) -> &'static str {
        self.into()
    }

    /// Its name for people, such as `Swift Swim`.
    fn name(self) -> String {
        title(self.id())
    }

    /// Looks a name up, ignoring case, spaces and punctuation.
    ///
    /// # Errors
    /// If no variant has the name.
    fn find(name: &str) -> Result<Self, UnknownName> {
        find(Self::KIND, name, Self::VARIANTS.iter().map(|&variant| (variant, variant.id())))
    }
}

/// Implements [`Keyword`] for enums that derive strum's `IntoStaticStr` and `VariantArray`. In JSON each is its id.
#[macro_export]
macro_rules! keywords {
    ($($keyword:ty => $kind:literal),+ $(,)?) => {
        $(impl $crate::Keyword for $keyword {
            const KIND: &str = $kind;
        }

        impl $crate::json::serde::Serialize for $keyword {
            fn serialize<S: $crate::json::serde::Serializer>(&self, serializer: S) -> ::std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::Keyword::id(*self))
            }
        }

        impl<'de> $crate::json::serde::Deserialize<'de> for $keyword {
            fn deserialize<D: $crate::json::serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                $crate::json::read(from)
            }
        }

        impl $crate::json::schemars::JsonSchema for $keyword {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                stringify!($keyword).into()
            }

            fn schema_id() -> ::std::borrow::Cow<'static, str> {
                ::std::any::type_name::<Self>().into()
            }

            fn json_schema(_: &mut $crate::json::schemars::SchemaGenerator) -> $crate::json::schemars::Schema {
                $crate::json::schema::<Self>()
            }
        })+
    };
}

keywords! {
    Ability => "ability", Effect => "move effect", Gender => "gender", Growth => "growth rate",
    Nature => "nature", Stat => "stat", Status => "status", Target => "move target", Type => "type",
    Game => "game", Style => "style", Rival => "rival",
}

/// The letters and digits of a name, in lower case: `Nidoran♀` and `nidoran-f` fold alike.
pub fn fold(name: &str) -> impl Iterator<Item = char> + Clone {
    name.chars().filter_map(|letter| match letter {
        'é' | 'É' => Some('e'),
        '♀' => Some('f'),
        '♂' => Some('m'),
        _ => letter.is_alphanumeric().then(|| letter.to_ascii_lowercase()),
    })
}

/// Whether two names differ only in case, spaces and punctuation.
pub fn same(one: &str, other: &str) -> bool {
    // Nearly every name in a table is ruled out by its first letter.
    let initial = |name: &str| name.bytes().next().filter(u8::is_ascii_alphanumeric);
    let differs = initial(one).zip(initial(other)).is_some_and(|(one, other)| !one.eq_ignore_ascii_case(&other));
    !differs && fold(one).eq(fold(other))
}

/// `swift-swim` as `Swift Swim`.
pub fn title(id: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    id.split('-').map(capitalised).collect::<Vec<_>>().join(" ")
}

/// A place's id as a map would spell it: `ss-anne-b1f` as `S.S. Anne B1F`.
pub fn place(id: &str) -> String {
    let word = |word: &str| match word {
        "ss" => "S.S.".into(),
        "pokemon" => "Pokémon".into(),
        "mt" | "co" => title(word) + ".",
        "oaks" | "loreleis" | "brunos" | "agathas" | "lances" | "champions" | "sidneys" | "phoebes" | "glacias"
        | "drakes" | "stevens" | "digletts" => title(&word[..word.len() - 1]) + "'s",
        "of" => word.into(),
        _ if word.contains(|letter: char| letter.is_ascii_digit()) => word.to_uppercase(),
        _ => title(word),
    };
    id.split('-').map(word).collect::<Vec<_>>().join(" ")
}

/// The fewest edits that turn one name into the other, ignoring case, spaces and punctuation.
pub fn distance(one: &str, other: &str) -> usize {
    let folded = |name| fold(name).take(QUOTED).collect::<String>();
    strsim::osa_distance(&folded(one), &folded(other))
}

/// The entry with this name.
///
/// # Errors
/// If there is none. The error lists the names if they are few, and otherwise suggests one that is near.
pub fn find<'a, T>(
    kind: &'static str,
    name: &str,
    entries: impl Iterator<Item = (T, &'a str)> + Clone,
) -> Result<T, UnknownName> {
    let found = entries.clone().find(|(_, id)| *id == name).or_else(|| entries.clone().find(|(_, id)| same(id, name)));
    found.map(|(entry, _)| entry).ok_or_else(|| UnknownName::new(kind, name, entries.map(|(_, id)| id)))
}

/// Whether so few edits from `name` can be a slip of the pen: about one for every three letters.
pub fn is_slip(name: &str, edits: usize) -> bool {
    edits <= (fold(name).count().min(QUOTED) + 1) / 3
}

/// The known name that was likeliest meant, if any is near: a slip away, or else a part of `name` or its whole.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(name).take(QUOTED).collect();
    let overlaps = |id: &str| {
        let id: String = fold(id).collect();
        id.len().min(typed.len()) > 3 && (id.contains(&typed) || typed.starts_with(&id))
    };
    let scored = known.into_iter().map(|id| (distance(&typed, id), id));
    scored.filter(|&(edits, id)| is_slip(&typed, edits) || overlaps(id)).min_by_key(|near| near.0).map(|near| near.1)
}

impl UnknownName {
    /// The error for `name`, where the caller has its own idea of what is near.
    pub fn suggesting(kind: &'static str, name: &str, nearest: Option<&str>) -> Self {
        let hint =
            nearest.map_or("no English name in this game is near it".into(), |id| format!("the nearest is {id:?}"));
        Self { kind, name: name.chars().take(QUOTED).collect(), hint }
    }

    /// The same error with another hint.
    #[must_use]
    pub fn with_hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    /// The error for `name`, which is none of the `known` names of this `kind`.
    pub fn new<'a>(kind: &'static str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.collect();
        if known.len() > 12 {
            Self::suggesting(kind, name, nearest(name, known))
        } else {
            Self { hint: format!("use one of: {}", known.join(", ")), ..Self::suggesting(kind, name, None) }
        }
    }
}
