#include "chance.h"
#include "mines.h"

int deck[CELLS];

void lay_mines(int mines) {
  // One card for each allowed cell. | 每个可以放雷的格子是一张牌。
  int n = 0;
  for (int k = 0; k < rows * cols; k++)
    if (!keep_clear[k / cols][k % cols])
      deck[n++] = k;
      //@ say if n==cards shuffle_start: n

  for (int i = 0; i < mines; i++) {
    int j = i + rand() % (n - i);
    int k = deck[j];
    //@ say card_picked: n-i k
    deck[j] = deck[i];
    deck[i] = k;
    mine[k / cols][k % cols] = 1;
    //@ say card_laid: k i k/cols,k%cols
    //@ ask which_mined: k = k/cols,k%cols k%cols,k/cols k/cols,k%cols+1
  }
}
//@ main
//@ watch n i j k
int main(void) {
  load_field();
  lay_mines(mines);
  //@ say shuffle_end: #card_picked
  //@ cost tries: #card_picked
  print_field();
  return 0;
}
