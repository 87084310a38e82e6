//! What a run of seeds has found. Its size does not depend on how many there were.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::analysis::objects::Object;

/// How many of the longest-lived soups, and of the rarest objects, are reported.
const SHORT_LIST: usize = 10;

/// About how many bytes the kinds of object may take. Under some rules every
/// soup leaves a new kind, so the census has to stop somewhere.
const MEMORY: usize = 8 << 20;

#[derive(Clone, Copy)]
pub struct Sightings {
    pub count: u64,
    /// The first soup that left one.
    pub first: Lived,
}

#[derive(Clone, Copy)]
pub struct Lived {
    pub seed: u64,
    pub lifespan: u64,
    pub period: u64,
}

#[derive(Default)]
pub struct Tally {
    pub settled: u64,
    /// Soups that reached the limit.
    pub undecided: u64,
    /// The longest first, and then by seed.
    pub longest: Vec<Lived>,
    /// Objects of kinds that first came when there was no more room.
    pub unlisted: u64,
    total_lifespan: u64,
    kinds: FxHashMap<Object, Sightings>,
    bytes: usize,
}

impl Tally {
    pub fn soups(&self) -> u64 {
        self.settled + self.undecided
    }

    pub fn objects(&self) -> u64 {
        self.unlisted + self.kinds.values().map(|seen| seen.count).sum::<u64>()
    }

    pub fn mean_lifespan(&self) -> Option<f64> {
        (self.settled > 0).then(|| self.total_lifespan as f64 / self.settled as f64)
    }

    pub fn add_soup(&mut self, lived: Lived, objects: Vec<Object>) {
        self.settled += 1;
        self.total_lifespan += lived.lifespan;
        self.rank(lived);
        let unseen = Sightings {
            count: 0,
            first: lived,
        };
        for object in objects {
            self.kinds.entry(object).or_insert(unseen).count += 1;
        }
    }

    /// Adds the tally of the seeds that come next.
    pub fn append(&mut self, next: Self) {
        self.settled += next.settled;
        self.undecided += next.undecided;
        self.total_lifespan += next.total_lifespan;
        next.longest.into_iter().for_each(|lived| self.rank(lived));
        // Decided once for them all, so that the order of the map does not matter.
        let has_room = self.bytes < MEMORY;
        for (object, more) in next.kinds {
            if let Some(seen) = self.kinds.get_mut(&object) {
                seen.count += more.count;
            } else if has_room {
                self.bytes += 100 + object.apgcode().map_or(0, str::len);
                self.kinds.insert(object, more);
            } else {
                self.unlisted += more.count;
            }
        }
    }

    fn rank(&mut self, lived: Lived) {
        let place = (self.longest).partition_point(|other| other.lifespan >= lived.lifespan);
        self.longest.insert(place, lived);
        self.longest.truncate(SHORT_LIST);
    }

    /// The commonest first, and then in the order in which they were found.
    pub fn census(&self) -> Vec<(&Object, Sightings)> {
        let mut census: Vec<_> = self
            .kinds
            .iter()
            .map(|(kind, &seen)| (kind, seen))
            .collect();
        census.sort_by_key(|&(kind, seen)| (Reverse(seen.count), seen.first.seed, kind));
        census
    }

    /// The end of the census, backwards.
    pub fn rarest(&self) -> Vec<(&Object, Sightings)> {
        self.census().into_iter().rev().take(SHORT_LIST).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_the_census_is_full_new_kinds_are_counted_and_old_ones_still_listed() {
        let mut total = Tally::default();
        for seed in 0..100 {
            let mut next = Tally::default();
            let new = format!("{seed}{}", "v".repeat(MEMORY / 10));
            let objects = vec![Object::Free(new.into()), Object::Free("xs4_33".into())];
            next.add_soup(
                Lived {
                    seed,
                    lifespan: 0,
                    period: 1,
                },
                objects,
            );
            total.append(next);
        }
        let census = total.census();
        assert_eq!((census.len(), total.unlisted), (11, 90));
        assert_eq!((census[0].1.count, census[0].1.first.seed), (100, 0));
    }
}
