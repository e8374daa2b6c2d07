#include <stdlib.h>
#include <string.h>

div_t div(int top, int bottom) { return (div_t){top / bottom, top % bottom}; }
ldiv_t ldiv(long top, long bottom) { return (ldiv_t){top / bottom, top % bottom}; }
lldiv_t lldiv(long long top, long long bottom) { return (lldiv_t){top / bottom, top % bottom}; }

static void merge_sort(char *items, char *spare, size_t count, size_t size, int (*compare)()) {
  if (count < 2) return;
  char *middle = items + count / 2 * size, *end = items + count * size;
  merge_sort(items, spare, count / 2, size, compare);
  merge_sort(middle, spare, count - count / 2, size, compare);
  char *left = items, *right = middle, *next = spare;
  for (; left < middle; next += size) {
    int takes_right = right < end && compare(left, right) > 0;
    memcpy(next, takes_right ? right : left, size);
    if (takes_right) right += size;
    else left += size;
  }
  memcpy(items, spare, next - spare);
}

void qsort(void *items, size_t count, size_t size, int (*compare)()) {
  char *spare = malloc(count * size);
  merge_sort(items, spare, count, size, compare);
  free(spare);
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, int (*compare)()) {
  size_t low = 0;
  while (low < count) {
    size_t middle = low + (count - low) / 2;
    char *item = (char *)items + middle * size;
    int order = compare(key, item);
    if (order == 0) return item;
    if (order < 0) count = middle;
    else low = middle + 1;
  }
  return NULL;
}
