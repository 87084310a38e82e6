//! Measures the v1 firmware's RAM, stack and flash, and checks the budgets.
//!
//! It rewrites the table in `docs/memory.md`. With `--check` it fails instead
//! if that table is stale.

#[path = "../support/mod.rs"]
mod support;

use std::fs;

use object::{Object, ObjectSection, ObjectSymbol};
use serde_json::json;
use support::qemu::{PROMPT, Qemu, image};
use support::{Folder, repository};

const RAM_START: u64 = 0x2000_0000;
const RAM_BUDGET: usize = 6 << 10;
const FLASH_BUDGET: usize = 40 << 10;

/// The linker's padding moves with the path of the checkout.
const FLASH_SLACK: usize = 128;

const TABLE_START: &str = "| What | Bytes |\n| --- | ---: |\n";

/// A line of the table, and how far the figure may be from the one in the docs.
struct Row(&'static str, usize, usize);

fn main() {
    let file = fs::read(image()).unwrap();
    let elf = object::File::parse(&*file).unwrap();
    let symbols = || {
        elf.symbols()
            .map(|symbol| (symbol.name().unwrap(), symbol.size() as usize))
    };
    let symbol = |part: &str| {
        symbols()
            .find(|(name, _)| name.contains(part))
            .expect(part)
            .1
    };
    let section = |name| elf.section_by_name(name).expect(name);
    let length = |name| section(name).size() as usize;

    let is_allocator = |name: &str| {
        ["__rust_alloc", "__rdl_alloc", "malloc"]
            .iter()
            .any(|part| name.contains(part))
    };
    assert!(
        !symbols().any(|(name, _)| is_allocator(name)),
        "an allocator is linked"
    );

    let mut qemu = Qemu::firmware();
    run_the_deepest_commands(&mut qemu);
    let [statics, peak, stack] = qemu.memory();
    let interrupt = interrupt_depth(&mut qemu);

    let ram = (section(".bss").address() - RAM_START) as usize + length(".bss");
    let (code, constants) = (
        length(".vector_table") + length(".text"),
        length(".rodata") + length(".data"),
    );
    assert_eq!(stack + statics, ram, "`mem` and the ELF disagree");
    assert!(ram <= RAM_BUDGET, "{ram} bytes of RAM");
    assert!(
        peak + interrupt <= stack,
        "{peak} + {interrupt} bytes of stack"
    );
    assert!(
        code + constants <= FLASH_BUDGET,
        "{code} + {constants} bytes of flash"
    );

    let (board, spare, inbox) = (symbol("5BOARD"), symbol("5SPARE"), symbol("5INBOX"));
    // An interrupt may or may not have landed on the deepest frame already.
    let rows = [
        Row("RAM: the board", board, 0),
        Row("RAM: the spare board", spare, 0),
        Row("RAM: the receive queue", inbox, 0),
        Row("RAM: other statics", statics - board - spare - inbox, 0),
        Row("RAM: room for the stack", stack, 0),
        Row("**RAM in all**, of 6,144", ram, 0),
        Row("Stack: peak over the deepest commands", peak, interrupt),
        Row("Stack: the receive interrupt", interrupt, 0),
        Row(
            "**Stack with an interrupt on top**",
            peak + interrupt,
            interrupt,
        ),
        Row("Flash: code", code, FLASH_SLACK),
        Row("Flash: text and tables", constants, FLASH_SLACK),
        Row("**Flash in all**, of 40,960", code + constants, FLASH_SLACK),
    ];
    update_or_check(&rows);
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
        "#CXRLE Pos=3,3 Gen=7\nx = 2, y = 1\n2o",
        &soup("--rule B36/S135 --edges wrap --format rle"),
    ] {
        qemu.paste(file);
    }
    for command in [
        "s 3",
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
    qemu.read_until("Generation 6.");
    qemu.send(" ");
    qemu.read_until(PROMPT);
    qemu.ask("pattern pulsar");
}

/// Traces the stack pointer, instruction by instruction, through one interrupt.
fn interrupt_depth(qemu: &mut Qemu) -> usize {
    let monitor = |qemu: &mut Qemu, line: &str| {
        qemu.instructions_when_idle();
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
    monitor(qemu, "log none");

    let (mut in_thread, mut deepest) = (0, 0);
    for state in qemu.folder.read("trace").split("R13=").skip(1) {
        let pointer = usize::from_str_radix(&state[..8], 16).unwrap();
        if state.contains("handler") {
            deepest = deepest.max(in_thread - pointer);
        } else {
            in_thread = pointer;
        }
    }
    assert!(deepest >= 32, "the trace has no interrupt in it");
    // The CPU pushes up to one more word, to align the stack to eight bytes.
    deepest + 4
}

fn update_or_check(rows: &[Row]) {
    let path = repository().join("docs/memory.md");
    let page = fs::read_to_string(&path).unwrap();
    let (before, rest) = page.split_once(TABLE_START).unwrap();
    let (old, after) = rest.split_once("\n\n").unwrap();
    let line = |Row(name, bytes, _): &Row| match bytes {
        0..1000 => format!("| {name} | {bytes} |\n"),
        _ => format!("| {name} | {},{:03} |\n", bytes / 1000, bytes % 1000),
    };
    let table: String = rows.iter().map(line).collect();
    print!("{TABLE_START}{table}");

    if !std::env::args().any(|argument| argument == "--check") {
        return fs::write(path, format!("{before}{TABLE_START}{table}\n{after}")).unwrap();
    }
    for Row(name, bytes, slack) in rows {
        let figure = old
            .lines()
            .find_map(|line| line.strip_prefix(&format!("| {name} | ")));
        let figure =
            figure.and_then(|text| text.replace([',', ' ', '|'], "").parse::<usize>().ok());
        assert!(
            figure.is_some_and(|figure| figure.abs_diff(*bytes) <= *slack),
            "docs/memory.md is stale at '{name}'; run `cargo bench --bench memory`"
        );
    }
}
