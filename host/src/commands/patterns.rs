//! `life patterns`: lists the patterns that have names.

use anyhow::Result;

use crate::analysis::catalogue::{self, Entry};
use crate::report::catalogue::about;
use crate::report::print;

pub fn list() -> Result<()> {
    let line = |entry: &Entry| format!("{:19}{}\n", entry.name, about(entry));
    print(String::from_iter(catalogue::all().iter().map(line)).as_bytes())
}
