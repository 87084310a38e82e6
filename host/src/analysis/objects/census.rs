//! Lists the objects on settled boards, and remembers the regions that it has seen.

use life_nostd::Board;
use rustc_hash::FxHashMap;

use super::islands::Islands;
use super::regions::{Packed, Regions, unpack};
use super::{Cell, Object, partition};
use crate::analysis::cpu::Step;

/// About how many bytes of regions to remember, before starting afresh.
const MEMORY: usize = 2 << 20;

pub struct Census {
    regions: Regions,
    known: Known,
}

impl Census {
    /// For boards with the size, rule and edges of this one.
    pub fn new(like: &Board, step: Step) -> Self {
        let mut empty = like.clone();
        empty.clear();
        Self {
            regions: Regions::new(like.size(), like.edges()),
            known: Known {
                empty,
                step,
                objects: FxHashMap::default(),
                bytes: 0,
            },
        }
    }

    /// The objects of a board that is in a cycle of this period.
    pub fn take(&mut self, settled: &Board, period: u64) -> Vec<Object> {
        let Self { regions, known } = self;
        let mut found = Vec::with_capacity(32);
        regions.each(settled, period, known.step, |region| {
            match known.objects.get(region) {
                Some(objects) => found.extend_from_slice(objects),
                None => found.extend_from_slice(known.learn(region)),
            }
        });
        found
    }
}

struct Known {
    empty: Board,
    step: Step,
    objects: FxHashMap<Vec<Packed>, Vec<Object>>,
    bytes: usize,
}

impl Known {
    #[cold]
    fn learn(&mut self, region: &[Packed]) -> &[Object] {
        if self.bytes > MEMORY {
            self.objects.clear();
            self.bytes = 0;
        }
        let objects = self.take_apart(region);
        self.bytes += 100 + 3 * region.len() + 64 * objects.len();
        self.objects.entry(region.into()).or_insert(objects)
    }

    fn take_apart(&self, region: &[Packed]) -> Vec<Object> {
        let board = self.board_of(region.iter().copied().map(unpack));
        let islands = Islands::of(&board, self.step);
        let partitions = partition::finest(&islands, board.rule());

        let mut named = FxHashMap::default();
        let mut name = |group: Vec<usize>| {
            let object = named.entry(group).or_insert_with_key(|group| {
                let cells = group.iter().flat_map(|&island| &islands.cells[island]);
                Object::alone_on(&self.board_of(cells.copied()), self.step)
            });
            object.clone()
        };
        let readings = partitions.into_iter().map(|partition| {
            let mut objects: Vec<_> = partition.into_iter().map(&mut name).collect();
            objects.sort();
            objects
        });
        // A tie is broken by the codes, so that the way the board is turned does not matter.
        readings.min().unwrap_or_default()
    }

    fn board_of(&self, cells: impl Iterator<Item = Cell>) -> Board {
        let mut board = self.empty.clone();
        cells.for_each(|(row, col)| board.set(row, col, true));
        board
    }
}
