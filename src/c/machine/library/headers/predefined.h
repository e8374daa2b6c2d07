#define __STDC__ 1
#define __STDC_HOSTED__ 1
#define __STDC_VERSION__ 199901L
#define __DATE__ "Jan  1 1970"
#define __TIME__ "00:00:00"
#define _WIN32 1
#define _WIN64 1
#define WIN32 1
#define __LLP64__ 1
#define __inline inline
#define __inline__ inline
#define __forceinline inline
#define __restrict restrict
#define __restrict__ restrict
#define __volatile__ volatile
#define __extension__
#define __cdecl
#define __stdcall
#define __int32 int
#define __alignof__ _Alignof
#define _Pragma(text)
#define __builtin_expect(value, expected) (value)
