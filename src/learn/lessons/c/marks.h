// 'X', 'O', or '.' for a free cell. | 'X'、'O'，空格是 '.'。
char board[MAX][MAX];

char other(char turn) {
  return turn == 'X' ? 'O' : 'X';
}

// Is every cell taken? | 棋盘下满了吗？
int full(void) {
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (board[r][c] == '.')
        return 0;
  return 1;
}

void load_board(void) {
  EACH_CELL board[r][c] = given[r * cols + c];
}

void print_board(void) {
  for (int r = 0; r < rows; r++)
    printf("%.*s\n", cols, board[r]);
}
