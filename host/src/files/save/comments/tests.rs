use super::*;

/// The file, after its own game has been saved back to it.
fn saved_back(file: impl AsRef<[u8]>, format: Format) -> Vec<u8> {
    let file = file.as_ref();
    let board = open::text(file, Default::default()).unwrap().board;
    let comments = Comments::of(&Contents::Bytes(file.into()));
    comments.file_for(&board, format).unwrap()
}

fn saved_text(file: &str, format: Format) -> String {
    String::from_utf8(saved_back(file, format)).unwrap()
}

const RLE_TOP: &str = "#CXRLE Pos=-1,-1 Gen=7\n";
const RLE_HEADER: &str = "x = 2, y = 2, rule = B3/S23:P2,2\n";

#[test]
fn a_board_file_keeps_each_comment_where_it_stood() {
    let file = "-----\nMy game\n12/03/2025\n\n# top\n2 2 // size\n  ! between\n\
                0 1\t# first\n\n1 1!\n// end\n";
    assert_eq!(saved_text(file, Format::Board), file);
}

#[test]
fn rle_keeps_the_text_round_it() {
    let file =
        format!("{RLE_TOP}#N Name\n#C Wow! 3o$\n{RLE_HEADER}bo$2o! mine\n\nfree text\n1 1\n");
    assert_eq!(saved_text(&file, Format::Rle), file);
}

#[test]
fn what_golly_could_not_read_moves_below_the_first_line_with_a_mark() {
    let file = format!("Title\n{RLE_TOP}// slashes\n{RLE_HEADER}bo$ # row!\n#C among\n2o!\n");
    assert_eq!(
        saved_text(&file, Format::Rle),
        format!(
            "#CXRLE Pos=-1,-1 Gen=0\n#C Title\n#C // slashes\n# row!\n#C among\n{RLE_HEADER}bo$2o!\n"
        )
    );
}

#[test]
fn the_fences_round_a_board_go_together() {
    for fence in ["```", "~~~"] {
        let file = format!("My game\n{fence}text\n1 2\n0 1\n{fence}\n# end\n");
        assert_eq!(
            saved_text(&file, Format::Board),
            "My game\n1 2\n0 1\n# end\n"
        );
        let file = format!("{fence}\n{RLE_HEADER}bo$2o!\n{fence}\n");
        assert!(!saved_text(&file, Format::Rle).contains(fence));
    }
    let underlined = "Title\n~~~~~\n1 2\n0 1\n";
    assert_eq!(saved_text(underlined, Format::Board), underlined);
}

#[test]
fn words_added_to_the_first_line_of_rle_are_kept() {
    let file = format!("#CXRLE Pos=-1,-1 Gen=7 by Ana\n{RLE_HEADER}bo$2o!\n");
    let expected = format!("{RLE_TOP}#C by Ana\n{RLE_HEADER}bo$2o!\n");
    assert_eq!(saved_text(&file, Format::Rle), expected);
}

#[test]
fn a_file_of_another_format_gives_only_its_comments() {
    for (file, top) in [
        ("#Life 1.06\n#D mine\n-1 0\n0 0\n", "#D mine\n"),
        ("#Life 1.05\n#D mine\n#N\n#P -1 0\n**\n", "#D mine\n"),
        ("!Name: mine\nOO\n\n.O\n", "#C !Name: mine\n"),
        ("Title\n1,1 # mine\n1\n", "#C Title\n# mine\n"),
    ] {
        let saved = saved_text(file, Format::Rle);
        let (_, rest) = saved.split_once('\n').unwrap();
        assert_eq!(rest.split_once("x = ").unwrap().0, top);
        assert!(saved.ends_with("!\n"), "{saved}");
    }
}

#[test]
fn comments_outlast_the_rows_that_they_stood_by() {
    let comments = Comments::of(&Contents::Bytes(b"2 2\n0 1 # a\n1 1 # b\n# c\n".into()));
    let round = |rows| comments.file_for(&Board::new(Size::new(rows, 1).unwrap()), Format::Board);
    assert_eq!(round(1).unwrap(), b"1 1\n0 # a\n # b\n# c\n");
    assert_eq!(round(3).unwrap(), b"3 1\n0 # a\n0 # b\n0\n# c\n");
}

#[test]
fn text_that_would_change_the_game_gets_a_mark() {
    let comments = Comments(vec![comment_at_top("#Life 1.06"), comment_at_top("1 1")]);
    let file = comments.file_for(&Board::new(Size::new(1, 1).unwrap()), Format::Board);
    assert_eq!(file.unwrap(), b"#C #Life 1.06\n#C 1 1\n1 1\n0\n");
}

fn comment_at_top(text: &str) -> Comment {
    let (place, text) = (Place::Top, text.into());
    Comment { place, text }
}

#[test]
fn no_comment_is_lost_or_doubled_in_any_place_or_format() {
    let mut random = fastrand::Rng::with_seed(1);
    let formats = [Format::Board, Format::Rle, Format::Cells];
    let marks = ["#", "# ", "#C ", "#N ", "!", "// ", "", "  # ", "#r "];
    let mut tried = 0;
    for seed in 0..400 {
        let mut board = Board::new(Size::new(random.usize(..6), random.usize(..6)).unwrap());
        board.randomize(0.5, seed);
        let plain = String::from_utf8(encode(&board, formats[random.usize(..3)])).unwrap();
        let mut lines: Vec<String> = plain.lines().map(String::from).collect();
        let texts = ["first remark", "second! 3o$ remark"];
        for text in texts {
            let comment = format!("{}{text}", marks[random.usize(..marks.len())]);
            let index = random.usize(..=lines.len());
            match lines.get_mut(index).filter(|_| random.bool()) {
                Some(line) => *line += &format!(" {comment}"),
                None => lines.insert(index, comment),
            }
        }
        let file = lines.join(["\n", "\r\n", "\r"][random.usize(..3)]);
        if open::text(file.as_bytes(), Default::default()).is_err() {
            continue;
        }
        tried += 1;
        let format = formats[random.usize(..3)];
        let saved = saved_text(&file, format);
        for text in texts {
            assert_eq!(saved.matches(text).count(), 1, "{file:?} became {saved:?}");
        }
        if format != Format::Cells {
            assert_eq!(saved_text(&saved, format), saved, "from {file:?}");
        }
    }
    assert!(tried > 100, "only {tried} files opened");
}

#[test]
fn a_title_that_looks_like_rle_hides_no_other_comment() {
    let comments = find::comments(b"Class\n3b\nSecond try\n1 1\n0\n// end\n").unwrap();
    let texts: Vec<_> = comments
        .iter()
        .map(|comment| comment.text.as_slice())
        .collect();
    assert_eq!(
        texts,
        [b"Class".as_slice(), b"3b", b"Second try", b"// end"]
    );
}
