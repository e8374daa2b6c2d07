#include "arcade.h"

int main(void) {
  // Seed once, at the very start. | 只在程序开头设一次种子。
  time_t now = time(NULL);
  srand(now);

  for (int i = 0; i < 5; i++) {
    int die = rand() % 6 + 1;
    printf("%d ", die);
  }
  return 0;
}
