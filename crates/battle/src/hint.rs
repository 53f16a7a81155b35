//! Telling the compiler which way a test usually goes.

/// The condition, marked as seldom true. A turn passes hundreds of such tests, and this keeps what they guard out of
/// the way of the common path.
#[inline(always)]
pub(crate) const fn rarely(condition: bool) -> bool {
    if condition {
        std::hint::cold_path();
    }
    condition
}
