//! The commands that a report suggests.

use life_nostd::{Edges, Rule, Size};

use super::{DEFAULT_LIMIT, DEFAULT_SOUPS};
use crate::analysis::search::Plan;

pub fn watch_command(plan: &Plan, seed: u64) -> String {
    let density = plan.soup.density;
    let flags = shared_flags(plan);
    format!("life watch --random {density} {flags} --seed {seed}")
}

/// Runs the soups that are left, or as many again if none are.
pub fn next_command(plan: &Plan, done: u64) -> Option<String> {
    let seed = plan.next_seed(done)?;
    let again = match plan.soups {
        0 => DEFAULT_SOUPS,
        soups => soups,
    };
    let soups = match plan.soups - done {
        0 => again.min((u64::MAX - seed).saturating_add(1)),
        left => left,
    };
    let density = plan.soup.density;
    let mut flags = shared_flags(plan);
    if plan.limit != DEFAULT_LIMIT {
        flags += &format!(" --limit {}", plan.limit);
    }
    Some(format!(
        "life search --density {density} {flags} --soups {soups} --seed {seed}"
    ))
}

/// The flags that mean the same to `search` and to `watch`.
fn shared_flags(plan: &Plan) -> String {
    let mut flags = format!("--soup-size {}", plan.soup.size);
    if plan.board.size() != Size::MAX {
        flags += &format!(" --size {}", plan.board.size());
    }
    if plan.board.rule() != Rule::CONWAY {
        flags += &format!(" --rule {}", plan.board.rule());
    }
    if plan.board.edges() != Edges::Dead {
        flags += &format!(" --edges {}", plan.board.edges());
    }
    flags
}
