int is_floor(int cell) {
  return cell >= 0 && given[cell] != '#';
}

// The steps, if there were no walls. | 假如没有墙，两格之间要走几步。
int distance(int a, int b) {
  return abs(a / cols - b / cols) +
         abs(a % cols - b % cols);
}

void print_path(int from[]) {
  for (int at = goal; at != start; at = from[at])
    printf("%d ", at);
  printf("%d\n", start);
}
