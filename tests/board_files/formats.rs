use crate::reading;
use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::mines::files::{BoardFile, read, write_position};
use glass_arcade::internals::games::mines::{layout::Layout, rules::Field};

const MBF: &[u8] = include_bytes!("../data/beginner.mbf");
const HEX: &str = include_str!("../data/beginner.mbf.txt");
const MINE: &str = include_str!("../data/beginner.mine");
const BEGINNER: &str =
    ".....*..*/........./........*/.*...*.../*......../......*../....*...*/.*......./.........";

fn as_mbf(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = vec![size.cols as u8, size.rows as u8];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    let mines = size.cells().filter(|&cell| layout.is_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.col as u8, cell.row as u8]));
    bytes
}

#[test]
fn mbf_reads_as_bytes_and_as_hex() {
    assert_eq!(reading(MBF), BEGINNER);
    let titled = format!("Game 1 of 3\n{HEX}");
    for hex in [HEX, &HEX.to_uppercase(), &HEX.replace(' ', ""), &HEX.replace(' ', "\r\n"), &titled]
    {
        assert_eq!(reading(hex), BEGINNER, "{hex}");
    }
}

#[test]
fn a_mine_file_is_written_as_it_was_read() {
    let Ok(BoardFile::Position { squares, mines: Some(mines), .. }) = read(MINE.as_bytes()) else {
        panic!("{}", reading(MINE));
    };
    assert_eq!(write_position(&Field::showing(squares, mines)).trim_end(), MINE.trim_end());
}

#[test]
fn known_mines_are_told_from_flags() {
    let Ok(BoardFile::Position { known_mines, .. }) = read(b"3x2x3\nF?H\nH3M") else { panic!() };
    assert_eq!(known_mines, [Cell::new(0, 1), Cell::new(1, 2)]);
}

#[test]
fn what_the_arcade_prints_reads_back() {
    assert_eq!(reading("01.\n02.\n01F"), "01H/02H/01F");
    assert_eq!(reading("*../..*"), "*../..*");
    assert_eq!(reading("2 01./02./01F"), "3x3x2/01H/02H/01F");
    assert_eq!(reading(".../..."), "HHH/HHH");
    assert_eq!(reading(r#"{"seed":"1/2","board":["*..","..*"]}"#), "*../..*");
    let state =
        r#"{"game": "mines", "board": ["01.", "02.", "01F"], "minesLeft": 1, "level": null}"#;
    assert_eq!(reading(state), "3x3x2/01H/02H/01F");
}

#[test]
fn any_board_survives_every_format() {
    let random = &mut Random::new("formats");
    let small = (0..2000).map(|turn| Size::new(2 + turn % 11, 2 + turn / 11 % 11));
    for size in small.chain([Size::new(255, 255), Size::new(2, 255)]) {
        let first = size.cell(random.below(size.count()));
        let layout = Layout::random(size, 1 + random.below(size.count() - 1), &[first], random);
        let numbered = size.rows_of(&|cell| match layout.is_mine(cell) {
            true => 'x',
            false => char::from(b'0' + layout.mines_around(cell)),
        });
        let hex: String = as_mbf(&layout).iter().map(|byte| format!("{byte:02x} ")).collect();
        let expected = layout.rows().join("/");
        assert_eq!(reading(as_mbf(&layout)), expected);
        for text in [hex, layout.rows().join("\n"), numbered.join("\n"), expected.clone()] {
            assert_eq!(reading(&text), expected, "{text}");
        }

        let mut field = Field::new(size, layout.mines());
        field.reveal(first, &layout).unwrap();
        let position = write_position(&field);
        assert_eq!(reading(&position), position.trim_end().replace('\n', "/"));
    }
}
