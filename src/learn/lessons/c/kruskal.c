#include "arcade.h"

Wall walls[2 * CELLS];
int group[CELLS];

void carve(void) {
  for (int k = 0; k < rows * cols; k++)
    group[k] = k;
  int n = list_walls(walls);

  while (n > 0) {
    int i = rand() % n;
    int a = walls[i].a, b = walls[i].b;
    walls[i] = walls[--n];
    if (group[a] == group[b])
      continue;
    join(a, b);
    int old = group[b];
    for (int k = 0; k < rows * cols; k++)
      if (group[k] == old)
        group[k] = group[a];
  }
}
