#include "arcade.h"

// body[0] is the head. | body[0] 是蛇头。
Cell body[CELLS];
int length;

void move(Cell next, int ate) {
  if (ate)
    length++;
  for (int i = length - 1; i > 0; i--)
    body[i] = body[i - 1];
  body[0] = next;
}
