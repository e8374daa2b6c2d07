#include <stddef.h>
#include <stdio.h>

typedef struct { short x, y; } Point;
struct Snake { char name[6]; Point body[3]; struct { int score; union { int level; char mark; }; }; };
struct Flags { unsigned low : 3; int middle : 5; unsigned : 0; unsigned high : 20; };
union Word { unsigned whole; unsigned char bytes[4]; float real; };
enum Way { UP = -1, DOWN, LEFT = 5, RIGHT };

struct Snake snakes[] = {"Ka", 1, 2, 3, 4, 5, 6, 7, 8, [2] = {.body[1].y = 9, {10}, .level = 11}};
int grid[][3] = {{1}, 2, 3, 4, {[2] = 5}};
int *corner = &grid[2][2], sparse[] = {[4] = 1, 2, [1] = 3};
char *names[] = {"up", "down"}, rows[2][4] = {"ab", {"cde"}};
Point *origin = &(Point){.y = 4};

static Point moved(Point at, int by) { at.x += by; return at; }

static int total(int height, int width, int cells[height][width]) {
  int sum = 0;
  for (int r = 0; r < height; r++)
    for (int c = 0; c < width; c++) sum += cells[r][c] * (r + 1);
  return sum + sizeof cells[0];
}

int main(void) {
  for (int i = 0; i < (int)(sizeof snakes / sizeof *snakes); i++) {
    struct Snake it = snakes[i];
    printf("%s %d %d %d %d\n", it.name, it.body[1].y, it.body[2].x, it.score, it.level);
  }
  printf("%d %d %d %d %s %s %d\n", grid[1][2], *corner, sparse[5], 1[sparse], names[1], rows[1], origin->y);
  printf("%zu %zu %zu %d %d\n", sizeof(struct Snake), offsetof(struct Snake, level), sizeof grid, DOWN, RIGHT);
  struct Flags flags = {9, 17, 1};
  flags.low--, flags.low--, flags.high <<= 19;
  printf("%d %d %d %d\n", flags.low, flags.middle, flags.high, flags.low - 8 < 0);
  union Word word = {.real = 1.0f};
  printf("%x %d\n", word.whole, word.bytes[3]);
  Point start = {1, 2}, end = moved(moved(start, 2), moved(start, 3).x);
  printf("%d %d %d\n", start.x, end.x, (end.x > 9 ? start : end).y);
  for (int size = 1; size < 4; size++) {
    int cells[size][size + 1];
    for (int i = 0; i < size * (size + 1); i++) cells[i / (size + 1)][i % (size + 1)] = i;
    printf("%d %zu %d\n", total(size, size + 1, cells), sizeof cells, (int)(&cells[size] - cells));
  }
  return 0;
}
