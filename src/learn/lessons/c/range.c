#include "arcade.h"

// A whole number from 1 to n. | 1 到 n 之间的整数。
int roll(int n) {
  int big = rand();
  int rest = big % n;
  int die = rest + 1;
  return die;
}
