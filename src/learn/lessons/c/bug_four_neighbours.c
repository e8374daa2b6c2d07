#include "mines.h"
#include "flood.h"

int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1};
//@ decoy four_decoy:
int dc[] = {0, 0, -1, 1, -1, 1, -1, 1};
//@ decoy four_decoy:

void reveal(int r, int c) {
  opened[r][c] = 1;
  //@ say if number[r][c]==0 opened_zero: r,c
  //@ else opened_number: r,c number[r][c]
  if (number[r][c] > 0)
    return;
    //@ say stops: number[r][c]
  for (int d = 0; d < 4; d++) {
  //@ blame four_why:
    int y = r + dr[d], x = c + dc[d];
    if (hidden(y, x))
      reveal(y, x);
      //@ before calls: y,x r,c
  }
}
//@ say returns: r,c
//@ main
//@ symptom four_symptom:
//@ nudge four_nudge:
//@ watch r c number[r][c] y x
int main(void) {
  srand(seed);
  deal_field();
  reveal(2, 3);
  //@ before clicked: 2,3
  int count = count_missed();
  //@ say if count four_end: count
  //@ else four_mended:
  print_field();
  printf("%d\n", count);
  return 0;
}
//@ checks four_check: four_rest:
int is_mended(void) {
  return !floods_wrongly(0);
}

int is_whole(void) {
  return !floods_wrongly(1);
}
