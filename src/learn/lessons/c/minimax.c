#include "arcade.h"

int nodes;

// X wants +1, and O wants -1. | X 想要 +1，O 想要 -1。
int search(char turn) {
  nodes++;
  if (winner() == 'X') return 1;
  if (winner() == 'O') return -1;
  if (full()) return 0;

  int best = turn == 'X' ? -2 : 2;
  for (int i = 0; i < 9; i++) {
    int r = i / 3, c = i % 3;
    if (board[r][c] != '.') continue;
    board[r][c] = turn;
    int score = search(other(turn));
    board[r][c] = '.';
    if (turn == 'X' && score > best)
      best = score;
    if (turn == 'O' && score < best)
      best = score;
  }
  return best;
}
