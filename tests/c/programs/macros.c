#include <stdio.h>
#define TEXT(...) #__VA_ARGS__
#define SHOW(...) puts(TEXT(__VA_ARGS__))
#define JOIN(a, b) a##b
#define JOIN3(a, b, c) a ## b ## c
#define TWICE(f, x) f(f(x))
#define SQUARE(x) ((x) * (x))
#define loop loop + 1
#define ping pong
#define pong ping
#define NOTHING
#define CALL SQUARE
#define LOG(format, ...) printf(format "\n", ##__VA_ARGS__)
#define LONG_ONE 1 + \
  2

int main(void) {
  SHOW(TWICE(SQUARE, 1 + 2));
  SHOW(loop ping SQUARE CALL(3));
  SHOW(JOIN(LONG, _ONE) JOIN(, 5) JOIN3(1, , 3) JOIN(<, <=));
  SHOW("a\n" '"' TEXT(  spaced   out  ));
  LOG("%s %d", __func__, __LINE__);
  LOG("plain");
#if defined NOTHING && !defined(OTHER) && -1 < 0 && !(-1 < 0u) && (0 ? 1 / 0 : 'a' == 97)
  puts("first");
#  if 0
  it's skipped，#error
#  elif UNKNOWN
#  else
  puts("inner");
#  endif
#elif 1
  puts("second");
#endif
#undef NOTHING
#ifndef NOTHING
  puts("gone");
#endif
  return 0;
}
