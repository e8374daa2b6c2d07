#include "chance.h"
#include "mines.h"

void lay_mines(int mines) {
  int laid = 0;
  //@ say retry_start: mines
  while (laid < mines) {
    int r = rand() % rows;
    int c = rand() % cols;
    if (mine[r][c] || keep_clear[r][c])
      continue;
      //@ say if mine[r][c] taken: picks r,c
      //@ else kept_clear: picks r,c
      //@ ask is_laid: r,c = ?0
    mine[r][c] = 1;
    laid++;
    //@ say free: picks r,c laid
    //@ ask is_laid: r,c = ?1
  }
}
//@ main
//@ watch mines laid r c
//@ let picks #free+#taken+#kept_clear
int main(void) {
  load_field();
  lay_mines(mines);
  //@ say retry_end: mines picks
  //@ cost tries: picks
  print_field();
  return 0;
}
