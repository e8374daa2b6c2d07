#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

struct Pair { int left, right; };
static int add(int a, int b) { return a + b; }
static int times(int a, int b) { return a * b; }
static int (*pick(int which))(int, int) { return which ? &add : times; }
static int next_id(void) { static int id = 10; return id++; }
static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static void farewell(void) { puts("farewell"); }

static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

static double mix(int count, ...) {
  va_list list, again;
  va_start(list, count);
  va_copy(again, list);
  double sum = va_arg(again, int);
  while (count--) sum += va_arg(list, int);
  sum += va_arg(list, double);
  sum += va_arg(list, struct Pair).right;
  va_end(list), va_end(again);
  return sum;
}

int main(void) {
  atexit(farewell);
  int (*print)(const char *) = puts, n = 7;
  print("start");
  say("%d %d %s %.1f\n", pick(0)(3, 4), (**pick(1))(3, 4), "x", mix(2, 1, 'a', 0.5f, (struct Pair){1, 2}));
  switch (n % 4) {
    do {
      default: putchar('d');
      case 3: putchar('3');
      case 2: if (n == 3) continue; putchar('2');
      case -1: putchar('1');
    } while ((n -= 4) > -4);
  }
  for (int i = 0; i < 9; i++) {
    for (int j = 0;; j++) {
      if (j > i) break;
      if (i == 3) goto done;
      printf(" %d", next_id());
    }
  }
done:;
  int numbers[] = {5, -2, 9, 0, 5, 3, 1}, key = 3;
  qsort(numbers, 7, sizeof *numbers, ascending);
  for (int i = 0; i < 7; i++) printf(" %d", numbers[i]);
  printf(" %d %d\n", (int)((int *)bsearch(&key, numbers, 7, sizeof key, ascending) - numbers), div(-7, 2).rem);
  exit(0);
}
