#include "dice.h"

int main(void) {
  // Seed once, at the very start. | 只在程序开头设一次种子。
  time_t now = time(NULL);
  srand(now);
  //@ say if run==0 clock_first: now
  //@ else if run==1 clock_later: now
  //@ else clock_same: now

  for (int i = 0; i < 5; i++) {
    int die = rand() % 6 + 1;
    //@ say thrown: drawn drawn%6 die
    //@ ask if run==2 which_again: i+1 = die 1 2 3 4
    printf("%d ", die);
  }
  return 0;
}
//@ main
//@ watch now i die
#undef main
int main(void) {
  clock_reading += seed;
  //@ say clock_start:
  for (run = 0; run < 3; run++) {
    if (run == 1)
      clock_reading += 2;
    seeds[run] = clock_reading;
    program();
    printf("\n");
  }
  return 0;
  //@ say clock_end:
}
