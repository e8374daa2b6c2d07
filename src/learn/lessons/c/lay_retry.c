#include "arcade.h"

void lay_mines(int mines) {
  int laid = 0;
  while (laid < mines) {
    int r = rand() % rows;
    int c = rand() % cols;
    if (mine[r][c] || keep_clear[r][c])
      continue;
    mine[r][c] = 1;
    laid++;
  }
}
