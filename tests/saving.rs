//! Saving and printing when the system is against it.

use std::fs::{self, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Stdio};

use crate::support::pty::Pty;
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
fn a_size_limit_is_an_ordinary_failed_save() {
    for command in [
        "life run $soup -o board.txt",
        "life run $soup -o board.txt --format png",
        "life run $soup -o board.txt --format gif",
        "life $soup -o board.txt",
        "life $soup",
    ] {
        let folder = Folder::new();
        let run = folder.shell(&format!(
            "soup='--random 0.5 --seed 1'; ulimit -f 1; {command}"
        ));
        assert_eq!(run.status, Some(1), "{command}: {run:?}");
        assert!(run.stderr.contains(".txt: cannot save: "), "{run:?}");
        assert_eq!(folder.read("board.txt"), EXAMPLE);
        assert_eq!(folder.names(), ["board.txt"]);
    }
    let run = Folder::new().shell("ulimit -f 1; life run --random 0.5 --seed 1 >out");
    assert!(run.status == Some(1) && run.stderr.starts_with("cannot write to stdout"));
}

/// Plays one step and saves, while some system calls fail as `strace -e inject=` says.
fn save_with_faults(folder: &Folder, arguments: &str, faults: &str) -> Finished {
    let mut strace = folder.command("strace", "-f -o /dev/null");
    strace.args(faults.split(' ').map(|fault| format!("--inject={fault}")));
    finish(strace.arg(LIFE).args(arguments.split(' ')), "s\nn\n")
}

const NO_EXCLUSIVE_RENAME: &str = "renameat2:error=EINVAL linkat:error=EPERM";

#[test]
#[ignore = "needs strace"]
fn a_save_does_without_what_the_file_system_lacks() {
    for faults in [
        "fsync:error=EOPNOTSUPP",
        "fsync:error=EINVAL",
        "fsync:error=ENOTTY",
        NO_EXCLUSIVE_RENAME,
        "renameat2:error=EOPNOTSUPP linkat:error=EOPNOTSUPP",
        "fchmod:error=EPERM",
        "fchmod:error=EOPNOTSUPP",
        &format!("{NO_EXCLUSIVE_RENAME} fsync,fchmod,fchown,flock:error=ENOSYS"),
    ] {
        let folder = Folder::new();
        folder.write("old.txt", "old");
        fs::set_permissions(folder.path("old.txt"), Permissions::from_mode(0o600)).unwrap();
        for (arguments, file) in [
            ("board.txt", "board.saved.txt"),
            ("board.txt", "board.saved-2.txt"),
            ("board.txt -o old.txt", "old.txt"),
            ("run board.txt -o new.txt", "new.txt"),
        ] {
            let game = save_with_faults(&folder, arguments, faults);
            assert_eq!(game.status, Some(0), "{faults}: {game:?}");
            assert_eq!(folder.read(file), EXAMPLE_STEPPED, "{faults}");
        }
        assert_eq!(folder.names().len(), 5, "{faults}");
        let permissions = folder.path("old.txt").metadata().unwrap().permissions();
        assert_eq!(permissions.mode() & 0o777, 0o600, "{faults}");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_real_error_is_a_failed_save_that_changes_no_file() {
    let new = "board.txt";
    let over = "board.txt -o board.txt";
    let no_rename = format!("{NO_EXCLUSIVE_RENAME} ?rename,?renameat:error=EIO");
    for (arguments, faults) in [
        (new, "fsync:error=EIO"),
        (over, "fsync:error=EIO"),
        (over, "fsync:error=EACCES"),
        (over, "fsync:error=ENOSPC"),
        (over, "fchmod:error=EIO"),
        (new, "renameat2:error=EIO"),
        (new, "renameat2:error=EINVAL linkat:error=EIO"),
        (new, &no_rename),
    ] {
        let folder = Folder::new();
        let game = save_with_faults(&folder, arguments, faults);
        assert_eq!(game.status, Some(1), "{faults}: {game:?}");
        assert!(game.stderr.contains(".txt: cannot save: "), "{game:?}");
        assert_eq!(folder.names(), ["board.txt"], "{faults}");
        assert_eq!(folder.read("board.txt"), EXAMPLE, "{faults}");
    }
}

#[test]
#[ignore = "needs strace"]
fn with_no_exclusive_rename_a_file_that_appears_late_is_still_not_replaced() {
    let folder = Folder::new();
    folder.write("board.saved.txt", "theirs");
    // The first look at the name finds nothing there.
    let faults = "--inject=statx:error=ENOENT:when=1 --inject=renameat2:error=EINVAL \
                  --inject=linkat:error=EPERM";
    let mut strace = folder.command("strace", &format!("-P board.saved.txt {faults}"));
    let game = finish(strace.args([LIFE, "board.txt"]), "s\nn\n");
    assert_eq!(game.stderr.matches("(INJECTED)").count(), 3, "{game:?}");
    assert_eq!(folder.read("board.saved.txt"), "theirs");
    assert_eq!(folder.read("board.saved-2.txt"), EXAMPLE_STEPPED);
}

#[test]
#[ignore = "needs strace"]
fn a_refused_sync_is_followed_by_a_plain_one() {
    let folder = Folder::new();
    let mut strace = folder.command("strace", "-e fsync --inject=fsync:error=EOPNOTSUPP:when=1");
    let run = finish(strace.arg(LIFE).args(["run", "board.txt", "-o", "a"]), "");
    let calls: Vec<_> = run.stderr.lines().collect();
    let refused = calls[0].split_once(' ').unwrap().0;
    assert!(calls[1].starts_with(refused) && calls[1].ends_with("= 0"));
    // The refused one, then the draft and the folder.
    assert_eq!(run.stderr.matches("fsync(").count(), 3, "{run:?}");
}

/// A run that goes on until it is stopped. It has its draft once it shows progress.
const ENDLESS: &str = r#""$LIFE" run board.txt --no-skip -g 1000000000000 -o out.txt"#;

#[test]
fn a_closed_terminal_during_life_run_leaves_no_draft() {
    let folder = Folder::new();
    let mut pty = Pty::shell(&folder, &format!("exec {ENDLESS}"));
    pty.wait_for("generations computed");
    pty.hang_up();
    pty.status();
    assert_eq!(folder.names(), ["board.txt"]);
}

#[test]
#[ignore = "needs strace"]
fn a_draft_that_needs_a_name_is_removed_on_a_hang_up_unless_that_is_ignored() {
    // The first thing that is opened by the name `.` is the nameless draft.
    let strace = "strace -D -f -o /dev/null -P . --inject=open,openat:error=EOPNOTSUPP:when=1";
    for trap in ["", "trap '' HUP;"] {
        let folder = Folder::new();
        let mut pty = Pty::shell(&folder, &format!("{trap} exec {strace} {ENDLESS}"));
        pty.wait_for("generations computed");
        assert_eq!(folder.names().len(), 2);
        pty.signal("HUP");
        if !trap.is_empty() {
            std::thread::sleep(std::time::Duration::from_millis(200));
            assert_eq!(folder.names().len(), 2);
            pty.signal("TERM");
        }
        pty.status();
        assert_eq!(folder.names(), ["board.txt"]);
    }
}

#[test]
fn a_descriptor_is_written_where_the_shell_has_got_to() {
    for (path, number) in [
        ("/dev/stdout", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/7", 7),
        ("link", 1),
    ] {
        let folder = Folder::new();
        symlink("/dev/stdout", folder.path("link")).unwrap();
        folder.shell(&format!(
            "{{ echo first >&{number}; life run board.txt -o {path}; echo done >&{number}; }} {number}>log"
        ));
        assert_eq!(
            folder.read("log"),
            format!("first\n{EXAMPLE_STEPPED}done\n"),
            "{path}"
        );
    }
}

#[test]
fn a_game_saved_to_stdout_stands_between_its_other_lines() {
    let folder = Folder::new();
    folder.shell("{ echo s | life board.txt -o /dev/stdout; echo done; } >log");
    let log = folder.read("log");
    let ending = format!("\n{EXAMPLE_STEPPED}Saved to /dev/stdout.\ndone\n");
    assert!(
        log.starts_with("________\n") && log.ends_with(&ending),
        "{log}"
    );
}

#[test]
fn a_save_that_reaches_nobody_is_a_failure() {
    let folder = Folder::new();
    for command in ["-o /dev/fd/9 9>&-", "-o /dev/stdin <board.txt"] {
        let run = folder.shell(&format!("life run board.txt {command}"));
        assert!(
            run.status == Some(1) && run.stderr.contains("cannot save"),
            "{run:?}"
        );
    }
    assert_eq!(folder.read("board.txt"), EXAMPLE);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = folder.command(LIFE, "run board.txt -o /dev/stdout");
    assert_eq!(
        command.stdout(writer).output().unwrap().status.code(),
        Some(1)
    );
}

/// An s/n game that has opened its file, and waits for more input.
struct OpenGame(Child);

impl OpenGame {
    fn new(folder: &Folder, arguments: &str) -> Self {
        let mut command = folder.command(LIFE, arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        Self(child)
    }

    fn enter(&mut self, lines: &str) {
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(lines.as_bytes())
            .unwrap();
    }

    /// Ends the input, which saves, and returns the last line that was printed.
    fn finish(self) -> String {
        let output = self.0.wait_with_output().unwrap();
        assert!(output.status.success());
        let text = String::from_utf8(output.stdout).unwrap();
        text.lines().last().unwrap().into()
    }
}

#[test]
fn a_change_from_outside_survives_beside_the_game() {
    let edited = EXAMPLE.replacen("0 0", "1 1", 1);
    for (arguments, file, ours) in [
        ("g.saved.txt", "g.saved.txt", "g.saved-2.txt"),
        ("sub/g.saved.txt", "sub/g.saved.txt", "sub/g.saved-2.txt"),
        (
            "board.txt -o ./board.txt",
            "./board.txt",
            "./board.saved.txt",
        ),
        ("board.txt -o g.saved.txt", "g.saved.txt", "g.saved-2.txt"),
        ("board.txt -o new.txt", "new.txt", "new.saved.txt"),
    ] {
        let folder = Folder::new();
        fs::create_dir(folder.path("sub")).unwrap();
        folder.write("g.saved.txt", EXAMPLE);
        folder.write("sub/g.saved.txt", EXAMPLE);
        let mut game = OpenGame::new(&folder, arguments);
        folder.write(file, &edited);
        game.enter("s\nn\n");
        assert_eq!(
            game.finish(),
            format!(
                "Saved to {ours}, because {file} was changed outside this game \
                 and is left as it is. Resume with: life {ours}"
            )
        );
        assert_eq!(folder.read(file), edited);
        assert_eq!(folder.read(ours), EXAMPLE_STEPPED);
    }
}

#[test]
fn a_file_that_was_only_touched_or_deleted_is_no_conflict() {
    for change in ["cp board.txt g.saved.txt", "rm g.saved.txt"] {
        let folder = Folder::new();
        folder.write("g.saved.txt", EXAMPLE);
        let mut game = OpenGame::new(&folder, "g.saved.txt");
        folder.shell(change);
        game.enter("s\n");
        assert!(game.finish().starts_with("Saved to g.saved.txt. "));
        assert_eq!(folder.read("g.saved.txt"), EXAMPLE_STEPPED);
    }
}

#[test]
fn games_that_save_to_one_file_at_once_all_survive() {
    for arguments in ["g.saved.rle", "g.saved.rle -o new.rle"].repeat(3) {
        let folder = Folder::new();
        folder.output("run board.txt -g 0 -o g.saved.rle");
        let mut games: Vec<_> = (0..6).map(|_| OpenGame::new(&folder, arguments)).collect();
        for (steps, game) in (1..).zip(&mut games) {
            game.enter(&format!("s {steps}\n"));
        }
        games.iter_mut().for_each(|game| game.enter("n\n"));
        let told: Vec<_> = games.into_iter().map(OpenGame::finish).collect();
        for (steps, line) in (1..).zip(told) {
            let file = folder.read(line.rsplit(' ').next().unwrap());
            assert!(file.contains(&format!(" Gen={steps}\n")), "{line}: {file}");
        }
    }
}

#[test]
fn saving_back_keeps_the_comments() {
    let commented = |board: &str| format!("My game\n# top\n{board}// end\n");
    for (arguments, file) in [
        ("g.saved.txt", "g.saved.txt"),
        ("g.txt -o g.txt", "g.txt"),
        ("run g.saved.txt -o g.saved.txt", "g.saved.txt"),
        ("run g.txt -o g.txt", "g.txt"),
    ] {
        let folder = Folder::new();
        folder.write(file, commented(EXAMPLE));
        folder.life(arguments, "s\nn\n");
        assert_eq!(folder.read(file), commented(EXAMPLE_STEPPED), "{arguments}");
    }
}

#[test]
fn saving_back_keeps_the_comments_of_rle_below_its_first_line() {
    let folder = Folder::new();
    let commented = |generations| {
        let rle = folder.output(&format!("run board.txt -g {generations} --format rle"));
        rle.replacen('\n', "\n#N Mine\n", 1)
            .replace("!\n", "! beside\nand below\n")
    };
    folder.write("g.saved.rle", commented(1));
    folder.life("g.saved.rle", "s\nn\n");
    assert_eq!(folder.read("g.saved.rle"), commented(2));
    assert!(
        folder
            .output("info g.saved.rle")
            .contains("generation: 2\n")
    );
}

#[test]
fn comments_in_utf16_are_kept_in_utf8() {
    let folder = Folder::new();
    let text = format!("\u{FEFF}# geração\n{EXAMPLE}");
    folder.write(
        "g.saved.txt",
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)),
    );
    folder.life("g.saved.txt", "s\nn\n");
    assert_eq!(
        folder.read("g.saved.txt"),
        format!("# geração\n{EXAMPLE_STEPPED}")
    );
}

#[test]
fn a_file_whose_comments_cannot_be_kept_is_left_as_it_is() {
    let inside = EXAMPLE.replacen('\n', " # size\n", 1).into_bytes();
    for file in [inside, [b"# gera\xE7\xE3o\n", EXAMPLE.as_bytes()].concat()] {
        for arguments in ["g.saved.txt", "run g.saved.txt -o g.saved.txt"] {
            let folder = Folder::new();
            folder.write("g.saved.txt", &file);
            let game = folder.life(arguments, "s\nn\n");
            assert!((game.stdout + &game.stderr).contains("comments in g.saved.txt"));
            assert_eq!(fs::read(folder.path("g.saved.txt")).unwrap(), file);
            assert_eq!(folder.read("g.saved-2.txt"), EXAMPLE_STEPPED);
        }
    }
}

#[test]
fn another_games_comments_go_with_its_file() {
    let folder = Folder::new();
    folder.write("out.txt", "# a block\n2 2\n1 1\n1 1\n");
    folder.life("board.txt -o out.txt", "n\n");
    assert_eq!(folder.read("out.txt"), EXAMPLE);
}

#[test]
fn a_game_saved_under_a_pictures_name_is_said_to_be_text() {
    for name in ["game.png", "game.GIF", "game.jpg"] {
        let folder = Folder::new();
        let game = folder.life(&format!("board.txt -o {name}"), "s\n");
        assert_eq!(game.status, Some(0));
        assert!(game.stdout.contains("(as text: "), "{game:?}");
        assert_eq!(folder.read(name), EXAMPLE_STEPPED);
    }
}

#[test]
fn watch_refuses_a_pipe_or_a_device_at_the_start() {
    for output in ["/dev/stdout", "/dev/null", "pipe"] {
        let folder = Folder::new();
        folder.shell("mkfifo pipe");
        let mut pty = Pty::life(&folder, &format!("watch board.txt -o {output}"));
        assert_eq!(pty.finish(), 1);
        assert!(pty.screen().contains("a pipe or a device"));
    }
}

#[test]
fn at_a_terminal_either_game_asks_before_it_takes_another_games_file() {
    for (game, save) in [("", "n\r"), ("watch ", "n")] {
        for answer in ["y\r", "n\r", "s\r", "\r", "\x04"] {
            let folder = Folder::new();
            folder.write("mine.txt", EXAMPLE_STEPPED);
            let mut pty = Pty::life(&folder, &format!("{game}board.txt -o mine.txt"));
            pty.wait_for("mine.txt already exists");
            pty.press(answer);
            let mut expected = (1, EXAMPLE_STEPPED);
            if answer == "y\r" {
                pty.wait_for("Generation 0");
                pty.press(save);
                expected = (0, EXAMPLE);
            } else {
                pty.wait_for(&format!("life {game}mine.txt"));
            }
            assert_eq!((pty.finish(), &*folder.read("mine.txt")), expected);
            assert_eq!(folder.names(), ["board.txt", "mine.txt"]);
        }
    }
}

#[test]
fn a_save_keeps_the_bytes_of_the_file_that_it_replaces() {
    let old = format!("# mine\n{EXAMPLE}");
    for (arguments, file) in [
        ("g.saved.txt", "g.saved.txt"),
        ("g.txt -o ./g.txt", "g.txt"),
    ] {
        for script in [
            "s\n",
            "new 3x3\n",
            "random 30\nn\n",
            "pattern block\n",
            "load\n1 1\n1\nend\n",
        ] {
            let folder = Folder::new();
            folder.write(file, &old);
            let game = folder.life(arguments, script);
            assert_eq!(game.status, Some(0), "{game:?}");
            let copies = folder.earlier_paths().into_iter().map(fs::read_to_string);
            assert_eq!(Vec::from_iter(copies.flatten()), [old.as_str()]);
            assert_eq!(folder.names(), ["board.txt", file]);
            assert_ne!(folder.read(file), old);
        }
    }
}

#[test]
fn a_game_that_has_died_or_been_erased_does_not_take_its_last_save_with_it() {
    let old = "1 2\n1 0\n";
    for script in ["s\nn\n", "flip 1 1\n"] {
        let folder = Folder::new();
        folder.write("g.saved.txt", old);
        folder.life("g.saved.txt", script);
        assert_eq!(folder.read("g.saved.txt"), "1 2\n0 0\n");
        // The empty board needs no copy.
        folder.life("g.saved.txt", "new 3x3\n");
        assert_eq!(folder.earlier(), [old]);
    }
}

#[test]
fn a_scripts_edits_and_life_run_make_no_earlier_game() {
    let folder = Folder::new();
    folder.life("board.txt", "flip 1 1\ns\nload\n1 1\n1\nend\nquit\n");
    folder.output("run board.txt -o board.txt");
    assert!(!folder.data_folder().exists());
}

#[test]
fn a_file_that_is_too_large_to_copy_is_not_replaced() {
    let folder = Folder::new();
    let film = fs::File::create(folder.path("film")).unwrap();
    film.set_len(17 << 20).unwrap();
    let game = folder.life("board.txt -o film", "n\n");
    assert!(game.stdout.contains("film could not be copied"), "{game:?}");
    assert_eq!(folder.path("film").metadata().unwrap().len(), 17 << 20);
    assert_eq!(folder.read("film.saved.txt"), EXAMPLE);
}

#[test]
fn a_failed_save_is_explained_in_portuguese() {
    let run = Folder::new().life("run board.txt -o no/x.txt --lang pt", "");
    let start = "no/x.txt: não foi possível salvar: o arquivo ou a pasta não existe";
    assert!(run.stderr.starts_with(start), "{run:?}");
}

#[test]
fn the_resume_command_keeps_the_language() {
    let folder = Folder::new();
    let game = folder.life("board.txt --lang pt", "n\n");
    let resumed = folder.shell(game.stdout.split("Para continuar: ").nth(1).unwrap());
    assert!(resumed.stdout.contains("Geração 0"), "{resumed:?}");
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
    for name in [
        "it's a \"game\".txt",
        "-dash",
        "run",
        "search",
        "red\x1b[31m\n$HOME",
    ] {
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
