//! Grids as a C program prints them.

use crate::reading;

#[test]
fn one_or_nine_stands_for_a_mine() {
    for text in [
        "1000\n0010\n0000",
        "1 0 0 0 \r\n0 0 1 0 \r\n0 0 0 0 \r\n",
        "3 4\n1,0,0,0\n0,0,1,0\n0,0,0,0",
        "[[1, 0, 0, 0],\n [0, 0, 1, 0],\n [0, 0, 0, 0]]",
        "0 1 2 3 4\n1 1 0 0 0\n2 0 0 1 0\n3 0 0 0 0",
        "row 1 2 3 4\n1 1 0 0 0\n2 0 0 1 0\n3 0 0 0 0",
        "9000\n0090\n0000",
        "9211\n1291\n0111",
        "My board\n9 2 1 1\n1 2 9 1\n0 1 1 1",
    ] {
        assert_eq!(reading(text), "*.../..*./....", "{text}");
    }
}

#[test]
fn rows_of_digits_are_a_grid_even_if_they_would_do_as_hex() {
    assert_eq!(reading("1010\n0001\n0110"), "*.*./...*/.**.");
    assert_eq!(reading("10 10 00 01\n01 01"), reading([16, 16, 0, 1, 1, 1]));
}

#[test]
fn a_slip_in_such_a_grid_is_named_with_its_line() {
    for (text, words) in [
        ("1000\n001\n0000", "Line 2: this row has 3 cells"),
        ("9211\n1291\n0121", "Line 3: row 3, column 3 shows “2” but touches 1 mine."),
        ("NaN,0,0,0\n0,0,1,0\n0,0,0,0", "Line 1: “N”"),
        ("9 2 1 1\n1 2 9 1\n0 1 1 error", "Line 3: “e”"),
        ("0 0\n0 0", "one mine and one safe cell"),
    ] {
        assert!(reading(text).contains(words), "{}", reading(text));
    }
}
