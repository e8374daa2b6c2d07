#include "mines.h"

void reveal(int r, int c) {
  opened[r][c] = 1;
  //@ say if number[r][c]==0 opened_zero: r,c
  //@ else opened_number: r,c number[r][c]
  if (number[r][c] > 0)
    return;
    //@ say stops: number[r][c]

  // No mine is near: open all around. | 周围没有雷，全部翻开。
  for (int y = r - 1; y <= r + 1; y++)
    for (int x = c - 1; x <= c + 1; x++)
      if (hidden(y, x))
        reveal(y, x);
        //@ before calls: y,x r,c
        //@ ask which_opens: = y,x 0,0 1,1
}
//@ say returns: r,c
//@ main
//@ watch r c number[r][c] y x
int main(void) {
  load_field();
  int r = start / cols, c = start % cols;
  reveal(r, c);
  //@ before clicked: r,c
  int count = total(opened);
  //@ say recursion_end: count most
  //@ cost deepest: most
  print_field();
  printf("%d\n", count);
  return 0;
}
