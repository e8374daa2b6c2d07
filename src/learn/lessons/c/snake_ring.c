#include "snake.h"

// After the last slot comes slot 0. | 最后一个位置的下一个是 0 号。
Cell ring[CELLS];
int slots, head, tail;

void move(Cell next, int ate) {
  if (!ate)
    tail = (tail + 1) % slots;
    //@ say tail_moved: tail
  head = (head + 1) % slots;
  ring[head] = next;
  //@ say if head==0 wrapped: #wrapped+#head_moved
  //@ else head_moved: head #wrapped+#head_moved
  //@ ask which_slot: = head tail slots
}
//@ main
//@ watch next.r next.c ate slots head tail
int main(void) {
  slots = size + 2;
  for (int t = 0; t < ticks; t++)
    slots += meals[t];
  for (int k = 0; k < slots; k++)
    ring[k] = k < size ? cell_of(parts[size - 1 - k]) : (Cell){-1, -1};
  head = size - 1;
  //@ say ring_start:
  for (int t = 0; t < ticks; t++) {
    Cell next = cell_of(route[t]);
    int ate = meals[t];
    move(next, ate);
    //@ before if ate eats: next.r,next.c
    //@ else moves: next.r,next.c
    if (route[t] == food)
      food = -1;
  }
  printf("\n");
  //@ say ring_end: ticks #wrapped+#head_moved
  //@ cost writes: #wrapped+#head_moved
  for (int k = (head - tail + slots) % slots; k >= 0; k--)
    print_cell(ring[(tail + k) % slots]);
  return 0;
}
