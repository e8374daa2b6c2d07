// Runs a listing under test. It comes before the listing, and takes over its rand, srand, time,
// printf and main, so that the file itself needs no change.
//
// Standard input holds the numbers that rand() is to return, a board, and whatever else the
// test's own main reads. Given no numbers, rand() is the C library's.
#include <stdlib.h>
#include <string.h>

int replayed_rand(void);
int library_rand(void) {
  return rand();
}
#define rand replayed_rand
#include "arcade.h"

#define MOST_DRAWS 100000
#define RAN_OUT 3

int draws[MOST_DRAWS], draw_count, drawn, last_drawn;
long clock_reading;
char given[MAX][MAX + 1];

int read_int(void) {
  int value;
  if (scanf("%d", &value) != 1)
    exit(2);
  return value;
}

void read_input(void) {
  draw_count = read_int();
  for (int i = 0; i < draw_count; i++)
    draws[i] = read_int();
  rows = read_int();
  cols = read_int();
  for (int r = 0; r < rows; r++)
    if (scanf("%48s", given[r]) != 1)
      exit(2);
}

// A program that wants more numbers than there are is stopped, so an endless one ends too.
int replayed_rand(void) {
  if (drawn == (draw_count ? draw_count : MOST_DRAWS))
    exit(RAN_OUT);
  last_drawn = draw_count ? draws[drawn] : library_rand();
  drawn++;
  return last_drawn;
}

#define EACH_CELL                                                                                  \
  for (int r = 0; r < rows; r++)                                                                   \
    for (int c = 0; c < cols; c++)

void load_mines(void) {
  EACH_CELL mine[r][c] = given[r][c] == '*';
  EACH_CELL for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++)
    number[r][c] += inside(y, x) && mine[y][x];
}

void trace(int count, const long values[]) {
  printf("trace");
  for (int i = 0; i < count; i++)
    printf(" %ld", values[i]);
  printf("\n");
}

void answer(long value) {
  printf("answer %ld\n", value);
}

void answer_grid(int grid[MAX][MAX]) {
  EACH_CELL answer(grid[r][c]);
}

#define time(unused) clock_reading
#define printf(format, value) answer(value)
#define main listing_main
