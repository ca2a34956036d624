//! The I/O that Rust does for a shell.

#[cfg(feature = "radio")]
mod radio;
mod storage;

#[cfg(feature = "radio")]
pub use radio::Radio;
pub use storage::{InUse, Storage};
