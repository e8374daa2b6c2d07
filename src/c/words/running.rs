//! What goes wrong as a program runs, and what its console says.

crate::text::messages! {
    name_is(name, value) = "{name} is {value}", "{name} 是 {value}";
    here(values) = "{values} here", "此时 {values}";
    in_brackets(note) = "({note})", "（{note}）";
    in_function(function, file, line) =
        "in {function}, at {file}:{line}",
        "在 {function} 中，{file} 第 {line} 行";
    in_function_times(function, file, line, times) =
        "in {function}, at {file}:{line}, {times} calls deep",
        "在 {function} 中，{file} 第 {line} 行，递归了 {times} 层";
    the_pointer() = "This pointer", "这个指针";
    line(number) = "line {number}", "第 {number} 行";
    line_in(number, file) = "line {number} ({file})", "第 {number} 行（{file}）";
    block_from(line) = "The block from {line}", "{line}申请的内存";
    library_memory() = "The library's memory", "库函数提供的内存";
    outside_array(element) = "{element} is outside the array.", "{element} 越界了。";
    index_range(first, last) =
        "Its indices go from {first} to {last}.",
        "下标只能从 {first} 到 {last}。";
    row_range(first, last) =
        "Its rows go from {first} to {last}.",
        "行下标只能从 {first} 到 {last}。";
    column_range(first, last) =
        "Its columns go from {first} to {last}.",
        "列下标只能从 {first} 到 {last}。";
    dimension_range(number, first, last) =
        "Index number {number} goes from {first} to {last}.",
        "第 {number} 维的下标只能从 {first} 到 {last}。";
    outside_object(text, first, last) =
        "{text} reaches outside its memory, at bytes {first} to {last}.",
        "{text} 越界了，访问的是第 {first} 到 {last} 字节。";
    size_of_pointer() =
        "Was sizeof given the pointer, and not what it points to?",
        "sizeof 里是不是写成了指针，而不是它指向的类型？";
    holds(name, bytes) =
        "{name} has only {bytes} {bytes:byte|bytes}.",
        "{name} 只有 {bytes} 个字节。";
    string_too_long(name, needed, room) =
        "The string needs {needed} bytes with its closing zero, but {name} has room for {room}.",
        "字符串连同结尾的 '\\0' 共需 {needed} 个字节，而 {name} 只能放 {room} 个。";
    unended_string(name, bytes) =
        "The string {name} has no closing '\\0' in its {bytes} {bytes:place|places}, so reading \
         it runs past the end.",
        "字符串 {name} 的 {bytes} 个字符里没有结束符 '\\0'，读的时候越界了。";
    uninitialised(name) =
        "{name} is used here, but was never given a value. On a real computer it could be \
         anything.",
        "{name} 还没有赋值就被使用了。在真实的电脑上，它的值是不确定的。";
    unset_string(name) =
        "Part of the string {name} was never given a value. Start it as \"\", or end it with \
         '\\0'.",
        "字符串 {name} 里有没赋过值的字符。请把它初始化为 \"\"，或者在末尾加上 '\\0'。";
    missing_return(name, line) =
        "{name} ends here without returning a value, but {line} uses its result. Every way \
         through it needs a return.",
        "{name} 执行到这里就结束了，没有返回值，而{line}要用它的结果。每个分支都要有 \
         return。";
    int_overflow(sum, result) =
        "{sum} does not fit in an int, which goes from -2147483648 to 2147483647, so it became \
         {result}. Use long long.",
        "{sum} 超出了 int 的范围（-2147483648 到 2147483647），结果变成了 {result}。可以改用 \
         long long。";
    long_overflow(sum, result) =
        "{sum} does not fit even in a long long, so it became {result}.",
        "{sum} 超出了 long long 的范围，结果变成了 {result}。";
    shift_too_far(count, bits, most) =
        "This shifts by {count} places, but a number of {bits} bits can be shifted only by 0 to \
         {most}.",
        "这里移了 {count} 位，而 {bits} 位的整数只能移 0 到 {most} 位。";
    leak(blocks, bytes) =
        "Memory that was allocated here was never freed: {blocks} {blocks:block|blocks}, \
         {bytes} bytes in all. Call free when you are done with it.",
        "这里申请的内存没有释放：共 {blocks} 块，{bytes} 个字节。用完后要调用 free。";
    unknown_command(command) =
        "system does not know \"{command}\" here, so it did nothing. It knows cls, pause, \
         color, title, mode and echo.",
        "这里的 system 不支持 \"{command}\"，已跳过。支持的命令有 \
         cls、pause、color、title、mode 和 echo。";
    null_pointer(name) =
        "{name} is NULL, so it points to nothing. Check for NULL before you use it.",
        "{name} 是空指针（NULL），不指向任何东西。使用前要先判断它是否为 NULL。";
    unset_pointer(name) =
        "{name} points nowhere, because it was never given an address.",
        "{name} 是野指针：还没有让它指向任何地方。";
    number_as_address(name, value) =
        "{name} is the number {value}, but an address is needed here. Is a & missing?",
        "{name} 是数值 {value}，而这里需要地址。是不是漏了 &？";
    wild_pointer(name) =
        "{name} points to no memory of this program.",
        "{name} 是野指针，指向的不是本程序的内存。";
    null_function() =
        "The function pointer that is called here is NULL.",
        "这里调用的函数指针是 NULL。";
    not_a_function() =
        "The pointer that is called here points to no function.",
        "这里调用的指针没有指向任何函数。";
    null_file(name) =
        "{name} is NULL, as fopen could not open the file. Check what fopen returns. Here a \
         program sees only the files that it has written itself.",
        "{name} 是 NULL，说明 fopen 没能打开文件，要先检查它的返回值。在这里，\
         程序只能读到本次运行中自己写出的文件。";
    closed_file(name) =
        "{name} is used after fclose closed it.",
        "{name} 已经用 fclose 关闭，不能再使用。";
    not_a_file(name) = "{name} is not a file that fopen opened.", "{name} 不是 fopen 打开的文件。";
    use_after_free(name) =
        "{name} points to memory that has been freed.",
        "{name} 指向的内存已经被释放，不能再使用。";
    life_of_block(made, freed) =
        "It was allocated on {made}, and freed on {freed}.",
        "这块内存在{made}申请，在{freed}释放。";
    dangling(name, variable, line) =
        "{name} points to the local variable {variable} of {line}, which vanished when its \
         function returned. Use static or malloc for what must last.",
        "{name} 指向{line}的局部变量 \
         {variable}，它在函数返回时就不存在了。需要保留的数据请用 static 或 malloc。";
    dangling_unknown(name) =
        "{name} points to a local variable of a function that has returned.",
        "{name} 指向一个局部变量，而它所在的函数已经返回了。";
    freed_twice(name, line) =
        "{name} was already freed, on {line}. A block can be freed only once.",
        "{name} 已经在{line}释放过了，同一块内存不能释放两次。";
    freed_twice_unknown(name) =
        "{name} was already freed. A block can be freed only once.",
        "{name} 已经释放过了，同一块内存不能释放两次。";
    frees_middle(name, offset) =
        "{name} has moved {offset} bytes from the start of its block. Free the very pointer \
         that malloc returned.",
        "{name} 已经偏离这块内存的开头 {offset} 个字节。free 的必须是 malloc 返回的那个地址。";
    frees_other(name) =
        "{name} did not come from malloc, so it must not be freed.",
        "{name} 不是用 malloc 申请的，不能释放。";
    read_only(text) =
        "This changes the string literal {text}, which can only be read. Keep it in a char \
         array instead.",
        "这里在修改字符串常量 {text}，而它是只读的。请改用字符数组保存。";
    divides_by_zero() = "This divides by zero.", "除数不能为 0。";
    divisor_is_zero(text) =
        "This divides by {text}, which is zero. Check for that first.",
        "除数 {text} 的值是 0。做除法或取余之前要先判断。";
    runaway(name, depth) =
        "The stack is full: this call of {name} is {depth} calls deep. Does the recursion have \
         a case that stops it, and does each call come nearer to it?",
        "栈溢出：调用 {name} 时已经嵌套了 {depth} 层。请检查递归有没有终止条件，\
         每次调用是否在向它靠近。";
    local_too_large(name, bytes, megabytes) =
        "{name} needs {bytes} bytes, which the stack of {megabytes} MB has no room for. Make it \
         global or static, or use malloc.",
        "{name} 需要 {bytes} 个字节，栈（{megabytes} MB）里放不下。请改成全局变量、加上 static，\
         或者用 malloc。";
    out_of_memory(bytes, used, blocks, megabytes) =
        "There is no room for {bytes} more bytes. The program has {megabytes} MB, and already \
         holds {used} bytes, with {blocks} {blocks:block|blocks} not freed.",
        "内存不够，无法再申请 {bytes} 个字节。程序共有 {megabytes} MB 内存，已经用了 {used} \
         个字节，有 {blocks} 块没有释放。";
    negative_size(bytes) =
        "This asks for {bytes} bytes of memory, and a size cannot be negative.",
        "这里要申请 {bytes} 个字节的内存，而大小不能是负数。";
    too_many_threads(most) =
        "A program may have {most} threads at a time.",
        "程序最多只能同时有 {most} 个线程。";
    too_many_locks(most) =
        "A program may hold {most} locks at a time.",
        "程序最多只能同时持有 {most} 个锁。";
    deadlock() =
        "Every thread is waiting for another, so none can go on.",
        "死锁：每个线程都在等别的线程，谁也无法继续。";
    assertion_failed(claim) =
        "assert({claim}) failed: the condition is false.",
        "断言 assert({claim}) 失败：条件不成立。";
    aborted() = "The program called abort.", "程序调用了 abort，异常终止。";
    too_much_output(megabytes) =
        "The program has printed more than {megabytes} MB. Is this in a loop that never ends?",
        "程序的输出超过了 {megabytes} MB。这里是不是死循环？";
    files_too_large(files, megabytes) =
        "A program may write {files} files, with {megabytes} MB in all. Is this in a loop that \
         never ends?",
        "程序最多只能写 {files} 个文件，总共 {megabytes} MB。这里是不是死循环？";
    press_any_key() = "Press any key to continue . . . ", "请按任意键继续. . . ";
    yes_or_no() = "Press Y for yes, or N for no. ", "按 Y 表示“是”，按 N 表示“否”。";
    unset_result(call) =
        "What {call} returned is used here, but that was never given a value.",
        "这里用到了 {call} 的返回值，而它返回的变量还没有赋值。";
}
