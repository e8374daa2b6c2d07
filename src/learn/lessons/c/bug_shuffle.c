#include "every_way.h"

// Up, down, left and right. | 上、下、左、右四个方向。
void shuffle(int way[4]) {
  for (int i = 0; i < 4; i++) {
    int j = rand() % 4;
    //@ blame shuffle_why:
    int kept = way[i];
    //@ decoy shuffle_decoy:
    way[i] = way[j];
    //@ decoy shuffle_decoy:
    way[j] = kept;
    //@ say swapped: i j
  }
}
//@ main
//@ symptom shuffle_symptom:
//@ nudge shuffle_nudge:
//@ watch i j
int main(void) {
  is_in_turn = 1;
  //@ say ways_start:
  for (int run = 1; run <= 480; run++) {
    int way[] = {0, 1, 2, 3};
    shuffle(way);
    //@ over run>1
    count_one(way);
    //@ say if run==1||run%64==0 tallied: run
    if (used > 0 && !next_way())
      break;
  }
  int runs = survey();
  printf("%d: %d..%d\n", runs, least, most);
  //@ say if least==most shuffle_mended: runs most
  //@ else ways_end: most least
  return 0;
}
//@ checks shuffle_check: shuffle_rest:
int shuffles(int times) {
  for (int i = 0; i < times; i++) {
    int way[] = {0, 1, 2, 3};
    shuffle(way);
    count_one(way);
  }
  return survey() == times;
}

int is_mended(void) {
  int squares = 0;
  if (!shuffles(4800) || least == 0)
    return 0;
  for (int k = 0; k < 256; k++)
    if (counts[k])
      squares += (counts[k] - 200) * (counts[k] - 200);
  return squares < 75 * 200;
}

int is_whole(void) {
  return shuffles(100);
}
