//! Names and records in running text: a chat, pasted mails, or a list with no columns.
//!
//! A record belongs to whoever is speaking. A line says who that is with a time stamp, a colon or a
//! label such as `From:`. Where none does, the name is beside the record, or on a line above it.

use super::names::{Likelihood, Pupil, after_number, is_id, likelihood, trimmed};
use super::{Listed, records_in, stamp};
use crate::classroom::documents::{Heading, Line, is_listed};
use crate::game::options::tidy;
use crate::play::finder;
use crate::task::Budget;

const SENDER: &str = "from von de 发件人 寄件者";
/// Other words before a colon that are nobody's name.
const LABELS: &str = "to cc sent date time note remark seed level moves email 收件人 抄送 主题 \
    日期 发送时间 用时 得分 备注 班级";

/// What a line says, leaving its records aside.
enum Cue {
    /// From here on, this pupil is speaking.
    Speaker(Pupil),
    /// Words before a colon, which may be a speaker or may be part of a message. They are the more
    /// likely to be a speaker if they have the line to themselves.
    Label {
        pupil: Pupil,
        is_alone: bool,
    },
    Id(String),
    /// Nothing but a time.
    Stamp,
    /// Words that may be a name.
    Words(Pupil),
    Nothing,
}

impl Cue {
    fn of(line: &Line) -> Self {
        const MAX_BYTES: usize = 300;
        let text = line.cell(0);
        let found = finder::all(text);
        let text = match &found[..] {
            [only] if trimmed(only.before).is_empty() => only.after,
            [first, ..] => first.before,
            [] => text,
        };
        let end = (0..=text.len().min(MAX_BYTES)).rfind(|&at| text.is_char_boundary(at));
        match Self::in_text(&text[..end.unwrap_or(0)]) {
            Self::Label { pupil, .. } if !found.is_empty() => {
                Self::Label { pupil, is_alone: false }
            }
            cue => cue,
        }
    }

    fn in_text(text: &str) -> Self {
        let text = text.split("http").next().unwrap_or_default();
        let quoted = ["wrote", "写道"].iter().find_map(|verb| trimmed(text).strip_suffix(verb));
        if let Some(writer) = quoted {
            return Self::unstamped(stamp::around(writer).map_or(writer, |(_, after)| after), true);
        }
        match stamp::around(text) {
            // The time is only a part of what is said.
            Some((before, _)) if trimmed(before).contains([':', '：']) => {
                Self::unstamped(text, false)
            }
            Some((before, after)) => match (trimmed(before), trimmed(after)) {
                ("", "") => Self::Stamp,
                ("", _) => Self::unstamped(after, true),
                (name, "") => Self::unstamped(name, true),
                (name, _) if likelihood(name) == Likelihood::Unlikely => Self::Nothing,
                (name, _) => Self::unstamped(name, true),
            },
            None => Self::unstamped(text, false),
        }
    }

    fn unstamped(text: &str, had_stamp: bool) -> Self {
        let (label, value) = text.split_once([':', '：']).unwrap_or((text, ""));
        let (has_colon, key) = (label.len() < text.len(), tidy(trimmed(label)));
        let heading = if has_colon { Heading::of(label) } else { Heading::Other };
        if is_listed(SENDER, &key) || heading >= Heading::Person {
            // A label for the record may follow on the same line.
            let value = value.split([';', '；', '\t']).next().unwrap_or_default();
            let pupil = Pupil::read(value);
            return if pupil.name.is_empty() { Self::Nothing } else { Self::Speaker(pupil) };
        }
        if heading == Heading::Id {
            let pupil = Pupil::read(value);
            return if pupil.id.is_empty() { Self::Id(pupil.name) } else { Self::Speaker(pupil) };
        }
        // A meeting's chat says "From Ann to Everyone".
        let spoken = label.trim().strip_prefix("From ").and_then(|rest| rest.split(" to ").next());
        let first = label.split(['\t', ';', '；', '，', '|']).find(|it| !trimmed(it).is_empty());
        let pupil = Pupil::read(spoken.or(first).unwrap_or_default());
        let is_name = pupil.likelihood() > Likelihood::Unlikely || is_id(&pupil.name);
        match () {
            () if pupil.name.is_empty() || is_listed(LABELS, &key) => Self::Nothing,
            () if had_stamp => Self::Speaker(pupil),
            // Each entry of a chain message is somebody else's, whoever sent it.
            () if after_number(text).is_some() && is_name => Self::Speaker(pupil),
            () if has_colon => Self::Label { pupil, is_alone: value.trim().is_empty() },
            () => Self::Words(pupil),
        }
    }
}

/// Whether a row says who is speaking, as no row of a table would.
pub fn names_speaker(line: &Line) -> bool {
    let is_speech = |text: &str| {
        text.len() < 200
            && text.contains([':', '：'])
            && match Cue::in_text(text) {
                Cue::Label { pupil, .. } => pupil.likelihood() > Likelihood::Unlikely,
                cue => matches!(cue, Cue::Speaker(_)),
            }
    };
    let is_heading = line.cells.len() < 3 && !line.filled().any(|it| finder::find(it).is_some());
    let whole = if is_heading { line.cells.join(" ") } else { String::new() };
    line.filled().take(3).chain([&*whole]).any(is_speech)
        || (is_heading && stamp::around(&whole) == Some(("", "")))
}

/// The name beside the record, in a row that has no cell for it.
pub fn name_beside(text: &str) -> Pupil {
    match Cue::of(&Line { number: 0, cells: vec![text.to_owned()] }) {
        Cue::Speaker(pupil) | Cue::Label { pupil, .. } | Cue::Words(pupil) => pupil,
        _ => Pupil::default(),
    }
}

/// A name on a line of its own may be a pupil who handed in nothing, or may be a title.
pub fn may_be_absent(pupil: &Pupil) -> bool {
    let is_one_name = pupil.name.starts_with(char::is_uppercase) && !pupil.name.contains(' ');
    match pupil.likelihood() {
        Likelihood::Possible => is_one_name || !pupil.id.is_empty(),
        other => other == Likelihood::Likely,
    }
}

/// How a speaker was named, from the least sure way to the surest.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Naming {
    #[default]
    BeforeWords,
    OnOwnLine,
    Outright,
}

#[derive(Default)]
struct Chat {
    hand_ins: Vec<Listed>,
    /// Who is speaking, as a hand-in without a record.
    speaker: Option<Listed>,
    naming: Naming,
    has_speaker_handed_in: bool,
    /// The lines since the last record or speaker.
    loose: Vec<Listed>,
}

pub async fn read(lines: &[Line], budget: &mut Budget) -> Vec<Listed> {
    let (mut said, mut rest) = (Vec::new(), lines);
    while let [line, below @ ..] = rest {
        budget.spend(1000 + line.cell(0).len()).await;
        rest = below;
        said.push((line, Cue::of(line), records_in(line, &mut rest)));
    }
    find_speakers_by_stamps(&mut said);
    let has_names_below = match &said[..] {
        [(_, Cue::Nothing, first), .., (_, Cue::Words(name), last)] => {
            !first.is_empty() && last.is_empty() && name.likelihood() == Likelihood::Likely
        }
        _ => false,
    };
    if has_names_below {
        said.reverse();
    }
    let mut chat = Chat::default();
    for (line, mut cue, records) in said {
        budget.spend(300).await;
        let found = finder::all(line.cell(0));
        if records.is_empty() {
            chat.hear(line.number, cue);
            continue;
        }
        for (at, record) in records.into_iter().enumerate() {
            if let Some(found) = found.get(at).filter(|_| at > 0) {
                cue = Cue::of(&Line { number: 0, cells: vec![found.before.to_owned()] });
            }
            let hand_in = chat.owner(line.number, std::mem::replace(&mut cue, Cue::Nothing));
            let is_doubtful = hand_in.is_doubtful || has_names_below;
            chat.hand_ins.push(Listed { line: line.number, record, is_doubtful, ..hand_in });
        }
    }
    chat.end_turn();
    if has_names_below {
        chat.hand_ins.reverse();
    }
    chat.hand_ins
}

/// Some apps give the time a line of its own. The name is then always above it, or always below.
fn find_speakers_by_stamps(said: &mut [(&Line, Cue, Vec<String>)]) {
    let stamps: Vec<usize> =
        (0..said.len()).filter(|&at| matches!(said[at].1, Cue::Stamp)).collect();
    let worth = |at: usize| match said.get(at) {
        Some((_, Cue::Words(pupil), records)) if records.is_empty() => {
            1 + pupil.likelihood() as usize
        }
        Some((_, Cue::Speaker(_) | Cue::Label { .. }, _)) => 3,
        _ => 0,
    };
    let total =
        |step: isize| stamps.iter().map(|at| worth(at.wrapping_add_signed(step))).sum::<usize>();
    let step = if total(-1) >= total(1) { -1 } else { 1 };
    for at in stamps {
        if let Some((_, cue, records)) = said.get_mut(at.wrapping_add_signed(step))
            && let (Cue::Words(pupil), []) = (&cue, &records[..])
        {
            *cue = Cue::Speaker(pupil.clone());
        }
    }
}

fn named(line: usize, pupil: Pupil) -> Listed {
    let is_doubtful = pupil.likelihood() == Likelihood::Unlikely && !is_id(&pupil.name);
    Listed { line, pupil, is_doubtful, ..Listed::default() }
}

impl Chat {
    fn hear(&mut self, line: usize, cue: Cue) {
        match cue {
            Cue::Speaker(pupil) => self.begin_turn(named(line, pupil), Naming::Outright),
            Cue::Label { pupil, is_alone } => {
                let naming = if is_alone { Naming::OnOwnLine } else { Naming::BeforeWords };
                match self.is_new_speaker(&pupil, naming) {
                    true => self.begin_turn(named(line, pupil), naming),
                    false => self.loose.push(named(line, pupil)),
                }
            }
            Cue::Id(id) => match &mut self.speaker {
                Some(speaker) if !self.has_speaker_handed_in => speaker.pupil.id = id,
                _ => self.loose.push(named(line, Pupil { name: String::new(), id })),
            },
            Cue::Words(pupil) => self.loose.push(named(line, pupil)),
            Cue::Stamp | Cue::Nothing => {}
        }
    }

    /// `Level 3:` does not take over from somebody who was named in a surer way.
    fn is_new_speaker(&self, pupil: &Pupil, naming: Naming) -> bool {
        let likelihood = pupil.likelihood();
        let is_likelier = |other: &Listed| other.pupil.likelihood() > likelihood;
        match &self.speaker {
            _ if likelihood == Likelihood::Likely => true,
            Some(speaker) if speaker.is_doubtful && likelihood == Likelihood::Possible => true,
            Some(_) if self.naming > naming => false,
            Some(_) => self.has_speaker_handed_in || likelihood == Likelihood::Possible,
            None => may_be_absent(pupil) || !self.loose.iter().rev().take(5).any(is_likelier),
        }
    }

    fn begin_turn(&mut self, mut speaker: Listed, naming: Naming) {
        if let Some(above) = self.loose.last().filter(|it| it.pupil.name.is_empty()) {
            speaker.pupil.id.clone_from(&above.pupil.id);
        }
        self.end_turn();
        (self.speaker, self.naming) = (Some(speaker), naming);
    }

    /// Whoever was named, but handed in nothing, still gets a row.
    fn end_turn(&mut self) {
        let (speaker, loose) = (self.speaker.take(), std::mem::take(&mut self.loose));
        let is_said = |it: &Listed| speaker.is_some() && it.pupil.likelihood() < Likelihood::Likely;
        let absent: Vec<_> =
            loose.into_iter().filter(|it| may_be_absent(&it.pupil) && !is_said(it)).collect();
        let has_handed_in = std::mem::take(&mut self.has_speaker_handed_in);
        self.hand_ins.extend(speaker.filter(|it| !has_handed_in && !it.is_doubtful));
        self.hand_ins.extend(absent);
    }

    /// Whose is a record that has `cue` beside it.
    fn owner(&mut self, line: usize, cue: Cue) -> Listed {
        self.hear(line, cue);
        // The likeliest name wins, and of those the nearest.
        let rank = |at: &usize| match &self.loose[*at] {
            beside if beside.line == line && may_be_absent(&beside.pupil) => Likelihood::Likely,
            above => above.pupil.likelihood(),
        };
        let written = (0..self.loose.len()).max_by_key(rank).map(|at| self.loose.remove(at));
        match self.speaker.clone() {
            Some(speaker) => self.speaker_or(speaker, written, line),
            None => self.written_or_last(written, line),
        }
    }

    fn written_or_last(&mut self, written: Option<Listed>, line: usize) -> Listed {
        let is_rival = |other: &Listed| {
            !other.is_doubtful && !may_be_absent(&other.pupil) && !other.pupil.name.is_empty()
        };
        // A line that could be a name is about to be passed over.
        let has_rival = self.loose.iter().any(is_rival);
        let is_rival_beside = self.loose.last().is_some_and(|it| it.line == line && is_rival(it));
        self.end_turn();
        let last = self.hand_ins.last().filter(|it| !it.record.is_empty());
        match (written, last) {
            (Some(it), _) if !it.is_doubtful => {
                let is_likely = it.pupil.likelihood() == Likelihood::Likely;
                Listed { is_doubtful: is_rival_beside || (has_rival && !is_likely), ..it }
            }
            (Some(it), _) if it.line == line => it,
            (_, Some(last)) => Listed { is_doubtful: true, ..last.clone() },
            (written, None) => written.unwrap_or_default(),
        }
    }

    /// A parent may write for a child, and a monitor for the class.
    fn speaker_or(&mut self, speaker: Listed, written: Option<Listed>, line: usize) -> Listed {
        let is_first = !std::mem::replace(&mut self.has_speaker_handed_in, true);
        self.loose.clear();
        let is_other = |it: &Listed| !it.is_doubtful && it.pupil.name != speaker.pupil.name;
        let Some(other) = written.filter(is_other) else { return speaker };
        let [is_likely, is_speaker_likely] =
            [&other, &speaker].map(|it| it.pupil.likelihood() == Likelihood::Likely);
        let is_contested =
            is_first && is_speaker_likely && !speaker.pupil.name.contains(&other.pupil.name);
        let doubted = |hand_in| Listed { is_doubtful: true, ..hand_in };
        match (is_likely, other.line == line) {
            (true, _) if !is_contested => other,
            (true, true) => doubted(other),
            (true, false) => doubted(speaker),
            (false, _) if !is_first && may_be_absent(&other.pupil) => doubted(other),
            (false, true) if may_be_absent(&other.pupil) && !is_speaker_likely => doubted(speaker),
            (false, _) if is_first => speaker,
            (false, _) => doubted(speaker),
        }
    }
}
