#define errno (*(int *)__errno())
enum { ENOENT = 2, ENOMEM = 12, EINVAL = 22, EMFILE = 24, EDOM = 33, ERANGE = 34 };
