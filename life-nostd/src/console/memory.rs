//! The figures that `mem` reports.

/// RAM use, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Memory {
    /// All `static` data.
    pub statics: usize,
    /// The most stack used since the last reset.
    pub stack_peak: usize,
    /// The room that the stack has.
    pub stack_size: usize,
}
