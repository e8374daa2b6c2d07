//! Calls of any library function with any arguments, seven bytes a call.
#![no_main]

#[path = "../src/c.rs"]
mod c;

use glass_arcade::internals::c::library_names;

const BEFORE: &str = "#include <stdio.h>
struct _COORD { short x, y; } at = {3, 2}, far = {-1, 32767}; struct tm { int all[9]; };
char text[16] = \"a b,-12.5\", big[400] = {1, 0, 9, 0, 50, 0, 2, 0}; int ints[9] = {-1, 2147483647, -2147483647, 99, -99};
int own(void *it) { getchar(); return 1; }
int main() { char unset[8]; long long last = 0; FILE *file = fopen(\"a\", \"w+\"); int (*f)(); ";
const VALUES: &str = "0`1`2`-1`9`300`2147483647`-2147483647 - 1`1LL << 63`~(1LL << 63)`0x1001`0x2001`1e300`\
    text`text + 15`text - 1`text + 99`big`ints`unset`&last`last`&at`&far`file`stdin`stdout`own`main`\"\"`\"a\"`\
    \"r+\"`\"%s%n%d\"`\"%*.*f%\"`\"%[^]%lc%5c%[\"`\"%ls%#.0a%.3000g%hhn\"`L\"%s%c\\xd800\"`\"\\xe4\\xb8\"`\"蛇■\\b\\t\\n\"`\
    \"\\33[9;999H\\33[1J\\33[38;5;999m\\33[s\"`\"\\33[u\\33[2K\\33[9X\"`\"mode con cols=1 lines=0&pause\"`\"mode 999,9&color f\"";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut names, values): (_, Vec<&str>) = (library_names(), VALUES.split('`').collect());
    names.sort_unstable();
    let mut source = BEFORE.to_owned();
    for call in bytes.as_chunks::<7>().0.iter().take(8) {
        let name = names[usize::from(u16::from_le_bytes([call[0], call[1]])) % names.len()];
        let arguments: Vec<&str> =
            call[2..].iter().map(|&it| values[usize::from(it) % values.len()]).collect();
        // Through a pointer, the compiler lets any arguments pass.
        source += &format!(
            "{{ void *{name}(); f = (int (*)()){name}; last = ((long long (*)())f)({}); }}\n",
            arguments.join(", ")
        );
    }
    c::check_program((source + "}").as_bytes());
});
