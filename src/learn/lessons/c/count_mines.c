#include "mines.h"

int around(int r, int c) {
  int count = 0;
  for (int y = r - 1; y <= r + 1; y++)
    for (int x = c - 1; x <= c + 1; x++)
      if (inside(y, x) && mine[y][x])
      //@ say if slow&&(y<0||x<0||y==rows||x==cols) off_the_board: y x
      //@ else if slow&&!mine[y][x]&&(y!=r||x!=c) neighbour_safe: y x
        count++;
        //@ say if slow neighbour_mined: y x count
  return count;
}

void count_all(void) {
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (!mine[r][c])
        number[r][c] = around(r, c);
        //@ say counted: r,c number[r][c]
        //@ ask which_number: r,c = number[r][c] 1 2 3
}
//@ main
//@ watch r c y x count number[r][c]
//@ let slow r*cols+c==first||r*cols+c==inland
int main(void) {
  load_field();
  memset(number, -1, sizeof number);
  count_all();
  //@ before count_start:
  EACH_CELL opened[r][c] = 1;
  print_field();
  //@ say count_end:
  return 0;
}
