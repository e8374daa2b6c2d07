//! The table's DOM: the bar, the board and the controls beside it.

use super::autoplay::Pace;
use super::controls::Action;
use super::{Pause, Table};
use crate::board::Direction;
use crate::games::{Controls, Move, Stat};
use crate::play::Command;
use crate::text::{Text, page as say};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, button, el, icon, icon_button, switch, tool, top_bar};

pub fn table(table: &Table, cx: &Context) -> Node {
    let is_full = !cx.settings.board_only;
    let side = el("div.side")
        .maybe(table.is_over().then(|| table.end_panel(cx)))
        .maybe((!table.is_over() || table.refusal.is_some()).then(|| message(table, cx)))
        .maybe((!table.is_over()).then(|| pad(table, is_full)))
        .maybe(is_full.then(|| tools(table, cx)));
    el("div.table")
        .attr("data-game", table.session.recipe().kind.name())
        .flag("data-board-only", !is_full)
        .maybe(is_full.then(|| bar(table)))
        .child(el("div.play").child(stage(table)).child(side))
}

pub fn figures(selector: &'static str, figures: Vec<Stat>) -> Node {
    let figure = |figure: Stat| {
        el("div").child(el("dt").text(figure.label)).child(el("dd").text(figure.value))
    };
    el(selector).children(figures.into_iter().map(figure))
}

fn bar(table: &Table) -> Node {
    let (session, recipe) = (&table.session, table.session.recipe());
    let mut status = session.game().figures(session.millis());
    let tally = recipe.setup.tally_labels().into_iter().flatten().zip(table.tally_so_far());
    status.extend(tally.map(|(label, count)| Stat::new(label, count)));
    let (picture, label) = match table.pause {
        Some(Pause::Held) => (Icon::PLAY, say::resume()),
        _ => (Icon::PAUSE, say::pause()),
    };
    let has_pause = table.is_timed_game()
        || session.game().is_a_race()
        || table.autoplay.as_ref().is_some_and(|it| it.is_pilot());
    let pause = icon_button(picture, label)
        .attr("data-returns-focus", "")
        .flag("disabled", table.is_over())
        .on(Action::Pause);
    let buttons = el("div.bar-buttons")
        .maybe(has_pause.then_some(pause))
        .child(icon_button(Icon::HELP, say::help()).on(Action::Help))
        .child(icon_button(Icon::GEAR, say::settings()).on(Action::Settings));
    top_bar(
        icon_button(Icon::BACK, say::menu()).on(Action::Menu),
        recipe.kind.words().title,
        recipe.setup.title(),
    )
    .child(figures("dl.figures", status).attr("part", "status"))
    .child(buttons)
}

fn stage(table: &Table) -> Node {
    let veil = (table.pause == Some(Pause::Held)).then(|| {
        let resume = tool("button.primary", Icon::PLAY, say::resume()).on(Action::Pause);
        el("div.veil").child(el("div.veil-card").child(el("p").text(say::paused())).child(resume))
    });
    el("div.stage").child(Node::widget(&table.board.element)).maybe(veil)
}

/// One line for whatever matters most just now. The live region has said it already.
fn message(table: &Table, cx: &Context) -> Node {
    let (session, analysis) = (&table.session, &table.analysis);
    let remark = table
        .autoplay
        .as_ref()
        .map(|autoplay| &autoplay.remark)
        .filter(|remark| !remark.is_empty());
    let advice = session
        .hint()
        .map(|hint| &hint.text)
        .or(remark)
        .or(table.note.as_ref())
        .or(analysis.advice.as_ref().map(|advice| &advice.text));
    let (tone, text) = match (&table.refusal, advice.filter(|text| !text.is_empty())) {
        _ if table.jobs.is_busy() => ("plain", say::working()),
        _ if analysis.is_trapped => ("problem", say::trapped()),
        (Some(refusal), _) => ("problem", refusal.clone()),
        (None, Some(advice)) => ("advice", advice.clone()),
        (None, None) => ("plain", table.guidance(cx)),
    };
    let rescue = button("button", say::rescue()).attr("data-returns-focus", "").on(Action::Rescue);
    let message =
        el("div.message").attr("part", "message").attr("data-tone", tone).child(el("p").text(text));
    message.maybe((analysis.is_trapped && cx.settings.assist).then_some(rescue))
}

/// What fingers need in place of keys, and the set-up's one prominent switch.
fn pad(table: &Table, is_full: bool) -> Node {
    let prominent = table.session.recipe().setup.switch().filter(|_| is_full);
    let prominent = prominent.map(|(is_on, offer)| {
        switch(el("input").on(Action::Take(offer.options)), offer.label, is_on)
    });
    let pad = el("div.pad").attr("data-returns-focus", "").maybe(prominent);
    let arrows = [
        (Direction::Left, Icon::LEFT, say::go_left()),
        (Direction::Up, Icon::UP, say::go_up()),
        (Direction::Down, Icon::DOWN, say::go_down()),
        (Direction::Right, Icon::RIGHT, say::go_right()),
    ];
    let arrow = |(way, picture, label): (Direction, Icon, Text)| {
        el("button")
            .attr("type", "button")
            .attr("data-way", way.name())
            .label(label)
            .child(icon(picture))
            .on(Action::Steer(way))
    };
    let swap =
        tool("button.swap", Icon::SWAP, say::swap()).on(Action::Do(Command::Play(Move::Swap)));
    match table.controls() {
        Controls::Cursor { flags } => {
            let mode = tool("button", Icon::FLAG, say::flag_mode())
                .state("aria-pressed", table.is_flag_mode);
            pad.maybe(flags.then(|| mode.on(Action::FlagMode)))
        }
        controls => {
            let has_swap = controls == Controls::Steps { swaps: true };
            pad.maybe(has_swap.then_some(swap)).child(el("div.arrows").children(arrows.map(arrow)))
        }
    }
}

fn zoom_buttons() -> Node {
    el("div.zoom")
        .child(icon_button(Icon::MINUS, say::zoom_out()).on(Action::Zoom(1.0 / 1.5)))
        .child(icon_button(Icon::PLUS, say::zoom_in()).on(Action::Zoom(1.5)))
}

fn tools(table: &Table, cx: &Context) -> Node {
    let (session, assists) = (&table.session, cx.settings.assist);
    let help = |picture, label, command, is_possible: bool| {
        assists.then(|| {
            tool("button.tool", picture, label)
                .state("aria-disabled", !is_possible)
                .on(Action::Do(command))
        })
    };
    let main = el("div.tools")
        .attr("data-returns-focus", "")
        .maybe(help(Icon::UNDO, say::undo(), Command::Undo, session.moves() > 0))
        .maybe(help(Icon::REDO, say::redo(), Command::Redo, session.position() < session.length()))
        .maybe(help(Icon::HINT, say::hint(), Command::Hint, !table.is_over()))
        .maybe(help(Icon::RESTART, say::restart(), Command::Restart, true))
        .child(tool("button.tool", Icon::PLUS, say::new_game()).on(Action::NewGame))
        .child(tool("button.tool.when-wide", Icon::SLIDERS, say::set_up()).on(Action::Setup))
        .child(
            tool("button.tool.when-narrow", Icon::MORE, say::more())
                .state("aria-expanded", table.shows_more)
                .on(Action::More),
        );
    el("div.toolbox")
        .attr("role", "group")
        .label(say::tools())
        .attr("part", "tools")
        .child(main)
        .child(more(table, cx))
}

/// On a narrow screen, these wait behind the More button.
fn more(table: &Table, cx: &Context) -> Node {
    let (recipe, can_help) = (table.session.recipe(), cx.settings.assist && !table.is_over());
    let words = recipe.kind.words();
    let pace = table
        .autoplay
        .as_ref()
        .filter(|autoplay| autoplay.is_pilot())
        .map(|autoplay| autoplay.pace);
    let toggle = |picture, label, is_on, action: Action| {
        tool("button.item", picture, label).state("aria-pressed", is_on).on(action)
    };
    let overlay = words
        .overlay
        .map(|label| toggle(Icon::EYE, label, table.analysis.shows_overlay, Action::Overlay));
    let helpers = el("div.items")
        .attr("data-returns-focus", "")
        .maybe(can_help.then(|| toggle(Icon::ROBOT, words.pilot, pace.is_some(), Action::Pilot)))
        .maybe(pace.map(|pace| {
            toggle(Icon::FAST, say::fast_forward(), pace == Pace::Fast, Action::FastForward)
        }))
        .maybe(overlay.filter(|_| can_help));
    let others = el("div.items")
        .child(tool("button.item.when-narrow", Icon::SLIDERS, say::set_up()).on(Action::Setup))
        .maybe(
            (!table.is_over())
                .then(|| tool("button.item", Icon::SHARE, say::share()).on(Action::Share)),
        )
        .maybe(
            (!table.is_over())
                .then(|| tool("button.item", Icon::PLAY, say::replay()).on(Action::Replay)),
        )
        .maybe(
            recipe
                .kind
                .file_reader()
                .map(|_| tool("button.item", Icon::FOLDER, say::open_board()).on(Action::Open)),
        );
    let typed =
        el("input").attr("type", "text").attr("value", &table.typed).label(say::type_a_move());
    let typed = typed
        .attr("placeholder", say::type_a_move())
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off");
    let command = el("form.command")
        .on(Action::Submit)
        .child(typed.on(Action::Type))
        .child(el("button").attr("type", "submit").text(say::enter()));
    let seed = el("p.note")
        .text(say::seed_is(&recipe.seed))
        .maybe(table.session.is_assisted().then(|| el("span.badge").text(say::assisted())));
    el("div.more")
        .flag("data-open", table.shows_more)
        .child(helpers)
        .child(
            tool("button.item", Icon::CODE, crate::text::lessons::stepper::how())
                .on(Action::Lessons),
        )
        .child(others)
        .child(command)
        .child(
            el("div.foot")
                .child(seed)
                .maybe((table.session.game().size().count() > 100).then(zoom_buttons)),
        )
}
