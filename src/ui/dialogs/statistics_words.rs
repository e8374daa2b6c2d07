//! The statistics.

crate::text::messages! {
    title(game) = "Statistics: {game}", "{game}统计";
    games() = "Games", "局数";
    win_rate() = "Win rate", "胜率";
    streak() = "Wins in a row", "当前连胜";
    longest() = "Longest run", "最长连胜";
    daily_streak() = "Daily streak", "每日连续";
    bests() = "Personal bests", "个人纪录";
    earlier_setup() = "An earlier set-up", "以前的某种选项";
    over_time(setup) = "Over time: {setup}", "成绩走势：{setup}";
    plot(count, first, last) =
        "{count} results, from {first} to {last}",
        "{count} 次成绩，从 {first} 到 {last}";
    win_rate_so_far() = "win rate", "胜率";
    method(most) =
        "These count your latest {most} finished games that had no help. Export takes them along.",
        "只统计最近 {most} 局没有用过辅助的完整对局。导出数据时会一并带上。";
}
