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
    let (folder, mut alive) = (Folder::new(), 0);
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
