//! The keys of a real terminal.

use super::session::{Arrival, Input};
use crate::c::Key;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal;
use std::io;
use std::time::Duration;

/// The terminal hands over each key at once, and echoes none, for as long as this lives.
pub struct Terminal;

impl Terminal {
    pub fn open() -> io::Result<Self> {
        terminal::enable_raw_mode().map(|()| Self)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        terminal::disable_raw_mode().unwrap_or_default();
    }
}

fn arrival(event: KeyEvent) -> Option<Arrival> {
    let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
    Some(Arrival::Key(match event.code {
        KeyCode::Char('c') if has_control => return Some(Arrival::Interrupt),
        KeyCode::Char('d' | 'z') if has_control => return Some(Arrival::End),
        KeyCode::Char('j') if has_control => Key::ENTER,
        KeyCode::Char(letter @ 'a'..='z') if has_control => {
            Key::Character(char::from(letter as u8 & 0x1f))
        }
        KeyCode::Char(character) => Key::Character(character),
        KeyCode::Enter => Key::ENTER,
        KeyCode::Backspace => Key::BACKSPACE,
        KeyCode::Tab => Key::Character('\t'),
        KeyCode::Esc => Key::ESCAPE,
        KeyCode::Up => Key::UP,
        KeyCode::Down => Key::DOWN,
        KeyCode::Left => Key::LEFT,
        KeyCode::Right => Key::RIGHT,
        KeyCode::Home => Key::HOME,
        KeyCode::PageUp => Key::PAGE_UP,
        KeyCode::End => Key::END,
        KeyCode::PageDown => Key::PAGE_DOWN,
        KeyCode::Delete => Key::DELETE,
        KeyCode::F(number @ 1..=10) => Key::function(number),
        _ => return None,
    }))
}

impl Input for Terminal {
    fn next(&mut self, wait: Duration, _: bool) -> io::Result<Option<Arrival>> {
        if !event::poll(wait)? {
            return Ok(None);
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => arrival(key),
            _ => None,
        })
    }
}
