#include "mines.h"
#include "dice.h"

void lay_mines(int mines) {
  while (mines > 0) {
    int r = rand() % rows;
    //@ decoy no_seed_decoy:
    int c = rand() % cols;
    //@ decoy no_seed_decoy:
    if (!mine[r][c]) {
      mine[r][c] = 1;
      mines--;
      //@ say run_lays: run+1 r,c
    }
  }
}

int main(void) {
  rows = cols = 4;
  lay_mines(3);
  //@ blame no_seed_why:
  return 0;
}
//@ main
//@ symptom no_seed_symptom:
//@ nudge no_seed_nudge:
//@ watch mines r c
#undef main
int boards[3];

// A bit for each mine of a fresh start. | 重新启动一次，每颗雷记一个二进制位。
int start_afresh(void) {
  memset(mine, 0, sizeof mine);
  srand(1);
  clock_reading += 86400 + seed;
  program();
  int bits = 0;
  for (int k = 0; k < 16; k++)
    bits |= mine[k / 4][k % 4] << k;
  return bits;
}

int main(void) {
  run = 0;
  //@ say no_seed_start:
  for (; run < 3; run++) {
    boards[run] = start_afresh();
    print_field();
    printf("\n");
  }
  return 0;
  //@ say if boards[0]==boards[1]&&boards[1]==boards[2] no_seed_end:
  //@ else no_seed_mended:
}
//@ checks no_seed_check: no_seed_rest:
int is_mended(void) {
  int first = start_afresh(), same = 0;
  for (int i = 0; i < 12; i++)
    same += start_afresh() == first;
  return same < 6;
}

int is_whole(void) {
  for (int i = 0; i < 12; i++) {
    start_afresh();
    if (total(mine) != 3 || rows != 4 || cols != 4)
      return 0;
  }
  return 1;
}
