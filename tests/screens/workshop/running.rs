use super::*;
use glass_arcade::Language;
use glass_arcade::internals::c::{File, Outcome, Settings, compile};
use glass_arcade::internals::play::controller::Request;
use glass_arcade::internals::ui::kit::{Effect, Needs};

fn answer(tab: &mut Tab, input: &str) -> Result<String, String> {
    tab.turn(|app| app.request(Request::Call(7, format!("\0run {input}"))));
    let Some(Effect::Answer(_, answer)) =
        tab.effects.iter().rfind(|effect| matches!(effect, Effect::Answer(7, _)))
    else {
        panic!("no answer");
    };
    answer.as_deref().map(Into::into).map_err(|error| error.to_string())
}

#[test]
fn the_home_page_leads_to_a_program_that_runs_and_reads_a_line() {
    let mut tab = Computer::default().open("");
    let blurb = "Paste it into the C workshop and play it. When it goes wrong, step \
                 backwards and see why.";
    tab.click(&format!("Run your own C game {blurb}")).click("Run");
    tab.shows("Waiting for input.");
    assert!(tab.app.cx.announcement.contains("How many rows?"));
    tab.send(DebugMessage::Typed, "9").send(DebugMessage::NamedKey, "Backspace");
    tab.send(DebugMessage::Typed, "2").send(DebugMessage::NamedKey, "Enter").wait(100);
    assert_eq!(tab.console(), "How many rows? 2\n*\n* *\n");
    tab.shows("exit code 0");
}

#[test]
fn a_program_keeps_to_the_clock_and_needs_no_frames_while_it_sleeps_or_waits() {
    let mut tab = with_code(
        "#include <stdio.h>\n#include <windows.h>\n\
         int main() { for (int i = 0; i < 3; i++) { printf(\"%d\", i); Sleep(1000); } getchar(); }",
    );
    tab.click("Run");
    assert!(tab.wait(1500) <= 2);
    assert_eq!(tab.console(), "01");
    assert!(tab.wait(2000) <= 4);
    assert_eq!((tab.console().as_str(), tab.app.needs()), ("012", Needs::Nothing));
}

#[test]
fn a_hidden_tab_does_not_owe_the_program_its_time() {
    let mut tab = Computer::default().open(WORKSHOP);
    tab.example("A small Snake").click("Run").send(DebugMessage::NamedKey, "ArrowRight").wait(500);
    tab.turn(|app| app.set_in_sight(false));
    assert_eq!(tab.wait(60_000), 0);
    tab.turn(|app| app.set_in_sight(true));
    tab.wait(500);
    tab.shows("Running.");
}

#[test]
fn stop_ends_an_endless_loop_and_a_flood() {
    for body in ["", "puts(\"again\");"] {
        let mut tab =
            with_code(&format!("#include <stdio.h>\nint main() {{ for (;;) {{ {body} }} }}"));
        tab.click("Run").wait(60);
        tab.click("Stop").shows("Stopped.");
        assert_eq!(tab.wait(1000), 0);
        assert!(tab.console().lines().count() <= 60);
    }
}

#[test]
fn a_game_that_clears_its_screen_for_each_move_never_shows_it_empty() {
    let mut tab = with_code(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int main() { for (;;) { for (int i = 0; i < 20; i++) puts(\"##\"); system(\"cls\"); } }",
    );
    tab.click("Run").wait(200);
    let shown = (0..50).map(|_| (tab.wait(20), tab.console().matches("##").count()).1);
    assert_eq!(shown.min(), Some(20));
}

#[test]
fn run_answers_with_what_the_command_prints() {
    let dice = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n\
        int main() { int a[2], n; srand(time(0)); scanf(\"%d\", &n); a[n] = 1; printf(\"骰子%d\", rand()); }";
    for (code, input) in [(dice, "1\n"), (dice, "2\n"), (dice, ""), ("int main() { x; }", "")] {
        let settings = Settings { seed: 1, ..Settings::default() };
        let compiled = compile(&[File::new("main.c", code)]);
        let expected = Outcome::of(compiled, settings, input.as_bytes(), u64::MAX);
        let expected = expected.to_json(Language::English).to_string();
        assert_eq!(answer(&mut with_code(code), input), Ok(expected));
    }
}

#[test]
fn run_is_refused_outside_the_workshop_and_so_is_a_seed_that_is_no_number() {
    let refusal = answer(&mut Computer::default().embed("game=snake"), "").unwrap_err();
    assert!(refusal.contains("no-program"), "{refusal}");
    Computer::default().open("tool=workshop&seed=abc").shows("a whole number");
}
