#include "chance.h"
#include "maze.h"
#include "carve.h"

Wall walls[2 * CELLS];
int group[CELLS];

void merge(int theirs, int ours) {
  for (int k = 0; k < rows * cols; k++)
    if (group[k] == theirs)
      group[k] = ours;
}

void carve(void) {
  for (int k = 0; k < rows * cols; k++)
    group[k] = k;
  int n = list_walls(walls);
  //@ say kruskal_start:

  while (n > 0) {
    int i = rand() % n;
    int a = walls[i].a, b = walls[i].b;
    walls[i] = walls[--n];
    if (group[a] == group[b])
      continue;
      //@ say same_group: a b group[a]
      //@ ask is_opened: a b = ?0
    join(a, b);
    merge(group[b], group[a]);
    //@ old group[b]
    //@ say merges: a b group[a] old
    //@ ask is_opened: a b = ?1
  }
}
//@ main
//@ watch n a b group[a] group[b]
int main(void) {
  carve();
  int dead_ends = print_maze();
  //@ say carved: rows*cols dead_ends kruskal_end:
  //@ cost dead_ends: dead_ends
  printf("%d\n", dead_ends);
  return 0;
}
