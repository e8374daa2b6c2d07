#include "arcade.h"

int around(int r, int c) {
  int count = 0;
  for (int y = r - 1; y <= r + 1; y++)
    for (int x = c - 1; x <= c + 1; x++)
      if (inside(y, x) && mine[y][x])
        count++;
  return count;
}

void count_all(void) {
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (!mine[r][c])
        number[r][c] = around(r, c);
}
