//! How much input is accepted. `docs/formats.md` states each figure.

/// The longest request, in bytes of JSON.
pub const REQUEST_BYTES: usize = 1 << 20;
/// How deep JSON lists and objects may nest.
pub const NESTING: usize = 32;
