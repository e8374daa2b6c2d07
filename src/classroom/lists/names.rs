//! What looks like a pupil's name, or like a student ID.

use crate::board::hash;
use crate::classroom::documents::is_listed;
use crate::game::options::tidy;
use crate::play::finder::is_gap;

/// Longer names are cut short.
const MAX_LENGTH: usize = 200;
/// Words of greetings, titles and file names. None of them is likely to be in a name.
const OTHER_WORDS: &str = "a all am and answer are arcade assignment attached class code dear \
    done export file files for forgot from game good got hand hello here hi homework i ins is it \
    late link list main maze me minesweeper mine morning my name of ok on onlinetext please re \
    record records regards result results score see sent sir snake sorry src subject submission \
    submissions task teacher thank thanks the this was we week wishes won wrote year you your";
const OTHER_CHINESE: &str = "老师 同学 大家 作业 记录 链接 名单 姓名 学号 任务 成绩 提交 完成 \
    收到 扫雷 初级 中级 高级 班长 课代表 迷宫 游戏 接龙 附件 消息 时间 年级 周一 周二 周三 周四 \
    周五 谢谢 请 我 你 您 这 的 了 吗 是 第";
/// About nineteen Chinese people in twenty have one of these.
const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁\
    蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺\
    毛段郝顾龚邵万覃武钱戴严莫孔常汤赖萧傅阎包康施洪欧司易乔文向温庄倪鲁章葛俞聂柳殷齐岳梅張劉陳楊\
    黃趙吳孫馬羅鄭謝許韓鄧馮葉蘇呂盧鍾賴蕭";
const INTRODUCTIONS: [&str; 5] = ["我是", "我叫", "I'm ", "I am ", "name is "];
const PARTICLES: &str = "al bin da de del der di dos du la le van von";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// The student ID, as it was written. It may be empty.
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    Unlikely,
    Possible,
    Likely,
}

pub fn is_chinese(character: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&character)
}

/// Whether it has a word of a greeting or a title in it.
pub fn is_phrase(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '.').enumerate();
    let is_other = |(at, word): (usize, &str)| {
        // As in Minh My, or Nguyen Van A.
        let is_part_of_name = at > 0 && word.len() <= 2 && word.starts_with(char::is_uppercase);
        !is_part_of_name && is_listed(OTHER_WORDS, &word.to_ascii_lowercase())
    };
    words.any(is_other) || OTHER_CHINESE.split(' ').any(|word| text.contains(word))
}

pub fn likelihood(name: &str) -> Likelihood {
    let is_odd = |c: char| "@=/:：?!，。？！".contains(c);
    if name.len() > 60
        || name.contains(is_odd)
        || !name.starts_with(char::is_alphabetic)
        || is_phrase(name)
    {
        return Likelihood::Unlikely;
    }
    let (length, is_possible, is_likely);
    if name.starts_with(is_chinese) {
        let characters = name.chars().filter(|&c| c != ' ');
        length = characters.clone().count();
        let has_surname = name.starts_with(|c| SURNAMES.contains(c)) && (2..=4).contains(&length);
        is_likely = name.contains('·') || (has_surname && characters.clone().all(is_chinese));
        is_possible = length <= 12;
    } else {
        let mut words = name.split(' ').filter(|word| !is_listed(PARTICLES, word));
        length = words.clone().count();
        is_likely =
            (2..=5).contains(&length) && words.all(|word| word.starts_with(char::is_uppercase));
        is_possible = length <= 3;
    }
    match () {
        () if is_likely => Likelihood::Likely,
        () if is_possible => Likelihood::Possible,
        () => Likelihood::Unlikely,
    }
}

/// Such as `20240107`, `007` or `S12345`.
pub fn is_id(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (digits >= 5 || (digits >= 3 && word.starts_with('0')))
        && 2 * digits >= word.len()
}

/// Without the spaces and the punctuation that part it from its neighbours.
pub fn trimmed(text: &str) -> &str {
    let is_edge = |c: char| is_gap(c) || ":：;；,，|、\"“”-–—_+~*`=.。\u{200e}".contains(c);
    text.trim_matches(is_edge).trim_end_matches([' ', '(', '（', '<', '['])
}

pub fn one_line(name: &str) -> String {
    let words = name.split(|c: char| is_gap(c) || c.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MAX_LENGTH).collect();
    words.join(" ").chars().take(MAX_LENGTH).collect()
}

/// What follows the number in `3. Ann`.
pub fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=3).contains(&(text.len() - rest.len()));
    rest.strip_prefix(['.', '、', ')', '）', '．']).filter(|_| is_numbered)
}

impl Pupil {
    /// Reads `3. Ann`, `Ann <ann@example.org>`, `张三(2024001)` or `2024001-计科1班-张三`.
    pub fn read(text: &str) -> Self {
        let text = one_line(text);
        let text = trimmed(after_number(&text).unwrap_or(&text));
        let is_bracketed = |inner: &&str| !inner.contains(['<', '(', '（', '[', '【']);
        let opened = text.strip_prefix(['<', '(', '（', '【']).filter(is_bracketed);
        let text = opened.and_then(|it| it.strip_suffix(['>', ')', '）', '】'])).unwrap_or(text);
        let introduced = INTRODUCTIONS.iter().find_map(|words| text.split_once(words));
        let is_name = |rest: &&str| likelihood(rest) > Likelihood::Unlikely;
        let text = introduced.map(|(_, rest)| rest).filter(is_name).unwrap_or(text);
        let addressed = text.rsplit_once(['<', '(', '[']).filter(|(_, rest)| rest.contains('@'));
        let text = addressed.map_or(text, |(name, address)| match trimmed(name) {
            "" => address.trim_end_matches(['>', ')', ']']),
            name => name,
        });
        let first = text
            .split(' ')
            .next()
            .filter(|it| (it.len() > 2 || it.starts_with('0')) && it.parse::<u32>().is_ok());
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());
        let id = words.find(|word| is_id(word)).or(first).unwrap_or_default();
        let rest = if id.is_empty() { text.to_owned() } else { text.replacen(id, "", 1) };
        let rest = rest.replace("()", "").replace("（）", "");
        let name = trimmed(&rest);
        if name.is_empty() || (name.contains('@') && name.is_ascii()) {
            return Self { name: text.to_owned(), id: String::new() };
        }
        let is_likely = |name: &&str| likelihood(name) == Likelihood::Likely;
        let pieces =
            name.split(|c: char| c.is_ascii() || c == '的' || !(c.is_alphabetic() || c == '·'));
        let name = [name].into_iter().chain(pieces).find(is_likely).unwrap_or(name);
        Self { name: one_line(name), id: id.to_owned() }
    }

    pub fn likelihood(&self) -> Likelihood {
        likelihood(&self.name)
    }

    /// The name and the ID as they are compared, each 0 if it is missing. Capitals, spaces and
    /// full-width digits play no part, nor do the zeros that Excel drops. "Lee, Ann" is Ann Lee.
    pub fn identity(&self) -> [u64; 2] {
        let (name, id) = (tidy(&self.name), tidy(&self.id));
        let name = match name.split_once(',') {
            Some((family, given)) if !family.starts_with(is_chinese) => [given, family].concat(),
            _ => name.replace(',', ""),
        };
        [&*name, id.trim_start_matches('0')].map(|text| {
            let plain = text.replace(char::is_whitespace, "");
            if plain.is_empty() { 0 } else { hash(plain.as_bytes()) }
        })
    }
}

/// Whose file this is, by its own name or by those of the folders around it.
pub fn pupil_in_path(path: &str) -> Option<Pupil> {
    if let Some(name) = moodle_name(path) {
        return Some(Pupil { name: one_line(name), id: String::new() });
    }
    let rank = |pupil: &Pupil| (pupil.likelihood(), !pupil.id.is_empty());
    let mut best = Pupil::default();
    for (depth, part) in path.rsplit('/').take(5).enumerate() {
        let is_extension = |(_, end): &(&str, &str)| end.len() <= 4 && end.is_ascii();
        let stem = part.rsplit_once('.').filter(is_extension).map_or(part, |(stem, _)| stem);
        let pupil = pupil_in_file_name(stem);
        // An IDE's project lies deep in a pupil's folder, but so does all else in the teacher's own.
        let is_near = depth < 3 || rank(&pupil) == (Likelihood::Likely, true);
        if is_near && rank(&pupil) > rank(&best) {
            best = pupil;
        }
    }
    (!best.name.is_empty()).then_some(best)
}

/// Moodle calls each pupil's folder `Ann Lee_100_assignsubmission_file`.
pub fn moodle_name(path: &str) -> Option<&str> {
    let (start, _) = path.split_once("_assignsubmission_")?;
    start.rsplit('/').next()?.split('_').next()
}

fn pupil_in_file_name(stem: &str) -> Pupil {
    // Canvas writes `leeann_1234_5678_text`, with numbers of its own, and `LATE` if it was.
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    if let [name, user, next, ..] =
        stem.split('_').filter(|it| *it != "LATE").collect::<Vec<_>>()[..]
        && name.bytes().all(|byte| byte.is_ascii_lowercase())
        && is_number(user)
        && (is_number(next) || is_listed("text link", next))
    {
        return Pupil { name: one_line(name), id: String::new() };
    }
    let Pupil { name, id } = Pupil::read(&stem.replace(['_', '+'], " "));
    let is_name = |word: &&str| {
        likelihood(word) > Likelihood::Unlikely && !word.contains(|c: char| c.is_ascii_digit())
    };
    let words = name.split(' ').map(trimmed).skip_while(|word| !is_name(word)).take_while(is_name);
    match words.collect::<Vec<_>>().join(" ") {
        // A file may be named by the student ID alone.
        none if none.is_empty() && is_id(&name) => Pupil { id: name.clone(), name },
        none if none.is_empty() => Pupil { name: id.clone(), id },
        name => Pupil { name, id },
    }
}
