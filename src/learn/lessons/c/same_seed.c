#include "arcade.h"

// rand() works just like this. | rand() 的原理和这个一样。
int state;

void my_srand(int seed) {
  state = seed;
}

int my_rand(void) {
  state = (state * 137 + 136) % 10007;
  return state;
}

void play(int seed) {
  my_srand(seed);
  for (int i = 0; i < 5; i++) {
    int die = my_rand() % 6 + 1;
    printf("%d ", die);
  }
}
