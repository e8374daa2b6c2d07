#include "arcade.h"

Wall rim[4 * CELLS];
int n;

void add_walls(int room) {
  for (int d = 0; d < 4; d++) {
    int next = beside(room, d);
    if (is_rock(next))
      rim[n++] = (Wall){room, next};
  }
}

void carve(void) {
  dug[0] = 1;
  add_walls(0);
  while (n > 0) {
    int i = rand() % n;
    int a = rim[i].a, b = rim[i].b;
    rim[i] = rim[--n];
    if (dug[b])
      continue;
    join(a, b);
    add_walls(b);
  }
}
