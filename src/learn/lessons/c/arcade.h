#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX 48
#define CELLS (MAX * MAX)
#define EACH_CELL \
  for (int r = 0; r < rows; r++) \
    for (int c = 0; c < cols; c++)

typedef struct {
  int r, c;
} Cell;

// Is this cell on the board? | 这一格在棋盘上吗？
int inside(int r, int c) {
  return r >= 0 && r < rows &&
         c >= 0 && c < cols;
}
