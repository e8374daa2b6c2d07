//! A finger plays the cell that it aimed at, or none.

use crate::tab::{Computer, MINES, Tab, open};
use glass_arcade::internals::scene::Point;
use glass_arcade::internals::ui::app::App;
use glass_arcade::internals::ui::kit::{Phase, Pointer, PressGuard};

/// The room that a board has on four phones, one of them sideways.
const PHONES: [(f32, f32); 4] = [(308.0, 330.0), (348.0, 400.0), (378.0, 480.0), (580.0, 328.0)];
const LARGE: &str = "game=mines&seed=1&level=5";
const ZOOMED: &str = "Zoomed in.";

fn resize(tab: &mut Tab, (width, height): (f32, f32)) {
    tab.extent = Point::new(width, height);
    tab.turn(App::invalidate);
}

fn on_phone(query: &str, room: (f32, f32)) -> Tab {
    let mut tab = open(query);
    resize(&mut tab, room);
    tab.wait(1000);
    tab
}

fn finger(at: Point) -> Pointer {
    Pointer { at, is_touch: true, is_primary: true, ..Pointer::default() }
}

fn tap(tab: &mut Tab, at: Point) {
    tab.point(Phase::Down, finger(at));
    tab.point(Phase::Up, finger(at));
}

fn slide(tab: &mut Tab, from: Point, to: Point) {
    tab.point(Phase::Down, finger(from));
    tab.point(Phase::Move, finger(to));
    tab.point(Phase::Up, finger(to));
}

fn is_in_view(tab: &Tab, row: usize, col: usize) -> bool {
    let at = tab.pixel_of(row, col);
    (30.0..tab.extent.x - 10.0).contains(&at.x) && (30.0..tab.extent.y - 10.0).contains(&at.y)
}

#[test]
fn two_taps_at_one_pixel_play_the_cell_that_was_there_on_every_edge_and_corner() {
    let boards = [
        (LARGE, 25, 25),
        ("game=mines&seed=1&preset=expert", 16, 30),
        ("game=tictactoe&seed=1&opponent=human&rows=15&cols=15", 15, 15),
    ];
    for (room, (query, rows, cols)) in PHONES.iter().flat_map(|&it| boards.map(|of| (it, of))) {
        for (row, col) in
            [1, rows / 2, rows].iter().flat_map(|&it| [1, cols / 2, cols].map(|col| (it, col)))
        {
            let mut typed = open(query);
            let wanted = typed.play(&format!("{row} {col}")).state()["board"].clone();
            for off_centre in [-0.45, 0.0, 0.45] {
                let mut tab = on_phone(query, room);
                let side = tab.pixel_of(1, 2).x - tab.pixel_of(1, 1).x;
                let at = tab.pixel_of(row, col).by(off_centre * side, off_centre * side);
                tap(&mut tab, at);
                if side < 24.0 {
                    tab.shows(ZOOMED);
                    assert_eq!(tab.state()["moves"], 0);
                    tab.wait(100);
                    tap(&mut tab, at);
                }
                assert_eq!(tab.state()["board"], wanted, "{query} in {room:?}, at {row} {col}");
                assert!(!tab.text().contains(ZOOMED));
            }
        }
    }
}

#[test]
fn room_beyond_an_edge_can_be_dragged_away_but_not_made() {
    let mut tab = on_phone(LARGE, PHONES[2]);
    let (at, middle) = (tab.pixel_of(1, 1), Point::new(200.0, 300.0));
    tap(&mut tab, at);
    let zoomed = tab.pixel_of(1, 1);
    slide(&mut tab, middle, middle.by(0.0, 50.0));
    assert_eq!(tab.pixel_of(1, 1), zoomed);
    slide(&mut tab, middle, middle.by(0.0, -200.0));
    slide(&mut tab, middle, middle.by(0.0, 200.0));
    assert!(tab.pixel_of(1, 1).y < zoomed.y - 20.0 && is_in_view(&tab, 1, 1));
}

#[test]
fn a_long_press_flags_a_small_cell() {
    let mut tab = on_phone(LARGE, PHONES[0]);
    let at = tab.pixel_of(1, 6);
    tab.point(Phase::Down, finger(at));
    tab.wait(500);
    tab.point(Phase::Up, finger(at));
    assert_eq!(tab.state()["board"][0].as_str().unwrap().find('F'), Some(5));
    assert_eq!(tab.pixel_of(1, 6), at);
}

#[test]
fn a_change_of_height_leaves_the_board_where_it_is() {
    for is_zoomed in [false, true] {
        let mut tab = on_phone(LARGE, (378.0, 480.0));
        let at = tab.pixel_of(20, 20);
        if is_zoomed {
            tap(&mut tab, at);
        }
        let before = tab.pixel_of(20, 20);
        for height in [460.0, 540.0] {
            resize(&mut tab, (378.0, height));
            assert_eq!(tab.pixel_of(20, 20), before);
        }
    }
}

#[test]
fn a_touch_during_or_just_after_a_shift_does_nothing_but_a_click_does() {
    let mut tab = on_phone(MINES, PHONES[2]);
    let at = tab.pixel_of(2, 3);
    tab.point(Phase::Down, finger(at));
    resize(&mut tab, (378.0, 440.0));
    tab.point(Phase::Up, finger(at));
    tab.wait(300);
    tap(&mut tab, at);
    assert_eq!(tab.state()["moves"], 0);
    assert_eq!(tab.click_cell(1, 2).state()["moves"], 1);
    tab.wait(100);
    tap(&mut tab, at);
    assert_eq!(tab.state()["moves"], 2);
}

#[test]
fn the_computers_reply_is_brought_into_view() {
    let mut replies_out_of_view = 0;
    for seed in 1..=8 {
        let query = format!("game=tictactoe&opponent=random&rows=15&cols=15&seed={seed}");
        let mut tab = on_phone(&query, PHONES[0]);
        let at = tab.pixel_of(1, 1);
        tap(&mut tab, at);
        tap(&mut tab, at);
        let board: Vec<String> = serde_json::from_value(tab.state()["board"].clone()).unwrap();
        let (row, col) =
            (1..).zip(&board).find_map(|(row, it)| Some((row, it.find('O')?))).unwrap();
        assert!(is_in_view(&tab, row, col + 1), "seed {seed}");
        replies_out_of_view += usize::from(!is_in_view(&tab, 1, 1));
    }
    assert!(replies_out_of_view > 0);
}

#[test]
fn the_mine_that_was_hit_stays_in_view_when_the_end_panel_takes_its_room() {
    let rows = [&".".repeat(20)[..]; 19].join("/");
    let mut tab = on_phone(&format!("game=mines&board={rows}/{}*", ".".repeat(19)), PHONES[2]);
    let at = tab.pixel_of(20, 20);
    tap(&mut tab, at);
    tap(&mut tab, at);
    assert_eq!(tab.state()["status"], "lost");
    resize(&mut tab, (378.0, 200.0));
    assert!(is_in_view(&tab, 20, 20));
}

#[test]
fn a_swipe_across_an_embed_steers_only_while_it_is_not_paused() {
    let mut tab = Computer::default().embed("game=snake&seed=1&speed=1&walls=wrap");
    let middle = Point::new(300.0, 300.0);
    slide(&mut tab, middle, middle.by(0.0, -80.0));
    tab.wait(600);
    let moves = tab.press("KeyP").state()["moves"].clone();
    assert_ne!(moves, 0);
    slide(&mut tab, middle, middle.by(80.0, 0.0));
    tab.wait(600);
    assert_eq!(tab.state()["moves"], moves);
}

/// Whether a press at this distance from the last would be ignored, after so long.
fn is_ignored(tab: &mut Tab, millis: u32, distance: f32, is_touch: bool) -> bool {
    tab.wait(millis);
    tab.turn(|app| {
        app.cx.guard.press(Point::new(distance, 0.0), is_touch, app.cx.env.now);
        app.ignores_press()
    })
}

#[test]
fn a_new_screen_ignores_the_rest_of_a_double_click() {
    let mut tab = open(MINES);
    for control in ["Settings", "Close", "New game", "Menu"] {
        assert!(!is_ignored(&mut tab, 500, 0.0, false), "{control}");
        tab.click(control);
        assert!(is_ignored(&mut tab, 400, 3.0, false), "{control}");
        assert!(!is_ignored(&mut tab, 0, 60.0, false), "{control}");
    }
}

#[test]
fn the_end_panel_ignores_late_fingers_wherever_they_land() {
    let mut tab = open(MINES);
    tab.play("1 1");
    assert!(is_ignored(&mut tab, 600, 200.0, true));
    assert!(!is_ignored(&mut tab, 0, 200.0, false));
    assert!(!is_ignored(&mut tab, 150, 200.0, true));
}

#[test]
fn a_press_that_began_before_the_change_is_stray_but_a_key_is_not() {
    let mut guard = PressGuard::default();
    guard.press(Point::default(), false, 0.0);
    assert!(!guard.is_stray());
    guard.game_ended(5000.0);
    assert!(guard.is_stray());
    guard.press_key();
    assert!(!guard.is_stray());
}
