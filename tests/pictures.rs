//! Pictures, frames and crops from `run`. Pictures are decoded and read cell by cell.

use std::fs::{self, File};
use std::io::BufReader;

use crate::support::*;

/// The legend in the manual, with a letter for each colour.
const LEGEND: [(char, [u8; 3]); 7] = [
    ('.', [0xFF, 0xFF, 0xFF]),
    ('O', [0x00, 0x00, 0x00]),
    ('g', [0x2D, 0xB8, 0x4B]),
    ('p', [0xFF, 0xA0, 0xE0]),
    ('r', [0xA8, 0x10, 0x10]),
    ('b', [0x20, 0x60, 0xF0]),
    ('+', [0xD8, 0xD8, 0xD8]),
];

/// A letter for each pixel.
struct Picture(Vec<Vec<char>>);

impl Picture {
    fn new(pixels: &[u8], palette: &[u8], width: usize) -> Self {
        let letter = |&index: &u8| {
            let colour = &palette[usize::from(index) * 3..][..3];
            LEGEND.iter().find(|entry| entry.1 == colour).unwrap().0
        };
        Self(
            pixels
                .chunks(width)
                .map(|line| line.iter().map(letter).collect())
                .collect(),
        )
    }

    fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }

    /// A letter for each cell, once it is checked that the cell has one colour.
    fn cells(&self, scale: usize) -> String {
        let mut text = String::new();
        for band in self.0.chunks(scale) {
            for left in (0..self.size().0).step_by(scale) {
                let letter = band[scale / 2][left + scale / 2];
                let mut pixels = band.iter().flat_map(|line| &line[left..left + scale]);
                assert!(pixels.all(|&pixel| pixel == letter || pixel == '+'));
                text.push(letter);
            }
            text.push('\n');
        }
        text
    }
}

fn png(folder: &Folder, arguments: &str) -> Picture {
    folder.output(&format!("run {arguments} -o out.png"));
    let file = BufReader::new(File::open(folder.path("out.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width;
    Picture::new(
        &pixels,
        reader.info().palette.as_ref().unwrap(),
        width as usize,
    )
}

/// The frames as the file has them.
fn gif_patches(arguments: &str) -> Vec<gif::Frame<'static>> {
    let folder = Folder::new();
    folder.output(&format!("run {arguments} -o out.gif"));
    let decoder = gif::Decoder::new(File::open(folder.path("out.gif")).unwrap()).unwrap();
    decoder.into_iter().map(Result::unwrap).collect()
}

/// The frames as a viewer shows them, each laid over those before.
fn gif(folder: &Folder, arguments: &str) -> Vec<Picture> {
    folder.output(&format!("run {arguments} -o out.gif"));
    let mut decoder = gif::Decoder::new(File::open(folder.path("out.gif")).unwrap()).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let width = usize::from(decoder.width());
    let mut screen = vec![u8::MAX; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        lay_over(&mut screen, width, frame);
        frames.push(Picture::new(&screen, &palette, width));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

fn cells(folder: &Folder, arguments: &str) -> String {
    folder.output(&format!("run {arguments} --format cells"))
}

const SOUP: &str = "--random 0.4 --seed 3 --size 13x21";

/// Draws a GIF's frame on the picture so far, as a viewer does.
fn lay_over(screen: &mut [u8], width: usize, frame: &gif::Frame) {
    assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
    for (y, line) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
        for (x, &pixel) in (usize::from(frame.left)..).zip(line) {
            if Some(pixel) != frame.transparent {
                screen[y * width..][..width][x] = pixel;
            }
        }
    }
}

#[test]
fn a_png_is_the_last_generation_at_exactly_its_scale() {
    let folder = Folder::new();
    for scale in [1, 2, 7, 8, 25] {
        let picture = png(&folder, &format!("{SOUP} -g 5 --scale {scale}"));
        assert_eq!(picture.size(), (21 * scale, 13 * scale));
        assert_eq!(
            picture.cells(scale),
            cells(&folder, &format!("{SOUP} -g 5"))
        );
        assert_eq!(picture.0[0].contains(&'+'), scale >= 8, "the grid");
    }
}

#[test]
fn with_no_scale_a_picture_suits_a_slide() {
    for (size, pixels) in [
        ("100x100", (900, 900)),
        ("1x100", (1600, 16)),
        ("3x4", (1200, 900)),
    ] {
        let picture = png(&Folder::new(), &format!("--random 1 --size {size} -g 0"));
        assert_eq!(picture.size(), pixels);
    }
}

#[test]
fn a_gif_has_a_frame_for_each_generation_asked_for() {
    let folder = Folder::new();
    for (arguments, generations) in [
        ("-g 0", vec![0_u64]),
        ("-g 3", vec![0, 1, 2, 3]),
        ("-g 11 --every 4 --no-skip", vec![0, 4, 8]),
        (
            "-g 18446744073709551615 --every 18446744073709551615",
            vec![0, u64::MAX],
        ),
    ] {
        let frames = gif(&folder, &format!("{SOUP} {arguments} --scale 9"));
        let drawn: Vec<_> = frames.iter().map(|frame| frame.cells(9)).collect();
        let expected = generations
            .iter()
            .map(|g| cells(&folder, &format!("{SOUP} -g {g}")));
        assert_eq!(drawn, expected.collect::<Vec<_>>(), "{arguments}");
    }
}

#[test]
fn a_long_gif_is_right_where_one_batch_of_frames_meets_the_next() {
    let folder = Folder::new();
    let source = "--pattern r-pentomino --size 40x40 --edges wrap";
    let frames = gif(&folder, &format!("{source} -g 130 --scale 1"));
    assert_eq!(frames.len(), 131);
    for generation in [63, 64, 65, 127, 128, 130] {
        let expected = cells(&folder, &format!("{source} -g {generation}"));
        assert_eq!(frames[generation].cells(1), expected, "{generation}");
    }
}

#[test]
fn each_frame_of_a_gif_shows_the_pixels_of_its_png() {
    let folder = Folder::new();
    for source in [
        &format!("{SOUP} --scale 8 --explain"),
        &format!("{SOUP} --scale 3 --edges wrap"),
        "--random 0.3 --seed 2 --size 4x5 --scale 11",
        "--pattern block --scale 1",
    ] {
        for (generation, frame) in gif(&folder, &format!("{source} -g 9")).iter().enumerate() {
            let still = png(&folder, &format!("{source} -g {generation}"));
            assert!(frame.0 == still.0, "{source} -g {generation}");
        }
    }
}

#[test]
fn a_gif_holds_only_what_changed() {
    let last = |pattern| {
        let mut frames = gif_patches(&format!("--pattern {pattern} --size 9x9 --scale 2"));
        let frame = frames.pop().unwrap();
        let is_drawn = |&&pixel: &&u8| Some(pixel) != frame.transparent;
        let drawn = frame.buffer.iter().filter(is_drawn).count();
        (frame.left, frame.top, frame.width, frame.height, drawn)
    };
    assert_eq!(last("blinker"), (6, 6, 6, 6, 16));
    assert_eq!(last("block"), (0, 0, 1, 1, 0));
}

#[test]
fn the_delay_is_rounded_to_hundredths_of_a_second() {
    for (flags, hundredths) in [
        ("", 15),
        ("--explain", 100),
        ("--explain --delay 20", 2),
        ("--delay 67", 7),
        ("--delay 655350", 65535),
    ] {
        let frames = gif_patches(&format!("board.txt --scale 1 {flags}"));
        let delays: Vec<_> = frames.iter().map(|frame| frame.delay).collect();
        assert_eq!(delays, [hundredths; 2], "{flags}");
    }
}

#[test]
fn explain_colours_each_cell_by_its_rule() {
    let expected = "......\n......\n.rp...\npgg...\n.bgp..\n..pO..\n......\n";
    let folder = Folder::new();
    let arguments = "board.txt -g 0 --explain --scale 10";
    assert_eq!(png(&folder, arguments).cells(10), expected);
    assert_eq!(gif(&folder, arguments)[0].cells(10), expected);
}

#[test]
fn explain_agrees_with_the_game_under_other_rules() {
    let folder = Folder::new();
    for rule in ["B3/S23", "B2/S", "B36/S135", "B3678/S34678", "B1/S08"] {
        let source = format!("{SOUP} --edges wrap --rule {rule}");
        let picture = png(&folder, &format!("{source} -g 0 --explain --scale 1"));
        let game = folder.life(&source, "explain\n").stdout;
        let numbered = |line: &str| {
            line.replace('.', " ")
                .replace('O', "1")
                .replace('g', "2")
                .replace('p', "3")
                .replace(['r', 'b'], "4")
        };
        let frame: String = picture
            .cells(1)
            .lines()
            .map(|line| format!("|{}|\n", numbered(line)))
            .collect();
        assert!(game.contains(&frame), "{rule}:\n{frame}\n{game}");
    }
}

const GLIDER: &str = "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";

#[test]
fn a_crop_is_the_box_round_the_live_cells() {
    let folder = Folder::new();
    folder.write("glider.rle", GLIDER);
    let run = folder.life("run glider.rle -g 8 --crop --edges wrap --format rle", "");
    assert_eq!((&*run.stdout, &*run.stderr), (GLIDER, ""));
    assert_eq!(
        folder.output("run board.txt -g 0 --crop"),
        "4 3\n1 0 0\n1 1 0\n1 1 0\n0 0 1\n"
    );
    let run = folder.life("run board.txt -g 0 --crop --format cells", "");
    assert_eq!((&*run.stdout, &*run.stderr), ("O..\nOO.\nOO.\n..O\n", ""));
    assert_eq!(
        png(&folder, "board.txt -g 0 --crop --scale 3").cells(3),
        run.stdout
    );
}

#[test]
fn a_cropped_gif_has_one_box_for_all_its_frames() {
    let folder = Folder::new();
    folder.write("glider.rle", GLIDER);
    let frames = gif(&folder, "glider.rle -g 4 --every 4 --crop --scale 2");
    assert_eq!(frames[0].cells(2), ".O..\n..O.\nOOO.\n....\n");
    assert_eq!(frames[1].cells(2), "....\n..O.\n...O\n.OOO\n");
}

#[test]
fn an_explained_crop_has_room_for_the_births() {
    let picture = png(
        &Folder::new(),
        "--pattern blinker -g 0 --crop --explain --scale 1",
    );
    assert_eq!(picture.cells(1), ".p.\nOrO\n.p.\n");
}

#[test]
#[ignore = "needs bgolly, from Golly"]
fn golly_opens_a_crop_and_a_commented_save() {
    let folder = Folder::new();
    let source = "--pattern gosper-glider-gun --size 100x100 --rule B38/S23";
    folder.output(&format!("run {source} -g 3 --crop -o crop.rle"));
    let rle = folder.output(&format!("run {source} -g 3 --format rle"));
    folder.write(
        "g.saved.rle",
        rle.replacen('\n', "\n#N My title\n#C more\n", 1) + "the end\n",
    );
    folder.life("g.saved.rle", "n\n");
    for (file, generation) in [("crop.rle", 20), ("g.saved.rle", 23)] {
        let arguments = format!("-q -q -m {generation} -o golly.rle {file}");
        assert_eq!(
            finish(&mut folder.command("bgolly", &arguments), "").status,
            Some(0)
        );
        assert_eq!(
            folder.read("golly.rle").replace(":P100,100", ""),
            folder.output("run crop.rle -g 20 --crop --format rle")
        );
    }
}

#[test]
fn every_writes_frames_with_captions() {
    let folder = Folder::new();
    let frames = "_____\n|   |\n|***|\n|   |\n_____\nGeneration 0, population 3\n\n\
                  _____\n| * |\n| * |\n| * |\n_____\nGeneration 3, population 3\n";
    let command = "run --pattern blinker -g 5 --every 3 --crop";
    assert_eq!(folder.output(command), frames);
    folder.output(&format!("{command} -o key.txt"));
    assert_eq!(folder.read("key.txt"), frames);
    assert!(
        folder
            .output(&format!("{command} --lang pt"))
            .ends_with("\nGeração 3, população 3\n")
    );
    assert_eq!(
        folder.output("run board.txt --every 1 --format board"),
        format!("{EXAMPLE}\n{EXAMPLE_STEPPED}")
    );
}

#[test]
fn a_misleading_name_gets_the_board_file_and_a_warning() {
    let folder = Folder::new();
    for name in ["a.pdf", "a.DOCX", "a.jpg", "a.svg", "a.mp4"] {
        let run = folder.life(&format!("run board.txt -o {name}"), "");
        assert_eq!(
            (run.status, &*folder.read(name)),
            (Some(0), EXAMPLE_STEPPED)
        );
        assert!(run.stderr.contains("use .png or .gif"), "{run:?}");
    }
    assert_eq!(folder.life("run board.txt -o a.dat", "").stderr, "");
}

#[test]
fn the_manuals_gun_loops_with_no_jump() {
    let folder = Folder::new();
    let manual = fs::read_to_string(repository().join("docs/pictures.md")).unwrap();
    let recipe = manual.lines().filter(|line| line.contains(" gun."));
    let commands: Vec<_> = recipe
        .filter_map(|line| line.strip_prefix("life "))
        .collect();
    let [start, animate] = commands[..] else {
        panic!("{commands:?}")
    };
    folder.output(start);
    let arguments = animate
        .strip_prefix("run ")
        .unwrap()
        .strip_suffix(" -o gun.gif");
    let frames = gif(&folder, &format!("{} --scale 1", arguments.unwrap()));
    let next = png(&folder, &format!("gun.txt -g {} --scale 1", frames.len()));
    assert_eq!(next.cells(1), frames[0].cells(1));
}

#[test]
fn what_cannot_be_written_is_refused_and_touches_no_file() {
    const FOREVER: &str = "--no-skip -g 1000000000000000";
    let folder = Folder::new();
    for (arguments, status, message) in [
        ("--scale 4", 2, "--scale is for pictures"),
        ("--explain -o a.txt", 2, "--explain is for pictures"),
        ("--every 2 -o a.png", 2, "this kind of file holds one"),
        ("--every 2 -o a.rle", 2, "this kind of file holds one"),
        ("--delay 50 -o a.png", 2, "--delay is for animations"),
        ("--delay 19 -o a.gif", 2, "from 20 to 655350"),
        ("--delay 655351 -o a.gif", 2, "from 20 to 655350"),
        ("--every 0", 2, "1 or more"),
        ("--scale 0 -o a.png", 2, "1 or more"),
        ("--scale 4 -o a.jpg", 2, "FILE.png or FILE.gif"),
        ("--explain -o a.pdf", 2, "FILE.png or FILE.gif"),
        ("--every 1 -o board.txt", 2, "the game would be lost"),
        (
            "-g 9 --rule B/S --crop -o a.rle",
            1,
            "empty at generation 9",
        ),
        (
            &format!("{FOREVER} --scale 1171 -o a.png"),
            1,
            "use --scale 1170 or less",
        ),
        (
            "--scale 4294967295 --crop -o a.gif",
            1,
            "the limit is 8192 a side",
        ),
        (&format!("{FOREVER} -o a.gif"), 1, "limit of 1000000 frames"),
        (
            &format!("{FOREVER} --every 1 -o a.txt"),
            1,
            "limit of 1000000 frames",
        ),
        (
            &format!("{FOREVER} --every 1 --crop"),
            1,
            "limit of 1000000 frames",
        ),
        ("-g 99999 -o a.gif", 1, "would have 100000 frames"),
        (
            &format!("{FOREVER} -o no/a.png"),
            1,
            "no/a.png: cannot save",
        ),
    ] {
        let run = folder.life(&format!("run board.txt {arguments}"), "");
        assert_eq!(
            (run.status, &*run.stdout),
            (Some(status), ""),
            "{arguments}"
        );
        assert!(run.stderr.contains(message), "{arguments}: {run:?}");
    }
    let run = folder.life("run - -o a.png", "0 5\n");
    assert!(run.status == Some(1) && run.stderr.contains("0x5 board has no cells"));
    assert_eq!(folder.names(), ["board.txt"]);
    assert_eq!(folder.read("board.txt"), EXAMPLE);
}

#[test]
fn a_surprising_result_is_written_with_a_warning() {
    let folder = Folder::new();
    for (arguments, file, warning) in [
        ("--pattern diehard -g 130", "a.png", "the picture is blank"),
        ("--random 0 --seed 1", "a.gif", "the picture is blank"),
        ("board.txt --every 5", "a.txt", "only the first frame"),
        ("board.txt --format rle", "b.png", "--format made it text"),
        (
            "--pattern glider -g 32 --crop",
            "a.rle",
            "may cut a pattern",
        ),
        (
            "board.txt --rule B36/S23 --crop",
            "a.cells",
            "loses the rule (B36/S23);",
        ),
    ] {
        let run = folder.life(&format!("run {arguments} -o {file}"), "");
        assert!(
            run.status == Some(0) && run.stderr.contains(warning),
            "{arguments}: {run:?}"
        );
        assert!(!fs::read(folder.path(file)).unwrap().is_empty());
    }
}

#[cfg(unix)]
mod streaming {
    use super::*;
    use crate::support::pty::Pty;

    #[test]
    fn endless_frames_reach_their_reader_and_end_with_it() {
        let run = Folder::new().shell(
            "set -o pipefail; life run board.txt -g 18446744073709551615 --every 1 | head -21",
        );
        assert_eq!((run.status, &*run.stderr), (Some(0), ""));
        assert!(run.stdout.ends_with("Generation 1, population 6\n"));
    }

    #[test]
    fn a_picture_goes_down_a_pipe_but_not_to_a_terminal() {
        let folder = Folder::new();
        let run = folder
            .shell("life run board.txt -o a.gif && life run board.txt --format gif | cmp - a.gif");
        assert_eq!(run.status, Some(0), "{run:?}");
        let mut pty = Pty::life(&folder, "run board.txt --format png");
        pty.wait_for("cannot be printed on a terminal");
        assert_eq!(pty.finish(), 1);
    }

    #[test]
    fn a_signal_half_way_leaves_the_old_file_and_no_other() {
        for signal in ["INT", "TERM"] {
            let folder = Folder::new();
            folder.write("old.gif", "old");
            let slow = "run board.txt --no-skip -g 1000000000000 --every 1000000000 -o old.gif";
            let mut pty = Pty::life(&folder, slow);
            pty.wait_for(" generations computed");
            pty.signal(signal);
            assert_ne!(pty.finish(), 0);
            assert_eq!(folder.names(), ["board.txt", "old.gif"]);
            assert_eq!(folder.read("old.gif"), "old");
        }
    }
}
