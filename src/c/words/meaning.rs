//! Mistakes of names and types, and the compiler's warnings.

crate::text::messages! {
    undeclared(name) = "{name} has not been declared.", "{name} 没有定义，变量要先定义再使用。";
    did_you_mean(name) = "Did you mean {name}?", "是不是想写 {name}？";
    write_struct(name) =
        "In C, write struct {name}, or give it a name with typedef.",
        "在 C 语言里要写成 struct {name}，或者先用 typedef 起个别名。";
    out_of_scope(name, line) =
        "The {name} of line {line} exists only inside its own block or loop.",
        "第 {line} 行定义的 {name} 只在它所在的花括号或循环里有效。";
    add_header(header) =
        "Add #include <{header}> at the top.",
        "请在文件开头加上 #include <{header}>。";
    is_a_type(name) =
        "{name} is a type, but a value is needed here.",
        "{name} 是类型名，而这里需要一个值。";
    defined_twice(name, file, line) =
        "{name} is already defined, at {file}:{line}. Remove one, or give it another name.",
        "{name} 重复定义了，{file} 第 {line} 行已经定义过。请删掉一个，或者换个名字。";
    record_twice(name) =
        "{name} is defined twice. If it is in a header, put #pragma once at the top of that.",
        "{name} 重复定义了。如果它写在头文件里，请在头文件开头加上 #pragma once。";
    case_twice(label) = "This switch already has {label}.", "这个 switch 里已经有 {label} 了。";
    undefined_function(name) =
        "The function {name} is used here, but is defined nowhere.",
        "这里用到了函数 {name}，但找不到它的定义。";
    define_it() =
        "Write its body, or add the file that has it.",
        "请写出它的函数体，或者把定义它的文件一起加进来。";
    undefined_variable(name) =
        "{name} is declared with extern, but no file defines it.",
        "{name} 只用 extern 声明过，没有任何文件定义它。";
    no_main() =
        "The program has no function main, so it has nowhere to begin.",
        "程序里没有 main 函数，不知道从哪里开始执行。";
    misspelt_main(name) = "Should {name} be main?", "{name} 是不是应该写成 main？";
    needs_cpp(word) =
        "{word} needs C++, and this machine runs C.",
        "{word} 是 C++ 的用法，这里只能运行 C 语言。";
    cpp_member(name) =
        "A member such as {name} needs C++, and this machine runs C.",
        "{name} 这样的成员是 C++ 的用法，这里只能运行 C 语言。";
    reference_in_c() =
        "A reference (&) is C++. Use a pointer, or name the file .cpp.",
        "引用（&）是 C++ 的用法。请改用指针，或者把文件的扩展名改为 .cpp。";
    member_with_value(name) =
        "In C, the member {name} cannot be given a value here. Give it one in each variable.",
        "C 语言不能在结构体的定义里给成员 {name} 赋初值。请在定义变量时赋值。";
    inner_function(name) =
        "{name} is defined inside another function, which only GCC allows. Move it outside.",
        "{name} 定义在另一个函数里面，只有 GCC 允许这样写。请把它移到外面。";
    enclosing_variable(name) =
        "{name} belongs to the function around this one. Pass it in, or make it global.",
        "{name} 属于外层的函数。请用参数传入，或者改成全局变量。";
    from_turbo_c(instead) =
        "Turbo C had it built in. On Windows, {instead} does its job.",
        "只有 Turbo C 自带这个函数，在 Windows 上可以用 {instead} 实现。";
    needs_overloading(name) =
        "Two functions named {name} need C++, and this machine runs C.",
        "两个函数都叫 {name}（重载）是 C++ 的用法，这里只能运行 C 语言。";
    unsupported_function(name, need) =
        "With {name}, this program needs {need}, which this machine does not have.",
        "程序用到了 {name}，需要{need}，这里不支持。";
    windows_with_graphics() = "a window with graphics", "图形窗口";
    unix_terminal() = "termios, the terminal calls of Unix", "Unix 的终端接口 termios";
    signals() = "signals", "信号（signal）";
    complex_numbers() = "complex numbers", "复数";
    network() = "a network", "网络";
    mouse() = "a mouse", "鼠标";
    incomplete(name, kind) =
        "{name} is of type {kind}, which has not been defined yet. Check the spelling, or \
         define it first.",
        "{name} 的类型 {kind} 还没有定义。请检查拼写，或者先定义这个类型。";
    size_unknown(kind) =
        "The type {kind} has not been defined in full, so its size and its members are unknown \
         here.",
        "类型 {kind} 还没有完整的定义，这里不知道它的大小和成员。";
    length_unknown(name) =
        "The array {name} needs a constant length here. Only its first length may be left out, \
         and only with an initialiser or in a parameter.",
        "数组 {name} 在这里必须给出常量长度。只有在初始化或作形参时，才能省略第一维的长度。";
    negative_length(text) =
        "An array's length cannot be negative, as {text} is.",
        "数组长度不能是负数，而 {text} 小于 0。";
    bad_variable_type(name, kind) =
        "{name} cannot be of type {kind}.",
        "{name} 不能是 {kind} 类型。";
    returns_array() =
        "A function cannot return an array or a function. Return a pointer or a struct.",
        "函数不能返回数组或函数，可以返回指针或结构体。";
    bad_bit_field() =
        "A bit-field must be an integer, with at least one bit and no more than its type has.",
        "位域必须是整型，宽度至少为 1，且不能超过该类型的位数。";
    too_many_members(most) =
        "A struct may have {most} members.",
        "结构体最多只能有 {most} 个成员。";
    too_large(name, megabytes) =
        "{name} is too large. A program has {megabytes} MB of memory in all.",
        "{name} 太大了，整个程序只有 {megabytes} MB 内存。";
    not_constant(text) =
        "{text} is not a constant, but its value must be known before the program runs.",
        "这里需要常量，而 {text} 的值要到运行时才知道。";
    static_assertion() = "This static assertion is false.", "这个静态断言不成立。";
    has_no_value(text) =
        "{text} is void, so it has no value to use.",
        "{text} 是 void 类型，没有值可用。";
    not_a_number(text, kind) =
        "A number is needed here, but {text} is of type {kind}.",
        "这里需要一个数，而 {text} 的类型是 {kind}。";
    not_an_integer(text, kind) =
        "A whole number is needed here, but {text} is of type {kind}.",
        "这里需要一个整数，而 {text} 的类型是 {kind}。";
    not_an_array(text, kind) =
        "{text} is of type {kind}, which is no array, so it takes no [ ].",
        "{text} 的类型是 {kind}，不是数组，不能加下标 [ ]。";
    not_a_pointer(text, kind) =
        "{text} is of type {kind}, which is no pointer, so * cannot follow it anywhere.",
        "{text} 的类型是 {kind}，不是指针，不能用 * 取值。";
    not_a_struct(text, kind) =
        "{text} is of type {kind}, which is no struct, so it has no members.",
        "{text} 的类型是 {kind}，不是结构体，没有成员。";
    not_a_function(text, kind) =
        "{text} is of type {kind}, which is no function, so it cannot be called. To multiply, \
         write *.",
        "{text} 的类型是 {kind}，不是函数，不能调用。如果是乘法，* 不能省略。";
    no_member(kind, name) = "{kind} has no member {name}.", "{kind} 里没有成员 {name}。";
    use_arrow(text, name) =
        "{text} is a pointer, so write {text}->{name}.",
        "{text} 是指针，应写成 {text}->{name}。";
    use_dot(text, name) =
        "{text} is a struct and not a pointer, so write {text}.{name}.",
        "{text} 是结构体而不是指针，应写成 {text}.{name}。";
    has_no_address(text) =
        "{text} has no address for & to take. Only a variable, an element or a member has one.",
        "不能对 {text} 取地址。& 只能用于变量、数组元素或结构体成员。";
    cannot_convert(text, from, to) =
        "{text} is of type {from}, and cannot become the {to} that is needed here.",
        "{text} 的类型是 {from}，不能转换成这里需要的 {to}。";
    string_for_number(text, kind) =
        "{text} is a string, but a value of type {kind} is needed here. One character goes in \
         single quotes, as in 'x'.",
        "{text} 是字符串，而这里需要 {kind} 类型的值。单个字符要用单引号，例如 'x'。";
    needs_integers(sign, text, kind) =
        "{sign} works only on whole numbers, but {text} is of type {kind}.",
        "{sign} 只能用于整数，而 {text} 的类型是 {kind}。";
    bad_operands(sign, left, right) =
        "{sign} cannot be used on {left} and {right}.",
        "{left} 和 {right} 之间不能使用 {sign}。";
    assigns_array(text) =
        "{text} is an array, and cannot be assigned as a whole. Use strcpy for a string, or a \
         loop.",
        "{text} 是数组，不能整体赋值。字符串请用 strcpy，其他数组请用循环。";
    not_assignable(text) =
        "{text} is not a variable, so it cannot be given a value. To compare, write ==.",
        "{text} 不是变量，不能给它赋值。如果想比较是否相等，要写 ==。";
    assigns_const(text) =
        "{text} is const, so it cannot be changed.",
        "{text} 是 const 的，不能修改。";
    argument_count(name, wanted, given) =
        "{name} takes {wanted} {wanted:argument|arguments}, but is given {given}.",
        "{name} 需要 {wanted} 个参数，这里给了 {given} 个。";
    not_variadic() =
        "va_start works only in a function whose parameters end with three dots.",
        "va_start 只能用在参数以 ... 结尾的函数里。";
    no_generic_choice(kind) =
        "This _Generic has no choice for {kind}.",
        "这个 _Generic 没有与 {kind} 对应的分支。";
    variable_array_filled(name) =
        "The length of {name} is not a constant, so it cannot have an initialiser. Fill it with \
         a loop.",
        "{name} 的长度不是常量，不能在定义时初始化。请用循环赋值。";
    array_needs_braces(name) =
        "{name} is an array, so its first values go in braces.",
        "{name} 是数组，初值要写在花括号里。";
    bad_designator(kind) = "{kind} has no such element.", "{kind} 里没有这个元素。";
    text_too_long(text, needed, room) =
        "{text} needs {needed} bytes with its closing zero, but the array has {room}. The rest \
         is cut off.",
        "{text} 连同结尾的 '\\0' 共需 {needed} 个字节，数组只有 {room} 个，多出的部分被截掉了。";
    too_many_values(kind) =
        "There are more values here than {kind} has room for. The rest are left out.",
        "初值太多，{kind} 放不下，多出的被忽略了。";
    assignment_in_condition(target, value) =
        "This gives {target} the value {value}, and compares nothing. To compare, write \
         {target} == {value}.",
        "这里是把 {value} 赋给 {target}，而不是比较。判断相等要写 {target} == {value}。";
    empty_body(word) =
        "This ; is the whole body of the {word}, so the code after it is not part of the \
         {word}. Remove the ;.",
        "这个分号是一条空语句，{word} 只管到它为止，管不到后面的代码。请删掉这个分号。";
    missing_address(text) =
        "scanf needs the address at which to store. Write &{text}.",
        "scanf 需要的是变量的地址，请写成 &{text}。";
    format_mismatch(conversion, text, kind) =
        "{conversion} does not match {text}, which is of type {kind}.",
        "格式符 {conversion} 与 {text} 的类型 {kind} 不匹配。";
    use_conversion(conversion) = "Use {conversion}.", "应该用 {conversion}。";
    bad_conversion(conversion) =
        "{conversion} is no conversion that this function knows. A percent sign is written %%.",
        "{conversion} 不是合法的格式符。要输出百分号，请写 %%。";
    too_few_for_format(name, conversion) =
        "{name} is given no argument for {conversion}.",
        "{name} 里的 {conversion} 没有对应的参数。";
    too_many_for_format(text) =
        "The format has no % for {text}.",
        "格式串里没有与 {text} 对应的格式符。";
    implicit_declaration(name) =
        "{name} is called before it is declared. Put its prototype above, or move the function \
         up.",
        "{name} 还没有声明就被调用了。请在前面加上函数声明，或者把函数定义移到前面。";
    missing_header(name, header) =
        "{name} is used without its header. Add #include <{header}> at the top.",
        "用到了 {name}，却没有包含它的头文件。请在文件开头加上 #include <{header}>。";
    pointer_mismatch(text, from, to) =
        "{text} is of type {from}, but {to} is needed here. Is a & or a * missing, or one too \
         many?",
        "{text} 的类型是 {from}，而这里需要 {to}。是不是多写或少写了 & 或 *？";
    element_for_array(text) =
        "{text} is one element. To pass the whole array, write only its name.",
        "{text} 只是一个元素。要传整个数组，只写数组名。";
    null_for_number(text, kind) =
        "{text} is a pointer, but {kind} is needed here. Write 0.",
        "{text} 是指针，而这里需要 {kind}。请写 0。";
    chained_comparison(first) =
        "{first} is 0 or 1, and that is what gets compared next. Join two comparisons with &&.",
        "{first} 的结果是 0 或 1，接下来参与比较的是这个结果。两个比较要用 && 连接。";
    compares_strings() =
        "This compares two addresses, not the letters. Use strcmp.",
        "这里比较的是两个地址，而不是字符串的内容。请用 strcmp。";
    always_true(value, subject, sign) =
        "{value} alone is always true. Write {subject} {sign} {value}.",
        "单独一个 {value} 永远为真。要写成 {subject} {sign} {value}。";
    compares_structs() =
        "Structs cannot be compared whole. Compare their members one by one.",
        "结构体不能整个比较，要逐个比较它们的成员。";
    compares_address(pointer, number) =
        "This compares the address {pointer} with the number {number}. What is there is \
         *{pointer}.",
        "这里在拿地址 {pointer} 和数值 {number} 比较。它指向的值是 *{pointer}。";
    compares_pointer(pointer, number) =
        "This compares the address {pointer} with the number {number}. One character goes in \
         single quotes.",
        "这里在拿地址 {pointer} 和数值 {number} 比较。单个字符要用单引号。";
    bool_without_header() =
        "In C, bool, true and false need #include <stdbool.h>.",
        "在 C 语言里使用 bool、true 和 false，要先写 #include <stdbool.h>。";
    implicit_int(name) =
        "{name} has no type, so it is taken to be int. Write its type before it.",
        "{name} 前面没有写类型，默认按 int 处理。请把类型写出来。";
    old_parameters(name) =
        "The parameter {name} has no type in the brackets. Write it there, as in int {name}.",
        "形参 {name} 在括号里没有写类型。请写上，例如 int {name}。";
    void_main() =
        "Standard C has int main, which ends with return 0. Some compilers refuse void main.",
        "标准写法是 int main，并以 return 0 结束。有些编译器不接受 void main。";
    prototype_disagrees(name, file, line) =
        "{name} is declared differently at {file}:{line}. Make the two agree.",
        "这里的 {name} 与 {file} 第 {line} 行的声明不一致，请改成一样的。";
    shared_global(name) =
        "{name} is defined in more than one file. Define it in one .c file, and write extern \
         before it elsewhere.",
        "{name} 在多个文件里都有定义。应该只在一个 .c 文件里定义，其他地方加 extern 声明。";
    returns_from_void(name) =
        "{name} is void, so the value after return is thrown away.",
        "{name} 是 void 函数，return 后面的值不起作用。";
    returns_nothing(name, kind) =
        "{name} should return a value of type {kind}, but this return has none.",
        "{name} 应该返回 {kind} 类型的值，这个 return 却没有带值。";
}
