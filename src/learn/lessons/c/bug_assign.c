#include "marks.h"

// A full board with no winner is a draw. | 棋盘下满又没人获胜，就是平局。
int is_full(void) {
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (board[r][c] = '.')
      //@ old board[r][c]
      //@ say assign_wipes: r,c 'old
      //@ blame assign_why:
        return 0;
        //@ say assign_free: r,c
        //@ decoy assign_decoy:
  return 1;
}
//@ main
//@ symptom assign_symptom:
//@ nudge assign_nudge:
//@ watch r c 'board[r][c]
int main(void) {
  rows = cols = 3;
  EACH_CELL board[r][c] = "XOXXOOOXX"[r * 3 + c];
  int is_draw = is_full();
  //@ before assign_start:
  printf("%d\n", is_draw);
  //@ say if is_draw assign_mended:
  //@ else assign_end:
  return 0;
}
//@ checks assign_check: assign_rest:
char before[MAX][MAX];

// With k from 0 to 8, that cell is free. | k 是 0 到 8 时，留下那一格不下。
int judges(int k) {
  rows = cols = 3;
  EACH_CELL board[r][c] = r * 3 + c == k ? '.' : "XO"[rand() % 2];
  memcpy(before, board, sizeof board);
  return !is_full() == (k < 9);
}

int is_mended(void) {
  for (int k = 0; k < 20; k++)
    if (!judges(k))
      return 0;
  return 1;
}

int is_whole(void) {
  for (int k = 0; k < 20; k++) {
    judges(k);
    if (memcmp(before, board, sizeof board))
      return 0;
  }
  return 1;
}
