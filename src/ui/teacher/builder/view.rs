//! The builder's first panel: the assignment's words, and its items.

use super::*;
use crate::board::Size;
use crate::classroom::coursework::words as class;
use crate::classroom::coursework::{BOT_GAMES, Case, Goal, MAX_CASES};
use crate::scene::Rect;
use crate::ui::teacher::{panel, text_input};

/// Of a larger board, only a corner is drawn. More would be slow, and too fine to see.
const MAX_SIDE: usize = 51;
const FIRST_SCORE: u32 = 100;

fn edit(message: ItemMessage) -> BuilderMessage {
    BuilderMessage::Edit(message)
}

fn text_box(selector: &'static str, label: Text, value: &str, message: BuilderMessage) -> Node {
    let rows = value.split('\n').count().clamp(2, 14);
    let area = el(selector).attr("rows", rows).attr("spellcheck", "false").attr("value", value);
    labelled(label, area.on(message))
}

impl Builder {
    pub(super) fn writing(&self, cx: &Context) -> Node {
        let draft = &self.draft;
        let title = text_input(&draft.title, class::assignment()).on(BuilderMessage::Title);
        let items = draft.items.iter().enumerate().map(|(place, item)| self.row(place, item, cx));
        let has_room = draft.items.len() < MAX_ITEMS;
        let add = |kind: Kind| {
            let add = tool("button", Icon::PLUS, kind.title()).flag("disabled", !has_room);
            add.on(BuilderMessage::Add(kind))
        };
        let unremove = self.removed.as_ref().filter(|_| has_room).map(|(_, item)| {
            let undo = tool("button", Icon::UNDO, say::bring_back(item.heading()));
            undo.attr("data-unremove", "").on(BuilderMessage::Unremove)
        });
        let library = tool("button", Icon::LIST, say::library()).on(BuilderMessage::Library);
        panel(say::write())
            .child(el("div.row").child(library))
            .child(labelled(say::title(), title))
            .child(text_box("textarea", say::instructions(), &draft.text, BuilderMessage::Text))
            .child(el("ol.builder-items").children(items))
            .maybe(unremove)
            .child(choices(say::add_an_item(), Kind::ALL.map(add).into()))
    }

    fn row(&self, place: usize, item: &Item, cx: &Context) -> Node {
        let (is_open, name) =
            (self.open == Some(place), class::numbered(place + 1, item.heading()));
        let toggle = el("button.entry")
            .attr("type", "button")
            .state("aria-expanded", is_open)
            .on(BuilderMessage::Toggle(place))
            .child(el("span").text(&name))
            .child(el("span.note").text(say::worth(item.kind.title(), item.points)));
        let raise = icon_button(Icon::UP, say::raise(&name)).flag("disabled", place == 0);
        let head = el("div.builder-head")
            .flag("data-raised", item.number == self.raised)
            .child(toggle)
            .child(raise.on(BuilderMessage::Raise(place)))
            .child(icon_button(Icon::CLOSE, say::remove(&name)).on(BuilderMessage::Remove(place)));
        el("li.builder-item").child(head).maybe(is_open.then(|| self.editor(item, cx)))
    }

    fn number_box(&self, label: Text, value: u32, message: ItemMessage) -> Node {
        let typed = self.typed.as_ref().filter(|(typed_in, _)| *typed_in == message);
        let input = el("input").attr("type", "number").attr("min", 0).attr("inputmode", "numeric");
        let value = typed.map_or(value.to_string(), |(_, typed)| typed.clone());
        labelled(label, input.attr("value", value).on(edit(message)))
    }

    fn editor(&self, item: &Item, cx: &Context) -> Node {
        let title = text_input(&item.title, item.heading()).on(edit(ItemMessage::Title));
        let common = el("div.builder-pair")
            .child(labelled(say::item_title(), title))
            .child(self.number_box(say::points(), item.points, ItemMessage::Points));
        let editor = el("div.stack").maybe(subject(item)).child(common);
        let another =
            tool("button", Icon::RESTART, say::another_board()).on(edit(ItemMessage::FreshSeed));
        match item.kind {
            Kind::Game => {
                let is_common = item.has_common_board();
                let has_luck = item.recipe().is_ok_and(|recipe| editing::fairer(&recipe).is_some());
                let board = self.board_of(item).and_then(|board| board.as_ref().ok());
                editor
                    .maybe(self.form.as_ref().map(SetupForm::view))
                    .maybe(has_luck.then(|| el("p.warning").text(say::has_luck())))
                    .child(self.goal(item))
                    .child(switch(
                        el("input").on(edit(ItemMessage::CommonBoard)),
                        say::common(),
                        is_common,
                    ))
                    .child(el("div.preview").maybe(board.map(|session| picture(session, cx))))
                    .child(if is_common { another } else { el("p.note").text(say::one_of_many()) })
            }
            Kind::Bot => editor.child(self.goal(item)).child(self.number_box(
                say::games(BOT_GAMES),
                item.games,
                ItemMessage::Games,
            )),
            Kind::Lesson => editor.child(another),
            Kind::Hunt | Kind::Stage => editor,
            Kind::Exercise => exercise(editor, item),
        }
    }

    fn goal(&self, item: &Item) -> Node {
        let score = if let Goal::Score(score) = item.goal { Some(score) } else { None };
        let goals = [
            (Goal::Win, say::win()),
            (Goal::Draw, say::draw()),
            (Goal::Score(score.unwrap_or(FIRST_SCORE)), say::reach_a_score()),
        ];
        let choice = |(goal, label): (Goal, Text)| {
            let input = el("input").on(edit(ItemMessage::Goal(goal)));
            radio(input, "goal", el("span").text(label), goal == item.goal)
        };
        el("div.builder-pair")
            .child(choices(say::goal(), goals.map(choice).into()))
            .maybe(score.map(|score| self.number_box(say::score(), score, ItemMessage::Score)))
    }
}

fn subject(item: &Item) -> Option<Node> {
    let (mut list, mut chosen) = (el("select"), String::new());
    for (options, title) in editing::subjects(item.kind) {
        let is_chosen = options.iter().all(|(name, value)| item.options.get(name) == Some(value));
        let query = options.to_query();
        list =
            list.child(el("option").attr("value", &query).flag("selected", is_chosen).text(title));
        chosen = if is_chosen { query } else { chosen };
    }
    let list = list.attr("value", chosen).on(edit(ItemMessage::Subject));
    (item.kind != Kind::Exercise).then(|| labelled(say::which(), list))
}

fn exercise(editor: Node, item: &Item) -> Node {
    let case = |(place, case): (usize, &Case)| {
        let code =
            |label, value, message| text_box("textarea.builder-code", label, value, edit(message));
        let hide = switch(
            el("input").on(edit(ItemMessage::Hide(place))),
            say::hide_case(place + 1),
            case.is_hidden,
        );
        let remove = icon_button(Icon::CLOSE, say::remove_case(place + 1));
        el("div.builder-case")
            .child(code(say::input(place + 1), &case.input, ItemMessage::Input(place)))
            .child(code(say::output(place + 1), &case.output, ItemMessage::Output(place)))
            .child(hide)
            .child(remove.on(edit(ItemMessage::RemoveCase(place))))
    };
    let add =
        tool("button", Icon::PLUS, say::add_case()).flag("disabled", item.cases.len() >= MAX_CASES);
    let trial = tool("button", Icon::CODE, say::try_cases()).on(BuilderMessage::TryCases);
    editor
        .child(text_box("textarea", say::statement(), &item.text, edit(ItemMessage::Text)))
        .child(text_box(
            "textarea.builder-code",
            say::starter(),
            &item.starter,
            edit(ItemMessage::Starter),
        ))
        .child(el("div.stack").children(item.cases.iter().enumerate().map(case)))
        .child(el("div.row").child(add.on(edit(ItemMessage::AddCase))).child(trial))
        .child(el("p.note").text(say::hidden_note()))
}

fn picture(session: &Session, cx: &Context) -> Node {
    let Size { rows, cols } = session.game().size();
    let shown = Size::new(rows.min(MAX_SIDE), cols.min(MAX_SIDE));
    let mut scene = cx.scene(shown);
    session.game().draw(&mut scene);
    Node::picture(scene, Rect::from(shown).shrunk(-session.recipe().kind.border))
}
