#define NULL ((void *)0)
#define offsetof(type, member) ((size_t)&((type *)0)->member)
typedef unsigned __pointer_sized size_t, uintptr_t;
typedef __pointer_sized ptrdiff_t, ssize_t, intptr_t, time_t;
typedef unsigned short wchar_t, wint_t;
typedef int errno_t;
