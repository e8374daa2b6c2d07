//! Statements and blocks.

use super::{Parser, is_name};
use crate::c::lex::{Token, TokenKind};
use crate::c::limits::MAX_CASES;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::tree::{Cases, Label, Loop, Statement, Switch, Tree};
use crate::c::types::Type;
use crate::c::words::{meaning, syntax as say};
use crate::text::excerpt;

impl Parser<'_, '_> {
    pub(super) fn block(&mut self) -> Checked<Vec<Statement>> {
        self.check.open_scope();
        let statements = self.block_items()?;
        self.check.close_scope(self.last());
        Ok(statements)
    }

    pub(super) fn block_items(&mut self) -> Checked<Vec<Statement>> {
        let (open_at, open) = (self.at, self.expect("{")?);
        let mut statements = Vec::new();
        while !self.eat("}") {
            if self.peek().kind == TokenKind::End {
                return self.unclosed_block(open);
            } else if !self.skip_filler()? {
                self.nested(|parser| parser.item_of_block(&mut statements))?;
            }
        }
        self.note_indentation(open_at);
        Ok(statements)
    }

    /// A statement that stands alone, as the body of an `if` or a loop.
    fn statement(&mut self) -> Checked<Statement> {
        let mut statements = Vec::new();
        self.nested(|parser| parser.item_of_block(&mut statements))?;
        Ok(Statement::Block(statements))
    }

    fn item_of_block(&mut self, statements: &mut Vec<Statement>) -> Checked<()> {
        let start = self.at;
        while let Some(label) = self.label()? {
            statements.push(label);
        }
        if self.at > start && self.peek().is("}") {
            return Ok(());
        }
        if self.starts_type(self.peek()) {
            return self.local_declaration(statements);
        }
        let statement = match &*self.peek().text {
            "{" => self.block().map(Statement::Block),
            "if" => self.if_chain(),
            "while" | "for" => self.loop_with_test_first(),
            "do" => self.do_loop(),
            "switch" => self.switch(),
            "return" => self.return_statement(),
            "break" | "continue" | "goto" => self.jump(),
            "else" => self.unexpected(|_| say::else_without_if()),
            "}" => self.fail(self.last().after(), say::expected_statement()),
            _ => self.expression_statement(),
        }?;
        statements.append(&mut self.lengths);
        statements.push(statement);
        Ok(())
    }

    fn expression_statement(&mut self) -> Checked<Statement> {
        if self.eat(";") {
            return Ok(Statement::Block(Vec::new()));
        }
        let follows_else = self.tokens[self.at - 1].is("else");
        let expression = self.expression()?;
        if follows_else && expression.is_bracketed && !self.peek().is(";") {
            return self.fail(expression.span, say::else_with_condition());
        }
        self.expect(";")?;
        Ok(Statement::Expression(expression))
    }

    fn named_label(&mut self, name: &Token, is_placed: bool) -> Checked<Label> {
        let fresh = (self.check.new_label(), name.span, false);
        let known = self.check.function.labels.entry(name.text.clone()).or_insert(fresh);
        let (label, first, was_placed) = *known;
        known.2 |= is_placed;
        if is_placed && was_placed { self.check.defined_twice(name, first) } else { Ok(label) }
    }

    fn label(&mut self) -> Checked<Option<Statement>> {
        let token = self.peek();
        if is_name(token) && self.ahead(1).is(":") {
            self.at += 2;
            return Ok(Some(Statement::Label(self.named_label(token, true)?)));
        } else if !self.eat("case") && !self.eat("default") {
            return Ok(None);
        }
        let mut range = None;
        if token.is("case") {
            let low = self.constant_integer()?;
            range = Some((low, if self.eat("...") { self.constant_integer()? } else { low }));
        }
        let span = token.span.to(self.last());
        self.expect(":")?;
        let label = self.check.new_label();
        let Some((of_type, cases)) = self.jumps.switches.last_mut() else {
            return refuse(Code::Syntax, span, say::outside_switch(&*token.text));
        };
        if cases.ranges.len() >= MAX_CASES {
            return refuse(Code::TooLarge, span, say::too_many_cases(MAX_CASES));
        }
        let wrap = |value| self.check.types.scalar(*of_type).map_or(value, |it| it.wrap(value));
        let is_repeated = match range.map(|(low, high)| (wrap(low), wrap(high))) {
            None => cases.default.replace(label).is_some(),
            Some((low, high)) => {
                let at = cases.ranges.partition_point(|known| known.1 < low);
                cases.ranges.insert(at, (low, high, label));
                cases.ranges.get(at + 1).is_some_and(|next| next.0 <= high)
            }
        };
        if is_repeated {
            return refuse(Code::Type, span, meaning::case_twice(self.check.sources.quote(span)));
        }
        Ok(Some(Statement::Case(label)))
    }

    fn condition(&mut self, keyword: &Token) -> Checked<Tree> {
        let condition = self.expression()?;
        self.suspect_assignment(keyword, &condition);
        self.check.truth(condition)
    }

    fn bracketed_condition(&mut self, keyword: &Token) -> Checked<Tree> {
        self.expect("(")?;
        let condition = self.condition(keyword)?;
        self.expect(")")?;
        Ok(condition)
    }

    fn if_chain(&mut self) -> Checked<Statement> {
        let mut arms = Vec::new();
        loop {
            let keyword = self.take();
            let condition = self.bracketed_condition(keyword)?;
            self.suspect_empty_body(keyword, &condition)?;
            arms.push((condition, self.statement()?));
            if !self.eat("else") {
                return Ok(Statement::If(arms, None));
            } else if !self.peek().is("if") {
                return Ok(Statement::If(arms, Some(Box::new(self.statement()?))));
            }
        }
    }

    /// The body, and the labels for `continue` and `break`.
    fn loop_body(&mut self) -> Checked<(Statement, Label, Label)> {
        let (next, exit) = (self.check.new_label(), self.check.new_label());
        let outer = (self.jumps.next.replace(next), self.jumps.exit.replace(exit));
        let body = self.statement()?;
        (self.jumps.next, self.jumps.exit) = outer;
        Ok((body, next, exit))
    }

    fn loop_with_test_first(&mut self) -> Checked<Statement> {
        let keyword = self.take();
        let mut statements = Vec::new();
        self.check.open_scope();
        let (condition, advance) = match &*keyword.text {
            "for" => self.for_head(keyword, &mut statements)?,
            _ => (self.bracketed_condition(keyword)?, None),
        };
        self.suspect_empty_body(keyword, &condition)?;
        let (body, next, exit) = self.loop_body()?;
        self.check.close_scope(self.last());
        let whole = Loop { condition, advance, body, tests_first: true, next, exit };
        statements.push(Statement::Loop(Box::new(whole)));
        Ok(Statement::Block(statements))
    }

    fn for_head(
        &mut self,
        keyword: &Token,
        before: &mut Vec<Statement>,
    ) -> Checked<(Tree, Option<Tree>)> {
        self.expect("(")?;
        self.require_semicolons(keyword)?;
        if self.starts_type(self.peek()) {
            self.local_declaration(before)?;
        } else {
            before.push(self.expression_statement()?);
        }
        let condition = match self.peek().is(";") {
            true => self.check.constant(1, Type::INT, keyword.span)?,
            false => self.condition(keyword)?,
        };
        if self.peek().is(")") {
            return self.unexpected(|_| say::for_needs_semicolons());
        }
        self.expect(";")?;
        let advance = if self.peek().is(")") { None } else { Some(self.expression()?) };
        self.expect(")")?;
        Ok((condition, advance))
    }

    /// Learners write commas in the head of a `for`, and C++ may have a colon there.
    fn require_semicolons(&self, keyword: &Token) -> Checked<()> {
        let (mut depth, mut is_range) = (0, false);
        for token in &self.tokens[self.at..] {
            match &*token.text {
                ";" | "{" => break,
                ":" => is_range = self.check.file.is_cpp,
                "(" => depth += 1,
                ")" if depth == 0 && is_range => {
                    return refuse(
                        Code::Unsupported,
                        keyword.span,
                        meaning::needs_cpp("for (… : …)"),
                    );
                }
                ")" if depth == 0 => return self.fail(keyword.span, say::for_needs_semicolons()),
                ")" => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    fn do_loop(&mut self) -> Checked<Statement> {
        let keyword = self.take();
        let (body, next, exit) = self.loop_body()?;
        self.expect("while")?;
        let condition = self.bracketed_condition(keyword)?;
        self.expect(";")?;
        Ok(Statement::Loop(Box::new(Loop {
            condition,
            advance: None,
            body,
            tests_first: false,
            next,
            exit,
        })))
    }

    fn switch(&mut self) -> Checked<Statement> {
        self.take();
        self.expect("(")?;
        let value = self.expression()?;
        let value = self.check.integer(value)?;
        self.expect(")")?;
        let exit = self.check.new_label();
        let outer = self.jumps.exit.replace(exit);
        self.jumps.switches.push((value.of_type, Cases::default()));
        let body = self.statement()?;
        self.jumps.exit = outer;
        let cases = self.jumps.switches.pop().map(|(_, cases)| cases).unwrap_or_default();
        Ok(Statement::Switch(Box::new(Switch { value, cases, body, exit })))
    }

    fn jump(&mut self) -> Checked<Statement> {
        let keyword = self.take();
        let label = match &*keyword.text {
            "break" => self.jumps.exit,
            "continue" => self.jumps.next,
            _ => Some(self.name().and_then(|name| self.named_label(name, false))?),
        };
        let Some(label) = label else {
            return refuse(Code::Syntax, keyword.span, say::outside_loop(&*keyword.text));
        };
        self.expect(";")?;
        Ok(Statement::Goto(label, keyword.span))
    }

    fn return_statement(&mut self) -> Checked<Statement> {
        let keyword = self.take();
        if self.peek().is("}") {
            return self.missing(";");
        }
        let symbol = self.check.function.symbol.and_then(|it| self.check.symbols.get(it as usize));
        let name = symbol.map(|symbol| excerpt(&symbol.name)).unwrap_or_default();
        let signature = symbol.and_then(|symbol| self.check.types.signature(symbol.of_type));
        let returns = signature.map_or(Type::INT, |signature| signature.returns);
        let given = match &*self.peek().text {
            ";" => None,
            "{" => Some(self.value_for(Some(returns))?),
            _ => Some(self.expression()?),
        };
        let span = keyword.span.to(self.last());
        self.expect(";")?;
        let mut value = None;
        match given {
            Some(given) if returns == Type::VOID => {
                if given.of_type != Type::VOID {
                    self.check.warn(Code::NonStandard, span, meaning::returns_from_void(name));
                }
                let both = vec![Statement::Expression(given), Statement::Return(None, span)];
                return Ok(Statement::Block(both));
            }
            Some(given) => value = Some(self.check.fit(given, returns)?),
            None if returns == Type::VOID => {}
            None => {
                let message = meaning::returns_nothing(name, self.check.types.name(returns));
                self.check.warn(Code::NonStandard, span, message);
            }
        }
        Ok(Statement::Return(value, span))
    }

    /// Refuses a function whose braces do not all close. `otherwise` is blamed if the indentation
    /// gives no better clue.
    pub(super) fn unclosed_block<T>(&self, otherwise: Span) -> Checked<T> {
        let function = self.check.function.symbol.map(|it| self.check.symbols[it as usize].span);
        let at_end = self.peek().kind == TokenKind::End;
        let span = self.suspect_brace.or(function.filter(|_| !at_end)).unwrap_or(otherwise);
        refuse(Code::Syntax, span, say::unclosed_brace("{", "}"))
    }
}
