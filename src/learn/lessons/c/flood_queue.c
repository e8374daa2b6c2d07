#include "arcade.h"

Cell queue[CELLS];

void reveal(int r, int c) {
  int front = 0, back = 0;
  opened[r][c] = 1;
  queue[back++] = (Cell){r, c};

  while (front < back) {
    r = queue[front].r;
    c = queue[front].c;
    front++;
    if (number[r][c] > 0)
      continue;
    for (int y = r - 1; y <= r + 1; y++)
      for (int x = c - 1; x <= c + 1; x++)
        if (hidden(y, x)) {
          opened[y][x] = 1;
          queue[back++] = (Cell){y, x};
        }
  }
}
