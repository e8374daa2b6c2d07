#include "chance.h"
#include "maze.h"
#include "carve.h"

int way_out[CELLS];

void carve(void) {
  dug[0] = 1;
  //@ say wilson_start:
  for (int k = 0; k < rows * cols; k++) {
    // Wander until you meet the maze. | 随机游走，直到碰上迷宫。
    int room = k;
    while (!dug[room]) {
      int next = random_neighbour(room);
      way_out[room] = next;
      //@ say if dug[next] arrives: room next
      //@ else if is_loop wanders_back: room next
      //@ else wanders: room next
      room = next;
    }

    // Dig along the arrows. | 沿着箭头挖过去。
    int end = room;
    for (room = k; room != end;) {
      join(room, way_out[room]);
      //@ say follows: room way_out[room]
      //@ ask which_dug: room = way_out[room] way_out[way_out[room]] 0 1
      room = way_out[room];
    }
  }
}
//@ main
//@ watch k room next end
int main(void) {
  carve();
  int dead_ends = print_maze();
  //@ say carved: rows*cols dead_ends wilson_end:
  //@ cost dead_ends: dead_ends
  printf("%d\n", dead_ends);
  return 0;
}
