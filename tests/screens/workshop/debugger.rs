use super::*;

const CALLS: &str = "int total;
int twice(int n) {
    total += n;
    return 2 * n;
}
int main() {
    int a = twice(1);
    int b = twice(a);
    return b;
}";

/// The words of the slots that have this value for this attribute.
fn slots(tab: &Tab, name: &str, value: &str) -> Vec<String> {
    let marked = tab.marked(name).into_iter();
    marked.filter(|it| attribute(it, name) == Some(value)).map(text_of).collect()
}

fn last_change(tab: &mut Tab, name: &str) {
    tab.fill("Variable", Some(name)).click("When did this last change?");
}

#[test]
fn steps_go_into_over_out_and_back() {
    let mut tab = with_code(CALLS);
    let lines = ["Debug", "Into", "Into", "Out", "Over", "Step back", "Step back", "Step back"]
        .map(|button| tab.click(button).line());
    assert_eq!(lines, [7, 3, 4, 8, 9, 4, 3, 8]);
}

#[test]
fn a_breakpoint_pauses_each_time_and_stays_with_its_line() {
    let mut tab = with_code(CALLS);
    tab.send(EditMessage::Breakpoint(4), "").write(&format!("// new\n\n{CALLS}"));
    assert_eq!(tab.click("Run").line(), 6);
    assert_eq!(slots(&tab, "data-access", "written"), ["1 just written"]);
    assert_eq!(tab.click("Continue").line(), 6);
    assert_eq!(slots(&tab, "data-access", "written"), ["3 just written"]);
    tab.click("Continue").shows("exit code 4");
}

#[test]
fn the_last_change_is_found_however_far_back() {
    let mut tab = with_code(
        "int grid[3][3], still = 5;\nint main() {\n int k = 1;\n grid[1][2] = 7;\n grid[1][2] = 8;\n \
         for (int i = 0; i < 50000; i++) grid[0][0] = i;\n return 1 / (k - 1);\n}",
    );
    tab.click("Run").wait(100);
    last_change(&mut tab, "still");
    tab.shows("still has not changed");
    assert_eq!(tab.line(), 7);
    last_change(&mut tab, "grid[k][2]");
    assert_eq!(tab.line(), 5);
    assert_eq!(tab.click("When did this last change?").line(), 4);
    last_change(&mut tab, "k");
    assert_eq!(tab.line(), 3);
    for (name, refusal) in
        [("grid", "holds several"), ("k.x", "There is no"), ("", "Click a value")]
    {
        last_change(&mut tab, name);
        tab.shows(refusal);
    }
}

#[test]
fn an_index_out_of_bounds_is_drawn_outside_its_array() {
    let mut tab = with_code(
        "int main() {\n int grid[2][3] = {0}, row[2];\n grid[0][3] = 1;\n grid[-1][1] = 2;\n row[5] = 3;\n}",
    );
    tab.click("Run");
    let headings = |tab: &Tab, scope| slots(tab, "scope", scope).join(" ");
    for (place, rows, columns) in
        [(0, "0 1", "0 1 2 3"), (1, "-1 0 1", "0 1 2"), (2, "0 1", "0 1 2")]
    {
        tab.send(EditMessage::Problem(place), "");
        assert_eq!((&*headings(&tab, "row"), &*headings(&tab, "col")), (rows, columns));
        assert_eq!(slots(&tab, "data-look", "outside").len(), 1);
    }
    assert_eq!(slots(&tab, "data-look", "unset"), ["?", "?"]);
}

#[test]
fn a_crash_shows_its_frames_and_its_list_as_a_chain() {
    let mut tab = Computer::default().open(WORKSHOP);
    tab.example("A linked list that crashes").click("Run");
    tab.shows("It crashed at line 19.");
    let text = tab.text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(text.matches("sum() line 19").count(), 3);
    let places = ["value 4 next", "value 3 next dangling", "block 3 freed", "value 1 next NULL"];
    assert!(places.map(|words| text.find(words).expect(words)).is_sorted());
    let anchors = tab.values("data-at", "data-at");
    let arrows = tab.values("data-to", "data-to");
    assert!(arrows.len() == 6 && arrows.iter().all(|arrow| anchors.contains(arrow)));

    last_change(&mut tab, "list->value");
    tab.shows("There is no");
    tab.fill("Timeline", Some("0"));
    assert_eq!((tab.line(), tab.console().as_str()), (23, ""));
}

#[test]
fn a_lost_game_winds_back_with_its_console_and_can_be_played_differently() {
    let mut tab = Computer::default().open(WORKSHOP);
    tab.example("A small Snake").click("Run").send(DebugMessage::NamedKey, "d").wait(4000);
    let end = tab.console();
    assert!(end.contains("Game over"));
    let steps: u64 = tab.values("aria-valuetext", "max").concat().parse().unwrap();
    let middle = (steps / 2).to_string();
    assert!(!tab.fill("Timeline", Some(&middle)).console().contains("Game over"));

    // A key that comes while it is paused in the past changes nothing.
    tab.send(DebugMessage::NamedKey, "w").click("Continue").wait(4000);
    assert_eq!(tab.console(), end);
    tab.fill("Timeline", Some(&middle)).click("Continue");
    tab.send(DebugMessage::NamedKey, "w").wait(4000);
    assert!(tab.console().contains("Game over") && tab.console() != end);
}

#[test]
fn huge_memory_and_endless_recursion_are_drawn_in_part() {
    let mut tab =
        with_code("int big[900][900];\nvoid f(int n) { f(n + 1); }\nint main() { f(0); }");
    tab.click("Run").wait(600);
    tab.shows("There are more calls below these.");
    tab.shows("(in part)");
    assert!(tab.marked("data-look").len() < 2500);
}

#[test]
fn numbers_characters_and_strings_are_written_as_c_would() {
    let mut tab = with_code(
        "int main() {\n double d[] = {2, -0.25, 1.5e20, 3e-7}; char c = 'x', *s = \"蛇\";\n return 0;\n}",
    );
    tab.send(EditMessage::Breakpoint(3), "").click("Run");
    let first_word = |text: &String| text.split(' ').next().unwrap().to_owned();
    let shown: Vec<String> = slots(&tab, "data-look", "plain").iter().map(first_word).collect();
    assert_eq!(shown, ["2.0", "-0.25", "1.5e20", "3.0e-7", "'x'", "\"蛇\""]);
}

#[test]
fn a_screen_reader_is_told_what_each_pointer_points_to_and_why_the_program_crashed() {
    let mut tab = with_code(
        "#include <stdlib.h>\nint grid[2][2];\nint main() {\n int n = 0, row[3], *a = &n, *b = row + 2, \
         *c = &grid[1][0], *d = malloc(4), *e = malloc(8);\n return 1 / n;\n}",
    );
    tab.click("Run");
    let targets = ["n", "row[2]", "grid[1][0]", "block 1", "block 2"];
    let said: Vec<String> = tab.marked("data-to").into_iter().map(text_of).collect();
    assert_eq!(said, targets.map(|name| format!("● points to {name}")));
    assert!(tab.app.cx.announcement.contains("divi"), "{}", tab.app.cx.announcement);
}

#[test]
fn large_boards_are_drawn_over_several_frames_and_leave_room_for_the_rest() {
    let mut tab = with_code(
        "int map[30][40], old[30][40], body[9];\nint main() {\n map[29][40] = 1;\n return 1 / body[0];\n}",
    );
    tab.click("Run").send(EditMessage::Problem(0), "");
    assert!(tab.marked("data-look").len() < 600);
    assert_eq!(slots(&tab, "data-look", "outside").len(), 1);
    assert!(slots(&tab, "role", "listitem")[0].starts_with("body"));
    tab.wait(1000);
    assert!(tab.marked("data-look").len() > 2300);
    assert_eq!(tab.wait(1000), 0);
}

#[test]
fn a_waiting_game_is_read_out_without_its_walls_and_with_its_count_of_problems() {
    let mut tab = with_code(
        "#include <stdio.h>\nint main() {\n int a[1];\n a[1] = 0;\n puts(\"Game over\");\n \
         for (int i = 0; i < 9; i++) puts(\"■■■\");\n getchar();\n}",
    );
    tab.click("Run").wait(100);
    assert_eq!(tab.app.cx.announcement, "Game over Waiting for input. 1 problem has come up.");
}
