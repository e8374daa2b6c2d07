#include "arcade.h"

// The first click's cell is kept clear. | 第一次点击的那一格不能放雷。
int lay_mines(int mines) {
#ifdef FIXED
  if (mines > rows * cols - 1)
#else
  if (mines > rows * cols)
#endif
    return 0;
  int laid = 0;
  while (laid < mines) {
    int r = rand() % rows;
    int c = rand() % cols;
    if (mine[r][c] || keep_clear[r][c])
      continue;
    mine[r][c] = 1;
    laid++;
  }
  return 1;
}
