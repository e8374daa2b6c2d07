//! Statements made from a small grammar, a choice a byte, so that most of them compile and run.
#![no_main]

#[path = "../src/c.rs"]
mod c;

const BEFORE: &str = "#include <stdlib.h>\n#include <stdarg.h>
struct S { int x; unsigned bits : 3; long long wide : 40; char name[4]; struct S *next; } s, t[2];
union U { char c; double d; int *p; } u;
int g[2][3], *p = g[1], k(), late(); double d; char c, text[4]; void *v; int (*call)();
int *local(int a) { int b = a; return &b; } struct S same(struct S a) { if (a.x) return a; }
int rest(int n, ...) { va_list l; va_start(l, n); return va_arg(l, int) + va_arg(l, struct S).x; }
int main() { int i = 1, j, n = 2, a[3], m[n][n]; long long l = -1; unsigned char b; struct S r, *q = &s; ";
const AFTER: &str = "again:; } int k(char a, double b, struct S c) { return a; } int late() {}";

/// `@` stands for a value, and `$` for a statement.
const STATEMENTS: &str = "@;`@ = @;`if (@) {$} else {$}`for (j = 0; j < 3; j++) {$}`{ int w[@]; $ }`\
    switch (@) { case 1: $ default: $ }`{ struct S z = {@, .name = {@}}; r = z; }`return @;`\
    do {$} while (@);`goto again;`{ static int y[] = {1, 2}; y[@] += @; }`free(@);`$ $";
const VALUES: &str = "i`j`l`b`c`d`p`v`q`0`1`-1`2147483647`1LL << 62`1e99`a`g`m`text`\"ab\"`main`local`\
    s`r`u.p`u.d`u.c`q->next`q->bits`s.wide`r.x`a[@]`g[@][@]`m[@][@]`p[@]`t[@].name[@]`*p`(@ + @)`(@ - @)`\
    (@ * @)`(@ / @)`(@ % @)`(@ << @)`(@ < @)`(@ && @)`(@ ? @ : @)`(@, @)`(@ = @)`(@ += @)`(@)++`-(@)`!@`&@`\
    *(char *)@`*(struct S *)@`(int *)@`(float)@`(long long)@`(void)@`sizeof(@)`malloc(@)`realloc(@, @)`\
    local(@)`same(@)`rest(@, @)`k(@, @, @)`late()`call(@)`({ $ @; })`(int[]){@}`main()`exit(@)";

fn expand(choices: &str, bytes: &mut &[u8], depth: usize, out: &mut String) {
    let choices: Vec<&str> = choices.split('`').collect();
    let choice =
        bytes.split_off_first().filter(|_| depth < 12).map_or(0, |&byte| usize::from(byte));
    for character in choices[choice % choices.len()].chars() {
        match character {
            '@' => expand(VALUES, bytes, depth + 1, out),
            '$' => expand(STATEMENTS, bytes, depth + 1, out),
            other => out.push(other),
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut source, mut bytes) = (BEFORE.to_owned(), bytes);
    while !bytes.is_empty() {
        expand(STATEMENTS, &mut bytes, 0, &mut source);
    }
    c::check_program((source + AFTER).as_bytes());
});
