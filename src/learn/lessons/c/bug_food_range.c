#include "arcade.h"

// Rows run from 0 to rows - 1. | 行号从 0 到 rows - 1。
int snake[MAX][MAX];

Cell place_food(void) {
  int r, c;
  do {
#ifdef FIXED
    r = rand() % rows;
    c = rand() % cols;
#else
    r = rand() % (rows - 1);
    c = rand() % (cols - 1);
#endif
  } while (snake[r][c]);
  return (Cell){r, c};
}
