#include "arcade.h"

int way_out[CELLS];

void carve(void) {
  dug[0] = 1;
  for (int k = 0; k < rows * cols; k++) {
    // Wander until you meet the maze. | 随机游走，直到碰上迷宫。
    int room = k;
    while (!dug[room]) {
      int next = random_neighbour(room);
      way_out[room] = next;
      room = next;
    }

    // Dig along the arrows. | 沿着箭头挖过去。
    int end = room;
    for (room = k; room != end;) {
      join(room, way_out[room]);
      room = way_out[room];
    }
  }
}
