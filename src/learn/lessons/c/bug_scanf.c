#include "marks.h"

// The player counts from 1, and C from 0. | 玩家从 1 数起，C 语言从 0 数起。
Cell read_move(void) {
  int r = 0, c = 0;
  //@ decoy scanf_decoy:
  printf("Row and column: ");
  //@ say scanf_prompt: typed[0] typed[1]
  scanf("%d %d", &r, c);
  //@ blame scanf_why:
  return (Cell){r - 1, c - 1};
  //@ say scanf_read: r c
}
//@ main
//@ symptom scanf_symptom:
//@ nudge scanf_nudge:
//@ watch r c
int main(void) {
  rows = cols = 3;
  memset(board, '.', sizeof board);
  //@ say scanf_start:
  Cell move = read_move();
  if (inside(move.r, move.c))
    board[move.r][move.c] = 'X';
    //@ say marks: '88 move.r,move.c
  print_board();
  return 0;
}
//@ checks scanf_check: scanf_rest:
int is_mended(void) {
  read_move();
  return 1;
}

int is_whole(void) {
  for (int i = 0; i < 16; i += 2) {
    Cell move = read_move();
    if (move.r != typed[i] - 1 || move.c != typed[i + 1] - 1)
      return 0;
  }
  return 1;
}
