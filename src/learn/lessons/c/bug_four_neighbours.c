#include "arcade.h"

int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1};
int dc[] = {0, 0, -1, 1, -1, 1, -1, 1};

void reveal(int r, int c) {
  opened[r][c] = 1;
  if (number[r][c] > 0)
    return;
#ifdef FIXED
  for (int d = 0; d < 8; d++) {
#else
  for (int d = 0; d < 4; d++) {
#endif
    int y = r + dr[d], x = c + dc[d];
    if (hidden(y, x))
      reveal(y, x);
  }
}
