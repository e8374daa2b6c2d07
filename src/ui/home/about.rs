//! What the arcade is, and the way to its manual.

use crate::text::Text;
use crate::ui::kit::message::HomeMessage;
use crate::ui::kit::*;

crate::text::messages! {
    title() = "About", "关于";
    to_play() =
        "Play Minesweeper, Snake, Tic-tac-toe and Maze treasure: the games of a first C course.",
        "玩：扫雷、贪吃蛇、三子棋和迷宫探宝，都是 C 语言入门课上的小游戏。";
    to_learn() =
        "Learn to write them, one function at a time, and run and debug your own C.",
        "学：一次写一个函数，把它们亲手写出来，还能运行、调试你自己的 C 程序。";
    to_teach() =
        "Teach with them. Set an assignment as a link, and mark a whole class at once.",
        "教：用一个链接布置作业，一次批改全班。";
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
