//! Code that is legal, but is seldom what its writer meant.

use super::{Parser, is_name, is_statement_keyword};
use crate::c::lex::Token;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::{Operator, precedence};
use crate::c::source::Span;
use crate::c::tree::{Expression, Node};
use crate::c::words::{meaning as say, syntax};
use crate::text::excerpt;
use std::rc::Rc;

/// Whether it only compares plain variables. A loop that searches or waits has more to its condition.
fn is_plain(expression: &Expression, takes_globals: bool) -> bool {
    match &expression.node {
        Node::Constant(_) | Node::Local(_) => true,
        Node::Global(_) => takes_globals,
        Node::Convert(_) | Node::Binary(..) | Node::And(..) | Node::Or(..) => {
            expression.node.children().into_iter().all(|child| is_plain(child, takes_globals))
        }
        _ => false,
    }
}

/// Whether it compares a counter with a bound, as `i < strlen(name)` does.
fn counts(condition: &Expression) -> bool {
    matches!(&condition.node, Node::Binary(_, counter, _) if is_plain(counter, true))
        && !matches!(condition.node, Node::Binary(Operator::Equal | Operator::NotEqual, ..))
}

impl Parser<'_, '_> {
    /// `while (c = getchar())` and `while (*to++ = *from++)` are meant. `if (x = 5)` is not.
    pub(super) fn suspect_assignment(&mut self, keyword: &Token, condition: &Expression) {
        let Node::Assign(target, value) = &condition.node else { return };
        let is_meant = match value.unconverted().node {
            Node::Call(..) => !keyword.is("if") || !value.of_type.is_number(),
            Node::Dereference(_) | Node::Index(..) | Node::Member(..) => !keyword.is("if"),
            _ => false,
        };
        if !is_meant && !condition.is_bracketed {
            let message =
                say::assignment_in_condition(self.check.quote(target), self.check.quote(value));
            self.check.warn(Code::AssignmentInCondition, condition.span, message);
        }
    }

    /// Looks for `1 < x < 3`, `name == "Ann"` and `key == 'a' || 'A'`. Brackets show that such
    /// a thing is meant, and then `left` has no `left_sign`.
    pub(super) fn suspect_comparison(
        &mut self,
        left: &Expression,
        left_sign: &str,
        sign: &str,
        right: &Expression,
    ) {
        let is_chained = precedence(left_sign) == precedence(sign);
        let compares = Operator::from_sign(sign).is_some_and(Operator::is_comparison);
        let is_string = |it: &Expression| {
            matches!(it.node, Node::Global(_)) && self.check.sources.quote(it.span).starts_with('"')
        };
        let are_pointers = !left.of_type.is_number() && !right.of_type.is_number();
        // A macro that is 1 may be a switch, as in `level == 3 && HAS_BOSS`.
        let is_always_true = || match right.constant() {
            Some(1) => self.check.sources.quote(right.span) == "1",
            value => value.is_some_and(|value| value != 0),
        };
        let message = match &left.node {
            _ if compares && is_chained => say::chained_comparison(self.check.quote(left)),
            _ if compares && are_pointers && (is_string(left) || is_string(right)) => {
                say::compares_strings()
            }
            Node::Binary(equals @ (Operator::Equal | Operator::NotEqual), subject, _)
                if !left_sign.is_empty() && matches!(sign, "||" | "&&") && is_always_true() =>
            {
                let (subject, value) = (self.check.quote(subject), self.check.quote(right));
                say::always_true(value, subject, equals.sign())
            }
            _ => return,
        };
        self.check.warn(Code::MistakenComparison, left.span.to(right.span), message);
    }

    /// Looks at a `;` straight after the head of an `if` or a loop.
    pub(super) fn suspect_empty_body(
        &mut self,
        keyword: &Token,
        condition: &Expression,
    ) -> Checked<()> {
        let (semicolon, next, sources) = (self.peek(), self.ahead(1), self.check.sources);
        // An empty macro leaves a `;` too, but not straight after the bracket.
        let between = Span { start: self.last().end, end: semicolon.span.start, ..semicolon.span };
        if !semicolon.is(";") || semicolon.starts_line || !sources.text(between).trim().is_empty() {
            return Ok(());
        }
        let is_indented =
            next.starts_line && sources.indentation(next.span) > sources.indentation(keyword.span);
        let is_suspect = match &*keyword.text {
            "if" => !next.is("else"),
            "while" if condition.constant().is_none() && is_plain(condition, false) => true,
            _ if next.is("{") => true,
            _ => is_indented && !next.is("}") && (is_plain(condition, true) || counts(condition)),
        };
        if !is_suspect || sources.text(semicolon.span) != ";" {
            return Ok(());
        }
        if keyword.is("if") && self.else_follows_body() {
            return refuse(Code::Syntax, semicolon.span, syntax::semicolon_before_else());
        }
        self.check.warn(Code::EmptyBody, semicolon.span, say::empty_body(&*keyword.text));
        Ok(())
    }

    /// In `if (x); {...} else`, the compiler stumbles at the `else`, but the `;` is the mistake.
    fn else_follows_body(&mut self) -> bool {
        let start = self.at;
        self.take();
        if self.peek().is("{") {
            self.skip_group("{", "}");
        } else if is_name(self.peek())
            || ["return", "break", "continue"].contains(&&*self.peek().text)
        {
            let length = self.tokens[self.at..].iter().take(200).position(|it| it.is(";"));
            self.at += length.map_or(0, |length| length + 1);
        }
        let follows = self.peek().is("else");
        self.at = start;
        follows
    }

    /// Called at a block's `}`. If that stands further left than its `{`, it closes an outer block.
    /// If further right, it was meant for an inner one that was never opened.
    pub(super) fn note_indentation(&mut self, open_at: usize) {
        let sources = self.check.sources;
        let [open, inside @ .., close] = &self.tokens[open_at..self.at] else { return };
        let (opened, closed) = (sources.indentation(open.span), sources.indentation(close.span));
        if close.starts_line && closed < opened {
            self.suspect_brace.get_or_insert(open.span);
        } else if close.starts_line && closed > opened {
            let mut starts = inside.iter().filter(|token| token.starts_line);
            let head = starts.rfind(|token| sources.indentation(token.span) <= closed);
            let head = head.filter(|head| is_statement_keyword(&head.text));
            self.suspect_head = self.suspect_head.or(head.map(|head| head.span));
        }
    }

    /// Some mistakes show only further down. This refuses the line that must be mended.
    pub(super) fn blame_earlier_line(&self) -> Checked<()> {
        let (next, sources) = (self.peek(), self.check.sources);
        let written = sources.text(next.span).split('(').next().unwrap_or_default();
        let is_source =
            |(name, sign): &&(Rc<str>, Token)| **name == *written && sign.text == next.text;
        if let Some((name, sign)) = self.suspect_macros.iter().rfind(is_source) {
            let message =
                syntax::sign_in_macro(&*sign.text, excerpt(name), sources.line(next.span));
            return refuse(Code::Syntax, sign.span, message);
        }
        let is_indented = sources.indentation(next.span) > 0 || next.is("}");
        match self
            .suspect_head
            .filter(|_| is_indented && (self.check.function.symbol.is_none() || next.is("else")))
        {
            Some(head) => {
                refuse(Code::Syntax, head, syntax::unopened_block("{", "}", sources.quote(head)))
            }
            None => Ok(()),
        }
    }
}
