#include <stdio.h>
#include <string.h>
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _TEXT(text) text
#define _tprintf printf
#define _stprintf sprintf
#define _tcslen strlen
