//! What `arcade c` itself says.

crate::text::messages! {
    cannot_read(name, reason) = "Cannot read {name}: {reason}", "无法读取 {name}：{reason}";
    too_much_input(megabytes) =
        "Standard input is longer than {megabytes} MB.",
        "标准输入超过了 {megabytes} MB。";
    too_much_data(files, megabytes) =
        "--data takes at most {files} files, with {megabytes} MB in all.",
        "--data 最多只能给出 {files} 个文件，总共不超过 {megabytes} MB。";
    no_terminal(reason) = "Cannot use the terminal: {reason}", "无法使用终端：{reason}";
    step_limit(steps, file, line) =
        "Stopped after {steps} steps, at {file}:{line}.",
        "已执行 {steps} 步，在 {file} 第 {line} 行停止。";
    input_ended(file, line) =
        "The input has ended, but {file}:{line} waits for more.",
        "输入已经结束，而 {file} 第 {line} 行还在等待输入。";
    interrupted(file, line) = "Interrupted at {file}:{line}.", "程序在 {file} 第 {line} 行被中断。";
    too_narrow(needed, columns) =
        "The program drew {needed} columns, but this terminal shows {columns}. Make it wider.",
        "程序画了 {needed} 列，而终端只能显示 {columns} 列。请把窗口拉宽一些。";
    too_short(rows) =
        "The program drew {rows} rows, which is more than this terminal shows. Make it taller.",
        "程序画了 {rows} 行，终端里显示不下。请把窗口拉高一些。";
}
