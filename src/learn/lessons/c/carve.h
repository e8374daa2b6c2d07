// A door leads right [0] or down [1]. | 门通向右边 [0] 或下边 [1]。
int dug[CELLS], door[CELLS][2], dead_end[CELLS];

// The rooms on its two sides. | 墙两边的房间。
typedef struct {
  int a, b;
} Wall;

// Digs two rooms, and the wall between. | 挖开两个房间和中间的墙。
void join(int a, int b) {
  int first = a < b ? a : b;
  dug[a] = dug[b] = 1;
  door[first][a / cols != b / cols] = 1;
}

int is_rock(int room) {
  return room >= 0 && !dug[room];
}

int random_neighbour(int room) {
  int choices[4], n = 0;
  for (int d = 0; d < 4; d++)
    if (beside(room, d) >= 0)
      choices[n++] = beside(room, d);
  return choices[rand() % n];
}

// Lists every wall, and counts them. | 列出所有的墙，返回墙的数量。
int list_walls(Wall walls[]) {
  int n = 0;
  for (int a = 0; a < rows * cols; a++)
    for (int d = 1; d < 4; d += 2)
      if (beside(a, d) >= 0)
        walls[n++] = (Wall){a, beside(a, d)};
  return n;
}

// Prints the maze, and counts its dead ends. | 打印迷宫，返回死胡同的数量。
int print_maze(void) {
  int count = 0;
  EACH_CELL {
    int k = r * cols + c;
    int back = (c && door[k - 1][0]) + (r && door[k - cols][1]);
    dead_end[k] = door[k][0] + door[k][1] + back == 1;
    count += dead_end[k];
    printf("%s%c%c", c ? "" : "\n|", "_ "[door[k][1]], "| "[door[k][0]]);
  }
  printf("\n");
  return count;
}
