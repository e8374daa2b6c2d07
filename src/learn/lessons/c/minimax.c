#include "marks.h"
#include "search.h"

int nodes;

// X wants +1, and O wants -1. | X 想要 +1，O 想要 -1。
int search(char turn) {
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
  //@ say if calls==1 minimax_start:
  //@ else tries_cell: '^turn ^r,^c
  //@ say if turn==88 wants_most:
  //@ else wants_least:
  for (int i = 0; i < 9; i++) {
    int r = i / 3, c = i % 3;
    if (board[r][c] != '.') continue;
    board[r][c] = turn;
    int score = search(other(turn));
    //@ over calls==levels
    //@ old nodes
    //@ say if calls==levels tries_cell: 'turn r,c stepped_over: nodes-old +score
    board[r][c] = '.';
    if (turn == 'X' && score > best)
      best = score;
      //@ say improves: +score 'turn
    if (turn == 'O' && score < best)
      best = score;
      //@ say improves: +score 'turn
  }
  return best;
  //@ say if calls>1 passes_up: 'turn +best
  //@ say if calls==1 minimax_end: 'turn choice/3,choice%3 +best nodes
  //@ say if calls==1&&best>0 x_can_win:
  //@ else if calls==1&&best<0 o_can_win:
  //@ else if calls==1 ends_drawn:
  //@ ask which_score: 'turn = best -1 0 1
  //@ cost positions: nodes
}
//@ main
//@ watch nodes 'turn best score
int main(void) {
  load_board();
  int score = search(side);
  printf("%d %d\n", score, nodes);
  return 0;
}
