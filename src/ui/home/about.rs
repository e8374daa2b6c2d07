//! What the arcade is, and the way to its manual.

use crate::text::Text;
use crate::ui::kit::message::HomeMessage;
use crate::ui::kit::*;

crate::text::messages! {
    title() = "About", "关于";
    to_play() =
        "Play Minesweeper, Snake, Tic-tac-toe and a two-headed snake's treasure hunt: the games \
         that every beginner writes in a first C course.",
        "玩：扫雷、贪吃蛇、井字棋和双头蛇迷宫寻宝，都是 C 语言入门课上人人会写的小游戏。";
    to_learn() =
        "Learn how they are written. Each lesson steps through the C code beside its picture.",
        "学：每一课都把 C 代码和画面放在一起，一步一步地执行给你看。";
    to_teach() =
        "Teach with them. Set a task as a link, and check a whole class's records at once.",
        "教：用一个链接布置任务，一次检查全班交来的对局记录。";
    privacy() =
        "There is no account and no server. All that you do stays in this browser.",
        "不需要账号，也没有服务器。你的所有数据都只留在这个浏览器里。";
    manual() = "Read the manual", "阅读手册";
    manual_elsewhere() =
        "The manual comes with the hosted arcade, and is in the docs folder of its source.",
        "手册随在线版一起提供，也可以在源代码的 docs 文件夹里找到。";
    version(number) = "Version {number}", "版本 {number}";
}

pub struct AboutDialog;

pub fn offer() -> Node {
    tool("button", Icon::HELP, title()).on(HomeMessage::About)
}

impl Screen for AboutDialog {
    fn view(&self, cx: &Context) -> Node {
        // Only the hosted page is sure to have the manual beside it.
        let way = match cx.is_page && cx.platform.script_address().is_some() {
            true => el("a.button").attr("href", "manual/index.html").text(manual()),
            false => el("p").text(manual_elsewhere()),
        };
        el("div.stack")
            .children([to_play(), to_learn(), to_teach(), privacy()].map(|it| el("p").text(it)))
            .child(way)
            .child(el("p.note").text(version(env!("CARGO_PKG_VERSION"))))
    }

    fn update(&mut self, _event: Event, _cx: &mut Context) -> Change {
        Change::None
    }

    fn title(&self) -> Text {
        title()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
