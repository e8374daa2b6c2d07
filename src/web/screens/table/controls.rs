//! What keys, buttons and the pointer do at the table.

use super::autoplay::{Autoplay, Pace};
use super::commands::Source;
use super::{Pause, Table};
use crate::board::{Cell, Direction};
use crate::games::{Controls, Device, Move, Options};
use crate::play::{Command, Recipe, Ticker, fresh_seed};
use crate::text::{Text, common, page as say};
use crate::web::app::MAIN_CONTROL;
use crate::web::board::Intent;
use crate::web::context::Context;
use crate::web::screen::{Event, Key};
use crate::web::screens::lesson::{Chooser, Peeked};
use crate::web::screens::replay::Replay;
use crate::web::screens::sheets::{
    self, HelpSheet, OpenSheet, SettingsSheet, SetupSheet, ShareSheet,
};

#[derive(Clone)]
pub enum Action {
    Do(Command),
    Steer(Direction),
    NewGame,
    /// Another set-up of the same game.
    Take(Options),
    Menu,
    Pause,
    Overlay,
    Pilot,
    FastForward,
    Rescue,
    FlagMode,
    Zoom(f32),
    More,
    Type,
    Submit,
    Setup,
    Help,
    Settings,
    Share,
    SaveRecord,
    Replay,
    Lessons,
    Open,
}

impl Table {
    pub(super) fn handle_input(&mut self, event: &Event, cx: &mut Context) -> bool {
        match (event, event.action()) {
            (_, Some((action, value))) => self.act(action, value, cx),
            _ if event.action::<Peeked>().is_some() => return self.accept_help(cx),
            (Event::Key(key), _) => return self.press(key, cx),
            (Event::File(bytes), _) => sheets::open_dropped(bytes, cx),
            (Event::Board(event), _) => match self.board.handle(event, self.controls(), cx) {
                Some(intent) => self.follow_intent(intent, cx),
                None => return false,
            },
            _ => return false,
        }
        true
    }

    fn act(&mut self, action: Action, value: &str, cx: &mut Context) {
        let recipe = self.session.recipe().clone();
        if !matches!(action, Action::More | Action::Type | Action::Submit | Action::Zoom(_)) {
            self.shows_more = false;
        }
        match action {
            Action::Do(command @ (Command::Undo | Command::Redo)) => self.travel(command, cx),
            Action::Do(command) => self.submit(command, Source::Player, cx),
            Action::Steer(way) => self.steer(way, cx),
            Action::NewGame => self.move_on(recipe.with_seed(&fresh_seed()), cx),
            Action::Take(options) => match recipe.kind.setup(&options) {
                Ok(setup) => {
                    cx.store.set_usual_setup(recipe.kind, &options.without(&["at", "board"]));
                    self.move_on(Recipe { setup, seed: fresh_seed(), ..recipe }, cx);
                }
                Err(problem) => self.refuse(&problem, Source::Player, cx),
            },
            Action::Menu => cx.go(Options::default()),
            Action::Pause if self.pause.is_some() => {
                self.go_on(cx);
                cx.focus(MAIN_CONTROL);
            }
            Action::Pause => self.set_pause(Some(Pause::Held), cx),
            Action::Overlay if self.analysis.shows_overlay => self.analysis.hide_overlay(),
            Action::Overlay => {
                self.analysis.shows_overlay = self.accept_help(cx);
                self.analysis.renew(&self.session, cx);
            }
            Action::Pilot if self.autoplay.is_some() => self.autoplay = None,
            Action::Pilot => {
                self.autoplay =
                    self.accept_help(cx).then(|| Autoplay::new(Pace::Watchable, Vec::new()));
                (self.ticker, self.pause, self.refusal) = (None, None, None);
            }
            Action::FastForward => self.autoplay.iter_mut().for_each(|autoplay| {
                autoplay.pace =
                    if autoplay.pace == Pace::Fast { Pace::Watchable } else { Pace::Fast };
            }),
            Action::Rescue => self.rescue_within(0..self.session.position(), cx),
            Action::FlagMode => self.is_flag_mode = !self.is_flag_mode,
            Action::Zoom(factor) => self.board.zoom_by(factor),
            Action::More => self.shows_more = !self.shows_more,
            Action::Type => value.clone_into(&mut self.typed),
            Action::Submit => {
                let typed = std::mem::take(&mut self.typed);
                self.submit_typed(&typed, Source::Player, cx);
            }
            Action::Setup => {
                let sheet =
                    SetupSheet::new(recipe.kind, &recipe.setup.options(), None, &mut cx.store);
                cx.push(Box::new(sheet));
            }
            Action::Help => cx.push(Box::new(HelpSheet::new(&self.session, self.is_veiled()))),
            Action::Settings => cx.push(Box::new(SettingsSheet::new(recipe.kind.has_music()))),
            Action::Share => cx.push(Box::new(ShareSheet::new(&self.session))),
            Action::SaveRecord => {
                sheets::save_record(recipe.kind.name(), &self.session.record().to_line())
            }
            Action::Replay => cx.push(Box::new(Replay::new(&self.session))),
            Action::Lessons => cx.push(Box::new(Chooser::new(&self.session))),
            Action::Open => cx.push(Box::new(OpenSheet::default())),
        }
    }

    /// Marks the game as assisted, and tells whether help is allowed.
    fn accept_help(&mut self, cx: &mut Context) -> bool {
        let allowed =
            self.session.assist().inspect_err(|problem| self.refuse(problem, Source::Player, cx));
        self.save(cx);
        allowed.is_ok()
    }

    fn press(&mut self, key: &Key, cx: &mut Context) -> bool {
        self.ignores_repeats &= key.is_repeat;
        if let Some(way) = key.direction() {
            // Otherwise Enter and Space would go on pressing whichever button had the focus.
            if key.is_on_button || self.controls().has_cursor() {
                cx.focus(MAIN_CONTROL);
            }
            if !self.ignores_repeats {
                self.steer(way, cx);
            }
            return true;
        }
        let (controls, cursor, has_menus) =
            (self.controls(), self.board.cursor, !cx.settings.board_only);
        let action = match (key.shortcut, key.plain()) {
            (Some('z'), _) => Action::Do(Command::Undo),
            (Some('Z' | 'y'), _) => Action::Do(Command::Redo),
            (_, "Space" | "Enter" | "NumpadEnter") if self.pause.is_some() => Action::Pause,
            (_, "KeyK" | "Space" | "Enter" | "NumpadEnter") if controls.has_cursor() => {
                return self.play_by_key(Move::Pick(cursor), key, cx);
            }
            (_, "KeyJ") if controls == Controls::Cursor { flags: true } => {
                return self.play_by_key(Move::Flag(cursor), key, cx);
            }
            (_, "Space") if controls == Controls::Steps { swaps: true } => {
                return self.play_by_key(Move::Swap, key, cx);
            }
            (_, "Space" | "KeyP") => Action::Pause,
            (_, "KeyH") if cx.settings.assist => Action::Do(Command::Hint),
            (_, "KeyN") if self.is_over() => self.next_steps().swap_remove(0).1,
            (_, "KeyF") if has_menus => Action::Setup,
            (_, "KeyT") => Action::Help,
            (_, "Escape") if self.shows_more => Action::More,
            (_, "Escape") if has_menus && !key.is_in_text_box => Action::Menu,

            (_, "KeyR") => {
                cx.announce(&self.surroundings());
                return true;
            }
            _ => match key.zoom() {
                Some(factor) => Action::Zoom(factor),
                None => return false,
            },
        };
        if !key.is_repeat
            || matches!(action, Action::Zoom(_) | Action::Do(Command::Undo | Command::Redo))
        {
            self.act(action, "", cx);
        }
        true
    }

    fn play_by_key(&mut self, next: Move, key: &Key, cx: &mut Context) -> bool {
        self.board.shows_cursor = true;
        if self.pause.is_some() {
            self.go_on(cx);
        } else if !key.is_repeat {
            self.submit_gesture(&[next], cx);
        }
        true
    }

    fn steer(&mut self, way: Direction, cx: &mut Context) {
        self.go_on(cx);
        let game = self.session.game();
        match game.controls() {
            Controls::Cursor { .. } => {
                self.board.shows_cursor = true;
                self.board.move_cursor(
                    game.size().step(self.board.cursor, way).unwrap_or(self.board.cursor),
                );
            }
            _ if self.is_over() => {}
            Controls::Timed { heading, .. } if self.is_running() || way != heading.opposite() => {
                self.autoplay = None;
                self.turns.push(way, heading);
                self.ticker.get_or_insert_with(Ticker::default);
            }
            _ => {
                let steering = game.steer(way);
                self.ignores_repeats = !steering.may_repeat;
                self.submit_gesture(&steering.moves, cx);
                if !steering.may_repeat {
                    self.note = Some(say::handed_over());
                }
            }
        }
    }

    pub(super) fn follow_intent(&mut self, intent: Intent, cx: &mut Context) {
        let takes_flags = self.controls() == Controls::Cursor { flags: true };
        // The switch for flag mode is shown only to fingers.
        let is_flagging = self.is_flag_mode && cx.device == Device::Touch;
        match intent {
            Intent::Look => {}
            // A tap beside an open menu is meant to close it, and must not reveal a cell.
            _ if self.shows_more => self.shows_more = false,
            Intent::Swipe(way) => self.steer(way, cx),
            _ if self.pause.is_some() => self.go_on(cx),
            Intent::Flag(cell) if takes_flags => self.play_at(cell, Move::Flag(cell), cx),
            Intent::Flag(_) => {}
            // In flag mode an open number still chords, which is all that a tap on it can mean.
            Intent::Pick(cell)
                if is_flagging && !self.session.game().symbol(cell).is_ascii_digit() =>
            {
                self.play_at(cell, Move::Flag(cell), cx);
            }
            Intent::Pick(cell) if self.controls().has_cursor() => {
                self.play_at(cell, Move::Pick(cell), cx)
            }
            Intent::Pick(cell) => self.head_for(cell, cx),
        }
    }

    fn play_at(&mut self, cell: Cell, next: Move, cx: &mut Context) {
        self.board.point_at(cell);
        self.submit_gesture(&[next], cx);
    }

    fn head_for(&mut self, cell: Cell, cx: &mut Context) {
        match self.session.game().tap(cell) {
            _ if self.is_over() => {}
            Err(problem) => self.refuse(&problem, Source::Player, cx),
            Ok(moves) => match moves[..] {
                [Move::Go(way)] => self.steer(way, cx),
                [_, _, ..] if cx.may_animate() => {
                    self.note_gesture(moves.len());
                    self.autoplay = Some(Autoplay::new(Pace::Walk { moves: moves.len() }, moves));
                }
                _ => self.submit_gesture(&moves, cx),
            },
        }
    }

    /// The cursor's cell and those around it, for a screen reader.
    fn surroundings(&self) -> Text {
        let (game, centre) = (self.session.game(), self.board.cursor);
        if self.is_veiled() {
            return say::paused();
        }
        let describe =
            |cell| say::sentence(common::labelled(common::bearing(centre, cell), game.label(cell)));
        let here = say::sentence(common::labelled(centre, game.label(centre)));
        match game.controls() {
            Controls::Cursor { .. } => {
                game.size().around(centre).map(describe).fold(here, Text::then)
            }
            _ => game
                .size()
                .beside(centre)
                .map(describe)
                .fold(here, Text::then)
                .then(game.whereabouts()),
        }
    }
}
