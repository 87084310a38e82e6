//! `info`, apgcodes, small soups and `search`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use life_nostd::{Board, Size};
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn info_tells_each_fate() {
    let folder = Folder::new();
    assert_eq!(
        folder.output("info --pattern diehard"),
        "size: 40x40\nrule: B3/S23\nedges: dead\ngeneration: 0\npopulation: 7\n\
         fate: dies out\nsettles after: 130\nperiod: 1\n\
         final population: 0\ntouches edge: never\nleaves: nothing\n"
    );
    for (arguments, lines) in [
        ("block", "fate: still life\nsettles after: 0\nperiod: 1\n"),
        ("glider", "fate: oscillates\nsettles after: 0\nperiod: 64\n"),
        ("glider --limit 63", "population: 5\nfate: undecided\n"),
    ] {
        let info = folder.output(&format!("info --pattern {arguments}"));
        assert!(info.contains(lines), "{info}");
    }
}

/// The value of one of `info`'s lines, if it is there.
fn value(arguments: &str, key: &str) -> Option<String> {
    line(&Folder::new().output(&format!("info {arguments}")), key)
}

fn line(info: &str, key: &str) -> Option<String> {
    let mut lines = info.lines().map(|line| line.split_once(": ").unwrap());
    lines.find(|line| line.0 == key).map(|line| line.1.into())
}

fn search(arguments: &str) -> Value {
    let report = Folder::new().output(&format!("search --json {arguments}"));
    serde_json::from_str(&report).unwrap()
}

/// How many of each object a search found.
fn census(report: &Value) -> BTreeMap<String, u64> {
    let entries = report["census"].as_array().unwrap().iter();
    let entry = |entry: &Value| {
        let name = entry["object"].as_str().unwrap().into();
        (name, entry["count"].as_u64().unwrap())
    };
    entries.map(entry).collect()
}

#[test]
fn a_glider_is_a_glider_though_the_wall_makes_it_a_block() {
    for language in ["en", "pt"] {
        assert_eq!(
            Folder::new().output(&format!("info --pattern xq4_153 --lang {language}")),
            "size: 100x100\nrule: B3/S23\nedges: dead\ngeneration: 0\npopulation: 5\n\
             fate: still life\nsettles after: 197\nperiod: 1\n\
             final population: 4\ntouches edge: 191\napgcode: xq4_153\n\
             object: glider, a spaceship of period 4\nspeed: c/4 diagonal\nleaves: 1 block\n"
        );
    }
}

#[test]
fn info_as_json_has_the_same_facts() {
    let info = |arguments| -> Value {
        serde_json::from_str(&Folder::new().output(&format!("info --json {arguments}"))).unwrap()
    };
    let glider = json!({
        "size": "100x100", "rule": "B3/S23", "edges": "dead", "generation": 0, "population": 5,
        "fate": "still life", "settles_after": 197, "period": 1, "final_population": 4,
        "touches_edge": 191, "apgcode": "xq4_153", "object": "glider, a spaceship of period 4",
        "speed": "c/4 diagonal", "leaves": "1 block",
    });
    assert_eq!(info("--pattern xq4_153 --lang pt"), glider);
    assert_eq!(info("--pattern diehard")["touches_edge"], "never");
    let undecided = json!({
        "size": "40x40", "rule": "B3/S23", "edges": "dead", "generation": 0, "population": 7,
        "fate": "undecided",
    });
    assert_eq!(info("--pattern diehard --limit 5"), undecided);
}

/// The answers are those of a census that followed every cell through every generation.
#[test]
fn the_census_of_a_long_period_is_exact() {
    for (soup, leaves) in [
        (
            "--seed 1 --rule Coral",
            "1 edge-held oscillator (period 11160)",
        ),
        (
            "--seed 36 --rule LongLife --soup-size 16x16",
            "1 xp292_wggkkhhhkkgz2aay3888kggzx1155hhhg4522",
        ),
    ] {
        assert_eq!(
            value(&format!("--random 0.5 {soup}"), "leaves").unwrap(),
            leaves
        );
    }
}

#[test]
fn info_says_what_a_pattern_is_and_what_it_leaves() {
    let weekender = "xq7_7dfxg88gxfd7zw123u2222u321";
    for (pattern, key, expected) in [
        (
            "pulsar",
            "object",
            Some("pulsar, an oscillator of period 3"),
        ),
        ("pulsar", "leaves", Some("1 pulsar")),
        ("pulsar", "speed", None),
        ("lwss", "speed", Some("c/2 orthogonal")),
        ("lwss", "leaves", Some("1 lwss")),
        (weekender, "speed", Some("2c/7 orthogonal")),
        ("XS8_RR", "object", Some("bi-block, a still life")),
        ("xs8_rr", "leaves", Some("2 block")),
        ("xq4_471", "apgcode", None),
        ("xq4_351", "apgcode", Some("xq4_153")),
        ("block --rule B36/S23", "object", Some("a still life")),
        ("block --rule B36/S23", "leaves", Some("1 xs4_33")),
        ("gosper-glider-gun", "apgcode", None),
        ("xs0_0", "apgcode", None),
    ] {
        let found = value(&format!("--pattern {pattern}"), key);
        assert_eq!(found.as_deref(), expected, "{pattern}: {key}");
    }
}

#[test]
fn leaves_puts_the_commonest_first() {
    let board = "2o3b2o3b2o$2o3b2o3b2o4$3o4bo$6bobo$7bo2$3o!";
    let info = Folder::new().life("info -", board).stdout;
    assert!(
        info.ends_with("leaves: 3 block, 2 blinker, 1 tub\n"),
        "{info}"
    );
}

#[test]
fn an_undecided_fate_leaves_out_only_what_depends_on_it() {
    let folder = Folder::new();
    let glider = "apgcode: xq4_153\nobject: glider, a spaceship of period 4\nspeed: c/4 diagonal\n";
    for (limit, touch) in [(1, ""), (190, ""), (191, "touches edge: 191\n")] {
        let info = folder.output(&format!("info --pattern xq4_153 --limit {limit}"));
        let ending = format!("fate: undecided\n{touch}{glider}");
        assert!(info.ends_with(&ending), "{info}");
    }
}

#[test]
fn the_first_touch_is_the_one_that_stepping_finds() {
    for seed in 0..20 {
        let mut soup = Board::new(size("6x6"));
        let mut board = Board::new(size("30x24"));
        soup.randomize(0.5, seed);
        board.place(&soup, 12, 9);
        let touch = (0..2000).position(|_| {
            let on_border = |(row, col)| matches!((row, col), (0 | 29, _) | (_, 0 | 23));
            let touches = board.live_cells().any(on_border);
            board.step();
            touches
        });
        let source = format!("--random 0.5 --seed {seed} --soup-size 6x6 --size 30x24");
        let expected = touch.map_or("never".into(), |touch| touch.to_string());
        assert_eq!(value(&source, "touches edge"), Some(expected));
    }
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

#[test]
fn a_small_soup_has_the_cells_of_a_small_board_in_the_middle() {
    let folder = Folder::new();
    let cells = |more| {
        folder.output(&format!(
            "run --random 0.5 --seed 9 -g 0 --format cells {more}"
        ))
    };
    let small = cells("--size 3x4");
    let rows: String = small.lines().map(|row| format!("..{row}..\n")).collect();
    assert_eq!(
        cells("--soup-size 3x4 --size 5x8"),
        format!("........\n{rows}........\n")
    );
}

#[test]
fn what_is_malformed_or_does_not_fit_is_refused_with_its_cause() {
    for (arguments, status, cause) in [
        (
            "info --pattern xq4_1!3",
            2,
            "character 6: expected 0-9 or a-z, found '!'",
        ),
        ("info --pattern xs5_33", 2, "its population is 4"),
        ("info --pattern xq4", 2, "not an apgcode"),
        (
            "info --pattern xs2_1yzyzyz1",
            1,
            "is 1x119 (rows x columns) and does not fit in 100x100",
        ),
        (
            "info --pattern xq4_153 --size 2x9 --lang pt",
            1,
            "o padrão mede 3x3",
        ),
        ("info --pattern glider --soup-size 3x3", 2, "--soup-size"),
        ("watch --size 9x9 --soup-size 3x3", 2, "--random"),
        (
            "info --random 1 --soup-size 9x9 --size 8x20",
            1,
            "the soup is 9x9",
        ),
        (
            "search --soup-size 9x9 --size 20x8 --lang pt",
            1,
            "a sopa mede 9x9",
        ),
        ("search --threads 0", 2, "--threads"),
        (
            "search --seed 18446744073709551615 --soups 2",
            2,
            "last seed",
        ),
    ] {
        let run = Folder::new().life(arguments, "");
        assert_eq!(
            (run.status, &*run.stdout),
            (Some(status), ""),
            "{arguments}"
        );
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_game_with_a_long_apgcode_can_be_saved() {
    let folder = Folder::new();
    let code = format!("xp2_{}", vec!["r".repeat(100); 20].join("z"));
    let game = folder.life(&format!("--pattern {code}"), "n\n");
    assert_eq!(game.status, Some(0), "{game:?}");
    let saved = folder.read(&format!("{}.saved.txt", &code[..60]));
    assert_eq!(saved, folder.output(&format!("run -g 0 --pattern {code}")));
}

/// The mean of 100 soups has a standard error of about 0.0003.
#[test]
fn soups_on_a_torus_settle_to_the_published_density() {
    const SOUPS: u32 = 100;
    let population = |seed| {
        let soup = format!("--random 0.375 --seed {seed} --edges wrap");
        value(&soup, "final population")
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    let density = (0..SOUPS).map(population).sum::<f64>() / f64::from(SOUPS) / 10_000.0;
    assert!((density - 0.0287).abs() < 0.001, "{density}");
}

#[test]
fn a_search_reports_the_sum_of_what_info_says_of_each_seed() {
    for board in [
        "",
        "--size 30x30 --edges wrap",
        "--size 40x50 --rule B36/S23",
    ] {
        let mut lives = Vec::new();
        let mut objects = BTreeMap::new();
        let mut first_seeds = BTreeMap::new();
        let mut touches = BTreeMap::new();
        for seed in 5..40 {
            let soup = format!("--random 0.5 --soup-size 16x16 --seed {seed} {board}");
            let info = Folder::new().output(&format!("info {soup}"));
            let lifespan: u64 = line(&info, "settles after").unwrap().parse().unwrap();
            lives.push((Reverse(lifespan), seed));
            touches.insert(seed, line(&info, "touches edge").unwrap() != "never");
            let leaves = line(&info, "leaves").unwrap();
            for (count, name) in leaves.split(", ").filter_map(|entry| entry.split_once(' ')) {
                *objects.entry(name.to_owned()).or_default() += count.parse::<u64>().unwrap();
                first_seeds.entry(name.to_owned()).or_insert(seed);
            }
        }
        lives.sort();
        let lived = |(Reverse(lifespan), seed): &(_, _)| json!({"seed": seed, "lifespan": lifespan, "touches_edge": touches[seed]});

        let report = search(&format!("--seed 5 --soups 35 {board}"));
        assert_eq!(
            report["longest"],
            Value::from_iter(lives[..10].iter().map(lived))
        );
        assert_eq!(census(&report), objects);
        assert_eq!(
            report["rarest"][0]["count"],
            *objects.values().min().unwrap()
        );
        for rare in report["rarest"].as_array().unwrap() {
            let seed = first_seeds[rare["object"].as_str().unwrap()];
            assert_eq!(rare["seed"], seed);
            assert_eq!(rare["touches_edge"], touches[&seed]);
        }
    }
}

#[test]
fn the_text_marks_each_listed_soup_that_touched_the_edge() {
    let mut seen = [0, 0];
    for (language, word, mark) in [
        ("en", "seed ", " (touched the edge)"),
        ("pt", "semente ", " (tocou a borda)"),
    ] {
        let report = Folder::new().output(&format!("search --soups 10 --lang {language}"));
        let entries = report
            .lines()
            .filter(|line| line.starts_with("  ") && !line.contains("life "));
        for (_, rest) in entries.filter_map(|entry| entry.split_once(word)) {
            let seed = rest.split([' ', ':']).next().unwrap();
            let soup = format!("--random 0.5 --soup-size 16x16 --seed {seed}");
            let touches = value(&soup, "touches edge").unwrap() != "never";
            assert_eq!(rest.ends_with(mark), touches, "{rest}");
            seen[usize::from(touches)] += 1;
        }
    }
    assert!(seen[0] > 0 && seen[1] > 20, "{seen:?}");
}

#[test]
fn the_report_is_the_same_for_any_number_of_threads() {
    // More soups than one thread has in its queue.
    let arguments = "search --soups 4200 --size 8x8 --limit 30 --threads";
    let report = |threads| Folder::new().output(&format!("{arguments} {threads}"));
    let single = report(1);
    assert_eq!(single, report(2));
    assert_eq!(single, report(7));
}

#[test]
fn soups_that_reach_the_limit_are_all_listed() {
    let undecided = |seed: &u64| {
        let soup = format!("--random 0.5 --soup-size 16x16 --seed {seed} --limit 150");
        value(&soup, "fate").unwrap() == "undecided"
    };
    let seeds: Vec<u64> = (1..=40).filter(undecided).collect();
    assert!((12..40).contains(&seeds.len()));
    let report = search("--soups 40 --limit 150");
    assert_eq!(report["undecided_seeds"], json!(seeds));
    assert_eq!(
        (&report["undecided"], &report["soups"]),
        (&json!(seeds.len()), &json!(40))
    );

    let text = Folder::new().output("search --soups 40 --limit 150");
    let heading = format!(
        "{} soups reached the limit of 150 generations, with seeds:",
        seeds.len()
    );
    let list = text.split_once(&heading).unwrap().1.split_whitespace();
    assert_eq!(
        Vec::<u64>::from_iter(list.map_while(|word| word.parse().ok())),
        seeds
    );
}

#[test]
fn the_printed_commands_open_the_longest_lived_soup_and_go_on() {
    let folder = Folder::new();
    let flags = "--density 40% --soup-size 9x12 --size 30x40 --rule B36/S23 --edges wrap";
    let report = folder.output(&format!("search --soups 20 {flags}"));
    let after = |start| report.split_once(start).unwrap().1.lines().next().unwrap();
    let soup = after("  life watch ");
    let seed = soup.rsplit(' ').next().unwrap();
    let lifespan = value(soup, "settles after").unwrap();
    assert_eq!(
        after("soups:\n"),
        format!("  seed {seed}: {lifespan} generations (touched the edge)")
    );

    let mut both = census(&search(&format!("--soups 20 {flags}")));
    for (name, count) in census(&search(after("  life search "))) {
        *both.entry(name).or_default() += count;
    }
    assert_eq!(both, census(&search(&format!("--soups 40 {flags}"))));
}

#[test]
fn the_last_seed_an_empty_board_and_no_soups_can_be_searched() {
    let last = search("--seed 18446744073709551615 --soups 1");
    assert_eq!(
        (&last["soups"], &last["next_seed"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(search("--size 0x0 --edges wrap --soups 3")["soups"], 3);
    assert_eq!(search("--soups 0")["next_seed"], 1);
}

#[test]
fn a_search_of_no_soups_suggests_some() {
    assert!(
        Folder::new()
            .output("search --soups 0")
            .ends_with("--soups 10000 --seed 1\n")
    );
}

#[test]
fn an_objects_name_is_a_pattern_unless_a_built_in_one_has_it() {
    for (typed, name) in [
        ("boat", "boat"),
        ("MWSS", "mwss"),
        ("loafer", "loafer"),
        ("long-boat", "long boat"),
        ("koks-galaxy", "Kok's galaxy"),
    ] {
        let object = value(&format!("--pattern {typed}"), "object").unwrap();
        assert!(object.starts_with(&format!("{name}, ")), "{object}");
    }
    assert_eq!(value("--pattern glider", "size").unwrap(), "16x16");

    let folder = Folder::new();
    finish(folder.command(LIFE, "--pattern").arg("Kok's galaxy"), "n\n");
    assert_eq!(folder.names(), ["board.txt", "koks-galaxy.saved.txt"]);
}

#[test]
fn the_report_is_translated_but_names_and_json_are_not() {
    let folder = Folder::new();
    let report = folder.output("search --soups 1 --lang pt");
    for words in [
        "Foi examinada 1 sopa",
        " block\n",
        "  semente 1: ",
        "life watch --random 0.5 ",
        "--seed 1 --lang pt\n",
        "--seed 2 --lang pt\n",
    ] {
        assert!(report.contains(words), "{report}");
    }
    assert_eq!(search("--soups 3 --lang pt"), search("--soups 3"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_results_so_far_and_the_seed_to_go_on_from() {
    let folder = Folder::new();
    let mut terminal = pty::Pty::life(&folder, "search --soups 1000000000000 --json --size 6x6");
    // The progress bar.
    terminal.wait_for("/1000000000000");
    terminal.resize(200, 200);
    terminal.press("\x03");
    assert_eq!(terminal.finish(), 130);

    let screen = terminal.screen();
    let mut report: Value = serde_json::from_str(&screen[screen.find('{').unwrap()..]).unwrap();
    let done = report["soups"].as_u64().unwrap();
    assert_eq!(report["next_seed"], done + 1);
    assert_eq!(report["interrupted"], true);
    report["interrupted"] = false.into();
    assert_eq!(report, search(&format!("--soups {done} --size 6x6")));
}

#[cfg(unix)]
#[test]
fn ctrl_c_does_not_wait_for_a_soup_that_never_ends() {
    let folder = Folder::new();
    let endless = "search --soups 77 --rule B2/S --limit 1000000000000000 --threads 1";
    let mut terminal = pty::Pty::life(&folder, endless);
    terminal.wait_for("0/77");
    terminal.press("\x03");
    assert_eq!(terminal.finish(), 130);
    assert!(terminal.screen().contains("Stopped after 0 of 77 soups."));
}
