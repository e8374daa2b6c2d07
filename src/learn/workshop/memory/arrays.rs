//! Arrays as rows and grids, with the places outside them that an index has led to.

use super::{Access, Drawer, Figure, Grid, Look, Named, Slot, address_of, is_same_object};
use crate::c::{Location, Value, Variable};
use crate::text::Text;
use std::ops::Range;

const MAX_ROWS: i64 = 30;
const MAX_COLUMNS: i64 = 40;
const MAX_VALUES_IN_A_LIST: i64 = 60;
const MAX_BOXES_IN_A_LIST: i64 = 12;

/// How an array lies in memory. A plain row has one column.
#[derive(Clone, Copy)]
struct Shape {
    start: i64,
    rows: i64,
    columns: i64,
    element_size: i64,
}

/// A place in or around an array that the last step went to.
#[derive(Clone, Copy)]
struct Visit {
    row: i64,
    column: i64,
    access: Option<Access>,
}

impl Shape {
    fn row_size(self) -> i64 {
        self.columns * self.element_size
    }

    fn contains(self, row: i64, column: i64) -> bool {
        (0..self.rows).contains(&row) && (0..self.columns).contains(&column)
    }

    fn place_of(self, address: i64) -> (i64, i64) {
        let offset = address.saturating_sub(self.start);
        (offset.div_euclid(self.row_size()), offset.rem_euclid(self.row_size()) / self.element_size)
    }
}

impl Drawer<'_> {
    /// The figure, and whether it shows only a part.
    pub(super) fn array(
        &mut self,
        array: &Variable,
        length: u32,
        is_whole: bool,
    ) -> (Figure, bool) {
        let machine = self.machine;
        let shape = |element: &Variable, columns: u32| {
            let start = address_of(array)?;
            let element_size = address_of(&machine.neighbour(element, 1)?)? - start;
            let shape = Shape { start, rows: length.into(), columns: columns.into(), element_size };
            Some(shape).filter(|shape| shape.row_size() > 0)
        };
        let is_scalar =
            |it: &Variable| !matches!(machine.value(it), Value::Array(_) | Value::Record(_));
        let Some(first) = machine.part(array, 0) else { return (Figure::List(Vec::new()), false) };
        if let Value::Array(columns) = machine.value(&first)
            && let Some(corner) = machine.part(&first, 0).filter(is_scalar)
            && let Some(shape) = shape(&corner, columns)
        {
            return self.grid(array, shape, self.is_character(&corner), is_whole);
        }
        let most = if is_scalar(&first) { MAX_VALUES_IN_A_LIST } else { MAX_BOXES_IN_A_LIST };
        shape(&first, 1).map_or((Figure::LeftOut, false), |it| self.list(array, it, most, is_whole))
    }

    fn list(
        &mut self,
        array: &Variable,
        shape: Shape,
        most: i64,
        is_whole: bool,
    ) -> (Figure, bool) {
        let visits = self.visits(shape, is_whole);
        let shown = window(shape.rows, most, visits.last().map(|visit| visit.row));
        let is_cut = shown != (0..shape.rows);
        let mut items = Vec::new();
        for index in with_strays(shown, shape.rows, visits.iter().map(|visit| visit.row)) {
            let name = Text::of(index);
            items.push(match self.element(array, index) {
                Some(element) => self.named(name, &element, false),
                None => {
                    let figure = Figure::Slot(outside(visits.iter().find(|it| it.row == index)));
                    Named { name, address: None, figure, is_cut: false }
                }
            });
        }
        (Figure::List(items), is_cut)
    }

    fn grid(
        &mut self,
        array: &Variable,
        shape: Shape,
        is_character: bool,
        is_whole: bool,
    ) -> (Figure, bool) {
        let visits = self.visits(shape, is_whole);
        let columns = window(shape.columns, MAX_COLUMNS, visits.last().map(|visit| visit.column));
        let most_rows = (self.room as i64 / (columns.end - columns.start)).clamp(1, MAX_ROWS);
        let rows = window(shape.rows, most_rows, visits.last().map(|visit| visit.row));
        let is_cut = rows != (0..shape.rows) || columns != (0..shape.columns);
        let rows = with_strays(rows, shape.rows, visits.iter().map(|visit| visit.row));
        let columns = with_strays(columns, shape.columns, visits.iter().map(|visit| visit.column));
        let mut slots = Vec::new();
        for &row in &rows {
            let line = self.element(array, row);
            for &column in &columns {
                slots.push(match line.as_ref().and_then(|line| self.element(line, column)) {
                    Some(cell) => self.slot(cell, is_character),
                    None => outside(visits.iter().find(|it| (it.row, it.column) == (row, column))),
                });
            }
        }
        self.cells += slots.len();
        (Figure::Grid(Grid { rows, columns, slots }), is_cut)
    }

    fn element(&self, array: &Variable, index: i64) -> Option<Variable> {
        self.machine.part(array, index.try_into().ok()?)
    }

    /// The places that the last step touched, with those outside the array last.
    fn visits(&self, shape: Shape, is_whole: bool) -> Vec<Visit> {
        let (mut inside, mut beyond) = (Vec::new(), Vec::new());
        let visit = |(row, column), address| Visit {
            row,
            column,
            access: self.access_at(Location::Memory(address)),
        };
        let is_its_own = |address| is_same_object(address, shape.start);
        let strays = self.run.strays.iter().filter(|stray| is_its_own(stray.base));
        let has_stray_row =
            strays.clone().any(|it| it.base == shape.start && it.stride == shape.row_size());
        let may_leave = is_whole || has_stray_row;
        let mut explained = Vec::new();
        for stray in strays.filter(|it| shape.columns > 1 && it.stride == shape.element_size) {
            let (row, column) = shape.place_of(stray.base);
            let address = stray.base.wrapping_add(stray.index.saturating_mul(stray.stride));
            if column == 0 && (may_leave || shape.contains(row, 0)) {
                beyond.push(visit((row, stray.index), address));
                explained.push(address);
            }
        }
        for touch in &self.run.touches {
            let Location::Memory(address) = touch.location else { continue };
            let (row, column) = shape.place_of(address);
            if shape.contains(row, column) {
                inside.push(visit((row, column), address));
            } else if may_leave && is_its_own(address) && !explained.contains(&address) {
                beyond.push(visit((row, column), address));
            }
        }
        inside.extend(beyond);
        inside
    }
}

/// At most `most` of the indices, from the start if that shows `focus`, or else around it.
fn window(length: i64, most: i64, focus: Option<i64>) -> Range<i64> {
    let start = focus.filter(|&focus| focus >= most).map_or(0, |focus| focus - most / 2);
    let start = start.min(length - most).max(0);
    start..length.min(start + most)
}

/// The indices that are shown, and the furthest that was visited on each side of the array.
fn with_strays(
    shown: Range<i64>,
    length: i64,
    visited: impl Iterator<Item = i64> + Clone,
) -> Vec<i64> {
    let before = visited.clone().min().filter(|&index| index < 0);
    let after = visited.max().filter(|&index| index >= length);
    before.into_iter().chain(shown).chain(after).collect()
}

fn outside(visit: Option<&Visit>) -> Slot {
    let (text, look) = if visit.is_some() { ("✕", Look::Outside) } else { ("", Look::Absent) };
    let access = visit.and_then(|visit| visit.access);
    Slot { variable: None, text: Text::of(text), look, access, arrow: None }
}
