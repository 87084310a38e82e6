//! The tiny image, in QEMU.

use std::path::Path;

use crate::firmware::assert_shows;
use crate::support::qemu::{PROMPT, Qemu, TINY_PROMPT, image};
use crate::support::*;

const SAVES: usize = 0x3_F000;

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn it_loads_steps_saves_and_resumes() {
    let folder = Folder::new();
    let mut board = Qemu::ready(&image("tiny"), TINY_PROMPT);
    assert!(board.reset().contains("|***  |"));
    folder.output("run --random 0.4 --seed 3 -g 0 -o soup.txt");
    assert_shows(
        &board.paste(&folder.read("soup.txt")),
        &folder,
        "soup.txt -g 0",
    );
    board.send("x\x7FS\r\n");
    assert_shows(&board.read_until(TINY_PROMPT), &folder, "soup.txt");
    assert!(board.ask("n").contains("\nSaved"));
    board.ask("s");
    assert_shows(&board.reset(), &folder, "soup.txt");
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_load_asks_about_an_unsaved_game_and_a_bad_paste_leaves_the_saved_one() {
    let folder = Folder::new();
    let mut board = Qemu::ready(&image("tiny"), TINY_PROMPT);
    board.paste(EXAMPLE);
    board.ask("n");
    let reply = board.paste("2 2\r\n0 7\r\ns\r\nn\r\n");
    assert!(
        reply.contains("\nerror: paste:2:3: ") && !reply.contains("Saved"),
        "{reply}"
    );
    assert_shows(&reply, &folder, "board.txt -g 0");
    board.ask(" s ");
    for way_out in ["\r", "n\r", "yes\r\x03", "y\roops\x04"] {
        board.send(format!("load\r{way_out}"));
        let reply = board.read_until(TINY_PROMPT);
        assert!(reply.contains("\nThis game is not saved"), "{reply}");
        assert_shows(&reply, &folder, "board.txt -g 1");
    }
    for line in ["nº", "s 1", "load         x"] {
        assert!(board.ask(line).contains("Unknown command."), "{line}");
    }
    let reply = board.ask("load\ryes\r1 1\r7\rend");
    assert!(reply.contains("\nBack to the saved game"), "{reply}");
    assert_shows(&reply, &folder, "board.txt -g 0");
    assert_shows(&board.reset(), &folder, "board.txt -g 0");
}

/// Boots another image on the same save slots.
fn move_saves(mut from: Qemu, image: &Path, prompt: &'static str) -> Qemu {
    let slots = from.peek(SAVES, 4096);
    from.folder.write("slots", slots);
    let file = from.folder.path("slots");
    let loader = format!(
        "-device loader,file={},addr={SAVES},force-raw=on",
        file.display()
    );
    Qemu::boot(image, prompt, &loader)
}

/// `smaller` is a tiny image with a lower limit.
pub fn assert_asks_before_it_replaces_a_larger_save(smaller: &Path) {
    let mut usual = Qemu::ready(&image("tiny"), TINY_PROMPT);
    usual.paste(&format!("1 100\n{}", "1".repeat(100)));
    usual.ask("n");

    let mut board = move_saves(usual, smaller, TINY_PROMPT);
    let notice = "\nThe saved game is too large";
    assert!(board.read_until(TINY_PROMPT).contains(notice));
    let slots = board.peek(SAVES, 4096);
    assert!(board.ask("n\r").contains("\nCancelled."));
    assert!(board.peek(SAVES, 4096) == slots);
    for lines in ["n\ryes", "n"] {
        assert!(board.ask(lines).contains("\nSaved"));
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn it_shares_saves_with_the_full_image_in_both_directions() {
    let folder = Folder::new();
    let mut full = Qemu::firmware();
    folder
        .output("run --random 0.4 --seed 4 --size 9x99 --rule B36/S23 --edges wrap -g 7 -o a.rle");
    full.paste(&folder.read("a.rle"));
    full.ask("n");

    let mut tiny = move_saves(full, &image("tiny"), TINY_PROMPT);
    assert_shows(&tiny.read_until(TINY_PROMPT), &folder, "a.rle -g 0");
    tiny.ask("s");
    tiny.ask("n");

    let mut full = move_saves(tiny, &image(""), PROMPT);
    full.read_until(PROMPT);
    assert!(
        full.ask("dump rle")
            .contains(&folder.output("run a.rle --format rle"))
    );
}
