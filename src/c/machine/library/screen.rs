//! The Windows calls that draw on the console. Every screen buffer is the one screen.

use super::{Arguments, CONSOLE_TIME, Entry, function};
use crate::c::console::WINDOW_ROWS;
use crate::c::machine::{Flow, Machine};
use crate::c::scalar::Scalar;

pub(super) const FUNCTIONS: &[Entry] = &[
    function("GetStdHandle", "p:u", |_, given| Ok(0x50 + (given[0] & 0xf))),
    function("CreateConsoleScreenBuffer", "p:uupup", |_, _| Ok(0x60)),
    function("SetConsoleActiveScreenBuffer", "i:p", |it, _| {
        it.take_time(CONSOLE_TIME);
        Ok(1)
    }),
    function("SetConsoleCursorPosition", "i:pc", |it, given| {
        let Some((column, row)) = it.cell_at(given[1])? else { return Ok(0) };
        (it.state.console.column, it.state.console.row) = (column, row);
        Ok(1)
    }),
    function("SetConsoleTextAttribute", "i:pi", |it, given| {
        it.take_time(CONSOLE_TIME);
        it.state.console.colours = given[1] as u8;
        Ok(1)
    }),
    function("GetConsoleCursorInfo", "i:pp", |it, given| {
        it.store_all(given[1], Scalar::U32, &[25, it.state.console.is_cursor_shown.into()])
            .map(|()| 1)
    }),
    function("SetConsoleCursorInfo", "i:pp", |it, given| {
        let [_, is_visible] = it.load_all(given[1], Scalar::U32)?;
        it.state.console.is_cursor_shown = is_visible != 0;
        Ok(1)
    }),
    function("GetConsoleScreenBufferInfo", "i:pp", |it, given| it.describe_console(given[1])),
    function("SetConsoleScreenBufferSize", "i:pc", |it, given| {
        let [columns, height] = it.load_all(given[1], Scalar::I16)?;
        // Windows refuses a buffer that is smaller than its window.
        let console = &mut it.state.console;
        let fits = columns >= console.window.0 as i64 && height >= console.window.1 as i64;
        if fits {
            console.set_size(columns as usize, height as usize);
        }
        Ok(fits.into())
    }),
    function("SetConsoleWindowInfo", "i:pip", |it, given| {
        let [left, top, right, bottom] = it.load_all(given[2], Scalar::I16)?;
        let fits = it.state.console.contains(right - left, bottom - top);
        if fits {
            it.state.console.window = ((right - left + 1) as usize, (bottom - top + 1) as usize);
        }
        Ok(fits.into())
    }),
    function("SetConsoleTitle SetConsoleTitleA SetConsoleTitleW", "i:p", |it, given| {
        it.state.console.title = it.read_text(given[0], 256)?;
        Ok(1)
    }),
    function(
        "FillConsoleOutputCharacter FillConsoleOutputCharacterA FillConsoleOutputCharacterW",
        "i:piucp",
        |it, given| {
            let character = char::from_u32((given[1] as u16).into()).unwrap_or(' ');
            it.draw_run(given, &mut std::iter::repeat_n(character, given[2] as u32 as usize))
        },
    ),
    function(
        "WriteConsoleOutputCharacter WriteConsoleOutputCharacterA WriteConsoleOutputCharacterW",
        "i:ppucp",
        |it, given| {
            let text = it.read_counted(given[1], given.size(2))?;
            it.draw_run(given, &mut text.chars())
        },
    ),
    function("FillConsoleOutputAttribute", "i:piucp", |it, given| {
        it.paint_run(given, &mut std::iter::repeat_n(given[1] as u8, given[2] as u32 as usize))
    }),
    function("WriteConsoleOutputAttribute", "i:ppucp", |it, given| {
        let attributes = it.read(given[1], given.size(2).saturating_mul(2))?;
        it.paint_run(given, &mut attributes.into_iter().step_by(2))
    }),
    function("ReadConsoleOutputCharacter ReadConsoleOutputCharacterA", "i:ppucp", |it, given| {
        let Some((column, row)) = it.cell_at(given[3])? else { return Ok(0) };
        let console = &it.state.console;
        let count =
            given.size(2).min((console.columns * (console.height - row) - column) as u64) as usize;
        let cells = (column..column + count)
            .map(|at| console.cell(at % console.columns, row + at / console.columns));
        let mut bytes =
            it.encoding().encode_all(&cells.filter_map(|cell| cell.character).collect::<String>());
        bytes.resize(count, b' ');
        it.write(given[1], &bytes)?;
        it.store_all(given[4], Scalar::U32, &[count as i64]).map(|()| 1)
    }),
    function("WriteConsole WriteConsoleA WriteConsoleW", "i:ppupp", |it, given| {
        let text = it.read_counted(given[1], given.size(2))?;
        it.print(&text)?;
        it.store_all(given[3], Scalar::U32, &[given[2]]).map(|()| 1)
    }),
    function(
        "WriteConsoleOutput WriteConsoleOutputA WriteConsoleOutputW",
        "i:ppccp",
        Machine::draw_block,
    ),
    function("GetConsoleMode", "i:pp", |it, given| {
        it.store_all(given[1], Scalar::U32, &[7]).map(|()| 1)
    }),
    function("GetConsoleOutputCP GetConsoleCP GetACP", "u:", |_, _| Ok(936)),
];

impl Machine {
    /// The column and row in a `COORD`. Windows ignores a position that is off the screen.
    fn cell_at(&mut self, coordinates: i64) -> Flow<Option<(usize, usize)>> {
        self.take_time(CONSOLE_TIME);
        let [column, row] = self.load_all(coordinates, Scalar::I16)?;
        Ok(self.state.console.contains(column, row).then_some((column as usize, row as usize)))
    }

    /// So many characters, narrow or wide, zeros among them.
    fn read_counted(&mut self, pointer: i64, count: u64) -> Flow<String> {
        if self.points_to_wide(pointer) {
            return self.read_wide(pointer, count);
        }
        let bytes = self.read(pointer, count)?;
        Ok(self.encoding().decode(&bytes).replace('\0', " "))
    }

    fn describe_console(&mut self, target: i64) -> Flow<i64> {
        self.take_time(CONSOLE_TIME);
        let console = &self.state.console;
        let (width, height) = console.window;
        let top = (console.row + 1).saturating_sub(height);
        let (size, cursor) = (
            [console.columns, console.height],
            [console.column.min(console.columns - 1), console.row],
        );
        let window = [0, top, width - 1, top + height - 1];
        let members = [
            &size[..],
            &cursor,
            &[console.colours.into()],
            &window,
            &[console.columns, WINDOW_ROWS.max(height)],
        ];
        let members: Vec<i64> = members.concat().into_iter().map(|member| member as i64).collect();
        self.store_all(target, Scalar::I16, &members).map(|()| 1)
    }

    /// Draws from a position on, row after row, and leaves the cursor and the colours as they are.
    fn draw_run(
        &mut self,
        given: Arguments,
        characters: &mut dyn Iterator<Item = char>,
    ) -> Flow<i64> {
        let Some((mut column, mut row)) = self.cell_at(given[3])? else { return Ok(0) };
        let console = &mut self.state.console;
        for character in characters.map(|it| if it.is_control() { ' ' } else { it }) {
            let width = console.width(character).max(1);
            if column + width > console.columns {
                (column, row) = (0, row + 1);
            }
            // Wiping all 9,001 rows is a common way to clear the screen, and most are empty.
            if row >= console.height
                || (row >= console.row_count() && character == ' ' && given[2] > 0xffff)
            {
                break;
            }
            let old = console.cell(column, row);
            if old.character != Some(character) {
                console.draw(column, row, character, width, old.colours);
            }
            column += width;
            self.state.work += 1;
        }
        self.store_all(given[4], Scalar::U32, &[given[2]]).map(|()| 1)
    }

    fn paint_run(
        &mut self,
        given: Arguments,
        attributes: &mut dyn Iterator<Item = u8>,
    ) -> Flow<i64> {
        let Some((column, row)) = self.cell_at(given[3])? else { return Ok(0) };
        let console = &mut self.state.console;
        let rows = console.height.min(console.row_count().max(row + 1) + 2 * WINDOW_ROWS);
        for (at, colours) in (column..console.columns * (rows - row)).zip(attributes) {
            console.paint(at % console.columns, row + at / console.columns, colours);
            self.state.work += 1;
        }
        self.store_all(given[4], Scalar::U32, &[given[2]]).map(|()| 1)
    }

    /// Copies a rectangle of `CHAR_INFO`s to the screen.
    fn draw_block(&mut self, given: Arguments) -> Flow<i64> {
        self.take_time(CONSOLE_TIME);
        let ([width, height], [first_column, first_row]) =
            (self.load_all(given[2], Scalar::I16)?, self.load_all(given[3], Scalar::I16)?);
        let [left, top, right, bottom] = self.load_all(given[4], Scalar::I16)?;
        let cells = self.read(given[1], 4 * (width.max(0) * height.max(0)) as u64)?;
        for (at, &[low, high, colours, _]) in (0..).zip(cells.as_chunks().0) {
            let (column, row) = (left + at % width - first_column, top + at / width - first_row);
            let console = &mut self.state.console;
            if (left..=right).contains(&column)
                && (top..=bottom).contains(&row)
                && console.contains(column, row)
            {
                let character = char::from_u32(u16::from_le_bytes([low, high]).into())
                    .filter(|it| !it.is_control());
                console.draw(column as usize, row as usize, character.unwrap_or(' '), 1, colours);
            }
        }
        self.state.work += cells.len() as u64 / 4;
        Ok(1)
    }
}
