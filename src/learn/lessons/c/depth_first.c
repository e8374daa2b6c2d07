#include "maze.h"
#include "path.h"

int stack[CELLS];
int seen[CELLS], from[CELLS];

int find(int start, int goal) {
  int n = 0;
  stack[n++] = start;
  //@ say depth_start:
  seen[start] = 1;
  while (n > 0) {
    int here = stack[--n];
    //@ say takes_newest: here
    //@ ask if here!=start which_taken: = here stack[0] stack[n-1] 0
    if (here == goal)
      return 1;
      //@ say found: tried length depth_end:
      //@ cost path_cost: tried length
    for (int d = 0; d < 4; d++) {
      int next = beside(here, d);
      if (is_floor(next) && !seen[next]) {
        seen[next] = 1;
        from[next] = here;
        stack[n++] = next;
        //@ say adds: next here
      }
    }
  }
  return 0;
  //@ say no_path:
}
//@ main
//@ watch goal here next
//@ let tried #takes_newest
int main(void) {
  if (find(start, goal))
    print_path(from);
  return 0;
}
