#include "marks.h"

// Across, down, and both diagonals. | 横、竖和两条斜线。
int dr[4] = {0, 1, 1, 1};
int dc[4] = {1, 0, 1, -1};
// How many in a row win. main sets it. | 连成几子算赢，由 main 设定。
int need;

int is_line(int r, int c, int d) {
  int n = need - 1;
  if (!inside(r + n*dr[d], c + n*dc[d]))
    return 0;
  char first = board[r][c];
  for (int i = 0; i < need; i++) {
    int y = r + i * dr[d];
    int x = c + i * dc[d];
    char m = board[y][x];
    if (m == '.' || m != first)
    //@ say if i==0&&d==0 across: r,c
    //@ else if i==0&&d==1 downward: r,c
    //@ else if i==0&&d==2 down_right: r,c
    //@ else if i==0 down_left: r,c
    //@ say if m==46 is_empty: y,x
    //@ else if m!=first differs: y,x 'm 'first
    //@ else matches: y,x 'm i+1
    //@ ask which_looked: = y,x 0,0 1,1
      return 0;
  }
  return 1;
}

char winner(void) {
  for (int d = 0; d < 4; d++)
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (is_line(r, c, d))
          return board[r][c];
          //@ say wins: 'board[r][c] need lines
  return '.';
  //@ say if is_full drawn: lines
  //@ else goes_on: lines
}
//@ main
//@ watch need d r c i 'first 'm
//@ let lines #across+#downward+#down_right+#down_left
int is_full;

int main(void) {
  load_board();
  print_board();
  is_full = full();
  need = line;
  printf("%c\n", winner());
  //@ before win_start: need
  return 0;
}
