#include "arcade.h"

// Up, down, left and right. | 上、下、左、右四个方向。
void shuffle(int way[4]) {
  for (int i = 0; i < 4; i++) {
#ifdef FIXED
    int j = i + rand() % (4 - i);
#else
    int j = rand() % 4;
#endif
    int kept = way[i];
    way[i] = way[j];
    way[j] = kept;
  }
}
