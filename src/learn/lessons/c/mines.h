int mine[MAX][MAX], number[MAX][MAX];
int opened[MAX][MAX], keep_clear[MAX][MAX];

// Is it on the board, and not yet open? | 这一格在棋盘上，而且还没翻开吗？
int hidden(int r, int c) {
  return inside(r, c) && !opened[r][c];
}

int total(int grid[MAX][MAX]) {
  int sum = 0;
  EACH_CELL sum += grid[r][c];
  return sum;
}

void put_mine(int r, int c) {
  mine[r][c] = 1;
  for (int y = r - 1; y <= r + 1; y++)
    for (int x = c - 1; x <= c + 1; x++)
      if (inside(y, x))
        number[y][x]++;
}

void load_field(void) {
  EACH_CELL {
    if (given[r * cols + c] == '*')
      put_mine(r, c);
    keep_clear[r][c] = given[r * cols + c] == 'o';
  }
}

void print_field(void) {
  EACH_CELL {
    putchar(mine[r][c] ? '*' : opened[r][c] ? '0' + number[r][c] : '.');
    if (c == cols - 1)
      putchar('\n');
  }
}
