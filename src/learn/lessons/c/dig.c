#include "chance.h"
#include "maze.h"
#include "carve.h"

void dig(int room) {
  while (1) {
    int choices[4], n = 0;
    for (int d = 0; d < 4; d++)
      if (is_rock(beside(room, d)))
        choices[n++] = beside(room, d);
    if (n == 0)
      return;
      //@ say dig_returns: room

    int next = choices[rand() % n];
    join(room, next);
    dig(next);
    //@ before dig_calls: room next
    //@ ask how_many_ways: room = n 1 2 3
  }
}

void carve(void) {
  dug[0] = 1;
  //@ say dig_start:
  dig(0);
}
//@ main
//@ recursive
//@ watch room n next
int main(void) {
  carve();
  int dead_ends = print_maze();
  //@ say carved: rows*cols dead_ends dig_end:
  //@ cost dead_ends: dead_ends
  printf("%d\n", dead_ends);
  return 0;
}
