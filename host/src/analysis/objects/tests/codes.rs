use life_nostd::{Board, Edges, Rule, Size};

use super::{drawn, empty, fate, in_the_open, put, turned};
use crate::analysis::cpu;
use crate::analysis::objects::apgcode::{self, Malformed};
use crate::analysis::objects::names::NAMES;
use crate::analysis::objects::plane::Plane;
use crate::analysis::objects::{Periodic, classify};

/// The code, the period, and the longer and shorter side of the move in one
/// period, as Adam Goucher's lifelib 2.5.6 gives them.
pub const SAMPLES: &[(&str, u64, usize, usize)] = &[
    ("xp14_j9d0d9j", 14, 0, 0),
    ("xp15_4r4z4r4", 15, 0, 0),
    ("xp2_2a54", 2, 0, 0),
    ("xp2_318c", 2, 0, 0),
    ("xp2_7", 2, 0, 0),
    ("xp2_7e", 2, 0, 0),
    ("xp30_w33z8kqrqk8zzzw33", 30, 0, 0),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 3, 0, 0),
    ("xp8_4b23021eaz57840c4d2", 8, 0, 0),
    ("xp8_gk2gb3z11", 8, 0, 0),
    ("xq10_o5995ozes88sezw33", 10, 1, 0),
    ("xq16_gcbgzvgg826frc", 16, 8, 0),
    ("xq3_mhqkzarahh0heezdhb5", 3, 1, 0),
    ("xq4_153", 4, 1, 1),
    ("xq4_27dee6", 4, 2, 0),
    ("xq4_27deee6", 4, 2, 0),
    ("xq4_3518ow8c4624zwgc2e0kt288zw33", 4, 1, 1),
    ("xq4_6frc", 4, 2, 0),
    ("xq7_3nw17862z6952", 7, 1, 0),
    ("xq7_7dfxg88gxfd7zw123u2222u321", 7, 2, 0),
    ("xs12_g8o653z11", 1, 0, 0),
    ("xs4_252", 1, 0, 0),
    ("xs4_33", 1, 0, 0),
    ("xs5_253", 1, 0, 0),
    ("xs6_25a4", 1, 0, 0),
    ("xs6_356", 1, 0, 0),
    ("xs6_39c", 1, 0, 0),
    ("xs6_696", 1, 0, 0),
    ("xs6_bd", 1, 0, 0),
    ("xs7_178c", 1, 0, 0),
    ("xs7_2596", 1, 0, 0),
    ("xs7_25ac", 1, 0, 0),
    ("xs8_6996", 1, 0, 0),
    ("xs8_69ic", 1, 0, 0),
];

fn classified(board: &Board) -> Option<Periodic> {
    classify(board, fate(board, 1000), cpu::step())
}

fn code_of(board: &Board) -> Option<String> {
    classified(board).map(|object| object.apgcode())
}

#[test]
fn every_sample_is_known_in_every_phase_and_orientation() {
    for &(code, period, far, near) in SAMPLES {
        // Across both seams.
        let mut board = empty("70x60", Edges::Wrap);
        put(&mut board, code, 68, 59);
        for phase in 0..period {
            for orientation in 0..8 {
                let object = classified(&turned(&board, orientation)).unwrap();
                let (a, b) = (object.shift.0.unsigned_abs(), object.shift.1.unsigned_abs());
                assert_eq!(
                    (&*object.apgcode(), object.period, a.max(b), a.min(b)),
                    (code, period, far, near),
                    "phase {phase}, orientation {orientation}"
                );
            }
            board.step();
        }
    }
}

#[test]
fn a_board_that_only_just_holds_the_pattern_does_not_change_its_code() {
    for &(code, ..) in SAMPLES {
        let shape = apgcode::parse(code).unwrap();
        for (edges, spare) in [(Edges::Dead, 0), (Edges::Wrap, 0), (Edges::Wrap, 1)] {
            let size = format!("{}x{}", shape.rows + spare, shape.cols + spare);
            let mut board = empty(&size, edges);
            put(&mut board, code, 0, 0);
            assert_eq!(code_of(&board).as_deref(), Some(code), "{size} {edges}");
        }
    }
}

#[test]
fn a_torus_is_not_always_cut_at_its_widest_gap() {
    let shuttle = "xp30_w33z8kqrqk8zzzw33";
    for top in 0..24 {
        let mut board = empty("24x14", Edges::Wrap);
        put(&mut board, shuttle, top, 10);
        assert_eq!(code_of(&board).as_deref(), Some(shuttle), "row {top}");
    }
}

#[test]
fn every_name_belongs_to_a_canonical_code() {
    for &(code, name) in NAMES {
        let mut board = Board::new(Size::MAX);
        put(&mut board, code, 40, 40);
        assert_eq!(code_of(&board).as_deref(), Some(code), "{name}");
    }
}

#[test]
fn a_pattern_that_changes_for_good_has_no_code() {
    for picture in [".", "**", "** *.", ".** **. .*."] {
        assert_eq!(code_of(&in_the_open(picture)), None, "{picture}");
    }
    // It is still only because nothing can be born beyond the edge.
    assert_eq!(code_of(&drawn("***. *..* .**.", Edges::Dead)), None);
}

#[test]
fn gaps_of_every_width_are_spelt_and_read_back() {
    let spelt = |gap: usize| {
        let shape = Plane::new(&[(0, 0), (0, gap + 1)]);
        let text = apgcode::canonical([shape].into_iter());
        let read = apgcode::parse(&format!("xs2_{text}")).unwrap();
        assert_eq!((read.rows.max(read.cols), read.cells.len()), (gap + 2, 2));
        text
    };
    let texts: Vec<_> = (0..98).map(spelt).collect();
    for (gap, text) in [(39, "1yz1"), (40, "1yz01"), (43, "1yzy01"), (81, "1yzyzx1")] {
        assert_eq!(texts[gap], text);
    }
}

#[test]
fn a_malformed_code_is_refused_with_its_cause() {
    let character = |place, found| Malformed::Character { place, found };
    for (code, cause) in [
        ("xq4", Malformed::Prefix),
        ("xq_153", Malformed::Prefix),
        ("xq0_153", Malformed::Prefix),
        ("xq+4_153", Malformed::Prefix),
        ("yl144_1", Malformed::Prefix),
        ("xé_1", Malformed::Prefix),
        ("xq4_", Malformed::NoCells),
        ("xp2_wz", Malformed::NoCells),
        ("xq4_15y", Malformed::EndsInY),
        ("xq4_1_3", character(6, '_')),
        ("xq4_1yé", character(7, 'é')),
        (
            "xs5_33",
            Malformed::Population {
                number: 5,
                found: 4,
            },
        ),
    ] {
        assert_eq!(apgcode::parse(code).unwrap_err(), cause, "{code}");
    }
}

#[test]
fn the_open_plane_steps_as_a_board_does_under_any_rule() {
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..100 {
        let mut counts = |from| (from..='8').filter(|_| rng.bool()).collect::<String>();
        let rule: Rule = format!("B{}/S{}", counts('1'), counts('0'))
            .parse()
            .unwrap();
        let mut soup = Board::new(Size::new(rng.usize(1..20), rng.usize(1..90)).unwrap());
        soup.randomize(rng.f64(), seed);
        let mut board = Board::new(Size::MAX);
        board.set_rule(rule);
        board.place(&soup, 5, 5);
        let plane_of = |board: &Board| Plane::new(&Vec::from_iter(board.live_cells()));
        let mut plane = plane_of(&board);
        for _ in 0..5 {
            board.step();
            plane = plane.next(rule).unwrap_or_default();
            let (top, left) = (plane.corner.0 as usize, plane.corner.1 as usize);
            let cells = plane.cells();
            assert!(
                cells
                    .iter()
                    .all(|cell| board.get(top + cell.0, left + cell.1)),
                "{rule}"
            );
            assert_eq!(cells.len(), board.population(), "{rule}");
            let size = board.bounds().map_or(Size::ZERO, |bounds| bounds.size);
            assert_eq!((plane.rows, plane.cols), (size.rows(), size.cols()));
        }
    }
}
