#include "arcade.h"

char turn = 'X';

// Returns 0 if the move is refused. | 这一步不合法时返回 0。
int play(int r, int c) {
  if (!inside(r, c))
    return 0;
#ifdef FIXED
  if (board[r][c] != '.')
#else
  if (board[r][c] == turn)
#endif
    return 0;
  board[r][c] = turn;
  turn = other(turn);
  return 1;
}
