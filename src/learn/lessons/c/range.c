#include "dice.h"

// A whole number from 1 to n. | 1 到 n 之间的整数。
int roll(int n) {
  int big = rand();
  int rest = big % n;
  //@ say remainder: big big/n rest
  //@ ask which_rest: big = rest 0 1 2 3
  int die = rest + 1;
  //@ say plus_one: rest die
  return die;
}
//@ main
//@ watch n big rest die
#undef main
int main(void) {
  srand(seed);
  //@ say range_start:
  for (run = 0; run < 12; run++)
    printf("%d\n", roll(6));
  return 0;
  //@ say range_end:
}
