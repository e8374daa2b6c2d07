//! Running text. The layouts are modelled on chat apps and mail programs, and are not real exports.

use crate::assert_outlines;

const CHINESE: &str = "张三:5 李四:1";
const ENGLISH: &str = "Ann Lee:5 Bob Stone:1";

#[test]
fn chinese_chats_give_their_speakers() {
    assert_outlines(&[
        // WeChat.
        ("张三:\n老师好，{a}\n\n李四:\n交作业啦，{b}", CHINESE),
        ("张三：\n做完啦\n{a}\n谢谢老师\n\n李四：\n[图片]\n{b}", CHINESE),
        ("张三\n2026年03月02日 09:00\n{a}\n\n李四\n2026年03月02日 09:01\n好难\n{b}", CHINESE),
        ("张三 上午9:00\n{a}\n李四 昨天 下午 3:01\n{b}", CHINESE),
        ("—————  2026-3-2  —————\n\n张三  09:00\n\n{a}\n\n李四  09:01\n\n{b}", CHINESE),
        ("09:00\n张三\n{a}\n谢谢老师\n星期二 09:05\n李四\n{b}", CHINESE),
        ("王老师 9:00\n请大家交作业\n张三 9:01\n{a}\n王老师 9:02\n收到\n李四 9:03\n{b}", CHINESE),
        ("班长:\n#接龙\n扫雷作业\n\n1. 张三 {a}\n2. 李四 {b}", CHINESE),
        ("#接龙\n1. 张三\n{a}\n2. 李四\n{b}", CHINESE),
        // QQ.
        (
            "消息记录（此消息记录为文本格式，不支持重新导入）\n\n==========\n消息分组:我的群聊\n\
             ==========\n消息对象:C语言1班\n==========\n\n\
             2026-03-02 9:00:15 张三<zs@example.org>\n{a}\n\n\
             2026-03-02 9:01:15 【活跃】李四<ls@example.org>\n{b}",
            CHINESE,
        ),
        ("张三: 03-02 09:00:15\n{a}\n\n李四: 03-02 09:01:15\n{b}", CHINESE),
        ("计科1班-张三 2026/3/2 9:00:15\n{a}\n李四 计科1班 2026/3/2 9:00:16\n{b}", CHINESE),
        ("2024001张三 9:00:15\n{a}\n李四（2024002） 9:00:16\n{b}", "张三#2024001:5 李四#2024002:1"),
        // DingTalk, and WeCom.
        ("张三(2026-03-02 09:00:15):\n{a}\n李四(2026-03-02 09:01:15):\n{b}", CHINESE),
        ("张三 3月2日 09:00\n用时 1:23\n{a}\n李四 3/2 09:01:15\n记录：{b}", CHINESE),
        (
            "[2026-03-02 09:00] 张三：老师，我的记录：{a}\n[2026-03-02 09:01] 李四：{b}，请查收",
            CHINESE,
        ),
        // Typed by the pupils.
        (
            "姓名：张三\n学号：007\n记录：{a}\n\n姓名：李四\n学号：008\n记录：{b}",
            "张三#007:5 李四#008:1",
        ),
        ("学号：007\n姓名：张三\n{a}\n学号：008\n姓名：李四\n{b}", "张三#007:5 李四#008:1"),
        (
            "姓名：张三，学号：007，记录：{a}\n姓名：李四，学号：008，记录：{b}",
            "张三#007:5 李四#008:1",
        ),
        ("张三\n老师好\n{a}\n李四\n老师，这是我的 {b}", CHINESE),
        ("张三：{a} 李四：{b}", CHINESE),
    ]);
}

#[test]
fn english_chats_and_pasted_mails_give_their_speakers() {
    assert_outlines(&[
        // WhatsApp.
        (
            "3/2/26, 8:59\u{202f}AM - Messages and calls are end-to-end encrypted.\n\
             3/2/26, 9:00\u{202f}AM - Ann Lee: Hi, here it is:\n{a}\n\
             3/2/26, 9:01\u{202f}AM - Bob Stone: done at 9:00, sir, {b}",
            ENGLISH,
        ),
        (
            "[02.03.26, 09:00:15] Ann Lee: {a}\n\u{200e}[02.03.26, 09:01:15] ~ Bob Stone: {b}",
            ENGLISH,
        ),
        ("[09:00, 02/03/2026] Ann Lee: {a}\n[09:01, 02/03/2026] Bob Stone: {b}", ENGLISH),
        // Telegram, Discord, Slack, Teams and Zoom.
        ("Ann Lee, [02.03.2026 09:00]\n{a}\n\nBob Stone, [2 Mar 2026 at 09:01:00]:\n{b}", ENGLISH),
        ("Ann Lee — Today at 9:00 AM\nhello\n{a}\nBob Stone — 02/03/2026 09:01\n{b}", ENGLISH),
        ("Ann Lee\n  9:00 AM\nGood morning\n{a}\nBob Stone\n  9:01 AM\n{b}", ENGLISH),
        ("[Monday 9:00 AM] Ann Lee\n{a}\n[Mar 2, 2026 9:01 a.m.] Bob Stone\n{b}", ENGLISH),
        (
            "09:00:15 From Ann Lee to Everyone:\n\t{a}\n\
             09:01:15 From Bob Stone to Everyone:\n\t{b}",
            ENGLISH,
        ),
        ("Li Jun 2026/3/2 9:00\n{a}\nAmy Sun 9:01\n{b}", "Li Jun:5 Amy Sun:1"),
        (
            "From: Ann Lee <ann@example.org>\nSent: Monday, March 2, 2026 9:00 AM\nTo: Mr Grey\n\
             Subject: Homework\n\nDear Mr Grey,\nHere is my record:\n{a}\nBest wishes\nAnn\n\n\
             From: \"Bob Stone\" <bob@example.org>\nDate: 2 March 2026 09:01\n\nHello, {b}",
            ENGLISH,
        ),
        ("On Monday somebody wrote:\n>> Ann Lee: {a1}\n>> {a2}\n> > Bob Stone: {b}", ENGLISH),
        (
            "Ann Lee\n<https://example.org/#record={a}>,\nBob Stone\n\
             (https://example.org/#record={b}).",
            ENGLISH,
        ),
    ]);
}

#[test]
fn what_is_said_does_not_pass_for_a_name() {
    assert_outlines(&[
        ("张三:\nLevel 3: {a}\n李四:\nSecond try: {b}", CHINESE),
        ("张三 9:00\n困难：{a}\n李四 9:01\nPS: hard\n{b}", CHINESE),
        ("张三 9:00\n简单：{a}\n困难：{c}", "张三:5 张三?:2"),
        ("Ann Lee\nHere is my record:\n{a}\nBob Stone\nMine: {b}", ENGLISH),
        ("我是张三，{a}\n我叫李四，{b}", CHINESE),
        ("@老师 张三 {a}\n李四的作业：{b}", CHINESE),
        ("Hi, I'm Ann Lee. {a}\n{b} (Bob Stone)", ENGLISH),
        ("Ann Lee 2026-03-02\n{a}\nBob Stone 3月2日\n{b}", ENGLISH),
        ("小明\n昨天\n{a}\n阿依古丽\n今天\n{b}", "小明:5 阿依古丽:1"),
        (
            "On Mon, 2 Mar 2026 at 09:00, Ann Lee <a@example.org> wrote:\n> {a}\n\
             在 2026-03-02 09:01:15，\"李四\" <b@example.org> 写道：\n{b}",
            "Ann Lee:5 李四:1",
        ),
    ]);
}

#[test]
fn nobody_vanishes_and_every_record_is_read() {
    assert_outlines(&[
        (
            "Dev\nAnn Lee: {a}\nEd Moss\nBob Stone: {b}",
            "Dev:bad-record Ann Lee:5 Ed Moss:bad-record Bob Stone:1",
        ),
        ("王五\n张三\n{a}\n赵六\n李四\n{b}", "王五:bad-record 张三:5 赵六:bad-record 李四:1"),
        ("Dev Patel\nEd Moss\nAnn Lee,{a}", "Dev Patel:bad-record Ed Moss:bad-record Ann Lee:5"),
        ("Dev Patel: I forgot\nAnn Lee: {a}", "Dev Patel:bad-record Ann Lee:5"),
        ("张三 9:00\n老师好\n张三 9:01\n{a}\n李四 9:02\n{b}\n李四 9:03\n谢谢", CHINESE),
        ("Ann Lee: {a} and {c}\nBob Stone: {b}", "Ann Lee:5 Ann Lee:2 Bob Stone:1"),
        ("张三:\n{a}\n{c}\n李四:\n{b}", "张三:5 张三:2 李四:1"),
        ("Ann Lee: ga1.mines.1.pre {c}", "Ann Lee:record-cut-off Ann Lee:2"),
    ]);
}

#[test]
fn a_guess_is_never_silent() {
    assert_outlines(&[
        ("{a}", "?:5"),
        ("老师好 {a}", "老师好?:5"),
        ("Ann Lee\n{a}\n{c}", "Ann Lee:5 Ann Lee?:2"),
        ("{a}\nAnn Lee\n{b}\nBob Stone", "Ann Lee?:5 Bob Stone?:1"),
        ("张三 9:00\n李四 {b}", "李四?:1"),
        ("Minh My: {a}\nBo Good: {b}", "Minh My:5 Bo Good?:1"),
        ("小明\n好难\n{a}", "好难?:5"),
        ("张三\n终于赢啦 {a}", "张三?:5"),
        ("老师好，{a}", "老师好?:5"),
        ("张三妈妈 9:00\n张三 {a}", "张三:5"),
    ]);
}
