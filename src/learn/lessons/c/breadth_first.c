#include "maze.h"
#include "path.h"

int queue[CELLS];
int seen[CELLS], from[CELLS];

int find(int start, int goal) {
  int front = 0, back = 0;
  queue[back++] = start;
  //@ say breadth_start:
  seen[start] = 1;
  while (front < back) {
    int here = queue[front++];
    //@ say takes_oldest: here length
    //@ ask if here!=start which_taken: = here queue[back-1] queue[front] 0
    if (here == goal)
      return 1;
      //@ say found: tried length breadth_end:
      //@ cost path_cost: tried length
    for (int d = 0; d < 4; d++) {
      int next = beside(here, d);
      if (is_floor(next) && !seen[next]) {
        seen[next] = 1;
        from[next] = here;
        queue[back++] = next;
        //@ say adds: next here
      }
    }
  }
  return 0;
  //@ say no_path:
}
//@ main
//@ watch goal here next
//@ let tried #takes_oldest
int main(void) {
  if (find(start, goal))
    print_path(from);
  return 0;
}
