//! The s/n game, through pipes.

use crate::support::*;

#[test]
fn a_game_is_saved_and_resumed_and_saves_back() {
    let folder = Folder::new();
    let first = folder.life("board.txt", "s\nn\n");
    assert_eq!((first.status, first.stderr.as_str()), (Some(0), ""));
    assert!(
        first
            .stdout
            .starts_with("________\n|      |\n|      |\n| *    |\n| **   |\n| **   |\n|   *  |\n")
    );
    assert!(
        first
            .stdout
            .ends_with("\nSaved to board.saved.txt. Resume with: life board.saved.txt\n")
    );
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);

    folder.life("board.saved.txt", "s\nn\n");
    assert_eq!(folder.names(), ["board.saved.txt", "board.txt"]);
    assert_eq!(
        folder.read("board.saved.txt"),
        folder.output("run board.txt -g 2")
    );
    assert_eq!(folder.read("board.txt"), EXAMPLE);
}

#[test]
fn with_no_source_it_plays_the_gun_and_the_end_of_input_saves() {
    let folder = Folder::new();
    assert!(
        folder
            .life("", "s 30")
            .stdout
            .contains("Generation 30, population 41\n")
    );
    assert!(
        folder
            .read("gosper-glider-gun.saved.txt")
            .starts_with("19 38\n")
    );
}

#[test]
fn a_name_that_is_taken_is_never_replaced() {
    let folder = Folder::new();
    folder.write("board.saved.txt", "mine");
    folder.output("board.txt");
    folder.output("board.txt");
    folder.life("board.saved-2.txt", "s\n");
    assert_eq!(folder.read("board.saved.txt"), "mine");
    assert_eq!(folder.read("board.saved-2.txt"), EXAMPLE_STEPPED);
    assert_eq!(folder.read("board.saved-3.txt"), EXAMPLE);
}

#[test]
fn a_game_with_a_rule_or_wrapped_edges_is_saved_as_rle() {
    let folder = Folder::new();
    folder.output("board.txt");
    folder.life("board.saved.txt --rule B36/S23 --edges wrap", "s 5\n");
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE);
    let info = folder.output("info board.saved.rle");
    assert!(
        info.starts_with("size: 7x6\nrule: B36/S23\nedges: wrap\ngeneration: 5\n"),
        "{info}"
    );
}

#[test]
fn a_lossy_save_warns_and_its_resume_command_makes_up_for_it() {
    let game = Folder::new().life("board.txt --edges wrap -o out.CELLS", "n\n");
    assert!(
        game.stderr
            .contains("loses the size (7x6) and the edges (wrap)")
    );
    assert!(
        game.stdout
            .ends_with("life out.CELLS --size 7x6 --edges wrap\n")
    );
}

#[test]
fn a_failed_save_asks_for_another_path_until_one_works() {
    let folder = Folder::new();
    let game = folder.life(
        "board.txt -o missing/out.txt",
        "s\r\nn\r\nboard.txt\r\nmy game.txt\r\n",
    );
    assert_eq!(game.status, Some(0));
    assert!(
        game.stderr.starts_with("missing/out.txt: cannot save: "),
        "{game:?}"
    );
    assert!(
        game.stderr
            .contains("board.txt: cannot save: it already exists")
    );
    assert_eq!(folder.read("my game.txt"), EXAMPLE_STEPPED);
    assert_eq!(folder.read("board.txt"), EXAMPLE);
}

#[test]
fn a_failed_save_with_no_more_input_prints_the_board() {
    for input in ["s\n", "s\nn\n", "s\nn\nmissing/too.txt"] {
        let game = Folder::new().life("board.txt -o missing/out.txt", input);
        assert_eq!(game.status, Some(1));
        assert!(
            game.stdout.ends_with(&format!("\n{EXAMPLE_STEPPED}")),
            "{game:?}"
        );
    }
}

#[test]
fn a_huge_step_jumps_over_the_cycle() {
    let game = Folder::new().life("--pattern blinker", "s 1000000000000000001\n");
    assert!(
        game.stdout
            .contains("|  *  |\n|     |\n_______\nGeneration 1000000000000000001,")
    );
}
