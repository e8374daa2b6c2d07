use crate::reading;

#[test]
fn a_layout_reads_however_it_is_dressed() {
    for text in [
        "*...\n..*.\n....",
        "#000\r00X0\r0000\r",
        "\n\n*...  \n\n..*.\n....\n\n\u{1a}",
        "My board, 2024/05/01\n*...\n..*.\n....\nMines left: 2",
        "3 4\n*...\n..*.\n....",
        "4x3\n*...\n..*.\n....",
        "4x3x2\n*...\n..*.\n....",
        "* . . .\n. . * .\n. . . .",
        "*,.,.,.,\n., ., *, .,\n.,.,.,.,",
        "\"*\"\t.\t.\t.\n.\t.\t*\t.\n\t\t\t\n.\t.\t.\t.",
        "*…\n..*.\n….",
        "+----+\n|*...|\n|..*.|\n|....|\n+----+",
        "*211\n12*1\n0111",
        "*211\n12*1\n.111",
        "  1 2 3 4\n1 * . . .\n2 . . * .\n3 . . . .",
        "0 1 2 3 4\n1 * . . .\n2 . . * .\n3 . . . .",
        ",0,1,2,3\n0,*,.,.,.\n1,.,.,*,.\n2,.,.,.,.",
        "  1234\n1 *...\n2 ..*.\n3 ....",
        "1. *...\n2. ..*.\n3. ....",
        "1 2 3 4\n* . . .\n. . * .\n. . . .",
        "   A B C D\n1: * . . .\n2: . . * .\n3: . . . .",
        "   1 2 3 4\n  ────────\n1 │* . . .│ 1\n2 │. . * .│ 2\n3 │. . . .│ 3\n   1 2 3 4",
    ] {
        assert_eq!(reading(text), "*.../..*./....", "{text}");
    }
}

#[test]
fn wide_boards_have_their_columns_numbered_in_several_ways() {
    let rows = "1 * . . . . . . . . . . *\n2 . . . . . . . . . . . .";
    for ruler in ["1 2 3 4 5 6 7 8 9 10 11 12", "1 2 3 4 5 6 7 8 9 0 1 2", "1 1 1\n123456789012"] {
        assert_eq!(reading(format!("{ruler}\n{rows}")), "*..........*/............", "{ruler}");
    }
}

#[test]
fn a_position_may_hide_its_cells_in_three_ways() {
    for hidden in [".", "H", "h", "*"] {
        assert_eq!(reading("01_\n01_\n01_".replace('_', hidden)), "01H/01H/01H");
    }
}

#[test]
fn numbers_that_could_be_cells_are_cells() {
    assert_eq!(reading("0 1 2\n. . .\n. . ."), "012/HHH/HHH");
    assert_eq!(reading("1 . .\n2 . ."), "1HH/2HH");
    assert_eq!(reading("2 2\n. .\n. ."), "22/HH/HH");
    assert_eq!(reading("1x2x1\n11211"), ".*.*./.....");
    assert_eq!(reading("1F\n11"), "1F/11");
}

#[test]
fn the_shape_shows_the_numbering_of_a_tiny_board() {
    assert_eq!(reading("  1 2\n1 1 .\n2 . ."), "1H/HH");
    assert_eq!(reading("1 *.\n2 .."), "*./..");
}

#[test]
fn a_board_copied_from_the_terminal_reads_back() {
    let screen = "Minesweeper: Custom (seed 7)
   1  2  3  4  5  6  7  8  9 10
1  0  1  F  .  .  .  .  .  .  .
2  0  1  2  .  .  .  .  .  .  .
Flagged row 1, column 3. Mines left: 3.
> ";
    assert_eq!(reading(screen), "01FHHHHHHH/012HHHHHHH");
}
