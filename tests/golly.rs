//! Agreement with Golly.
//!
//! `bgolly -o` drops the position, so results are compared by shape. A wrong
//! position would still show, as the pattern would meet the edges differently.

use crate::support::*;

/// Runs bgolly up to an absolute generation, and returns its pattern's shape.
fn gollys(folder: &Folder, file: &str, generation: u64) -> String {
    let arguments = format!("-q -q -m {generation} -o golly.rle {file}");
    let run = finish(&mut folder.command("bgolly", &arguments), "");
    assert_eq!(run.status, Some(0), "{run:?}");
    shape(&folder.output("run golly.rle -g 0 --format cells"))
}

fn ours(folder: &Folder, file: &str, generations: u64) -> String {
    shape(&folder.output(&format!("run {file} -g {generations} --format cells")))
}

/// The picture inside the box around its live cells.
fn shape(cells: &str) -> String {
    let left = cells
        .lines()
        .filter_map(|line| line.find('O'))
        .min()
        .unwrap_or(0);
    let rows: Vec<_> = cells
        .lines()
        .map(|line| line[left..].trim_end_matches('.'))
        .collect();
    rows.join("\n").trim().into()
}

#[test]
#[ignore = "needs bgolly, from Golly"]
fn golly_resumes_our_games_and_reaches_the_same_boards() {
    let folder = Folder::new();
    let mut alive = 0;
    for rule in ["B3/S23", "B36/S23", "B2/S", "B3678/S34678", "B1357/S02468"] {
        for edges in ["dead", "wrap"] {
            for size in ["100x100", "99x97", "31x64", "7x100", "2x9", "13x1"] {
                let options = format!("--size {size} --rule {rule} --edges {edges}");
                folder.output(&format!(
                    "run --random 0.45 --seed 5 {options} -g 3 -o ours.rle"
                ));
                let expected = gollys(&folder, "ours.rle", 63);
                assert_eq!(ours(&folder, "ours.rle", 60), expected, "{options}");
                alive += usize::from(!expected.is_empty());
            }
        }
    }
    assert!(
        alive >= 40,
        "only {alive} boards had anything left to compare"
    );
}

#[test]
#[ignore = "needs bgolly, from Golly"]
fn we_place_a_pattern_where_golly_does() {
    let folder = Folder::new();
    for (top, sides) in [
        ("", "x = 4, y = 3"),
        ("", "x = 9, y = 8"),
        ("", "x = 2, y = 1"),
        ("", "x = 0, y = 0"),
        ("", "x = 90, y = 3"),
        ("#CXRLE Pos=-6,2\n", "x = 4, y = 3"),
        ("#C not the first line\n#CXRLE Pos=-6,2\n", "x = 4, y = 3"),
    ] {
        for grid in ["P21,16", "P20,17"] {
            // Under this rule a pattern grows until it shows where every edge is.
            let text = format!("{top}{sides}, rule = B12/S012345678:{grid}\n4o$o$bo!\n");
            folder.write("placed.rle", &text);
            assert_eq!(
                ours(&folder, "placed.rle", 30),
                gollys(&folder, "placed.rle", 30),
                "{text}"
            );
        }
    }
}

#[test]
#[ignore = "needs bgolly, from Golly"]
fn we_read_a_rule_line_as_golly_does() {
    let folder = Folder::new();
    let in_header = [
        "= B36",
        "= S23",
        "= B36/23",
        "= 23/B36",
        "= 36/S23",
        "= S23/36",
        "= 36B/23S",
        "= b36s23,",
        "= 23/36 a remark",
        "B36/S23",
        "= B36/S23:",
        "= B36/S23:T9,",
        "= B36/S23:t9+0,8,",
        "= B36/S23:P0,0",
    ];
    let files = in_header.map(|rule| format!("x = 3, y = 1, rule {rule}\n3o!\n"));
    for text in files.iter().map(String::as_str).chain([
        "#r B36S23\nx = 3, y = 1\n3o!\n",
        "#r23/36:T9,8\nx = 3, y = 1\n3o!\n",
        "#r 23/36:T9,8\nx = 3, y = 1, rule = B2/S\n3o!\n",
        "x = 3, y = 1\n#r 23/36\n3o!\n",
        "x = 3, y = 1, rule = B2/S\n3o\n#r 23/36\n!\n",
        "x = 3, y = 1\n#R 23/36\n3o!\n#r 23/36\n",
        "x = 3, y = 1, gen = 2, rule = B2/S\n3o!\n",
        "#Life 1.05\n#RB36/S23\n#P 0 0\n***\n",
        "#Life 1.05\n#R 23/36\n#N\n#P 0 0\n***\n",
        "#Life 1.05\n#P 0 0\n***\n#R 23/36:T9,8\n",
    ]) {
        folder.write("rule.rle", text);
        gollys(&folder, "rule.rle", 0);
        let rule = |rle: &str| {
            rle.split("rule = ")
                .nth(1)
                .unwrap()
                .lines()
                .next()
                .unwrap()
                .replace(":P100,100", "")
        };
        let ours = folder.output("run rule.rle -g 0 --format rle");
        assert_eq!(rule(&ours), rule(&folder.read("golly.rle")), "{text}");
    }
}

#[test]
#[ignore = "needs bgolly, from Golly"]
fn a_grid_in_a_rule_line_places_the_pattern_as_golly_does() {
    let folder = Folder::new();
    for text in [
        "#r 012345678/12:P21,16\nx = 4, y = 3\n4o$o$bo!\n",
        "x = 4, y = 3\n#r 012345678/12:P21,16\n4o$o$bo!\n",
        "#Life 1.05\n#R 012345678/12:P21,16\n#P -6 2\n****\n*\n.*\n",
    ] {
        folder.write("placed.rle", text);
        assert_eq!(
            ours(&folder, "placed.rle", 30),
            gollys(&folder, "placed.rle", 30),
            "{text}"
        );
    }
}
