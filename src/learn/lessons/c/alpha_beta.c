#include "arcade.h"

int nodes;

// X is sure of alpha, and O of beta. | X 至少能得 alpha，O 至多让出 beta。
// The first call has -2 and 2. | 第一次调用时传入 -2 和 2。
int search(char turn, int alpha, int beta) {
  nodes++;
  if (winner() == 'X') return 1;
  if (winner() == 'O') return -1;
  if (full()) return 0;

  int best = turn == 'X' ? -2 : 2;
  for (int i = 0; i < 9; i++) {
    int r = i / 3, c = i % 3;
    if (board[r][c] != '.') continue;
    board[r][c] = turn;
    int score =
      search(other(turn), alpha, beta);
    board[r][c] = '.';
    if (turn == 'X' && score > best) {
      best = score;
      if (best > alpha) alpha = best;
    }
    if (turn == 'O' && score < best) {
      best = score;
      if (best < beta) beta = best;
    }
    if (alpha >= beta) break;
  }
  return best;
}
