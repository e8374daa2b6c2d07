//! The library's headers. They hold its types and macros; its functions are declared by their
//! tables, so that a learner's own `index` or `round` never clashes with one.

use super::Entry;
use crate::c::words::meaning as say;
use crate::text::Text;

/// What is easier to write in C, because it calls the program back or returns a struct.
pub const PRELUDE: &str = include_str!("headers/prelude.c");
pub const PRELUDE_NAMES: [&str; 5] = ["qsort", "bsearch", "div", "ldiv", "lldiv"];

const CPP_LIBRARY: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    #include <ctype.h>\n#include <math.h>\n#include <time.h>\n#include <limits.h>\n\
    #include <stdint.h>\n#include <locale.h>\n#include <assert.h>\n";

/// Each header's names, with spaces between, and its text.
const HEADERS: [(&str, &str); 34] = [
    ("predefined.h", include_str!("headers/predefined.h")),
    (
        "predefined.hpp",
        "#include <predefined.h>\n#include <stddef.h>\n#define __cplusplus 201103L\n\
        #define nullptr NULL\n#define constexpr const\n#include <iso646.h>\n",
    ),
    ("stddef.h", include_str!("headers/stddef.h")),
    ("stdio.h", include_str!("headers/stdio.h")),
    ("stdlib.h", include_str!("headers/stdlib.h")),
    ("time.h", include_str!("headers/time.h")),
    ("math.h", include_str!("headers/math.h")),
    ("limits.h", include_str!("headers/limits.h")),
    ("float.h", include_str!("headers/float.h")),
    ("stdint.h", include_str!("headers/stdint.h")),
    ("inttypes.h", include_str!("headers/inttypes.h")),
    ("stdarg.h", include_str!("headers/stdarg.h")),
    ("iso646.h", include_str!("headers/iso646.h")),
    ("errno.h", include_str!("headers/errno.h")),
    ("threads.h", include_str!("headers/threads.h")),
    ("windows.h", include_str!("headers/windows.h")),
    ("tchar.h", include_str!("headers/tchar.h")),
    ("stdbool.h", "#define bool _Bool\n#define true 1\n#define false 0\n"),
    ("assert.h", include_str!("headers/assert.h")),
    (
        "locale.h",
        "#include <stddef.h>\n\
         enum { LC_ALL, LC_COLLATE, LC_CTYPE, LC_MONETARY, LC_NUMERIC, LC_TIME };",
    ),
    (
        "ctype.h conio.h sys/types.h sys/stat.h direct.h dir.h dos.h stdnoreturn.h",
        "#include <stddef.h>",
    ),
    ("io.h fcntl.h", "enum { _O_TEXT, _O_BINARY, _O_WTEXT, _O_U16TEXT, _O_U8TEXT, F_OK = 0 };"),
    ("string.h", "#include <stddef.h>\n#include <errno.h>\n"),
    ("strings.h memory.h", "#include <string.h>"),
    ("wchar.h", "#include <stdio.h>\n#include <string.h>\n#include <ctype.h>\n"),
    ("wctype.h", "#include <ctype.h>"),
    ("malloc.h alloca.h process.h search.h crtdbg.h", "#include <stdlib.h>"),
    ("unistd.h", "#include <io.h>\n#include <stdlib.h>\n"),
    ("sys/time.h", "#include <time.h>"),
    (
        "pthread.h",
        "#include <time.h>\ntypedef size_t pthread_t;\ntypedef int pthread_mutex_t;\n\
        #define PTHREAD_MUTEX_INITIALIZER 0\n",
    ),
    ("tgmath.h", "#include <math.h>"),
    (
        "mmsystem.h winuser.h wincon.h winbase.h windef.h winnt.h synchapi.h windowsx.h winnls.h \
        minwindef.h processenv.h sysinfoapi.h mmstream.h playsoundapi.h digitalv.h shellapi.h",
        "#include <windows.h>",
    ),
    // Visual Studio makes these for each project, and learners seldom pass them on.
    (
        "stdafx.h pch.h targetver.h sdkddkver.h",
        "#include <tchar.h>\n#include <windows.h>\n#include <conio.h>\n#include <time.h>\n",
    ),
    (CPP_HEADERS, CPP_LIBRARY),
];

/// C in a `.cpp` file often includes these and then uses nothing of them but C's own library.
const CPP_HEADERS: &str = "bits/stdc++.h iostream iostream.h algorithm string vector iomanip \
    fstream sstream queue stack deque list map set utility cstdio cstdlib cstring cctype cmath \
    ctime climits cstdint cstddef clocale cassert cwchar cstdbool";

fn is_among(name: &str, names: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}

pub fn text(name: &str) -> Option<&'static str> {
    HEADERS.iter().find(|(names, _)| is_among(name, names)).map(|&(_, text)| text)
}

pub fn is_cpp(name: &str) -> bool {
    is_among(name, CPP_HEADERS)
}

/// Whether the included headers declare a function. On Windows `math.h` has `abs` too.
pub fn declares(included: &[String], header: &str, entry: &Entry) -> bool {
    included
        .iter()
        .any(|name| name == header || (name == "math.h" && entry.names.starts_with("abs ")))
}

/// The header that has a type or a constant, for a name that is plainly one of those.
pub fn that_defines(name: &str) -> Option<&'static str> {
    let is_plain = name.len() > 2
        && (name.ends_with("_t") || !name.contains(|it: char| it.is_ascii_lowercase()));
    let is_separator = |character: char| !character.is_ascii_alphanumeric() && character != '_';
    let has_it = |(_, text): &&(&str, &str)| text.split(is_separator).any(|word| word == name);
    let header =
        HEADERS[2..].iter().find(has_it).filter(|_| is_plain || name.starts_with("std"))?;
    header.0.split(' ').next()
}

pub fn windowing() -> Text {
    say::windows_with_graphics()
}

/// What a header that we do not have belongs to, if it is a well-known one.
pub fn needs(name: &str) -> Option<Text> {
    let file = name.rsplit('/').next().unwrap_or(name);
    Some(match file {
        "curses.h" | "ncurses.h" | "pdcurses.h" | "ncursesw.h" => Text::of("curses"),
        "termios.h" | "termio.h" | "ioctl.h" | "select.h" | "poll.h" => say::unix_terminal(),
        "graphics.h" | "easyx.h" => Text::of("EasyX"),
        "ege.h" => Text::of("EGE"),
        "raylib.h" | "raymath.h" => Text::of("raylib"),
        "setjmp.h" => Text::of("setjmp"),
        "signal.h" => say::signals(),
        "complex.h" => say::complex_numbers(),
        "winsock.h" | "winsock2.h" | "socket.h" => say::network(),
        "bios.h" => Text::of("Turbo C"),
        _ if file.starts_with("sdl") => Text::of("SDL"),
        _ if name.starts_with("gl/") || file.starts_with("glfw") || file == "glut.h" => {
            Text::of("OpenGL")
        }
        _ if name.starts_with("opencv") => Text::of("OpenCV"),
        _ if name.starts_with("sfml/") => Text::of("SFML"),
        _ if name.starts_with('q') && !name.contains('.') => Text::of("Qt"),
        _ if name.starts_with("allegro") => Text::of("Allegro"),
        _ if name.starts_with("sys/") || name.starts_with("linux/") => Text::of("Unix"),
        _ if is_among(
            name,
            "thread chrono random array memory functional mutex limits numeric \
            unordered_map unordered_set bitset exception stdexcept iterator atomic tuple",
        ) =>
        {
            Text::of("C++")
        }
        _ => return None,
    })
}

/// Old textbooks call these, and no compiler of today has them.
pub fn instead_of_turbo_c(name: &str) -> Option<&'static str> {
    Some(match name {
        "clrscr" => "system(\"cls\")",
        "gotoxy" => "SetConsoleCursorPosition",
        "textcolor" => "SetConsoleTextAttribute",
        "delay" => "Sleep",
        _ => return None,
    })
}

/// What a function or a constant that we do not have belongs to, if it is a well-known one.
pub fn name_needs(name: &str) -> Option<Text> {
    let known = [
        ("initscr", "curses.h"),
        ("initgraph", "easyx.h"),
        ("tcgetattr tcsetattr ioctl fcntl STDIN_FILENO F_GETFL O_NONBLOCK fd_set", "termios.h"),
        ("setjmp longjmp", "setjmp.h"),
        ("setitimer SIGALRM", "signal.h"),
        ("fork execl", "sys/"),
        ("bioskey", "bios.h"),
    ];
    match known.iter().find(|(names, _)| is_among(name, names)) {
        Some((_, header)) => needs(header),
        None if is_among(name, "GetCursorPos ScreenToClient mouse_event") => Some(say::mouse()),
        None => is_among(name, "GetDC CreateWindow CreateWindowEx RegisterClass").then(windowing),
    }
}
