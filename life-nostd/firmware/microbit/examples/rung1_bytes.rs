//! Rung 1: Life as it is written in C, with a byte for each cell and two boards.
//!
//! `s` steps. Any other key prints the board again.

#![no_std]
#![no_main]

use core::fmt::Write;

use life_firmware::Polled;

const SIDE: usize = 100;
type Cells = [[u8; SIDE]; SIDE];

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BOARD: Cells = [[0; SIDE]; SIDE];
    static mut NEXT: Cells = [[0; SIDE]; SIDE];

    life_firmware::start();
    let mut port = Polled::default();
    for (row, col) in [(94, 11), (94, 12), (95, 10), (95, 11), (96, 11)] {
        BOARD[row][col] = 1;
    }
    loop {
        let _ = print(&mut port, BOARD);
        if port.read() == b's' {
            step(BOARD, NEXT);
            BOARD.copy_from_slice(NEXT);
        }
    }
}

fn step(board: &Cells, next: &mut Cells) {
    for row in 0..SIDE {
        for col in 0..SIDE {
            // The 3×3 block round the cell, cut short at the edges.
            let mut block = 0;
            for line in &board[row.saturating_sub(1)..SIDE.min(row + 2)] {
                for cell in &line[col.saturating_sub(1)..SIDE.min(col + 2)] {
                    block += cell;
                }
            }
            let neighbours = block - board[row][col];
            let lives = neighbours == 3 || (neighbours == 2 && board[row][col] == 1);
            next[row][col] = u8::from(lives);
        }
    }
}

fn print(port: &mut Polled, board: &Cells) -> core::fmt::Result {
    let border = |port: &mut Polled| (0..SIDE + 2).try_for_each(|_| port.write_char('_'));
    border(port)?;
    for line in board {
        port.write_str("\n|")?;
        for &cell in line {
            port.write_char(if cell == 1 { '*' } else { ' ' })?;
        }
        port.write_char('|')?;
    }
    port.write_char('\n')?;
    border(port)?;
    port.write_str("\nPress s.\n")
}
