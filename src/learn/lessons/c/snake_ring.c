#include "arcade.h"

// After the last slot comes slot 0. | 最后一个位置的下一个是 0 号。
Cell ring[CELLS];
int slots, head, tail;

void move(Cell next, int ate) {
  if (!ate)
    tail = (tail + 1) % slots;
  head = (head + 1) % slots;
  ring[head] = next;
}
