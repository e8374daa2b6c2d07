//! Compares the arguments of `printf` and `scanf` with their format.

use super::Checker;
use crate::c::format::{Conversion, Size};
use crate::c::problem::Code;
use crate::c::tree::{Expression, Meaning};
use crate::c::types::Type;
use crate::c::words::meaning as say;

impl Checker<'_> {
    pub(super) fn check_format(&mut self, function: u32, arguments: &[Expression]) {
        let symbol = &self.symbols[function as usize];
        let name = symbol.name.clone();
        let is_safe_kind = name.ends_with("_s");
        let position = match name.trim_end_matches("_s") {
            _ if symbol.meaning != Meaning::Unknown => return,
            "printf" | "scanf" | "wprintf" | "cprintf" | "_cprintf" => 0,
            "sprintf"
                if is_safe_kind && arguments.get(1).is_some_and(|it| it.of_type.is_number()) =>
            {
                2
            }
            "fprintf" | "sprintf" | "fscanf" | "sscanf" => 1,
            "snprintf" | "_snprintf" => 2,
            _ => return,
        };
        let Some([literal, given @ ..]) = arguments.get(position..) else { return };
        let Some(bytes) = self.literal_bytes(literal) else { return };
        let step = if name.starts_with('w') { 2 } else { 1 };
        let format: Vec<u8> = match step {
            2 => bytes
                .chunks(2)
                .map(|unit| if unit.ends_with(&[0]) { unit[0] } else { b'?' })
                .collect(),
            _ => bytes.to_vec(),
        };
        let mut rest = format.split(|&byte| byte == 0).next().unwrap_or_default();
        let reads = name.contains("scanf");
        let mut given = given.iter().peekable();
        while let Some(at) = rest.iter().position(|&byte| byte == b'%') {
            let conversion = Conversion::parse(&rest[at + 1..], reads);
            let spelled = String::from_utf8_lossy(&rest[at..=at + conversion.length]).into_owned();
            rest = &rest[at + 1 + conversion.length..];
            if conversion.letter == b'%' || (reads && conversion.stars() > 0) {
                continue;
            }
            if !conversion.is_known(reads) {
                return self.warn(Code::FormatMismatch, literal.span, say::bad_conversion(spelled));
            }
            let Some(argument) = given.nth(conversion.stars()) else {
                let message = say::too_few_for_format(&*name, spelled);
                return self.warn(Code::FormatMismatch, literal.span, message);
            };
            if reads {
                self.check_read(&conversion, &spelled, argument);
            } else {
                self.check_printed(&conversion, &spelled, argument, step == 2);
            }
            if reads && is_safe_kind && b"cs[".contains(&conversion.letter) {
                given.next_if(|size| size.of_type.is_integer());
            }
        }
        if let Some(extra) = given.next() {
            let message = say::too_many_for_format(self.quote(extra));
            self.warn(Code::FormatMismatch, extra.span, message);
        }
    }

    /// What a pointer leads to, where `&name` for an array counts as `name`.
    fn pointed_at(&self, pointer: Type) -> Option<Type> {
        let target = self.types.target(pointer)?;
        Some(self.types.array(target).map_or(target, |(element, _)| element).plain())
    }

    fn check_printed(&mut self, it: &Conversion, spelled: &str, argument: &Expression, wide: bool) {
        let of_type = argument.of_type;
        let is_long = self.types.size(of_type) == Some(8);
        let points_to = |size| {
            let target = self.pointed_at(of_type);
            target.is_some_and(|it| {
                self.types.size(it) == Some(size) && self.types.record(it).is_none()
            })
        };
        let fits = match it.letter {
            b's' if wide => points_to(1) || points_to(2),
            b's' | b'S' => points_to(if it.is_wide() { 2 } else { 1 }),
            b'p' | b'n' => self.types.target(of_type).is_some(),
            _ if it.is_real() => of_type.is_number() && !of_type.is_integer(),
            _ if matches!(of_type, Type::SIZE | Type::DIFFERENCE) => true,
            _ => of_type.is_integer() && is_long == (it.size == Size::LongLong),
        };
        if !fits {
            let shown = argument.unconverted().of_type;
            let shown = if self.types.target(of_type).is_some() { of_type } else { shown };
            let advice = match shown {
                Type::CHAR => "%c",
                Type::FLOAT | Type::DOUBLE | Type::LONG_DOUBLE => "%f",
                _ if shown.is_integer() => {
                    if is_long {
                        "%lld"
                    } else {
                        "%d"
                    }
                }
                _ if points_to(1) => "%s",
                _ => "",
            };
            self.mismatch(spelled, argument, shown, advice);
        }
    }

    fn check_read(&mut self, conversion: &Conversion, spelled: &str, argument: &Expression) {
        let Some(target) = self.pointed_at(argument.of_type) else {
            let message = say::missing_address(self.quote(argument));
            return self.warn(Code::MissingAddress, argument.span, message);
        };
        let wanted = conversion.stored();
        let scalar = self.types.scalar(target);
        let fits =
            scalar.is_some_and(|it| (it.size(), it.is_real()) == (wanted.size(), wanted.is_real()));
        if !fits && target != Type::VOID {
            let advice = match target {
                Type::CHAR => "%c",
                Type::SHORT => "%hd",
                Type::INT | Type::LONG => "%d",
                Type::LONG_LONG => "%lld",
                Type::FLOAT => "%f",
                Type::DOUBLE => "%lf",
                _ => "",
            };
            self.mismatch(spelled, argument, argument.of_type, advice);
        }
    }

    fn mismatch(&mut self, spelled: &str, argument: &Expression, of_type: Type, advice: &str) {
        let mut message =
            say::format_mismatch(spelled, self.quote(argument), self.types.name(of_type));
        if !advice.is_empty() {
            message = message.then(say::use_conversion(advice));
        }
        self.warn(Code::FormatMismatch, argument.span, message);
    }
}
