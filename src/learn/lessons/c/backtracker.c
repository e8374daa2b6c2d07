#include "arcade.h"

int stack[CELLS];

void carve(void) {
  int top = 0;
  stack[0] = 0;
  dug[0] = 1;
  while (top >= 0) {
    int room = stack[top];
    int choices[4], n = 0;
    for (int d = 0; d < 4; d++)
      if (is_rock(beside(room, d)))
        choices[n++] = beside(room, d);

    if (n > 0) {
      int next = choices[rand() % n];
      join(room, next);
      stack[++top] = next;
    } else {
      top--;
    }
  }
}
