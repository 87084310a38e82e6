//! Settles how many rows and columns a picture has, or asks. There are four questions:
//!
//! 1. `ragged`: may the rows differ in length?
//! 2. `blank_lines`: is a blank line a row?
//! 3. `scale`: how wide is a cell?
//! 4. `size`: do the rows agree with the size line?

mod blank_lines;
mod ragged;
mod scale;
mod size;
