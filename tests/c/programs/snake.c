// A Snake in the manner of a first course on Windows. It redraws all for each move, and starts
// again after a crash, so that it can be played for as long as a test or a benchmark likes.
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#define ROWS 20
#define COLS 30

typedef struct Part { int row, col; struct Part *next; } Part;
Part *head;
char map[ROWS][COLS];
int score, down, right = 1;

void grow(int row, int col) {
  Part *part = (Part *)malloc(sizeof(Part));
  part->row = row, part->col = col, part->next = head;
  head = part;
  map[row][col] = 's';
}

void shrink(void) {
  Part **last = &head;
  while ((*last)->next) last = &(*last)->next;
  map[(*last)->row][(*last)->col] = 0;
  free(*last);
  *last = NULL;
}

void feed(void) {
  int row, col;
  do row = rand() % ROWS, col = rand() % COLS;
  while (map[row][col]);
  map[row][col] = 'f';
}

void draw(void) {
  HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
  COORD corner = {0, 0};
  SetConsoleCursorPosition(out, corner);
  for (int r = 0; r < ROWS; r++) {
    for (int c = 0; c < COLS; c++) {
      SetConsoleTextAttribute(out, map[r][c] == 'f' ? 12 : 7);
      printf(map[r][c] == 's' ? "■" : map[r][c] == 'f' ? "★" : "  ");
    }
    printf("|\n");
  }
  printf("得分：%d\n", score);
}

int main(void) {
  system("cls");
  srand((unsigned)time(NULL));
  for (int col = 0; col < 3; col++) grow(5, col);
  for (int i = 0; i < 30; i++) feed();
  for (;;) {
    if (_kbhit()) {
      int key = _getch();
      if (key == 'q') break;
      if (key == 224) key = _getch();
      if (!down && (key == 72 || key == 80)) down = key == 72 ? -1 : 1, right = 0;
      else if (!right && (key == 75 || key == 77)) right = key == 75 ? -1 : 1, down = 0;
    }
    int row = (head->row + down + ROWS) % ROWS, col = (head->col + right + COLS) % COLS;
    if (map[row][col] == 's') while (head) shrink();
    else if (map[row][col] == 'f') score++, feed();
    else shrink();
    grow(row, col);
    draw();
    Sleep(50);
  }
  while (head) shrink();
  return 0;
}
