#include "mines.h"
#include "flood.h"

void reveal(int r, int c) {
  opened[r][c] = 1;
  //@ old opened[r][c]
  //@ say if old opened_again: r,c
  //@ else if number[r][c]==0 opened_zero: r,c
  //@ else opened_number: r,c number[r][c]
  if (number[r][c] > 0)
  //@ decoy deep_decoy:
    return;
  for (int y = r - 1; y <= r + 1; y++)
    for (int x = c - 1; x <= c + 1; x++)
      if (inside(y, x))
      //@ blame deep_why:
        reveal(y, x);
}
//@ main
//@ symptom deep_symptom:
//@ nudge deep_nudge:
//@ limit 32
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
