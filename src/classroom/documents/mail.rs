//! Saved mails: `.eml`, a mailbox of them, and `.mht`, in which QQ exports a chat.
//!
//! Each part may have an encoding of its own. So a mail is cut up as text with one character for
//! each byte, and the parts are decoded afterwards.

use super::{Form, MAX_FILES, Parcel, Refusal, Room, encoding, encoding_named, is_listed};
use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig, general_purpose::NO_PAD};
use percent_encoding::percent_decode_str;

/// Text that only has lines such as `From:` is a mail that somebody pasted, and reads as a chat.
pub fn is_mail(bytes: &[u8]) -> bool {
    const MAX_HEAD_BYTES: usize = 100_000;
    let start = as_characters(&bytes[..bytes.len().min(MAX_HEAD_BYTES)]);
    let (head, _) = split_head(&start);
    let is_field = |(name, _): (&str, &str)| name.bytes().all(|byte| byte.is_ascii_graphic());
    let fields = ["content-type", "content-transfer-encoding", "message-id", "mime-version"];
    (head.starts_with("From ") || head.split_once(':').is_some_and(is_field))
        && fields.iter().any(|name| !field(&head, name).is_empty())
}

/// Adds what a mail, or a part of one, holds to `inside`.
pub fn open(parcel: &Parcel, room: &mut Room, inside: &mut Vec<Parcel>) -> Result<(), Refusal> {
    let text = as_characters(&parcel.bytes);
    let (head, body) = split_head(&text);
    let from = decode_words(field(&head, "from"));
    let sender = if from.is_empty() { parcel.sender.clone() } else { Some(from) };
    // Pupils often put their name in the subject.
    let name = within(&parcel.name, &decode_words(field(&head, "subject")));
    let content = field(&head, "content-type");
    let kind = content.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    let mut add = |parcel: Parcel| {
        room.take(1000 + parcel.bytes.len())?;
        inside.push(parcel);
        if inside.len() > MAX_FILES { Err(Refusal::TooLarge) } else { Ok(()) }
    };
    let part = |name: &String, text: &str| {
        let (name, bytes, sender) = (name.clone(), as_bytes(text), sender.clone());
        Parcel { name, bytes, sender, form: Form::MailPart, ..Parcel::default() }
    };
    let after_first_line = |text| str::split_once(text, '\n').map(|(_, rest)| rest);
    if let Some(mails) = text.strip_prefix("From ") {
        let mut mails = mails.split("\n\nFrom ").filter_map(after_first_line);
        return mails.try_for_each(|mail| add(Parcel { sender: None, ..part(&parcel.name, mail) }));
    }
    if kind.starts_with("multipart/") {
        let (body, boundary) = (["\n", body].concat(), parameter(content, "boundary="));
        let boundary = ["\n--", boundary.ok_or(Refusal::Damaged)?].concat();
        let pieces = body.split(&boundary).skip(1).take_while(|piece| !piece.starts_with("--"));
        let mut parts = pieces.filter_map(|piece| piece.split_once('\n')).map(|(_, part)| part);
        // The alternatives say the same, and the last says it best.
        return match &*kind {
            "multipart/alternative" => add(part(&name, parts.last().ok_or(Refusal::Damaged)?)),
            _ => parts.try_for_each(|text| add(part(&name, text))),
        };
    }
    let disposition = field(&head, "content-disposition");
    // A logo in a signature is nobody's hand-in.
    if kind.starts_with("image/") && !disposition.starts_with("attachment") {
        return Ok(());
    }
    let bytes = match &*field(&head, "content-transfer-encoding").to_ascii_lowercase() {
        "base64" => from_base64(body),
        "quoted-printable" => from_quoted_printable(body),
        _ => as_bytes(body),
    };
    let name = within(&name, &file_name(&[disposition, ";", content].concat()));
    let encoding = parameter(content, "charset=").and_then(encoding_named);
    let form = match &*kind {
        "text/html" => Form::Html,
        "message/rfc822" => Form::MailPart,
        _ => Form::Unknown,
    };
    add(Parcel { name, bytes, sender, encoding, form, depth: 0 })
}

fn as_characters(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    bytes.iter().map(|&byte| char::from(byte)).collect::<String>().replace("\r\n", "\n")
}

fn as_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}

fn within(outer: &str, inner: &str) -> String {
    [outer, "/", &inner.replace('/', " ")].concat().trim_matches('/').to_owned()
}

/// The fields, each on one line, and the body.
fn split_head(text: &str) -> (String, &str) {
    let headless = text.strip_prefix('\n').map(|body| ("", body));
    let (head, body) = headless.or_else(|| text.split_once("\n\n")).unwrap_or((text, ""));
    (head.replace("\n ", " ").replace("\n\t", " "), body)
}

fn field<'a>(head: &'a str, name: &str) -> &'a str {
    const MAX_BYTES: usize = 2000;
    let mut fields = head.split('\n').filter_map(|line| line.split_once(':'));
    let found = fields.find(|(it, value)| it.eq_ignore_ascii_case(name) && value.len() < MAX_BYTES);
    found.map_or("", |(_, value)| value.trim())
}

fn parameter<'a>(value: &'a str, name: &str) -> Option<&'a str> {
    let rest = &value[value.to_ascii_lowercase().find(name)? + name.len()..];
    rest.strip_prefix('"').map_or(rest.split([';', ' ']).next(), |rest| rest.split('"').next())
}

/// It is `name="…"`, or `filename*=utf-8''%E5%BC%A0.txt`, or that in numbered pieces.
fn file_name(fields: &str) -> String {
    let pieces = fields.split("filename*").skip(1).filter_map(|piece| parameter(piece, "="));
    let coded: String = pieces.collect();
    match coded.splitn(3, '\'').last().filter(|name| !name.is_empty()) {
        Some(name) => encoding::read(&percent_decode_str(name).collect::<Vec<u8>>(), None, None).0,
        None => decode_words(parameter(fields, "name=").unwrap_or_default()),
    }
}

/// A field's text, in which `=?utf-8?B?5byg5LiJ?=` is 张三.
fn decode_words(mut rest: &str) -> String {
    let (mut bytes, mut declared) = (Vec::new(), None);
    while let Some((before, word)) = rest.split_once("=?")
        && let [charset, coding, coded, after] = word.splitn(4, '?').collect::<Vec<_>>()[..]
    {
        bytes.extend(as_bytes(if before.trim().is_empty() { "" } else { before }));
        bytes.extend(match is_listed("b B", coding) {
            true => from_base64(coded),
            false => from_quoted_printable(&coded.replace('_', " ")),
        });
        (declared, rest) = (encoding_named(charset), after.strip_prefix('=').unwrap_or(after));
    }
    bytes.extend(as_bytes(rest));
    encoding::read(&bytes, None, declared).0
}

/// Of a mail that was cut off, it gives what is there.
fn from_base64(text: &str) -> Vec<u8> {
    const LENIENT: GeneralPurposeConfig = NO_PAD.with_decode_allow_trailing_bits(true);
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    let mut digits: Vec<u8> = text.bytes().filter(is_digit).collect();
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    GeneralPurpose::new(&base64::alphabet::STANDARD, LENIENT).decode(digits).unwrap_or_default()
}

fn from_quoted_printable(text: &str) -> Vec<u8> {
    let mut pieces = text.split('=');
    let mut bytes = as_bytes(pieces.next().unwrap_or_default());
    for piece in pieces {
        let coded = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let (byte, rest) = match (coded, piece.trim_start_matches(' ').strip_prefix('\n')) {
            (Some(byte), _) => (Some(byte), &piece[2..]),
            (None, Some(next_line)) => (None, next_line),
            (None, None) => (Some(b'='), piece),
        };
        bytes.extend(byte);
        bytes.extend(as_bytes(rest));
    }
    bytes
}

/// The body of a mail that was copied from its source is still quoted-printable. Its long lines
/// then end in a `=` at column 76, or just before.
pub fn without_stray_coding(text: String) -> String {
    let is_folded = |line: &str| line.ends_with('=') && line.len() >= 73;
    let is_coded = text.is_ascii()
        && text.split('\n').all(|line| line.len() <= 78)
        && text.split('\n').any(is_folded);
    if is_coded { encoding::read(&from_quoted_printable(&text), None, None).0 } else { text }
}

/// Takes the `>` off lines that a reply quotes.
pub fn without_quoting(text: &str) -> String {
    let is_quoting = text.starts_with("> ") || text.contains("\n> ") || text.contains("\n>>");
    let is_quoting = is_quoting || text.split("\n>").nth(2).is_some();
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let is_quoted = is_quoting && line.trim_start_matches(' ').starts_with('>');
        plain.push_str(if is_quoted { line.trim_start_matches(['>', ' ']) } else { line });
    }
    plain
}
