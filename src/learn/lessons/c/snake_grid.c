#include "snake.h"

// 0 is empty. The head has the most. | 0 表示空格，蛇头的数最大。
int order[MAX][MAX];
int newest;
Cell tail;

// The neighbour that holds this number. | 找出写着这个数的邻格。
Cell find(Cell from, int number) {
  for (int d = -1; d <= 1; d += 2) {
    int r = (from.r + d + rows) % rows;
    int c = (from.c + d + cols) % cols;
    if (order[r][from.c] == number)
      return (Cell){r, from.c};
    if (order[from.r][c] == number)
      return (Cell){from.r, c};
  }
  return from;
}

void move(Cell next, int ate) {
  if (!ate) {
    int oldest = order[tail.r][tail.c];
    order[tail.r][tail.c] = 0;
    //@ say wiped: tail.r,tail.c #wiped+#head_numbered
    //@ ask which_wiped: = tail.r,tail.c next.r,next.c
    tail = find(tail, oldest + 1);
    //@ say tail_found: oldest+1 tail.r,tail.c
  }
  order[next.r][next.c] = ++newest;
  //@ say head_numbered: newest #wiped+#head_numbered
}
//@ main
//@ watch next.r next.c ate newest tail.r tail.c oldest
int main(void) {
  for (int k = 0; k < size; k++)
    order[parts[k] / cols][parts[k] % cols] = size - k;
  tail = cell_of(parts[size - 1]);
  newest = size;
  //@ say grid_start:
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
  //@ say grid_end: ticks #wiped+#head_numbered
  //@ cost writes: #wiped+#head_numbered
  for (int k = newest; k >= order[tail.r][tail.c] && k > 0; k--)
    EACH_CELL
      if (order[r][c] == k)
        print_cell((Cell){r, c});
  return 0;
}
