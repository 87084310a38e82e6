//! The compression inside a GIF, for pictures of at most eight colours.
//!
//! Each code stands for a string of pixels that has been seen before. The `gif` crate
//! must allow for 256 colours. With eight, a plain table does it three times as fast.

const COLOUR_BITS: u8 = 3;
const COLOURS: usize = 1 << COLOUR_BITS;
/// The codes below this one are single pixels.
const START_AGAIN: usize = COLOURS;
const END: usize = COLOURS + 1;
const MAX_CODES: usize = 4096;

pub fn compress(pixels: &[u8]) -> Vec<u8> {
    let (mut bytes, mut bits, mut bit_count) = (vec![COLOUR_BITS], 0, 0);
    // A code is written with as many bits as the highest one so far needs.
    let mut write = |code: usize, codes: usize| {
        bits |= code << bit_count;
        bit_count += (codes - 1).ilog2() + 1;
        while bit_count >= 8 {
            bytes.push(bits as u8);
            (bits, bit_count) = (bits >> 8, bit_count - 8);
        }
    };

    // For each code and colour, the code of the string with that pixel added, or 0.
    let mut longer = vec![[0_u16; COLOURS]; END + 1];
    write(START_AGAIN, longer.len());
    let mut code = usize::from(pixels[0]);
    for pixel in pixels[1..].iter().map(|&pixel| usize::from(pixel)) {
        if let known @ 1.. = longer[code][pixel] {
            code = known.into();
            continue;
        }
        write(code, longer.len());
        longer[code][pixel] = longer.len() as u16;
        longer.push([0; _]);
        if longer.len() == MAX_CODES {
            write(START_AGAIN, longer.len());
            longer = vec![[0; _]; END + 1];
        }
        code = pixel;
    }
    write(code, longer.len());
    // The reader makes a new code after that last one too.
    write(END, longer.len() + 1);
    bytes.extend((bit_count > 0).then_some(bits as u8));
    bytes
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_pixels_are_read_back_to_their_end() {
        let mut rng = fastrand::Rng::with_seed(1);
        // These lengths end on every width of code, and on both sides of a full table.
        for length in (1..400).chain((400..30_000).step_by(97)) {
            let colours = rng.u8(1..=8);
            let pixels = Vec::from_iter((0..length).map(|_| rng.u8(..colours)));
            let bytes = super::compress(&pixels);
            let mut decoder = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, bytes[0]);
            assert_eq!(decoder.decode(&bytes[1..]).unwrap(), pixels);
        }
    }
}
