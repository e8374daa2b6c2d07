#include "chance.h"
#include "maze.h"
#include "carve.h"

int stack[CELLS];

void carve(void) {
  int top = 0;
  stack[0] = 0;
  dug[0] = 1;
  //@ say backtracker_start:
  while (top >= 0) {
    int room = stack[top];
    int choices[4], n = 0;
    for (int d = 0; d < 4; d++)
      if (is_rock(beside(room, d)))
        choices[n++] = beside(room, d);

    if (n > 0) {
      int next = choices[rand() % n];
      join(room, next);
      stack[++top] = next;
      //@ say digs_on: room n next
    } else {
      top--;
      //@ say backs_up: room
      //@ ask if top>=0 which_back: room = stack[top] stack[top-1] 0 1
    }
  }
}
//@ main
//@ watch top room n next
int main(void) {
  carve();
  int dead_ends = print_maze();
  //@ say carved: rows*cols dead_ends backtracker_end:
  //@ cost dead_ends: dead_ends
  printf("%d\n", dead_ends);
  return 0;
}
