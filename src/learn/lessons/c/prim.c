#include "chance.h"
#include "maze.h"
#include "carve.h"

Wall rim[4 * CELLS];
int n;

void add_walls(int room) {
  for (int d = 0; d < 4; d++) {
    int next = beside(room, d);
    if (is_rock(next))
      rim[n++] = (Wall){room, next};
  }
}

void carve(void) {
  dug[0] = 1;
  add_walls(0);
  //@ say prim_start:
  while (n > 0) {
    int i = rand() % n;
    int a = rim[i].a, b = rim[i].b;
    rim[i] = rim[--n];
    if (dug[b])
      continue;
      //@ say already_dug: a b
      //@ ask is_opened: a b = ?0
    join(a, b);
    add_walls(b);
    //@ say prim_joins: a b
    //@ ask is_opened: a b = ?1
  }
}
//@ main
//@ watch n a b
int main(void) {
  carve();
  int dead_ends = print_maze();
  //@ say carved: rows*cols dead_ends prim_end:
  //@ cost dead_ends: dead_ends
  printf("%d\n", dead_ends);
  return 0;
}
