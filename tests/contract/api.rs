//! The public library, used as another crate would use it.

use glass_arcade::{Error, Game, Language, Status};
use serde_json::{Value, json};

fn state(game: &Game, language: Language) -> Value {
    serde_json::from_str(&game.state_json(language)).unwrap()
}

#[test]
fn a_game_is_played_saved_and_opened() -> Result<(), Error> {
    let mut game = Game::new("maze", &[("board", "SO.E"), ("seed", "7")])?;
    ["d", "d", "swap"].into_iter().try_for_each(|typed| game.play(typed))?;
    let expected = json!({"game": "maze", "status": "playing", "seed": "7", "moves": 3, "score": 10,
        "millis": 0, "assisted": false, "board": ["SQqE"], "body": [[1, 2], [1, 3]], "steps": 2});
    assert_eq!(state(&game, Language::English), expected);
    let mut opened = Game::from_record(&game.record())?;
    ["swap", "right"].into_iter().try_for_each(|typed| opened.play(typed))?;
    assert_eq!((opened.status(), opened.status().name()), (Status::Won, "won"));
    assert_eq!(opened.board(), ["S.qQ"]);
    Ok(())
}

#[test]
fn a_state_is_json_whatever_the_seed_and_has_its_hint_in_the_language_asked_for() {
    let seed = "\"\\\n\0\u{7f}七🙂";
    let mut game = Game::new("snake", &[("seed", seed)]).unwrap();
    game.play("hint").unwrap();
    let [english, chinese] = [Language::English, Language::Chinese].map(|it| state(&game, it));
    assert_eq!(english["seed"], seed);
    assert_eq!(english["hint"]["move"], chinese["hint"]["move"]);
    assert_ne!(english["hint"]["text"], chinese["hint"]["text"]);
}

#[test]
fn an_error_has_a_code_and_two_languages_and_can_cross_threads() {
    let error = Game::new("snake", &[("mines", "3")]).unwrap_err();
    assert_eq!(error.code(), "unknown-option");
    assert!(error.message(Language::Chinese).contains("没有名为 mines 的选项"));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.clone().into();
    assert_eq!(boxed.to_string(), error.message(Language::English));
}

#[test]
fn any_chinese_tag_gives_chinese() {
    for tag in ["zh", "zh-CN", "ZH-Hant-TW", "zh_CN.UTF-8"] {
        assert_eq!(Language::from_tag(tag).tag(), "zh-CN");
    }
    for tag in ["en-GB", "fr", "", "C"] {
        assert_eq!(Language::from_tag(tag).tag(), "en");
    }
}
