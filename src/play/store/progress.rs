//! Levels passed, daily boards done and personal bests, which only ever get better, and the tally.

use super::{Save, Standing, Store};
use crate::game::{Best, Kind, Options, Status};
use crate::play::daily::Date;
use crate::play::{Recipe, Session, checksum};

/// A best keeps its game for a replay, unless that takes more bytes than this.
const MAX_REPLAY_BYTES: usize = 20_000;

/// How many games of a series have ended in each column.
pub type Tally = [usize; 3];

impl Store {
    /// Enters a finished game, and tells whether it is a new personal best.
    pub fn enter_result(&mut self, session: &Session, standing: Standing) -> bool {
        let recipe = session.recipe();
        let result = session.game().ending(session.millis()).best;
        let Some(result) = result.filter(|_| standing != Standing::Borrowed) else { return false };
        if let (Some(level), Status::Won) = (recipe.setup.level, session.status()) {
            let stars = standing.stars_kept(session, result.stars);
            self.improve(&level_key(recipe.kind, level), &format!("{stars} 0 0"));
        }
        let replay = [" ", &session.record().to_line(), " ", &session.pace().to_text()].concat();
        let replay = if replay.len() <= MAX_REPLAY_BYTES { replay.trim_end() } else { "" };
        standing.is_unaided(session)
            && self.improve(&best_key(recipe), &(write_best(result) + replay))
    }

    pub fn best(&mut self, recipe: &Recipe) -> Option<Best> {
        self.best_at(&best_key(recipe))
    }

    /// Each personal best at this game: the checksum of its set-up, and its game if that was kept.
    pub fn bests(&mut self, kind: &Kind) -> Vec<(String, Best, Option<Save>)> {
        let start = ["best.", kind.name, "."].concat();
        let keys = self.keys(&start);
        let entry = |key: String| {
            let payload = self.read(&key)?;
            let mut rest = payload.split(' ').skip(3).map(str::to_owned);
            let (record, pace) = (rest.next(), rest.next().unwrap_or_default());
            let save = record.map(|record| Save { record, pace, ..Save::default() });
            Some((key[start.len()..].to_owned(), read_best(&payload)?, save))
        };
        keys.into_iter().filter_map(entry).collect()
    }

    /// For each level, the stars with which it was passed, if it was.
    pub fn levels(&mut self, kind: &Kind) -> Vec<Option<u8>> {
        (1..=kind.levels())
            .map(|level| self.best_at(&level_key(kind, level)).map(|result| result.stars))
            .collect()
    }

    /// The level after the highest that was passed.
    pub fn next_level(&mut self, kind: &Kind) -> usize {
        let passed =
            self.levels(kind).iter().rposition(Option::is_some).map_or(0, |place| place + 1);
        (passed + 1).min(kind.levels())
    }

    pub fn enter_daily(&mut self, kind: &Kind, date: Date, result: Best) {
        self.improve(&daily_key(kind, date), &write_best(result));
    }

    pub fn has_done_daily(&mut self, kind: &Kind, date: Date) -> bool {
        self.best_at(&daily_key(kind, date)).is_some()
    }

    /// How many daily boards in a row have been done. Today's may still be to do, and after a
    /// journey west tomorrow's may be done already.
    pub fn streak(&mut self, kind: &Kind, today: Date) -> usize {
        let days = (-1..).map(|back| self.has_done_daily(kind, today.plus(-back)));
        let from_latest = days.enumerate().skip_while(|&(place, is_done)| !is_done && place < 2);
        from_latest.take_while(|&(_, is_done)| is_done).count()
    }

    /// The set-up with which this game was last started from its form.
    pub fn last_setup(&mut self, kind: &Kind) -> Options {
        Options::from_query(&self.setting(kind.name).unwrap_or_default())
    }

    /// The last value of each option, in whichever mode.
    pub fn last_values(&mut self, kind: &Kind) -> Options {
        Options::from_query(&self.setting(&["form.", kind.name].concat()).unwrap_or_default())
    }

    pub fn set_last_setup(&mut self, kind: &Kind, options: &Options) {
        let values = self.last_values(kind).and(&self.last_setup(kind)).and(options);
        self.set_setting(&["form.", kind.name].concat(), &values.to_query());
        self.set_setting(kind.name, &options.to_query());
    }

    /// A series lasts until a game of another set-up is counted.
    pub fn tally(&mut self, recipe: &Recipe) -> Tally {
        let stored = self.setting(&["tally.", recipe.kind.name].concat()).unwrap_or_default();
        let counts = stored.strip_prefix(&setup_key(recipe)).unwrap_or_default();
        let mut counts = counts.split(' ').filter_map(|count| count.parse().ok());
        [(); 3].map(|()| counts.next().unwrap_or_default())
    }

    pub fn add_to_tally(&mut self, recipe: &Recipe, column: usize, change: isize) {
        let mut tally = self.tally(recipe);
        tally[column] = tally[column].saturating_add_signed(change);
        let stored = format!("{} {} {} {}", setup_key(recipe), tally[0], tally[1], tally[2]);
        self.set_setting(&["tally.", recipe.kind.name].concat(), &stored);
    }

    /// A result that found no room in the storage may since have been beaten there by another tab.
    fn best_at(&mut self, key: &str) -> Option<Best> {
        let payloads = [self.read(key), self.read_stored(key).unwrap_or_default()];
        let results = payloads.iter().flatten().filter_map(|payload| read_best(payload));
        results.reduce(|best, other| if other.beats(best) { other } else { best })
    }

    /// Writes a payload that starts with a result, if that beats the one that is there.
    pub(super) fn improve(&mut self, key: &str, payload: &str) -> bool {
        let old = self.best_at(key);
        let is_better = read_best(payload).is_some_and(|new| old.is_none_or(|old| new.beats(old)));
        if is_better {
            self.write(key, payload);
        }
        is_better
    }
}

fn write_best(result: Best) -> String {
    format!("{} {} {}", result.stars, result.score, result.cost)
}

pub(super) fn read_best(payload: &str) -> Option<Best> {
    best_of(&mut payload.split(' '))
}

pub(super) fn best_of(fields: &mut dyn Iterator<Item = &str>) -> Option<Best> {
    let mut numbers = fields.map(|number| number.parse::<u64>().ok());
    Some(Best {
        stars: numbers.next()??.min(3) as u8,
        score: numbers.next()??,
        cost: numbers.next()??,
    })
}

/// The checksum of a set-up.
pub fn setup_key(recipe: &Recipe) -> String {
    checksum(&recipe.setup_options().to_query())
}

fn level_key(kind: &Kind, level: usize) -> String {
    format!("level.{}.{level}", kind.name)
}

fn daily_key(kind: &Kind, date: Date) -> String {
    format!("daily.{}.{date}", kind.name)
}

fn best_key(recipe: &Recipe) -> String {
    ["best.", recipe.kind.name, ".", &setup_key(recipe)].concat()
}
