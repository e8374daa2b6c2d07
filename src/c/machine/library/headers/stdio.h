#include <stddef.h>
typedef struct _iobuf FILE;
typedef long long fpos_t;
#define stdin ((FILE *)1)
#define stdout ((FILE *)2)
#define stderr ((FILE *)3)
#define EOF (-1)
#define BUFSIZ 512
#define FILENAME_MAX 260
enum { SEEK_SET, SEEK_CUR, SEEK_END, _IOFBF = 0, _IONBF = 4, _IOLBF = 64 };
