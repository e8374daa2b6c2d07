#include "mines.h"

// The first click's cell is kept clear. | 第一次点击的那一格不能放雷。
int lay_mines(int mines) {
  if (mines > rows * cols)
  //@ blame endless_why:
    return 0;
  int laid = 0;
  //@ say retry_start: mines
  while (laid < mines) {
  //@ decoy endless_decoy:
    int r = rand() % rows;
    int c = rand() % cols;
    if (mine[r][c] || keep_clear[r][c])
      continue;
      //@ say if mine[r][c] taken: picks r,c
      //@ else kept_clear: picks r,c
    mine[r][c] = 1;
    laid++;
    //@ say free: picks r,c laid
  }
  return 1;
}
//@ main
//@ symptom endless_symptom:
//@ nudge endless_nudge:
//@ watch rows cols mines laid r c
//@ let picks #free+#taken+#kept_clear
//@ limit 24
//@ stuck retry_stuck: laid mines
int main(void) {
  rows = 2, cols = 3;
  srand(seed);
  keep_clear[0][1] = 1;
  //@ say endless_start:
  int is_laid = lay_mines(6);
  //@ say if !is_laid endless_mended:
  printf("%d\n", is_laid);
  return 0;
}
//@ checks endless_check: endless_rest:
int lays(int spare) {
  for (int i = 0; i < 6; i++) {
    rows = 2 + i % 2, cols = 2 + rand() % 4;
    EACH_CELL mine[r][c] = keep_clear[r][c] = 0;
    int r = rand() % rows, c = rand() % cols, mines = rows * cols - spare;
    keep_clear[r][c] = 1;
    if (!lay_mines(mines) != (spare < 1) || mine[r][c] || (spare > 0 && total(mine) != mines))
      return 0;
  }
  return 1;
}

int is_mended(void) {
  return lays(0) && lays(-1);
}

int is_whole(void) {
  return lays(1) && lays(3);
}
