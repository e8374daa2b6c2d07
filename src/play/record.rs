//! A whole game as one line of URL-safe text. `docs/formats.md` gives the format.
//!
//! ```text
//! ga1.mines.1.preset-beginner.start-safe.seed-7.me5Fa1.t4200.a0.c1f0c33a7
//! ```

use super::{Recipe, finder, moves_text, words as say};
use crate::board::hash;
use crate::game::Options;
use crate::text::{Problem, excerpt};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

/// Room for the largest maze given as a `board`, and for the longest game on it.
pub const MAX_RECORD_BYTES: usize = 12_000_000;
/// A game that has been timed for thirty years has a damaged clock.
pub const MAX_MILLIS: u64 = 1_000_000_000_000;
const VERSION: usize = 1;

#[derive(Clone)]
pub struct Record {
    pub recipe: Recipe,
    /// The computer's moves too, so that a better opponent cannot break an old record.
    pub moves: String,
    /// Whether the first move was played for the player, by a restart.
    pub opening_given: bool,
    pub millis: u64,
    pub assisted: bool,
}

impl Record {
    /// A game of just these moves, with no time on its clock and no help.
    pub fn of_moves(recipe: Recipe, moves: String) -> Self {
        Self { recipe, moves, opening_given: false, millis: 0, assisted: false }
    }

    pub fn to_line(&self) -> String {
        let kind = self.recipe.kind;
        let mut line = format!("ga{VERSION}.{}.{}", kind.name, kind.rules_version);
        for (name, value) in self.recipe.options().without(&["game"]).iter() {
            if value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
                line.extend([".", name, "-", value]);
            } else {
                line.extend([".", name, "_", &BASE64.encode(value)]);
            }
        }
        line.extend([".m", if self.opening_given { "O" } else { "" }, &self.moves]);
        line += &format!(".t{}.a{}", self.millis, u8::from(self.assisted));
        let check = checksum(&line);
        line + ".c" + &check
    }

    /// Reads a record, or a link that holds one, as people paste it: quotes, a full stop after it
    /// and line breaks within it do no harm. The moves are not yet checked against the rules.
    pub fn read(pasted: &str) -> Result<Self, Problem> {
        if pasted.len() > MAX_RECORD_BYTES {
            return Err(Problem::new("record-too-long", say::record_too_long(MAX_RECORD_BYTES)));
        }
        let line = extract(pasted);
        let (version, _) = line.split_once('.').unwrap_or((&line, ""));
        match version.strip_prefix("ga").map(str::parse::<usize>) {
            Some(Ok(VERSION)) => Self::read_fields(checked(&line)?),
            Some(Ok(later)) if later > VERSION => Err(newer()),
            _ if line.is_empty() => Err(Problem::new("bad-record", say::record_empty())),
            _ if "ga".starts_with(&line) => Err(cut_off()),
            _ => Err(Problem::new("bad-record", say::not_a_record(excerpt(pasted.trim())))),
        }
    }

    /// How many moves it has, the computer's included.
    pub fn length(&self) -> usize {
        moves_text::count(&self.moves, self.recipe.kind.actions).unwrap_or_default()
    }

    /// Whether `text` looks meant as a record, sound or not.
    pub fn is_in(text: &str) -> bool {
        extract(text)
            .strip_prefix("ga")
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn read_fields(body: &str) -> Result<Self, Problem> {
        const MAX_FIELDS: usize = 32;
        let unreadable =
            |part: &str| Problem::new("bad-record", say::record_unreadable(excerpt(part)));
        let fields: Vec<&str> = body.splitn(MAX_FIELDS, '.').collect();
        let [_, game, rules, ref pairs @ .., moves, millis, assisted] = fields[..] else {
            return Err(unreadable(body));
        };
        let mut options = Options::default();
        for pair in pairs {
            let (name, value) = read_option(pair).ok_or_else(|| unreadable(pair))?;
            options.set(name, &value);
        }
        options.set("game", game);
        let kind = Recipe::kind_in(&options).map_err(|problem| match problem.code {
            "other-script" => problem,
            _ => newer(),
        })?;
        match rules.parse::<usize>() {
            Ok(version) if version > kind.rules_version => return Err(newer()),
            Ok(1..) if options.get("seed").is_some_and(|seed| !seed.is_empty()) => {}
            _ => return Err(unreadable(body)),
        }
        // The checksum is right, so an option that is unknown here was written on purpose.
        let recipe = Recipe::read_strictly(&options).map_err(|problem| match problem.code {
            "unknown-option" => newer(),
            _ => Problem::new("bad-record", problem.text),
        })?;
        let moves = moves.strip_prefix('m').ok_or_else(|| unreadable(moves))?;
        let (opening_given, moves) =
            moves.strip_prefix('O').map_or((false, moves), |rest| (true, rest));
        moves_text::count(moves, kind.actions)?;
        let time = millis.strip_prefix('t').and_then(|digits| digits.parse().ok());
        let millis = time.filter(|&time| time <= MAX_MILLIS).ok_or_else(|| unreadable(millis))?;
        let assisted = match assisted {
            "a0" if !opening_given => false,
            "a1" => true,
            _ => return Err(unreadable(assisted)),
        };
        Ok(Self { recipe, moves: moves.to_owned(), opening_given, millis, assisted })
    }
}

/// The record itself, out of whatever surrounds it. Where there is none, the whole text.
fn extract(pasted: &str) -> String {
    // A link may have been escaped on its way.
    let link = pasted.find("record=").map(|start| Options::from_query(&pasted[start..]));
    let text = link.as_ref().and_then(|link| link.get("record")).unwrap_or(pasted);
    // What runs on after a checksum is damage, not surroundings.
    let is_apart =
        |found: &finder::Found| !found.after.starts_with(|c: char| c.is_ascii_alphanumeric());
    let found = finder::find(text).filter(is_apart).map_or(text, |found| found.record);
    let line: String = found.chars().filter(|&c| !finder::is_gap(c)).collect();
    let line = line.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    line.strip_prefix("Ga").map_or(line.to_owned(), |rest| ["ga", rest].concat())
}

/// The line without its checksum, if the two agree.
fn checked(line: &str) -> Result<&str, Problem> {
    let (body, last) = line.rsplit_once('.').unwrap_or_default();
    let ends_like_a_record = body.ends_with(".a0") || body.ends_with(".a1");
    // A record may be cut off at an option that starts like a checksum, such as `.carve-pri`.
    let is_whole = |check: &str| match check.len() {
        8.. if ends_like_a_record => true,
        length => length == 8 && check.bytes().all(|byte| byte.is_ascii_hexdigit()),
    };
    match last.strip_prefix('c') {
        Some(check) if check == checksum(body) => Ok(body),
        Some(check) if is_whole(check) => {
            Err(Problem::new("record-damaged", say::record_damaged()))
        }
        _ => Err(cut_off()),
    }
}

/// It shows accidental damage. Anyone can compute it, so it proves nothing about who played.
pub fn checksum(body: &str) -> String {
    format!("{:08x}", hash(body.as_bytes()) as u32)
}

/// `name-value`, or `name_` and the value in Base64.
fn read_option(pair: &str) -> Option<(&str, String)> {
    let (name, rest) = pair.split_at(pair.find(['-', '_'])?);
    let value = match rest.split_at(1) {
        ("-", plain) => plain.to_owned(),
        (_, coded) => String::from_utf8(BASE64.decode(coded).ok()?).ok()?,
    };
    Some((name, value))
}

fn cut_off() -> Problem {
    Problem::new("record-cut-off", say::record_cut_off())
}

fn newer() -> Problem {
    Problem::new("record-newer", say::record_newer())
}
