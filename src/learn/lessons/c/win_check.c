#include "arcade.h"

// Across, down, and both diagonals. | 横、竖和两条斜线。
int dr[4] = {0, 1, 1, 1};
int dc[4] = {1, 0, 1, -1};
int need = 3;

int is_line(int r, int c, int d) {
  int n = need - 1;
  if (!inside(r + n*dr[d], c + n*dc[d]))
    return 0;
  char first = board[r][c];
  for (int i = 0; i < need; i++) {
    int y = r + i * dr[d];
    int x = c + i * dc[d];
    char m = board[y][x];
    if (m == '.' || m != first)
      return 0;
  }
  return 1;
}

char winner(void) {
  for (int d = 0; d < 4; d++)
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (is_line(r, c, d))
          return board[r][c];
  return '.';
}
