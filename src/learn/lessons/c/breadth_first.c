#include "arcade.h"

int queue[CELLS];
int seen[CELLS], from[CELLS];

int find(int start, int goal) {
  int front = 0, back = 0;
  queue[back++] = start;
  seen[start] = 1;
  while (front < back) {
    int here = queue[front++];
    if (here == goal)
      return 1;
    for (int d = 0; d < 4; d++) {
      int next = beside(here, d);
      if (is_floor(next) && !seen[next]) {
        seen[next] = 1;
        from[next] = here;
        queue[back++] = next;
      }
    }
  }
  return 0;
}
