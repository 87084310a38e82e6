//! What decides a cell's future: the rule, and what lies beyond the edges.

/// What a cell on the edge of the board has for neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Edges {
    /// Cells outside the board are dead.
    #[default]
    Dead,
    /// Each edge touches the opposite one, so the board is a torus.
    Wrap,
}

/// The numbers of live neighbours with which a cell is born, and survives.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rule {
    // Bit n is set where n neighbours do *not* act as in Conway's rule. A new
    // board is then all zeros, and a `static` one needs no image in flash.
    birth_changes: u16,
    survival_changes: u16,
}

const CONWAY_BIRTH: u16 = 1 << 3;
const CONWAY_SURVIVAL: u16 = 1 << 2 | 1 << 3;

impl Rule {
    /// B3/S23.
    pub const CONWAY: Self = Self {
        birth_changes: 0,
        survival_changes: 0,
    };

    /// Whether a cell with this many live neighbours is alive a generation later.
    pub const fn next(self, alive: bool, neighbours: u8) -> bool {
        let counts = if alive { self.survival() } else { self.birth() };
        neighbours <= 8 && counts >> neighbours & 1 == 1
    }

    /// Bit n of each mask stands for n neighbours, from 0 to 8. A higher bit is refused,
    /// and so is birth with 0: it would bring the dead cells beyond the edge to life.
    ///
    /// ```
    /// # use life_nostd::Rule;
    /// let high_life = Rule::new(1 << 3 | 1 << 6, Rule::CONWAY.survival()).unwrap();
    /// assert_eq!(high_life.to_string(), "B36/S23");
    /// assert_eq!(high_life.birth(), 0b100_1000);
    /// ```
    pub const fn new(birth: u16, survival: u16) -> Option<Self> {
        if birth & 1 == 1 || (birth | survival) >> 9 != 0 {
            return None;
        }
        Some(Self {
            birth_changes: birth ^ CONWAY_BIRTH,
            survival_changes: survival ^ CONWAY_SURVIVAL,
        })
    }

    /// The counts with which a dead cell is born, as [`new`](Self::new) takes them.
    pub const fn birth(self) -> u16 {
        self.birth_changes ^ CONWAY_BIRTH
    }

    /// The counts with which a live cell survives, as [`new`](Self::new) takes them.
    pub const fn survival(self) -> u16 {
        self.survival_changes ^ CONWAY_SURVIVAL
    }
}
