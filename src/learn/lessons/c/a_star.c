#include "maze.h"
#include "path.h"

int list[4 * CELLS];
int steps[CELLS], from[CELLS];

// Steps so far, plus the fewest to go. | 已走的步数，加上至少还要走的步数。
int guess(int cell) {
  return steps[cell] + distance(cell, goal);
}

int find(int start) {
  for (int k = 0; k < rows * cols; k++)
    steps[k] = 9999;
  int n = 0;
  list[n++] = start;
  steps[start] = 0;
  //@ say a_star_start:
  while (n > 0) {
    int best = 0;
    for (int i = 1; i < n; i++)
      if (guess(list[i]) <= guess(list[best]))
        best = i;
    int here = list[best];
    list[best] = list[--n];
    //@ say takes_best: here steps[here] to_go steps[here]+to_go
    //@ ask if here!=start which_taken: = here list[0] list[n-1] 0
    if (here == goal)
      return 1;
      //@ say found: tried length a_star_end:
      //@ cost path_cost: tried length
    for (int d = 0; d < 4; d++) {
      int next = beside(here, d);
      if (is_floor(next) &&
          steps[here] + 1 < steps[next]) {
        steps[next] = steps[here] + 1;
        from[next] = here;
        list[n++] = next;
        //@ say adds: next here
      }
    }
  }
  return 0;
  //@ say no_path:
}
//@ main
//@ watch goal here next
//@ let tried #takes_best
int main(void) {
  if (find(start))
    print_path(from);
  return 0;
}
