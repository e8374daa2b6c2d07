// What the listings share. A program that uses one sets `rows` and `cols`, and calls it.
//
// A lesson shows a listing from its first blank line on. A comment there is written twice, as
// "English | Chinese", and the lesson keeps the reader's half.
#ifndef ARCADE_H
#define ARCADE_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX 48            // The longest side of a board.
#define CELLS (MAX * MAX) // The most cells on a board.

typedef struct {
  int r, c;
} Cell;

int rows, cols;

int inside(int r, int c) {
  return r >= 0 && r < rows && c >= 0 && c < cols;
}

// Minesweeper

int mine[MAX][MAX];       // 1 where there is a mine.
int keep_clear[MAX][MAX]; // 1 where the first click forbids a mine.
int number[MAX][MAX];     // How many mines are around a cell.
int opened[MAX][MAX];

int hidden(int r, int c) {
  return inside(r, c) && !opened[r][c];
}

// Tic-tac-toe

char board[MAX][MAX]; // 'X', 'O', or '.' for a free cell.

char other(char turn) {
  return turn == 'X' ? 'O' : 'X';
}

int full(void) {
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (board[r][c] == '.')
        return 0;
  return 1;
}

char winner(void); // In win_check.c.

// Mazes, whose cells are numbered from 0 in reading order

int dug[CELLS];         // 1 for a room that is part of the maze.
int door[CELLS][2];     // 1 where a room is open to the right [0] or downward [1].
int solid[CELLS];       // 1 for a tile of wall.

// The cell that is up, down, left or right of `cell`, for `d` from 0 to 3, or -1 at the edge.
int beside(int cell, int d) {
  int r = cell / cols + (d == 1) - (d == 0);
  int c = cell % cols + (d == 3) - (d == 2);
  return inside(r, c) ? r * cols + c : -1;
}

// Digs two neighbouring rooms, and the wall between them.
void join(int a, int b) {
  dug[a] = dug[b] = 1;
  door[a < b ? a : b][a / cols != b / cols] = 1;
}

int is_rock(int room) {
  return room >= 0 && !dug[room];
}

int is_floor(int cell) {
  return cell >= 0 && !solid[cell];
}

int random_neighbour(int room) {
  int choices[4], n = 0;
  for (int d = 0; d < 4; d++)
    if (beside(room, d) >= 0)
      choices[n++] = beside(room, d);
  return choices[rand() % n];
}

// The steps from one cell to another if there were no walls.
int distance(int a, int b) {
  return abs(a / cols - b / cols) + abs(a % cols - b % cols);
}

typedef struct {
  int a, b; // The rooms on its two sides.
} Wall;

// Lists every wall between two rooms, and returns how many there are.
int list_walls(Wall walls[]) {
  int n = 0;
  for (int room = 0; room < rows * cols; room++)
    for (int d = 1; d < 4; d += 2)
      if (beside(room, d) >= 0)
        walls[n++] = (Wall){room, beside(room, d)};
  return n;
}

#endif
