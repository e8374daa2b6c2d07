
// Rows run from 0 to rows - 1. | 行号从 0 到 rows - 1。
int snake[MAX][MAX];

Cell place_food(void) {
  int r, c;
  do {
    r = rand() % (rows - 1);
    //@ blame food_why:
    c = rand() % (cols - 1);
    //@ blame food_why:
  } while (snake[r][c]);
  //@ decoy food_decoy:
  return (Cell){r, c};
  //@ say food_placed: placed r,c
}
//@ main
//@ symptom food_symptom:
//@ nudge food_nudge:
//@ watch rows cols r c
int heat[MAX][MAX], placed;

int main(void) {
  rows = 5, cols = 7;
  //@ say food_start:
  srand(seed);
  for (placed = 1; placed <= 1000; placed++) {
    Cell food = place_food();
    //@ over placed>3
    heat[food.r][food.c]++;
    //@ say if placed==10||placed==30||placed%300==100 food_placed: placed food.r,food.c
  }
  EACH_CELL printf("%3d%c", heat[r][c], c < 6 ? ' ' : '\n');
  return 0;
  //@ say if heat[4][0]+heat[0][6]==0 food_end:
  //@ else if heat[4][6]==0 food_short:
  //@ else food_mended:
}
//@ checks food_check: food_rest:
int is_mended(void) {
  rows = 3 + seed % 3, cols = 6 + seed % 2;
  for (int i = 0; i < 1200; i++) {
    Cell food = place_food();
    heat[food.r][food.c]++;
  }
  EACH_CELL
    if (!heat[r][c])
      return 0;
  return 1;
}

int is_whole(void) {
  rows = 6, cols = 4;
  EACH_CELL snake[r][c] = r + c > 0 && rand() % 2;
  for (int i = 0; i < 200; i++) {
    Cell food = place_food();
    if (!inside(food.r, food.c) || snake[food.r][food.c])
      return 0;
  }
  return 1;
}
