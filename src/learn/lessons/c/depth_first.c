#include "arcade.h"

int stack[CELLS];
int seen[CELLS], from[CELLS];

int find(int start, int goal) {
  int n = 0;
  stack[n++] = start;
  seen[start] = 1;
  while (n > 0) {
    int here = stack[--n];
    if (here == goal)
      return 1;
    for (int d = 0; d < 4; d++) {
      int next = beside(here, d);
      if (is_floor(next) && !seen[next]) {
        seen[next] = 1;
        from[next] = here;
        stack[n++] = next;
      }
    }
  }
  return 0;
}
