#include <time.h>
typedef size_t thrd_t;
typedef int mtx_t, (*thrd_start_t)(void *);
enum { thrd_success, thrd_error, mtx_plain = 0, mtx_recursive };
