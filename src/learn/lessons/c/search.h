// Who has three in a row, or else '.'. | 谁连成了三子；没有就返回 '.'。
char winner(void) {
  char *top = board[0], *mid = board[1];
  char *low = board[2], m = mid[1];
  if (m != '.' &&
      ((m == mid[0] && m == mid[2]) ||
       (m == top[1] && m == low[1]) ||
       (m == top[0] && m == low[2]) ||
       (m == top[2] && m == low[0])))
    return m;
  m = top[0];
  if (m != '.' &&
      ((m == top[1] && m == top[2]) ||
       (m == mid[0] && m == low[0])))
    return m;
  m = low[2];
  if ((m == low[0] && m == low[1]) ||
      (m == top[2] && m == mid[2]))
    return m;
  return '.';
}
