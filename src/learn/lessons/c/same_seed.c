#include "dice.h"

// rand() works just like this. | rand() 的原理和这个一样。
int state;

void my_srand(int seed) {
  state = seed;
  //@ say if run==0 first_run: seed
  //@ else if run==1 second_run: seed
  //@ else third_run: seed
}

int my_rand(void) {
  state = (state * 137 + 136) % 10007;
  //@ old state
  //@ say formula: old state
  return state;
}

void play(int seed) {
  my_srand(seed);
  for (int i = 0; i < 5; i++) {
    int die = my_rand() % 6 + 1;
    //@ say thrown: state state%6 die
    //@ ask which_face: state = die 1 2 3 4
    printf("%d ", die);
  }
}
//@ main
//@ watch seed state i die
#undef main
int main(void) {
  int first = seed;
  //@ say start:
  for (run = 0; run < 3; run++) {
    seeds[run] = first + run / 2;
    play(seeds[run]);
    printf("\n");
  }
  return 0;
  //@ say same_seed_end:
}
