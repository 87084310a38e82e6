//! Measures the RAM, stack and flash of the micro:bit v1's images and the Uno's, and
//! checks the budgets.
//!
//! It rewrites the tables in `docs/memory.md`, `docs/lesson.md` and `docs/uno.md`, and the
//! figures in `life-nostd/firmware/rungs.txt`, which the web page draws.
//! With `--check` it fails instead if one of them is stale.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};

use object::{Object, ObjectSection, ObjectSymbol};
use serde_json::json;
use support::avr::Uno;
use support::qemu::{PORTUGUESE_PROMPT, PROMPT, Qemu, RAM_START, TINY_PROMPT, image, image_with};
use support::table::{Figure, Table, write_list};
use support::{EXAMPLE, Folder};

/// The linker's padding moves with the path of the checkout.
const FLASH_SLACK: usize = 128;

/// On the Uno, an interrupt may or may not land on the deepest call.
const INTERRUPT_SLACK: usize = 24;

fn main() {
    images();
    parts();
    rungs(&uno());
}

/// The sizes in a linked program, in bytes.
struct Program {
    path: PathBuf,
    code: usize,
    constants: usize,
    stack: usize,
    statics: usize,
    boards: usize,
    inbox: usize,
}

impl Program {
    fn read(path: &Path) -> Self {
        let file = fs::read(path).unwrap();
        let elf = object::File::parse(&*file).unwrap();
        let named = |parts: &[&str]| {
            let is_named = |name: &str| parts.iter().any(|part| name.contains(part));
            let found = elf
                .symbols()
                .filter(|symbol| is_named(symbol.name().unwrap()));
            found
                .map(|symbol| symbol.size() as usize)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            named(&["__rust_alloc", "__rdl_alloc", "malloc"]),
            [0; 0],
            "an allocator is linked"
        );
        let section = |name| elf.section_by_name(name).expect(name);
        let length = |name| section(name).size() as usize;
        Self {
            path: path.into(),
            code: length(".vector_table") + length(".text"),
            constants: length(".rodata") + length(".data"),
            stack: section(".data").address() as usize - RAM_START,
            statics: length(".data") + length(".bss"),
            boards: named(&["5BOARD", "5SPARE"]).iter().sum(),
            inbox: named(&["5INBOX"]).iter().sum(),
        }
    }

    fn flash(&self) -> Figure {
        Figure(self.code + self.constants, FLASH_SLACK)
    }
}

/// An image, with its stack's peak and the deepest interrupt.
struct Image(Program, usize, usize);

fn full(language: &str, prompt: &'static str) -> Image {
    let program = Program::read(&image(language));
    let mut qemu = Qemu::ready(&program.path, prompt);
    run_the_deepest_commands(&mut qemu);
    let [statics, peak, stack] = qemu.memory();
    assert_eq!(
        (statics, stack),
        (program.statics, program.stack),
        "`mem` and the ELF disagree"
    );
    Image(program, peak, interrupt_depth(&mut qemu))
}

fn tiny() -> Image {
    let program = Program::read(&image("tiny"));
    let mut qemu = Qemu::ready(&program.path, TINY_PROMPT);
    for file in [
        &Folder::new().output("run --random 0.4 --seed 1"),
        "1 2\n0 7",
        EXAMPLE,
    ] {
        qemu.paste(file);
        for line in ["s", "load\r", "n", "n", "x"] {
            qemu.ask(line);
        }
    }
    let peak = qemu.stack_peak(program.stack);
    Image(program, peak, 0)
}

fn images() {
    let images = [full("en", PROMPT), full("pt", PORTUGUESE_PROMPT), tiny()];
    let flash_budgets = [48 << 10, 48 << 10, 12 << 10];
    let ram_budgets = [6 << 10, 6 << 10, 3 << 10];
    for (index, Image(program, peak, interrupt)) in images.iter().enumerate() {
        assert!(program.flash().0 <= flash_budgets[index]);
        assert!(program.statics + program.stack <= ram_budgets[index]);
        assert!(
            peak + interrupt < program.stack,
            "{peak} + {interrupt} bytes of stack"
        );
    }

    let mut table = Table::new(
        "docs/memory.md",
        "| Bytes | Full | Full, in Portuguese | Tiny |",
    );
    let mut row = |name, figure: fn(&Program, usize, usize) -> Figure| {
        table.row(
            name,
            images
                .iter()
                .map(|image| figure(&image.0, image.1, image.2)),
        );
    };
    row("RAM: boards", |p, _, _| Figure(p.boards, 0));
    row("RAM: the receive queue", |p, _, _| Figure(p.inbox, 0));
    row("RAM: other statics", |p, _, _| {
        Figure(p.statics - p.boards - p.inbox, 0)
    });
    row("RAM: room for the stack", |p, _, _| Figure(p.stack, 0));
    row("**RAM in all**", |p, _, _| Figure(p.statics + p.stack, 0));
    // An interrupt may or may not have landed on the deepest frame already.
    row("Stack: peak over the deepest commands", |_, peak, more| {
        Figure(peak, more)
    });
    row("Stack: the deepest interrupt", |_, _, more| Figure(more, 0));
    row("**Stack with an interrupt on top**", |_, peak, more| {
        Figure(peak + more, more)
    });
    row("Flash: code", |p, _, _| Figure(p.code, FLASH_SLACK));
    row("Flash: text and tables", |p, _, _| {
        Figure(p.constants, FLASH_SLACK)
    });
    row("**Flash in all**", |p, _, _| p.flash());
    table.finish();
}

fn parts() {
    let mut table = Table::new("docs/memory.md", "| Parts in use | Flash | Added |");
    let names = [
        "The step alone",
        "With the plain board file and the frame",
        "With saves",
        "With the dialogue",
        "With the pattern formats and built-in patterns",
        "With `explain`",
    ];
    let mut before = 0;
    for (count, name) in (1..).zip(names) {
        let path = image_with("parts", &[("LIFE_PARTS", &count.to_string())]);
        let flash = Program::read(&path).flash();
        assert!(
            flash.0 > before + 4 * FLASH_SLACK,
            "'{name}' was there before it was used"
        );
        table.row(name, [flash, Figure(flash.0 - before, FLASH_SLACK)]);
        before = flash.0;
    }
    table.finish();
}

/// Plays all that the Uno can do, on the largest board. Its last command is a step.
fn played_uno(language: &str) -> Uno {
    let mut uno = Uno::new(language);
    uno.paste(&Folder::new().output("run --random 0.06 --seed 1 -g 0"));
    // More keys follow each command, so that interrupts land on its deepest calls.
    // The first `load` sets the game aside, and the second finds it saved.
    let bad_file = "2 2\r0 7\rend";
    for line in ["load", bad_file, "n", "load", bad_file, "export", "x", "s"] {
        uno.send(&format!("{line}\r{}", "\x1b".repeat(4000)));
        uno.send("\r");
    }
    uno.send("s\r");
    uno
}

fn uno() -> Uno {
    let unos = ["en", "pt"].map(played_uno);
    let mut table = Table::new("docs/uno.md", "| Measured | English | Portuguese |");
    for (name, figure, slack, budget) in [
        ("RAM: statics", "statics", 0, 0..=2048),
        ("RAM: the stack's peak", "stack", INTERRUPT_SLACK, 0..=2048),
        (
            "**RAM never touched**",
            "untouched",
            INTERRUPT_SLACK,
            256..=2048,
        ),
        ("Flash", "flash", FLASH_SLACK, 0..=12 << 10),
        (
            "Cycles for a 100×100 generation",
            "silence/cycles",
            2000,
            0..=250_000,
        ),
    ] {
        let figures = unos.each_ref().map(|uno| uno.figure(figure));
        assert!(
            figures.iter().all(|figure| budget.contains(figure)),
            "{name}: {figures:?}"
        );
        table.row(name, figures.map(|figure| Figure(figure, slack)));
    }
    table.finish();
    let [english, _] = unos;
    english
}

fn to_the_thousand(instructions: usize) -> Figure {
    Figure((instructions + 500) / 1000 * 1000, 2000)
}

fn rungs(uno: &Uno) {
    let header = "| Rung | Static RAM | Stack | Flash | Instructions a generation |";
    let mut table = Table::new("docs/lesson.md", header);
    let mut ram = Vec::new();
    let mut row = |name, figures: [Figure; 4]| {
        let [statics, stack, ..] = figures;
        ram.push(Figure(statics.0 + stack.0, stack.1));
        table.row(name, figures);
    };
    let on_microbit = |arguments: &str| {
        let program = Program::read(&image(arguments));
        let (mut qemu, keys) = if arguments == "tiny" {
            let mut qemu = Qemu::ready(&program.path, TINY_PROMPT);
            qemu.paste(&Folder::new().output("run --pattern r-pentomino -g 0"));
            (qemu, ["\r", "s\r"])
        } else {
            (Qemu::rung(&program.path), [" ", "s"])
        };
        // Both print a frame, so the difference is the step.
        let [print, step] = keys.map(|keys| {
            let before = qemu.instructions_when_idle();
            qemu.send(keys);
            qemu.read_until(qemu.prompt);
            (qemu.instructions_when_idle() - before) as usize
        });
        assert!(arguments != "tiny" || step - print < 300_000);
        let statics = Figure(program.statics, 0);
        let stack = Figure(qemu.stack_peak(program.stack), 0);
        let instructions = to_the_thousand(step - print);
        [statics, stack, program.flash(), instructions]
    };
    let on_uno = [
        Figure(uno.figure("statics"), 0),
        Figure(uno.figure("stack"), INTERRUPT_SLACK),
        Figure(uno.figure("flash"), FLASH_SLACK),
        to_the_thousand(uno.figure("silence/instructions")),
    ];
    row("1. A byte for each cell", on_microbit("rung1_bytes"));
    row("2. A bit for each cell", on_microbit("rung2_bits"));
    row("3. The step in place", on_microbit("rung3_in_place"));
    row("4. The tiny image", on_microbit("tiny"));
    row("5. The Uno", on_uno);
    row("6. A word at a time", on_microbit("rung6_words"));
    table.finish();
    write_list("life-nostd/firmware/rungs.txt", &ram);
}

/// Typing goes deeper than pasting, as it is echoed from inside the reader.
fn type_by_hand(qemu: &mut Qemu, file: &str) {
    qemu.send("load\r");
    qemu.read_until("Ctrl-D.\r\n");
    for line in file.lines().take(6) {
        // A pause after a line's first key marks the whole line as typed.
        qemu.send("~");
        qemu.read_until("~");
        qemu.send(format!("\x08{line}\r"));
    }
    qemu.send("\x04");
    qemu.read_until(qemu.prompt);
}

fn run_the_deepest_commands(qemu: &mut Qemu) {
    let folder = Folder::new();
    let soup = |options: &str| folder.output(&format!("run --random 0.4 --seed 1 {options}"));
    for file in [
        &soup(""),
        &soup("--format cells"),
        "A title\n0 1 0\n1 1 1",
        "1 2\n0 \x1b",
        "101o!",
        "x = 1, y = 1, rule = B3/S23:K9\no!",
        "#r 23/36\n#Life 1.05\n#R 23/36\n#P 70 -3\n***",
        "#Life 1.06\n-700 3\n-701 4",
        "#Life 1.05\n#P -000000000000000000000000000000000000000000000000000000070 3\n*",
        "x = 1, y = 1, rule = B3/S23                                          :T9,9\no!",
        "#CXRLE Pos=3,3 Gen=7\nx = 2, y = 1\n2o",
        &soup("--rule B36/S135 --edges wrap --format rle"),
    ] {
        qemu.paste(file);
        type_by_hand(qemu, file);
    }
    for command in [
        "s 3",
        "dump rle",
        "rule x",
        "hlep",
        "flip 1 1",
        "dump",
        "explain",
        "explain 1 1",
        "explain 0 0",
        "help",
        "pattern",
        "n",
        "n",
    ] {
        qemu.ask(command);
    }
    qemu.send("watch\r");
    qemu.read_until(" 6. ");
    qemu.send(" ");
    qemu.read_until(qemu.prompt);
    qemu.ask("pattern pulsar");
    qemu.ask("random 50");
}

/// Traces the stack pointer, instruction by instruction, through the UART's and
/// the timer's interrupts. They have one priority, so neither runs on top of the other.
fn interrupt_depth(qemu: &mut Qemu) -> usize {
    let monitor = |qemu: &mut Qemu, line: &str| {
        qemu.control("human-monitor-command", json!({ "command-line": line }))
    };
    // QEMU 8.1 renamed the first of these to the second.
    for line in [
        "singlestep on",
        "one-insn-per-tb on",
        "logfile trace",
        "log cpu,nochain",
    ] {
        monitor(qemu, line);
    }
    qemu.ask("");
    std::thread::sleep(std::time::Duration::from_millis(200));
    monitor(qemu, "log none");

    let mut in_thread = 0_usize;
    let mut deepest = 0;
    for state in qemu.folder.read("trace").split("R13=").skip(1) {
        let pointer = usize::from_str_radix(&state[..8], 16).unwrap();
        if state.contains("handler") {
            deepest = deepest.max(in_thread.saturating_sub(pointer));
        } else {
            in_thread = pointer;
        }
    }
    assert!(deepest >= 32, "the trace has no interrupt in it");
    // The CPU pushes up to one more word, to align the stack to eight bytes.
    deepest + 4
}
