//! Why a request has no answer.

use std::fmt::{self, Display};

use lockon_dex::{NoSuchTrainer, UnknownName};
use lockon_import::Unreadable;
use schemars::JsonSchema;
use serde::Serialize;

/// A result whose error is lockon's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request has no answer. Its message names the field, the value and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    field: String,
    problem: String,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request, or a file, is at fault.
    BadInput,
    /// The work was stopped through its [`Context`](crate::Context).
    Cancelled,
}

impl Error {
    /// Bad input. Say what the value is and what would be right; [`At`] adds the field.
    pub fn new(problem: impl Display) -> Self {
        Self { kind: ErrorKind::BadInput, field: String::new(), problem: problem.to_string() }
    }

    pub(crate) fn cancelled() -> Self {
        Self { kind: ErrorKind::Cancelled, ..Self::new("cancelled") }
    }

    /// The same error, seen from the object that has `field`.
    #[must_use]
    pub fn at(mut self, field: &str) -> Self {
        let dot = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        self.field = format!("{field}{dot}{}", self.field);
        self
    }

    /// The same error, seen from the list that holds the value at `index`, from 0.
    pub(crate) fn at_index(self, index: usize) -> Self {
        self.at(&format!("[{}]", index + 1))
    }

    /// Its broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The path of the field at fault, such as `player[1].level`. Like slots, list entries count from 1.
    pub fn field(&self) -> Option<&str> {
        Some(self.field.as_str()).filter(|field| !field.is_empty())
    }

    pub(crate) fn problem(&self) -> &str {
        &self.problem
    }

    /// The line that `lockon batch` writes for it: `{"error":{"message":"...","field":"..."}}`.
    pub fn to_json(&self) -> String {
        let error = Reason { message: self.to_string(), field: self.field().map(String::from) };
        crate::text::inert(serde_json::json!(Refusal { id: None, error }).to_string())
    }
}

/// What stands in place of the answer to a bad request.
#[derive(Serialize, JsonSchema)]
pub struct Refusal {
    /// The request's, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<serde_json::Value>,
    error: Reason,
}

#[derive(Serialize, JsonSchema)]
struct Reason {
    /// For people. It names the field, the value and the fix.
    message: String,
    /// The path of the field at fault, such as `player[1].level`. List entries count from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.field() {
            Some(field) => write!(f, "{field}: {}", self.problem),
            None => f.write_str(&self.problem),
        }
    }
}

impl std::error::Error for Error {}

/// The inner crates' errors are already worded for users.
macro_rules! bad_input_from {
    ($($fault:ty),+) => {
        $(#[doc(hidden)]
        impl From<$fault> for Error {
            fn from(fault: $fault) -> Self {
                Self::new(fault)
            }
        })+
    };
}

bad_input_from!(NoSuchTrainer, UnknownName, Unreadable);

/// Names the field that a failure belongs to: `text.parse::<Badges>().at("--badges")?`.
pub trait At<T> {
    /// The same result, its error seen from the object that has `field`.
    fn at(self, field: &str) -> Result<T>;
}

impl<T, E: Into<Error>> At<T> for Result<T, E> {
    fn at(self, field: &str) -> Result<T> {
        self.map_err(|error| error.into().at(field))
    }
}
