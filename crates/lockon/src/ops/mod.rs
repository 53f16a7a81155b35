//! Each kind of question, with its `Request` and its `Answer`.
//!
//! Requests and answers gain fields over time, so start a request from `Default` or from JSON, and then set fields.

#[macro_use]
mod dispatch;

pub mod trainers;

ops! {
    /// Finds trainers by name or place.
    "trainers" => Trainers(trainers),
}
