#include "arcade.h"

void lay_mines(int mines) {
  while (mines > 0) {
    int r = rand() % rows;
    int c = rand() % cols;
    if (!mine[r][c]) {
      mine[r][c] = 1;
      mines--;
    }
  }
}

int main(void) {
  rows = cols = 4;
#ifdef FIXED
  srand(time(NULL));
  lay_mines(3);
#else
  lay_mines(3);
#endif
  return 0;
}
