//! Draws boards in the many ways that programs do.

use fastrand::Rng;
use life_nostd::Board;

/// The dead cell and the live one. The last two pairs are in CP437.
const CELLS: [[&[u8]; 2]; 16] = [
    [b" ", b"*"],
    [b".", b"X"],
    [b"-", b"#"],
    [b"0", b"1"],
    [b"X", b"O"],
    [b"  ", b"[]"],
    [b". ", b"@ "],
    [b"0\t", b"1\t"],
    [b"   |", b" * |"],
    [b" ", b"\x1b[32mo\x1b[0m"],
    [b" ", "▉".as_bytes()],
    ["░░".as_bytes(), "██".as_bytes()],
    [b"  ", "🟩".as_bytes()],
    ["⬜".as_bytes(), "◼\u{FE0F}".as_bytes()],
    [b"\xB0", b"\xDB"],
    [b"  ", b"\xDB\xDB"],
];

#[derive(Clone, Copy, Debug)]
pub struct Artist {
    cells: [&'static [u8]; 2],
    side: &'static [u8],
    bar: &'static [u8],
    between_rows: &'static str,
    numbers_rows: bool,
    number_width: usize,
    pub prompt: &'static str,
}

impl Artist {
    pub const AS_ASSIGNED: Self = Self {
        cells: [b" ", b"*"],
        side: b"|",
        bar: b"_",
        between_rows: "",
        numbers_rows: false,
        number_width: 1,
        prompt: "Next (s/n)? ",
    };

    pub fn any(rng: &mut Rng) -> Self {
        let cells @ [dead, alive] = rng.choice(CELLS).unwrap();
        let borders = [
            [&b""[..], b""],
            [b"|", b"_"],
            [b"|", b""],
            [b"", b"="],
            [b"", dead],
            [dead, dead],
            [alive, alive],
        ];
        // With grid lines, a border of dead cells would be a ring of cells too many.
        let has_grid = dead.ends_with(b"|");
        let [side, bar] = rng
            .choice(&borders[..if has_grid { 4 } else { 7 }])
            .copied()
            .unwrap();
        let prompts = [
            "",
            "\n",
            "Next (s/n)? ",
            "More? [s/n]\n",
            "\x1b[H\x1b[2J",
            "Step # of 10:\n\n",
        ];
        Self {
            cells,
            side,
            bar,
            between_rows: rng.choice(["", "", "", "\n", "+-+-+\n"]).unwrap(),
            numbers_rows: rng.u8(..5) == 0,
            number_width: rng.usize(1..=2),
            prompt: rng.choice(prompts).unwrap(),
        }
    }

    pub fn is_bare(&self) -> bool {
        let is_blank = |text: &[u8]| text.iter().all(|&byte| byte == b' ');
        is_blank(self.cells[0]) && is_blank(self.side) && !self.numbers_rows
    }

    /// The same, inside the assignment's border.
    pub fn in_a_box(self) -> Self {
        Self {
            side: b"|",
            bar: b"_",
            ..self
        }
    }

    pub fn draw(&self, frames: &[Board]) -> Vec<u8> {
        let mut output = b"Game of Life\n".to_vec();
        for (index, frame) in frames.iter().enumerate() {
            output.extend(self.frame(frame));
            output.extend(self.prompt.replace('#', &index.to_string()).bytes());
        }
        output
    }

    pub fn frame(&self, frame: &Board) -> Vec<u8> {
        let (rows, cols) = (frame.size().rows(), frame.size().cols());
        let bar = match self.bar {
            [] => Vec::new(),
            bar => [self.side, &bar.repeat(cols), self.side, b"\n"].concat(),
        };
        let mut output = bar.clone();
        for row in 0..rows {
            if self.numbers_rows {
                output.extend(format!("{:1$} ", row + 1, self.number_width).bytes());
            }
            output.extend(self.side);
            output.extend((0..cols).flat_map(|col| self.cells[usize::from(frame.get(row, col))]));
            output.extend([self.side, b"\n", self.between_rows.as_bytes()].concat());
        }
        [output, bar].concat()
    }
}
