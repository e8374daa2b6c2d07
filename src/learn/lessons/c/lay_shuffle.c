#include "arcade.h"

int deck[CELLS];

void lay_mines(int mines) {
  // One card for each allowed cell. | 每个可以放雷的格子是一张牌。
  int n = 0;
  for (int k = 0; k < rows * cols; k++)
    if (!keep_clear[k / cols][k % cols])
      deck[n++] = k;

  for (int i = 0; i < mines; i++) {
    int j = i + rand() % (n - i);
    int k = deck[j];
    deck[j] = deck[i];
    deck[i] = k;
    mine[k / cols][k % cols] = 1;
  }
}
