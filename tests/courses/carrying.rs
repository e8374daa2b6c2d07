//! The learner's own code goes on into the next stage.

use crate::answers::answers;
use crate::{ENGLISH, assert_none, complaint, stage, stages};
use glass_arcade::Language;
use glass_arcade::internals::learn::course::{Stage, items};
use glass_arcade::internals::learn::workshop::{Document, Program};

fn steps() -> impl Iterator<Item = (Stage, Stage)> {
    stages().into_iter().filter_map(|stage| Some((stage, stage.next()?)))
}

#[test]
fn a_solution_carried_on_is_the_next_starter() {
    let texts = |program: Program| -> Vec<String> {
        let all = program.files.iter().flat_map(|file| items(&file.text));
        all.map(|item| item.text.trim().to_owned()).collect()
    };
    for (stage, next) in steps() {
        let carried = next.carry_on(stage, &stage.solution(ENGLISH), ENGLISH);
        assert_eq!(texts(carried), texts(next.starter(ENGLISH)), "{}", next.key());
    }
}

#[test]
fn second_solutions_pass_on_top_of_each_other() {
    let (mut faults, mut work) = (Vec::new(), None::<(Stage, Program)>);
    for stage in stages() {
        let start = match work.take().filter(|_| stage.place > 0) {
            Some((earlier, work)) => stage.carry_on(earlier, &work, ENGLISH),
            None => stage.starter(ENGLISH),
        };
        assert!(start.compile().is_ok(), "{}", stage.key());
        let mut others = answers(stage).into_iter().filter(|answer| answer.message.is_none());
        let other = others.find(|answer| answer.is_whole_functions());
        let program = other.map_or(stage.solution(ENGLISH), |it| it.written_into(start));
        faults.extend(complaint(stage, &program, "").map(|told| stage.key() + ": " + &told));
        work = Some((stage, program));
    }
    assert_none(&faults);
}

#[test]
fn helpers_globals_comments_and_files_of_their_own_stay() {
    let (menu, board) = (stage("tictactoe", "menu"), stage("tictactoe", "board"));
    let own = "#include \"mine.h\"\n#define TWICE(x) \\\n  (2 * (x))\n// 我的 { note\n\
               typedef struct { int n; } Count;\nint asked[2] = {0, 0};\n\
               static void banner(void) { puts(\"}\"); }\n";
    let mut work = menu.solution(Language::Chinese);
    work.files[0].text =
        work.files[0].text.replace("\n/* 反复显示", &format!("{own}\n/* 反复显示"));
    work.files[0].name = "井字棋.c".into();
    work.files.push(Document::new("mine.h", "int helper(void);\n"));

    let carried = board.carry_on(menu, &work, ENGLISH);
    assert!(carried.files[0].text.contains(own) && carried.mentions("单人游戏"));
    assert_eq!(carried.files[1..], work.files[1..]);
    assert!(carried.mentions("print_board(board);") && !carried.mentions("你选的是"));
    assert!(carried.compile().is_ok());
}

#[test]
fn a_helper_with_the_next_functions_name_makes_way() {
    let (lines, draw) = (stage("tictactoe", "lines"), stage("tictactoe", "draw"));
    let mut work = lines.solution(ENGLISH);
    work.files[0].text = work.files[0].text.replace("is_line", "outcome");
    let carried = draw.carry_on(lines, &work, ENGLISH);
    assert!(
        carried.mentions("int my_outcome(char a") && carried.mentions("char outcome(char board")
    );
    assert_eq!(complaint(lines, &carried, ""), None);
}

#[test]
fn macros_globals_and_types_with_names_that_the_course_comes_to_need_make_way() {
    let own = [
        ("tictactoe", "menu", "#define DRAW 'Q'\n#define SIZE 3\n", "my_DRAW"),
        ("mines", "arrays", "int i = 1, cursor_row[2] = {1, 2};\n", "my_cursor_row"),
        ("snake", "map", "int score, state;\ntypedef struct { int x; } Point;\n", "} my_Point"),
        ("maze", "draw", "enum { NONE = 0, UP = 3, LEFT };\nchar length;\n", "my_UP = 3, my_LEFT"),
    ];
    for (course, first, own, renamed) in own {
        let first = stage(course, first);
        let later = Stage { place: first.course.stages().len() - 2, ..first };
        let mut work = first.solution(ENGLISH);
        work.files[0].text.insert_str(0, own);
        let carried = later.next().unwrap().carry_on(first, &work, ENGLISH);
        assert!(carried.mentions(renamed), "{course}");
        assert_eq!(complaint(later, &carried, ""), None, "{course}");
    }
}

#[test]
fn stages_that_are_skipped_get_the_courses_own_answers() {
    let (menu, random) = (stage("tictactoe", "menu"), stage("tictactoe", "random"));
    let mut work = menu.solution(ENGLISH);
    work.files[0].text = work.files[0].text.replace("Quit", "Goodbye");
    let carried = random.carry_on(menu, &work, ENGLISH);
    assert!(carried.mentions("Goodbye"));
    assert_eq!(complaint(stage("tictactoe", "turns"), &carried, ""), None);
}

#[test]
fn items_are_the_whole_file_wherever_it_is_cut_off() {
    let text = &stage("tictactoe", "board").solution(Language::Chinese).files[0].text;
    for (end, _) in text.char_indices().step_by(7) {
        for piece in [&text[..end], &text[end..]] {
            assert_eq!(items(piece).iter().map(|item| item.text).collect::<String>(), piece);
        }
    }
}
