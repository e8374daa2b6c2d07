//! The buttons, forms and panels around the games.

crate::text::messages! {
    name() = "Glass Arcade", "玻璃游戏厅";
    tagline() =
        "Play the games, learn to write them in C, and teach with them.",
        "玩小游戏，学用 C 语言写出它们，也能拿来教学。";
    titled(screen) = "{screen} – Glass Arcade", "{screen} – 玻璃游戏厅";
    dotted(one, other) = "{one} · {other}", "{one} · {other}";
    menu() = "Menu", "菜单";
    back() = "Back", "返回";
    close() = "Close", "关闭";
    play() = "Play", "开始";
    resume() = "Continue", "继续";
    set_up() = "Set up", "选项";
    set_up_game(game) = "Set up {game}", "{game}选项";
    mode() = "Mode", "模式";
    start() = "Start", "开始";
    automatic() = "Auto", "自动";
    passed(count, levels) = "{count} of {levels} passed", "已过 {count}/{levels} 关";
    level_passed(level) = "Level {level}, passed", "第 {level} 关，已通过";
    stars(count) = "{count} {count:star|stars}", "{count} 颗星";
    cannot_start() = "This game cannot start", "无法开始游戏";
    working() = "Working…", "正在计算…";
    no_game() =
        "No game is open. Set the option game, or choose one from the menu.",
        "当前没有打开的游戏。请设置 game 选项，或从菜单中选择一个。";

    board_of(game) = "{game} board", "{game}棋盘";
    cell_label(row, col, content) =
        "row {row}, column {col}: {content}",
        "第 {row} 行第 {col} 列：{content}";
    tools() = "Game controls", "游戏操作";
    new_game() = "New game", "新游戏";
    restart() = "Restart", "重来";
    undo() = "Undo", "撤销";
    redo() = "Redo", "重做";
    hint() = "Hint", "提示";
    more() = "More", "更多";
    pause() = "Pause", "暂停";
    fast_forward() = "Fast-forward", "快进";
    go_up() = "Up", "上";
    go_down() = "Down", "下";
    go_left() = "Left", "左";
    go_right() = "Right", "右";
    zoom_in() = "Zoom in", "放大";
    zoom_out() = "Zoom out", "缩小";
    zoomed() =
        "Zoomed in. Tap again to play, and drag to look around.",
        "已放大。再点一次即可操作，拖动可查看别处。";
    type_a_move() = "Type a move", "输入走法";
    enter() = "Go", "执行";
    seed() = "Seed", "种子";
    fresh_seed() = "A new one each time", "每次随机";
    seed_is(seed) = "Seed {seed}", "种子 {seed}";
    assisted() = "Assisted", "用过辅助";
    costs_a_best() =
        "Undo, Restart, hints and solvers make a game assisted, and it then sets no best.",
        "撤销、重来、提示和求解都算辅助，用过之后本局不计入个人纪录。";
    for_next_game() = "This applies from the next game.", "从下一局开始生效。";
    best_to_beat() = "Best", "纪录";
    daily() = "Daily", "每日一局";
    daily_done() = "Daily ✓", "每日一局 ✓";
    result_for_chat() = "Result for a chat", "可发到聊天里的成绩";
    return_to_host() = "Back to what this page set", "回到本页设定的内容";
    statistics() = "Statistics", "统计";
    saved_games() = "Saved games", "存档";
    no_saves() = "There are no saved games yet.", "还没有存档。";
    saves_note() =
        "Unfinished and won games stay until you delete them. Of the others, the latest 20 of \
         each game stay.",
        "未完成的和获胜的对局会一直保留，直到你删除。其余对局每个游戏保留最近 20 局。";
    unfinished() = "unfinished", "未完成";
    was_won() = "won", "已获胜";
    was_finished() = "finished", "已结束";
    move_count(count) = "{count} {count:move|moves}", "{count} 步";
    delete() = "Delete", "删除";
    confirm_delete() = "Really delete", "确认删除";
    deleted() = "Deleted.", "已删除。";
    older() = "Show older ones", "显示更早的";
    rescue() = "Undo to the last way out", "撤销到还有出路的位置";
    mark_good() = "suggested", "建议";
    mark_guess() = "best try, not proved good", "可以一试，但不保证";
    mark_bad() = "keep off", "应避开";
    mark_reason() = "part of the reasoning", "推理依据";
    mark_win() = "wins", "必胜";
    mark_draw() = "draws", "和棋";
    mark_loss() = "loses", "必败";

    result() = "Result", "本局结果";

    help() = "Help", "帮助";
    how_to_play(game) = "How to play {game}", "{game}玩法";
    keys() = "Keys", "按键";
    key_arrows() = "Arrows, W A S D", "方向键、W A S D";
    key_space() = "Space", "空格";
    does_move() = "Move", "移动";
    does_pick() = "Play the cell", "翻开或落子";
    does_read() = "Read out the neighbours", "朗读周围的格子";
    does_zoom() = "Zoom", "缩放";
    does_next() = "Go on, when the game is over", "结束后进入下一局";
    board_as_text() = "Board as text", "棋盘文本";

    share() = "Share", "分享";
    same_board() = "Link to the same board", "同一棋盘的链接";
    whole_game() = "Link to the whole game", "整局回放的链接";
    record() = "Record", "对局记录";
    record_note() =
        "To hand in a game, send its record. It proves legal play, but not who played.",
        "交作业时发送对局记录即可。它能证明走法合规，但不能证明是谁玩的。";
    copy() = "Copy", "复制";
    copied() = "Copied.", "已复制。";
    no_file(name) =
        "No {name} in your downloads? Some apps and frames block them.",
        "没有下载到 {name}？有些应用和内嵌页面会拦截下载。";
    copy_instead() = "Copy this instead", "可以改为复制这段文本";
    copy_yourself() =
        "The text is selected: copy it with Ctrl+C, or with a long press.",
        "文本已选中，请按 Ctrl+C 或长按复制。";
    save_file() = "Save as a file", "保存为文件";

    replay() = "Replay", "回放";
    play_on() = "Play", "播放";
    step() = "Step", "下一步";
    step_back() = "Step back", "上一步";
    speed() = "Speed", "速度";
    position() = "Position", "进度";
    move_of(number, count) = "Move {number} of {count}", "第 {number} 步，共 {count} 步";

    open_board() = "Open a board", "打开棋盘";
    choose_file() = "Choose a file", "选择文件";
    pasted_text() = "Board or record", "棋盘或对局记录";
    open() = "Open", "打开";
    analysis() = "Analysis", "局面分析";

    settings() = "Settings", "设置";
    language() = "Language", "语言";
    theme() = "Theme", "主题";
    light() = "Light", "浅色";
    dark() = "Dark", "深色";
    contrast() = "Contrast", "高对比度";
    console() = "Console", "控制台";
    cell_size() = "Cell size", "格子大小";
    fit() = "Fit", "适应窗口";
    effects() = "Sound effects", "音效";
    music() = "Music", "背景音乐";
    music_by_default(games) =
        "Until you use this switch, music plays only in: {games}.",
        "在你拨动这个开关之前，只有这些游戏会播放音乐：{games}。";
    your_data() =
        "Your games, progress and bests stay in this browser.",
        "对局、进度和纪录只保存在这个浏览器里。";
    export() = "Export", "导出";
    import() = "Import", "导入";
    chance(percent, hazard) = "{percent}% chance of {hazard}", "{hazard}的概率 {percent}%";
    open_record_note() = "Choose, drop or paste a record.", "选择、拖入或粘贴对局记录。";
}
