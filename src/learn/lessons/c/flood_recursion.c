#include "arcade.h"

void reveal(int r, int c) {
  opened[r][c] = 1;
  if (number[r][c] > 0)
    return;

  // No mine is near: open all around. | 周围没有雷，全部翻开。
  for (int y = r - 1; y <= r + 1; y++)
    for (int x = c - 1; x <= c + 1; x++)
      if (hidden(y, x))
        reveal(y, x);
}
