//! The rest of `windows.h`: waiting, clocks, message boxes, and what does nothing here.

use super::time::{SECOND, date};
use super::{Arguments, Entry, function};
use crate::c::console::{Key, Keyboard};
use crate::c::machine::{Flow, MILLISECOND, Machine};
use crate::c::scalar::Scalar;
use crate::c::words::running as say;

pub(super) const FUNCTIONS: &[Entry] = &[
    function("Sleep", "v:u", |it, given| Ok(it.sleep_for(given.size(0), MILLISECOND))),
    function("Beep", "i:uu", |it, given| Ok(it.sleep_for(given.size(1), MILLISECOND) + 1)),
    function("GetTickCount timeGetTime GetCurrentTime", "u:", |it, _| {
        Ok(Scalar::U32.wrap(it.ticks()))
    }),
    function("GetTickCount64", "x:", |it, _| Ok(it.ticks())),
    function("QueryPerformanceFrequency", "i:p", |it, given| {
        it.store(given[0], Scalar::I64, SECOND as i64 / 100).map(|()| 1)
    }),
    function("QueryPerformanceCounter", "i:p", |it, given| {
        let count = it.look_at_clock() / 100;
        it.store(given[0], Scalar::I64, count as i64).map(|()| 1)
    }),
    function("GetLocalTime GetSystemTime", "v:p", |it, given| {
        let [second, minute, hour, day, month, year, weekday, ..] = date(it.seconds());
        let members =
            [year + 1900, month + 1, weekday, day, hour, minute, second, it.milliseconds() % 1000];
        it.store_all(given[0], Scalar::U16, &members).map(|()| 0)
    }),
    function("MessageBox MessageBoxA MessageBoxW", "i:pppu", Machine::message_box),
    function("ExitProcess", "v:u", |it, given| Err(it.exit(given[0] as i32))),
    function("wsprintf wsprintfA", "i:ss.", |it, given| {
        it.print_into(given[0], u64::MAX, given[1], given.from(2))
    }),
    // Sounds are silent, and the window is not the program's to change.
    function(
        "PlaySound PlaySoundA PlaySoundW sndPlaySound sndPlaySoundA MessageBeep SetConsoleMode \
         SetConsoleOutputCP SetConsoleCP SetCurrentConsoleFontEx SetConsoleCtrlHandler CloseHandle \
         ShowWindow MoveWindow SetWindowPos SetWindowText SetWindowTextA SetWindowLong \
         SetWindowLongA SetWindowLongPtr SetWindowLongPtrA GetWindowLong GetWindowLongA \
         GetWindowLongPtr GetWindowLongPtrA DeleteMenu RemoveMenu EnableMenuItem DrawMenuBar \
         ShowScrollBar ShowCursor AllocConsole SetForegroundWindow SendMessage keybd_event \
         ShellExecute",
        "i:.",
        |_, _| Ok(1),
    ),
    function(
        "mciSendString mciSendStringA mciSendStringW timeBeginPeriod timeEndPeriod GetLastError",
        "u:.",
        |_, _| Ok(0),
    ),
    function(
        "GetConsoleWindow GetForegroundWindow FindWindow FindWindowA GetSystemMenu GetModuleHandle \
         GetDesktopWindow",
        "p:.",
        |_, _| Ok(0x70),
    ),
    function("GetCurrentConsoleFontEx", "i:pip", |it, given| it.fill(given[2], 84, 0).map(|()| 1)),
    function("GetSystemMetrics", "i:i", |_, given| Ok(if given[0] == 0 { 1920 } else { 1080 })),
    function("GetWindowRect GetClientRect", "i:pp", |it, given| {
        it.store_all(given[1], Scalar::I32, &[0, 0, 960, 480]).map(|()| 1)
    }),
];

/// For each kind of box, what it returns for yes and for no.
const ANSWERS: [(i64, i64); 6] = [(1, 1), (1, 2), (4, 3), (6, 7), (6, 7), (4, 2)];

impl Machine {
    /// Programs seed `rand` with the time since Windows started, so that depends on the seed.
    fn ticks(&mut self) -> i64 {
        (self.settings.seed % 86_400 * 1000) as i64 + self.milliseconds()
    }

    /// A box is a line on the console. A question takes `y` or Enter for yes.
    fn message_box(&mut self, given: Arguments) -> Flow<i64> {
        let (text, title) =
            (self.read_text(given[1], u64::MAX)?, self.read_text(given[2], u64::MAX)?);
        let (yes, no) = ANSWERS.get(given[3] as usize & 0xf).copied().unwrap_or(ANSWERS[0]);
        let line = format!("\n[{title}] {text}");
        if yes == no && self.settings.keyboard == Keyboard::Script {
            return self.print(&(line + "\n")).map(|()| yes);
        }
        let advice = if yes == no { say::press_any_key() } else { say::yes_or_no() };
        let key = self.prompt(&format!("{line}\n{}", advice.get(self.console_language())))?;
        self.print("\n")?;
        Ok(if matches!(key, Key::ENTER | Key::Character('y' | 'Y')) { yes } else { no })
    }
}
