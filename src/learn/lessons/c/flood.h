int wanted[MAX][MAX], missed[MAX][MAX];

void find_wanted(int r, int c) {
  if (!inside(r, c) || wanted[r][c])
    return;
  wanted[r][c] = 1;
  for (int d = 0; d < 9 && !number[r][c]; d++)
    find_wanted(r + d / 3 - 1, c + d % 3 - 1);
}

// A field on which (2, 3) is a zero. | 布好雷，保证 (2, 3) 是 0。
void deal_field(void) {
  rows = 5, cols = 7;
  EACH_CELL mine[r][c] = number[r][c] = opened[r][c] = wanted[r][c] = 0;
  put_mine(0, 2);
  put_mine(1, 1);
  while (total(mine) < 6) {
    int r = rand() % rows, c = rand() % cols;
    if (abs(c - 3) > 1 && !mine[r][c])
      put_mine(r, c);
  }
  find_wanted(2, 3);
}

int count_missed(void) {
  EACH_CELL missed[r][c] = wanted[r][c] && !opened[r][c];
  return total(missed);
}

void reveal(int r, int c);

// Is a cell wrongly closed (0), or open (1)? | 有没有漏翻（0）或多翻（1）的格子？
int floods_wrongly(int wrong) {
  for (int i = 0; i < 8; i++) {
    deal_field();
    int y = rand() % rows, x = rand() % cols;
    if (i < 4 || mine[y][x])
      y = 2, x = 3;
    memset(wanted, 0, sizeof wanted);
    find_wanted(y, x);
    reveal(y, x);
    EACH_CELL
      if (!opened[r][c] == !wrong && wanted[r][c] != wrong)
        return 1;
  }
  return 0;
}
