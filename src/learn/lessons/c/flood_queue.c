#include "mines.h"

Cell queue[CELLS];

void reveal(int r, int c) {
  int front = 0, back = 0;
  opened[r][c] = 1;
  queue[back++] = (Cell){r, c};
  //@ say queued: r,c

  while (front < back) {
    r = queue[front].r;
    c = queue[front].c;
    front++;
    if (number[r][c] > 0)
    //@ say if number[r][c]==0 took_zero: r,c
      continue;
      //@ say took_number: r,c number[r][c]
    for (int y = r - 1; y <= r + 1; y++)
      for (int x = c - 1; x <= c + 1; x++)
        if (hidden(y, x)) {
          opened[y][x] = 1;
          queue[back++] = (Cell){y, x};
          //@ say queued: y,x
          //@ ask which_opens: = y,x 0,0 1,1
        }
  }
}
//@ main
//@ watch r c number[r][c] front back y x
int main(void) {
  load_field();
  int r = start / cols, c = start % cols;
  reveal(r, c);
  //@ before clicked: r,c
  int count = total(opened);
  //@ say queue_end: count most
  //@ cost longest: most
  print_field();
  printf("%d\n", count);
  return 0;
}
