//! From cells to pixels and back.

use glass_arcade::internals::board::{Cell, Size};
use glass_arcade::internals::scene::camera::{Camera, FINGER};
use glass_arcade::internals::scene::{Point, Rect};

const WINDOW: Rect = Rect::new(20.0, 30.0, 360.0, 500.0);

fn camera(rows: usize, cols: usize, ratio: f32) -> Camera {
    let mut camera = Camera::new(Size::new(rows, cols), 0.15);
    camera.set_window(WINDOW, ratio);
    camera
}

fn pixel_of(camera: &Camera, cell: Cell) -> Point {
    camera.origin() + Point::from(cell) * camera.scale()
}

#[test]
fn a_small_board_shows_whole_on_device_pixels_and_every_cell_can_be_hit() {
    for ratio in [1.0, 1.25, 2.0, 2.625] {
        let camera = camera(16, 30, ratio);
        assert!(camera.shows_all());
        let pixels = camera.scale() * ratio;
        assert!((pixels - pixels.round()).abs() < 1e-3);
        for cell in Size::new(16, 30).cells() {
            assert_eq!(camera.cell_at(pixel_of(&camera, cell)), Some(cell));
        }
        assert_eq!(camera.cell_at(camera.origin().by(-1.0, 5.0)), None);
    }
}

#[test]
fn following_keeps_any_cell_of_a_huge_board_in_a_small_view() {
    let mut camera = camera(999, 999, 2.0);
    for cell in [Cell::new(0, 0), Cell::new(998, 998), Cell::new(500, 3)] {
        camera.follow(cell.into());
        assert_eq!(camera.cell_at(pixel_of(&camera, cell)), Some(cell));
        let (rows, cols) = camera.in_view();
        assert!(rows.contains(&cell.row) && cols.contains(&cell.col));
        // No cell is smaller than a finger, and up to four are drawn beyond the window.
        let most = WINDOW.extent * (1.0 / FINGER);
        assert!(rows.len() as f32 <= most.y + 4.0 && cols.len() as f32 <= most.x + 4.0);
        assert!(rows.end <= 999 && cols.end <= 999);
    }
}

#[test]
fn zooming_keeps_its_anchor_and_goes_back_to_the_whole_board() {
    let (mut camera, pixel) = (camera(25, 25, 1.0), WINDOW.centre().by(40.0, -20.0));
    let anchor = camera.point_at(pixel);
    camera.zoom_for_a_finger(pixel);
    assert!(camera.scale() >= FINGER && !camera.shows_all());
    assert!((camera.point_at(pixel) - anchor).length() < 0.05);
    camera.zoom_by(0.01, pixel);
    assert!(camera.zoom().is_none() && camera.shows_all());
}

#[test]
fn a_drag_stops_at_the_edge_and_comes_straight_back() {
    let mut camera = camera(99, 99, 1.0);
    camera.drag(Point::new(1e5, 1e5));
    let corner = camera.origin();
    assert!((corner - WINDOW.corner).length() < 10.0);
    camera.drag(Point::new(-50.0, 0.0));
    assert_eq!(camera.origin(), corner.by(-50.0, 0.0));
}

#[test]
fn a_hidden_element_has_no_cell_under_any_pixel() {
    let camera = Camera::new(Size::new(9, 9), 0.15);
    assert!(camera.scale() > 0.0 && camera.origin().length().is_finite());
    assert_eq!(camera.cell_at(Point::default()), None);
}
