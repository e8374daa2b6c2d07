//! The lesson on random numbers.

crate::text::messages! {
    title() = "Random numbers", "随机数";
    blurb() = "Why the same seed gives the same game.", "为什么种子相同，游戏就相同。";
    same_seed() = "Same seed", "相同的种子";
    clock() = "From the clock", "用时钟作种子";
    range() = "From 1 to n", "取 1 到 n";
}

sentences! {
    start() =
        "A computer cannot throw dice. It works out each “random” number from the one before, and \
         the first from a seed.",
        "计算机不会掷骰子。每个“随机数”都是由上一个算出来的，第一个则由种子算出。";
    first_run(seed) =
        "The first run starts from the seed {seed}.",
        "第一次运行，从种子 {seed} 开始。";
    second_run(seed) =
        "The second run has the seed {seed} again. Can you tell what it will throw?",
        "第二次运行，种子还是 {seed}。猜猜会掷出什么？";
    third_run(seed) = "The third run has another seed: {seed}.", "第三次运行，换成种子 {seed}。";
    formula(before, after) =
        "({before} × 137 + 136) % 10007 is {after}. That is the next number, and the new state.",
        "({before} × 137 + 136) % 10007 等于 {after}。它既是下一个随机数，也是新的 state。";
    thrown(number, rest, die) =
        "{number} % 6 is {rest}. Add 1, and the die shows {die}.",
        "{number} % 6 等于 {rest}，再加 1，骰子就是 {die} 点。";
    same_seed_end() =
        "The same seed gave the same dice. That is how a seed lets a whole class play one board.",
        "种子相同，掷出的点数就相同。所以只要用同一个种子，全班就能玩同一个棋盘。";
    which_face(number) =
        "The number is {number}. What does the die show?",
        "随机数是 {number}，骰子是几点？";

    clock_start() =
        "For a new game each time, the seed has to change. time(NULL) does: it counts the seconds \
         since 1970.",
        "想每次都玩到新的一局，种子就得变。time(NULL) 正合适：它是从 1970 年起经过的秒数。";
    clock_first(now) =
        "Suppose that the clock reads {now}. That becomes the seed.",
        "假设现在时钟的读数是 {now}，就用它作种子。";
    clock_later(now) =
        "Two seconds later the program runs again, so its seed is {now}.",
        "两秒后再次运行程序，种子变成了 {now}。";
    clock_same(now) =
        "A third run starts within the same second. The clock still reads {now}.",
        "同一秒内又运行了一次，时钟的读数仍是 {now}。";
    clock_end() =
        "A new second gives new dice, and the same second the same dice. So seed once, and never \
         in a loop.",
        "秒数不同，点数就不同；同一秒内，点数完全一样。所以种子只设一次，千万别放进循环。";
    which_again(place) =
        "What does die {place} of this run show?",
        "这次运行的第 {place} 个骰子是几点？";

    range_start() =
        "rand() gives large numbers, but a die needs 1 to 6. The remainder, %, brings any number \
         into range.",
        "rand() 给出的数很大，而骰子只要 1 到 6。用 % 取余数，就能把任何数缩到这个范围。";
    remainder(big, times, rest) =
        "rand() gave {big}, which is {times} × 6 + {rest}. The remainder is {rest}.",
        "rand() 给出 {big}，也就是 {times} × 6 + {rest}，余数是 {rest}。";
    plus_one(rest, die) =
        "Remainders run from 0 to 5, so add 1: {rest} becomes {die}.",
        "余数的范围是 0 到 5，所以还要加一，{rest} 就成了 {die}。";
    range_end() =
        "rand() % n gives 0 to n − 1, which suits an array. rand() % n + 1 gives 1 to n.",
        "rand() % n 得到 0 到 n − 1，正好作数组下标；rand() % n + 1 得到 1 到 n。";
    which_rest(big) =
        "rand() gives {big} next. What is rest?",
        "rand() 接下来给出 {big}，rest 是几？";
}
