#include "arcade.h"

// 0 is empty, and 1 is the tail. | 0 表示空格，1 是蛇尾。
int life[MAX][MAX];
int length;

void move(Cell next, int ate) {
  if (ate)
    length++;
  else
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (life[r][c] > 0)
          life[r][c]--;
  life[next.r][next.c] = length;
}
