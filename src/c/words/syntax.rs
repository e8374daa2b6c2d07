//! Mistakes of spelling and grammar, and the limits of the compiler.

crate::text::messages! {
    unclosed_comment() =
        "This comment is never closed. End it with */.",
        "这段注释没有结束，请在末尾加上 */。";
    unclosed_quote() =
        "The quote that opens here is not closed on this line.",
        "这里的引号在本行内没有配对，请补上另一半。";
    chinese_punctuation(typed, meant) =
        "{typed} is Chinese punctuation, which C does not understand. Switch your input method \
         to English, and type {meant} instead.",
        "这里的 {typed} 是中文（全角）符号，C 语言不认识。请把输入法切换到英文，改成 {meant}。";
    stray(text) =
        "The character {text} has no meaning in C. Remove it, or put it inside quotes or a \
         comment.",
        "字符 {text} 不能出现在代码里。请删掉它，或者把它放进引号或注释中。";
    missing_endif() =
        "This #if, #ifdef or #ifndef has no #endif.",
        "这个条件编译缺少与它配对的 #endif。";
    missing_if(word) =
        "This #{word} has no #if before it.",
        "这个 #{word} 前面没有与它配对的 #if。";
    error_directive(words) =
        "The program stops its own compilation: #error {words}",
        "程序用 #error 中止了编译：{words}";
    unknown_directive(word) =
        "There is no #{word} in C. Did you mean #include or #define?",
        "没有 #{word} 这条预处理指令。是不是想写 #include 或 #define？";
    missing_macro_name() = "The name of a macro must follow here.", "这里后面应该跟一个宏名。";
    bad_include() =
        "#include needs a file's name, as in #include <stdio.h> or #include \"game.h\".",
        "#include 后面要写文件名，例如 #include <stdio.h> 或 #include \"game.h\"。";
    missing_file(name) =
        "The file {name} cannot be found. Check its spelling, and put it beside the file that \
         includes it.",
        "找不到文件 {name}。请检查文件名是否拼对，并把它和包含它的文件放在同一个文件夹里。";
    unsupported_header(name, need) =
        "With {name}, this program needs {need}, which this machine does not have. It runs C \
         programs for the Windows console, with conio.h and windows.h.",
        "程序包含了 {name}，需要用到 {need}，这里不支持。这里能运行的是 Windows 控制台下的 C \
         程序，可以用 conio.h 和 windows.h。";
    bad_macro(name) =
        "The parameters of the macro {name} must be names with commas between, inside brackets.",
        "宏 {name} 的参数应写在一对括号里，并用逗号隔开。";
    unclosed_macro(name) =
        "The ( after the macro {name} is never closed.",
        "宏 {name} 后面的 ( 没有配对的 )。";
    macro_arguments(name, wanted, given) =
        "The macro {name} takes {wanted} {wanted:argument|arguments}, but is given {given}.",
        "宏 {name} 需要 {wanted} 个参数，这里给了 {given} 个。";
    bad_condition() =
        "The condition of this #if cannot be worked out. It may hold only whole numbers, macros \
         and defined.",
        "无法计算这个 #if 的条件。条件里只能有整数、宏和 defined。";
    missing(sign, last) = "A {sign} is missing after {last}.", "{last} 后面缺少 {sign}。";
    missing_semicolon(last) =
        "A ; is missing after {last}. Every statement and declaration ends with one.",
        "{last} 后面缺少分号 ;。每条语句和声明都要以分号结束。";
    unopened(sign) =
        "This {sign} closes nothing. Remove it, or look above for a missing opening bracket.",
        "这个 {sign} 是多余的。请删掉它，或者检查前面是否漏了左括号。";
    unclosed_brace(open, close) =
        "A {close} is missing: the {open} that belongs to this line is never closed.",
        "缺少 {close}：这一行对应的 {open} 没有配对。";
    ends_too_soon() =
        "The file ends in the middle of something. Is its last part missing?",
        "代码写到一半，文件就结束了。是不是漏了最后一部分？";
    expected_name(found) =
        "A name is needed here, and {found} cannot be one.",
        "这里需要一个名字（标识符），不能是 {found}。";
    expected_value(found) = "A value is needed before {found}.", "{found} 前面缺少表达式。";
    expected_value_after(last) = "A value is needed after {last}.", "{last} 后面缺少表达式。";
    expected_parameter(found) =
        "A parameter, such as int x, or a ) is needed before {found}.",
        "{found} 前面应该是形参（例如 int x）或者 )。";
    outside_function(found) =
        "{found} stands outside every function. Statements belong inside one. Does a brace \
         above close its function too early?",
        "{found} 写在了函数外面，而语句必须写在函数里。请检查上面是否多了一个右花括号。";
    semicolon_before_body() =
        "Remove this ;. It makes the line a declaration, so the body below belongs to no \
         function.",
        "请删掉这个分号。有了它，这一行就成了函数声明，下面的函数体便不属于任何函数。";
    semicolon_before_else() =
        "Remove this ;. It ends the if, so the else below has no if to belong to.",
        "请删掉这个分号。它让 if 语句到此结束，后面的 else 就找不到配对的 if 了。";
    else_without_if() =
        "This else has no if. If the if has several statements, put braces around them.",
        "这个 else 没有配对的 if。如果 if 后面有多条语句，要用花括号括起来。";
    else_with_condition() =
        "An else takes no condition. Remove it, or write else if.",
        "else 后面不能跟条件。请删掉条件，或者写成 else if。";
    type_as_value(found) =
        "{found} is a type, but a value is needed here. In a call, leave out the types.",
        "{found} 是类型，而这里需要表达式。调用函数时，实参前面不写类型。";
    for_needs_semicolons() =
        "The brackets of a for hold three parts with two semicolons between, as in for (i = 0; \
         i < n; i++).",
        "for 的括号里有三部分，要用两个分号隔开，例如 for (i = 0; i < n; i++)。";
    outside_switch(word) =
        "{word} can stand only inside a switch.",
        "{word} 只能写在 switch 语句里。";
    outside_loop(word) =
        "This {word} is inside no loop that it could act on.",
        "这个 {word} 不在循环里，不能在这里使用。";
    no_label(name) =
        "This function has no label {name} for goto to go to.",
        "这个函数里没有标号 {name}，goto 无处可跳。";
    bad_type_words(words) =
        "{words} is not a type. Is a ; or a name missing?",
        "{words} 不是合法的类型。是不是漏了分号或变量名？";
    declaration_as_value(name) =
        "{name} is declared here, where only a value can stand.",
        "这里只能写表达式，不能定义变量 {name}。";
    bad_number(text) =
        "{text} is not a number. A name cannot begin with a digit, and a number that begins \
         with 0 is octal.",
        "{text} 不是合法的数。注意：标识符不能以数字开头，以 0 开头的整数是八进制数。";
    empty_character(text) =
        "{text} holds no character. Write ' ' for a space.",
        "{text} 里没有字符。空格要写成 ' '。";
    too_much_source(megabytes, files) =
        "The program is too large. It may have {megabytes} MB of source, in {files} files.",
        "程序太大了：源代码最多 {megabytes} MB、{files} 个文件。";
    too_many_tokens(most) =
        "With its macros and headers expanded, the program has more than {most} words and signs.",
        "展开宏和头文件后，程序超过了 {most} 个单词和符号。";
    includes_too_deep(most) =
        "Files include each other more than {most} deep. Does a header include itself? Put \
         #pragma once at its top.",
        "头文件嵌套超过了 {most} 层。是不是头文件互相包含了？可以在开头加上 #pragma once。";
    nested_too_deep(most) =
        "This is nested more than {most} deep. Split it up.",
        "这里嵌套超过了 {most} 层，请拆开来写。";
    expression_too_long(most) =
        "This expression has more than {most} operators in a row. Split it up.",
        "这个表达式连用了超过 {most} 个运算符，请拆开来写。";
    too_many_variables(most) =
        "This function needs more than {most} variables and partial results. Split it up.",
        "这个函数的变量和中间结果超过了 {most} 个，请拆成几个函数。";
    expected_statement() = "A statement must follow here, as the body.", "这里缺少要执行的语句。";
    too_many_pieces(most) =
        "The program has more than {most} statements, operators and values.",
        "程序里的语句、运算符和数值加起来超过了 {most} 个。";
    too_many_cases(most) =
        "A switch may have {most} cases.",
        "一个 switch 最多只能有 {most} 个 case。";
    sign_in_macro(sign, name, line) =
        "Remove this {sign}. A #define needs none, and it goes with {name} into line {line}.",
        "请删掉这个 {sign}。#define 不需要它，而它会跟着 {name} 一起被替换到第 {line} 行。";
    unopened_block(open, close, word) =
        "A {open} is missing after the head of this {word}, so the {close} below it closes too \
         much.",
        "这个 {word} 后面缺少 {open}，下面的 {close} 就多出来了。";
}
