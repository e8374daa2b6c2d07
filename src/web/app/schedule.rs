//! When the app next runs by itself: on a frame, on a timer, or not at all.

use super::App;
use crate::web::exports::with_app;
use crate::web::platform;
use crate::web::screen::Needs;
use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;

impl App {
    fn on_frame(&mut self, time: f64) {
        (self.frame, self.timer, self.cx.now) = (None, None, time);
        self.work_on_opening();
        let top = self.layers.len().saturating_sub(1);
        for (place, layer) in self.layers.iter_mut().enumerate() {
            if place == top || layer.screen.needs(&self.cx) == Needs::Work {
                layer.screen.frame(&mut self.cx);
            }
        }
        self.is_stale = true;
        self.render();
    }

    /// Ends a turn: asks for a frame only if something needs one.
    pub fn finish_turn(&mut self) {
        self.serve_requests();
        if self.opening.is_none() {
            self.announce_address(false);
        }
        let cx = &self.cx;
        let is_working = self.opening.is_some()
            || self.layers.iter().any(|layer| layer.screen.needs(cx) == Needs::Work);
        let needs = self.layers.last().map_or(Needs::Nothing, |layer| layer.screen.needs(cx));
        let wants_music =
            self.layers.get(self.first_shown()).is_some_and(|layer| layer.screen.wants_music(cx));
        self.cx.speaker.set_music(wants_music && self.cx.is_in_sight);

        let is_due = is_working || self.is_stale;
        if self.cx.is_in_sight && (is_due || needs == Needs::Animation) {
            self.timer = None;
            let on_frame = |time| with_app(&mut |app| app.on_frame(time));
            self.frame.get_or_insert_with(|| request_animation_frame(on_frame));
            return;
        }
        // Out of sight there are no frames, but calls are still answered and labels kept true.
        let wait = match needs {
            _ if is_due => Some(0.0),
            Needs::FrameAt(time) if self.cx.is_in_sight => Some(time - platform::now() + 1.0),
            _ => None,
        };
        let on_time = || with_app(&mut |app| app.on_frame(platform::now()));
        self.frame = None;
        self.timer = wait.map(|wait| Timeout::new(wait as u32, on_time));
    }
}
