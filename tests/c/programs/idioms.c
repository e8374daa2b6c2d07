// Correct code that a careless checker would complain of.
#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define TRACE(text)

struct Line { int length; char text[]; };
struct Padded { char mark; int score; };
static int *kept;

static void fill(int *cell) { *cell = 1; }
static int ignore(int unused) { return 0; }
static int no_result(void) { }

int main(void) {
  int unset, copy = unset, filled, grid[2][3] = {{0}}, *cell, c, i;
  ignore(copy);
  no_result();
  fill(&filled);
  for (cell = &grid[0][0]; cell < &grid[2][0]; cell++) *cell = filled;
  for (cell = grid[0]; cell != &grid[0][3]; cell++) assert(*cell);
  int *from_one = grid[1] - 1;
  assert(from_one[1] == 1 && (grid[1] + 2)[-1] == 1);

  char word[8], *to = word, *from = "cat";
  while (*to++ = *from++);
  for (i = 0; word[i]; i++);
  while ((c = getchar()) != '\n' && c != EOF);
  if (c) TRACE("line");
  if ((c = i)) c++;
  char exact[3] = "cat";
  printf("%.3s %d %ld %zu %ld 100%%\n", exact, strlen(word), time(NULL), sizeof word, to - word);

  struct Padded one, other;
  one.mark = 'x';
  other = one;
  memcpy(&one, &other, sizeof one);
  assert(one.mark == 'x');
  struct Line *line = malloc(sizeof *line + 6);
  strcpy(line->text, "hello");
  assert(line->text[4] == 'o');
  free((void *)(uintptr_t)line);
  free(NULL);
  struct Tagged { char tag[2]; int length; } *tagged = malloc(sizeof *tagged + 6);
  strcpy((char *)(tagged + 1), "hello");
  free(tagged);
  kept = realloc(malloc(4), 8);

  unsigned hash = 4000000000u;
  signed char small = 127;
  hash = hash * 31 + (1 << 31);
  small++;
  assert(1.0 / (small + 128) > 1e300);
  return 0;
}
