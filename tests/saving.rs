//! Saving and printing when the system is against it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::*;

#[test]
fn an_existing_file_keeps_its_permissions_and_its_symlink() {
    let folder = Folder::new();
    fs::create_dir(folder.path("sub")).unwrap();
    folder.write("sub/real.txt", "old");
    fs::set_permissions(folder.path("sub/real.txt"), Permissions::from_mode(0o604)).unwrap();
    symlink("real.txt", folder.path("sub/link.txt")).unwrap();
    symlink("sub/new.txt", folder.path("dangling.txt")).unwrap();

    for (link, target) in [
        ("sub/link.txt", "sub/real.txt"),
        ("dangling.txt", "sub/new.txt"),
    ] {
        folder.output(&format!("run board.txt -o {link}"));
        assert!(folder.path(link).is_symlink());
        assert_eq!(folder.read(target), EXAMPLE_STEPPED);
    }
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(
        (mode("sub/real.txt"), mode("sub/new.txt")),
        (0o604, mode("board.txt"))
    );
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_litter() {
    let folder = Folder::new();
    let run =
        folder.shell("trap '' XFSZ; ulimit -f 4; life run --random 0.5 --seed 1 -o board.txt");
    assert!(
        run.status == Some(1) && run.stderr.starts_with("board.txt: cannot save: "),
        "{run:?}"
    );
    assert_eq!(folder.read("board.txt"), EXAMPLE);
    assert_eq!(folder.names(), ["board.txt"]);
}

#[test]
fn a_kill_half_way_through_a_write_leaves_the_old_file() {
    let folder = Folder::new();
    let run = folder.shell("ulimit -c 0 -f 4; life run --random 0.5 --seed 1 -o board.txt");
    assert!(!matches!(run.status, Some(0 | 1)), "{run:?}");
    assert_eq!(folder.read("board.txt"), EXAMPLE);
}

#[test]
fn a_stream_is_written_to_and_not_replaced() {
    let folder = Folder::new();
    folder.write("log", "before\n");
    folder.shell("life run board.txt -o /dev/stdout >> log");
    assert_eq!(folder.read("log"), format!("before\n{EXAMPLE_STEPPED}"));
    assert_eq!(
        folder.output("run board.txt -o /dev/stdout"),
        EXAMPLE_STEPPED
    );
}

#[test]
fn the_resume_command_works_whatever_the_file_is_called() {
    for name in ["it's a \"game\".txt", "-dash", "run", "red\x1b[31m\n$HOME"] {
        let folder = Folder::new();
        let game = finish(
            folder
                .command(LIFE, "board.txt")
                .arg(format!("--output={name}")),
            "s\n",
        );
        assert!(!game.stdout.contains('\x1b'));
        let resumed = folder.shell(game.stdout.split("Resume with: ").nth(1).unwrap());
        assert!(resumed.stdout.contains("| * *  |"), "{name:?}: {resumed:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["run board.txt", "info board.txt", "patterns", "board.txt"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let folder = Folder::new();
        let output = folder
            .command(LIFE, arguments)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &*output.stderr),
            (Some(0), &[][..]),
            "{arguments}"
        );
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let run = Folder::new().shell("yes '# more' | life run -");
    assert_eq!(
        (run.status, &*run.stderr),
        (Some(1), "stdin: the file is larger than 16 MiB\n")
    );
}
