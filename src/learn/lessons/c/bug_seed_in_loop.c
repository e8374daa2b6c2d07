#include "dice.h"

int dice[5];

void throw_dice(void) {
  for (int i = 0; i < 5; i++) {
    srand(time(NULL));
    //@ say seeds: clock_reading
    //@ blame in_loop_why:
    int die = rand() % 6 + 1;
    //@ say thrown: drawn drawn%6 die
    //@ decoy in_loop_decoy:
    dice[i] = die;
    printf("%d ", die);
  }
}
//@ main
//@ symptom in_loop_symptom:
//@ nudge in_loop_nudge:
//@ watch i die
#undef main
int main(void) {
  seeds[0] = clock_reading += seed;
  //@ say in_loop_start:
  throw_dice();
  return 0;
  //@ say if dice[0]==dice[1]&&dice[1]==dice[2]&&dice[2]==dice[3]&&dice[3]==dice[4] in_loop_end:
  //@ else in_loop_mended:
}
//@ checks in_loop_check: in_loop_rest:
void start_afresh(void) {
  memset(dice, 0, sizeof dice);
  srand(1);
  clock_reading += 1000 + seed;
  throw_dice();
}

int is_mended(void) {
  int alike = 0;
  for (int i = 0; i < 30; i++) {
    start_afresh();
    alike += !memcmp(dice, dice + 1, 4 * sizeof *dice);
  }
  return alike < 10;
}

int is_whole(void) {
  int faces = 0;
  for (int i = 0; i < 150; i++) {
    start_afresh();
    faces |= 1 << dice[4] | (dice[i % 5] < 1 || dice[i % 5] > 6);
  }
  return faces == 126;
}
