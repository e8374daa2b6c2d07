
char board[3][3];
//@ decoy bounds_decoy:

// Empties all nine cells. | 把九个格子全部清空。
void clear_board(void) {
  for (int r = 1; r <= 3; r++)
  //@ blame bounds_why:
    for (int c = 1; c <= 3; c++)
    //@ blame bounds_why:
      board[r][c] = '.';
      //@ say emptied: r,c
}
//@ main
//@ symptom bounds_symptom:
//@ nudge bounds_nudge:
//@ watch r c
int count_marks(void) {
  int count = 0;
  EACH_CELL count += board[r][c] != '.';
  return count;
}

void fill_board(void) {
  rows = cols = 3;
  EACH_CELL board[r][c] = "XO"[rand() % 2];
}

int main(void) {
  srand(seed);
  fill_board();
  clear_board();
  //@ before bounds_start:
  int left = count_marks();
  //@ say marks_left: left
  printf("%d\n", left);
  return 0;
}
//@ checks bounds_check: bounds_rest:
int is_mended(void) {
  fill_board();
  clear_board();
  return 1;
}

int is_whole(void) {
  return is_mended() && count_marks() == 0;
}
