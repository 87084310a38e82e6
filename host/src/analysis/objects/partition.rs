//! Shares out a region's islands into as many groups as can each live alone.
//!
//! Start with every island apart. If a group on its own would leave a live cell
//! at some meeting, it needs one of the other groups there. Where there is only
//! one, join them. Where there are several, try each.
//!
//! This also finds the patterns that split into three or more parts but not
//! into two, because it never asks whether the *rest* can live alone.

use life_nostd::Rule;
use rustc_hash::FxHashSet;

use super::groups::Groups;
use super::islands::{Islands, Meeting};

/// After this many tries, the best so far will do. The number of choices can be exponential.
const MAX_TRIES: usize = 1000;

/// The islands of each group.
pub type Partition = Vec<Vec<usize>>;

/// Every partition that has the most groups. There is at least one.
pub fn finest(islands: &Islands, rule: Rule) -> Vec<Partition> {
    let mut best: Vec<Partition> = Vec::new();
    let mut tried = FxHashSet::default();
    let mut to_try = vec![Groups::new(islands.cells.len())];
    while let Some(mut groups) = to_try.pop() {
        let need = join_where_forced(&mut groups, islands, rule);
        let most = best.first().map_or(0, Vec::len);
        if !tried.insert(groups.members()) || groups.count() < most {
            continue;
        }
        if let Some(Need { group, helpers }) = need {
            for helper in helpers {
                let mut choice = groups.clone();
                choice.join(group, helper);
                to_try.push(choice);
            }
        } else {
            if groups.count() > most {
                best.clear();
            }
            best.push(groups.members());
        }
        if tried.len() >= MAX_TRIES && !best.is_empty() {
            break;
        }
    }
    best
}

/// A group that cannot live without at least one of the helpers.
struct Need {
    group: usize,
    helpers: Vec<usize>,
}

/// Returns a need that leaves a choice, if there is still one.
fn join_where_forced(groups: &mut Groups, islands: &Islands, rule: Rule) -> Option<Need> {
    loop {
        let before = groups.count();
        let mut choice = None;
        for meeting in &islands.meetings {
            match need_at(meeting, groups, rule) {
                Some(need) if need.helpers.len() == 1 => {
                    groups.join(need.group, need.helpers[0]);
                }
                need => choice = choice.or(need),
            }
        }
        if groups.count() == before {
            return choice;
        }
    }
}

fn need_at(meeting: &Meeting, groups: &mut Groups, rule: Rule) -> Option<Need> {
    let centre = meeting.centre.map(|island| groups.of(island));
    let neighbours: Vec<_> = meeting.neighbours.iter().map(|&n| groups.of(n)).collect();
    let present = || neighbours.iter().copied().chain(centre);
    let group = present().find(|&group| {
        let count = neighbours.iter().filter(|&&other| other == group).count();
        rule.next(centre == Some(group), count as u8)
    })?;
    let mut helpers: Vec<_> = present().filter(|&other| other != group).collect();
    helpers.sort_unstable();
    helpers.dedup();
    Some(Need { group, helpers })
}
