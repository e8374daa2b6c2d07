#include "snake.h"

// body[0] is the head. | body[0] 是蛇头。
Cell body[CELLS];
int length;

void move(Cell next, int ate) {
  if (ate)
    length++;
  for (int i = length - 1; i > 0; i--)
    body[i] = body[i - 1];
    //@ say copied: i i-1 #copied+#head_written
    //@ ask which_place: i = body[i].r,body[i].c next.r,next.c
  body[0] = next;
  //@ say head_written: #copied+#head_written
}
//@ main
//@ watch next.r next.c ate length i
int main(void) {
  for (int k = 0; k < size; k++)
    body[k] = cell_of(parts[k]);
  length = size;
  //@ say shift_start:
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
  //@ say shift_end: ticks #copied+#head_written
  //@ cost writes: #copied+#head_written
  for (int k = 0; k < length; k++)
    print_cell(body[k]);
  return 0;
}
