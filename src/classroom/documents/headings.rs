//! What the heading of a column says that it holds.

use super::is_listed;
use crate::game::options::tidy;

/// Those that give a name come last, and the surest of them last of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Other,
    /// Somebody else's name, or something that is no name.
    Aside,
    Record,
    /// A student ID, or only the number of the row.
    Number,
    Id,
    /// A user name or a nickname.
    Account,
    FamilyName,
    GivenName,
    Person,
    /// A question, such as "What is your name?".
    AsksForName,
    Name,
}

const NAME: &str = "name nom nombre 姓名 名字";
const ID: &str = "studentid idnumber sisuserid matriculation 学号 學號 学籍号 考号 工号";
const ACCOUNT: &str = "username user nickname nick login display account sender author 昵称 \
    用户名 账号 提交者 提交人 填写人 发送者 发送人";
const ASIDE: &str = "class team group teacher tutor parent school course section file game task \
    assignment form test quiz score feedback my status 教师 老师 家长 小组 文件 我";
const FAMILY: &str = "surname lastname familyname nachname apellido apellidos";
const GIVEN: &str = "firstname givenname forename vorname prénom";
/// These count only where they are the whole heading.
const WHOLE: [(Heading, &str); 7] = [
    (Heading::Name, "name fullname studentname pupilname 姓名 名字 学生姓名"),
    (Heading::FamilyName, "姓 姓氏"),
    (Heading::GivenName, "名"),
    (Heading::Person, "student students pupil player who whoareyou names 学生 学员"),
    (Heading::Number, "id no number 编号"),
    (Heading::Record, "record records link url handin submission 记录 对局记录 链接"),
    (Heading::Aside, "班级 性别 专业 院系 学院 来源 状态 备注"),
];

impl Heading {
    pub fn of(cell: &str) -> Self {
        if cell.len() > 200 {
            return Self::Other;
        }
        // What is in brackets is a remark, and what follows a colon is the question or its answer.
        let text = tidy(cell).replace("(first", "first").replace("(last", "last");
        let is_wordy = |part: &&str| part.contains(char::is_alphabetic);
        let text = text.split('(').find(is_wordy).unwrap_or_default();
        let text = text.rsplit(':').find(is_wordy).unwrap_or_default();
        let letters: String = text.chars().filter(|c| c.is_alphabetic()).collect();
        let has = |known: &str| {
            let mut words = text.split(|c: char| !c.is_alphabetic()).chain([&*letters]);
            let is_within = |word: &str| !word.is_ascii() && letters.contains(word);
            words.any(|word| is_listed(known, word)) || known.split(' ').any(is_within)
        };
        if let Some((heading, _)) = WHOLE.iter().find(|(_, known)| is_listed(known, &letters)) {
            return *heading;
        }
        let is_name = has(NAME);
        let is_family = has(FAMILY) || (is_name && has("last family"));
        let is_given = has(GIVEN) || (is_name && has("first given"));
        match () {
            () if (is_name && has("and")) || (is_family && is_given) => Self::AsksForName,
            () if letters.contains("yourname") => Self::AsksForName,
            () if has(ASIDE) => Self::Aside,
            () if is_family => Self::FamilyName,
            () if is_given => Self::GivenName,
            () if !is_name && (has(ID) || has("student pupil") && has("id no number")) => Self::Id,
            () if has(ACCOUNT) => Self::Account,
            () if is_name => Self::AsksForName,
            () => Self::Other,
        }
    }

    /// Whether a row that has this heading in it is a header.
    pub fn makes_header(self) -> bool {
        self == Self::Record || self >= Self::Id
    }
}
