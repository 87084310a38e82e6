//! `life patterns`: lists the built-in patterns.

use anyhow::Result;
use life_nostd::Pattern;

use crate::report::{language, print};

pub fn list() -> Result<()> {
    let line = |pattern: &Pattern| format!("{:19}{}\n", pattern.name(), language().about(pattern));
    print(String::from_iter(Pattern::all().iter().map(line)).as_bytes())
}
