#include "marks.h"
#include "search.h"

int nodes;

// X is sure of alpha, and O of beta. | X 至少能得 alpha，O 至多让出 beta。
// The first call has -2 and 2. | 第一次调用时传入 -2 和 2。
int search(char turn, int alpha, int beta) {
  nodes++;
  char won = winner();
  if (won == 'X')
    return 1;
    //@ say tries_cell: '^turn ^r,^c x_wins:
  if (won == 'O')
    return -1;
    //@ say tries_cell: '^turn ^r,^c o_wins:
  if (full())
    return 0;
    //@ say tries_cell: '^turn ^r,^c no_one_wins:

  int best = turn == 'X' ? -2 : 2;
  //@ say if calls==1 pruning_start:
  //@ else tries_cell: '^turn ^r,^c
  //@ say if turn==88 wants_most:
  //@ else wants_least:
  for (int i = 0; i < 9; i++) {
    int r = i / 3, c = i % 3;
    if (board[r][c] != '.') continue;
    board[r][c] = turn;
    int score =
    //@ over calls==levels
    //@ old nodes
    //@ say if calls==levels tries_cell: 'turn r,c stepped_over: nodes-old +score
    //@ say if calls==levels&&bound<0 at_most: +score
    //@ else if calls==levels&&bound>0 at_least: +score
      search(other(turn), alpha, beta);
    board[r][c] = '.';
    if (turn == 'X' && score > best) {
      best = score;
      //@ say improves: +score 'turn
      if (best > alpha) alpha = best;
    }
    if (turn == 'O' && score < best) {
      best = score;
      //@ say improves: +score 'turn
      if (best < beta) beta = best;
    }
    if (alpha >= beta)
      break;
      //@ say if left>0 cut_off: 'turn 'rival +best left
  }
  return best;
  //@ say if calls>1 passes_up: 'turn +best
  //@ say if bound<0 at_most: +best
  //@ else if bound>0 at_least: +best
  //@ say if calls==1 minimax_end: 'turn choice/3,choice%3 +best nodes
  //@ say if calls==1&&best>0 x_can_win:
  //@ else if calls==1&&best<0 o_can_win:
  //@ else if calls==1 ends_drawn:
  //@ ask which_score: 'turn = best -1 0 1
  //@ cost positions: nodes
}
//@ main
//@ watch nodes 'turn best score alpha beta
//@ let rival 88+79-turn
int main(void) {
  load_board();
  int score = search(side, -2, 2);
  printf("%d %d\n", score, nodes);
  return 0;
}
