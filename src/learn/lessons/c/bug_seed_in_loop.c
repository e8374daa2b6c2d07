#include "arcade.h"

void throw_dice(void) {
#ifdef FIXED
  srand(time(NULL));
  for (int i = 0; i < 5; i++) {
#else
  for (int i = 0; i < 5; i++) {
    srand(time(NULL));
#endif
    int die = rand() % 6 + 1;
    printf("%d ", die);
  }
}
