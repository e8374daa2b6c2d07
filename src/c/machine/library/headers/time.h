#include <stddef.h>
#define CLOCKS_PER_SEC 1000
#define CLK_TCK 1000
typedef long clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
struct timespec { time_t tv_sec; long tv_nsec; };
struct timeval { time_t tv_sec; long tv_usec; };
enum { CLOCK_REALTIME, CLOCK_MONOTONIC };
