//! Finds C programs that are the same apart from names and layout.
//!
//! Each program becomes one number. Comments, braces, `#include` lines, prototypes and the order
//! of its functions play no part in it, and a name counts only by where it was first used.

use super::documents::is_listed;
use crate::board::hash;
use crate::c::{Token, TokenKind, tokens};
use crate::hash_table::HashTable;
use crate::learn::workshop::highlight::KEYWORDS;
use crate::task::Budget;

/// Honest pupils often write the same answer where it has fewer tokens of its own than this.
pub const MIN_OWN_TOKENS: usize = 50;
/// A token is the starter's if it lies in a run of so many that the starter has too.
const RUN: usize = 8;
const TYPES: &str = "bool char double float int long short unsigned";

/// Groups of two or more places in `sources`, in the order of their first members.
pub async fn alike(sources: &[&str], starter: &str, budget: &mut Budget) -> Vec<Vec<usize>> {
    let given = Given::new(starter);
    let (mut groups, mut places) = (Vec::<Vec<usize>>::new(), HashTable::default());
    places.reset(sources.len());
    for (at, source) in sources.iter().enumerate() {
        budget.spend(100 + 20 * source.len()).await;
        let Some(print) = given.fingerprint(source) else { continue };
        let place = places.entry(print.into());
        if *place == 0 {
            groups.push(Vec::new());
            *place = groups.len() as u32;
        }
        groups[*place as usize - 1].push(at);
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// A function, a type, a global or a macro, as a number for each of its tokens.
struct Item {
    /// Each name by the order of its first use.
    exact: Vec<u64>,
    /// All names alike.
    shape: Vec<u64>,
}

/// What the starter has, which proves nothing about who copied.
struct Given {
    known: HashTable,
}

impl Given {
    fn new(starter: &str) -> Self {
        let (items, mut known) = (items(starter), HashTable::default());
        known.reset(items.iter().map(|item| item.shape.len() + 1).sum());
        for item in &items {
            for run in item.shape.windows(RUN).chain([&item.exact[..]]) {
                *known.entry(combine(run).into()) = 1;
            }
        }
        Self { known }
    }

    fn has(&self, run: &[u64]) -> bool {
        self.known.get(combine(run).into()) > 0
    }

    /// Nothing, where too little of the program is the pupil's own.
    fn fingerprint(&self, source: &str) -> Option<u64> {
        let (mut print, mut own) = (0_u64, 0);
        for item in items(source).iter().filter(|item| !self.has(&item.exact)) {
            print = print.wrapping_add(combine(&item.exact));
            let mut given_until = 0;
            for at in 0..item.shape.len() {
                if item.shape.get(at..at + RUN).is_some_and(|run| self.has(run)) {
                    given_until = at + RUN;
                }
                own += usize::from(at >= given_until);
            }
        }
        (own >= MIN_OWN_TOKENS).then_some(print)
    }
}

fn combine(numbers: &[u64]) -> u64 {
    let mix = |sum: u64, number: &u64| hash([sum, *number].map(u64::to_le_bytes).as_flattened());
    numbers.iter().fold(0, mix)
}

fn items(source: &str) -> Vec<Item> {
    let tokens = tokens(&source.replace("\r\n", "\n"), 0).unwrap_or_default();
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, token) in tokens.iter().enumerate() {
        let (so_far, next) = (&tokens[start..=at], tokens.get(at + 1));
        depth = (depth + usize::from(token.is("{"))).saturating_sub(token.is("}").into());
        let is_ended = match next {
            None => true,
            Some(next) if so_far[0].is("#") => next.starts_line,
            Some(_) => depth == 0 && (token.is(";") || token.is("}")),
        };
        if !is_ended {
            continue;
        }
        let is_include = so_far[0].is("#") && so_far.get(1).is_some_and(|it| it.is("include"));
        let is_prototype = matches!(so_far, [.., bracket, end] if bracket.is(")") && end.is(";"));
        if !is_include && !is_prototype {
            items.push(Item::of(so_far));
        }
        (start, depth) = (at + 1, 0);
    }
    items
}

impl Item {
    fn of(tokens: &[Token]) -> Self {
        let mut item = Self { exact: Vec::new(), shape: Vec::new() };
        let (mut numbers, mut count, mut before) = (HashTable::default(), 0, "");
        numbers.reset(tokens.len());
        for token in tokens.iter().filter(|token| !token.is("{") && !token.is("}")) {
            let text = hash(token.text.as_bytes());
            let (mut exact, mut shape) = (text, text);
            if token.kind == TokenKind::Word && !is_listed(KEYWORDS, &token.text) {
                // A member is not the variable of the same name, nor is a second loop's `int i`.
                let is_member = matches!(before, "." | "->");
                let number = numbers.entry(u128::from(text) << u8::from(is_member));
                if *number == 0 || is_listed(TYPES, before) {
                    count += 1;
                    *number = count;
                }
                (exact, shape) = (u64::from(*number), 0);
            }
            item.exact.push(exact);
            item.shape.push(shape);
            before = &token.text;
        }
        item
    }
}
