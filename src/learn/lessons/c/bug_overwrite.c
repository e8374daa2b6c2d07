#include "marks.h"

char turn = 'X';

// Returns 0 if the move is refused. | 这一步不合法时返回 0。
int play(int r, int c) {
  if (!inside(r, c))
  //@ say aims: 'turn r,c
    return 0;
  if (board[r][c] == turn)
  //@ blame overwrite_why:
    return 0;
  board[r][c] = turn;
  //@ old board[r][c]
  //@ say if old==46 marks: 'turn r,c
  //@ else overwrite_end: 'turn r,c
  //@ decoy overwrite_decoy:
  turn = other(turn);
  return 1;
}
//@ main
//@ symptom overwrite_symptom:
//@ nudge overwrite_nudge:
//@ watch 'turn r c 'board[r][c]
int main(void) {
  rows = cols = 3;
  memset(board, '.', sizeof board);
  //@ say overwrite_start:
  for (int i = 0; i < 4; i++) {
    int k = (seed + i % 3 * 4) % 9;
    int is_played = play(k / 3, k % 3);
    //@ say if !is_played&&i==3 overwrite_mended: 'turn k/3,k%3
    printf("%d\n", is_played);
  }
  print_board();
  return 0;
}
//@ checks overwrite_check: overwrite_rest:
int plays(int is_taken) {
  rows = cols = 3;
  for (int i = 0; i < 80; i++) {
    memset(board, '.', sizeof board);
    int r = rand() % 4, c = rand() % 4;
    char side = turn = "XO"[i % 2];
    char held = board[r][c] = is_taken ? "XO"[i / 2 % 2] : '.';
    int is_legal = !is_taken && inside(r, c);
    if (!play(r, c) == is_legal || board[r][c] != (is_legal ? side : held) ||
        (turn != side) != is_legal)
      return 0;
  }
  return 1;
}

int is_mended(void) {
  return plays(1);
}

int is_whole(void) {
  return plays(0);
}
