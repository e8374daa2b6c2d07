/* A starter bot for Minesweeper. It reasons about one number at a time, and otherwise guesses.
 *
 *     cc -o mybot bots/mines.c
 *     arcade run mines preset=beginner --bot ./mybot
 *
 * To improve it: compare two numbers that share cells, and guess where a mine is least likely. */
#include <stdio.h>

char board[255][256];
int rows, cols;
int found_row, found_col;

/* Counts a symbol around a cell, and notes where it last found one. */
int around(int row, int col, char symbol) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == symbol) {
                found_row = r;
                found_col = c;
                count++;
            }
    return count;
}

void move(void) {
    int guess = 0;
    for (int i = rows * cols - 1; i >= 0; i--) {
        int row = i / cols, col = i % cols;
        if (board[row][col] == '.') guess = i;
        if (board[row][col] < '1' || board[row][col] > '8') continue;

        int missing = board[row][col] - '0' - around(row, col, 'F');
        int hidden = around(row, col, '.');
        if (hidden > 0 && (missing == 0 || missing == hidden)) {
            /* Either all of the hidden neighbours are safe, or all are mines. */
            printf("%s%d %d\n", missing == 0 ? "" : "flag ", found_row + 1, found_col + 1);
            return;
        }
    }
    printf("%d %d\n", guess / cols + 1, guess % cols + 1); /* the arcade counts from 1 */
}

int main(void) {
    int mines_left;
    while (scanf("%*s %d %d", &rows, &cols) == 2) {
        for (int r = 0; r < rows; r++) scanf("%s", board[r]);
        scanf("%d", &mines_left);
        move();
        fflush(stdout);
    }
    return 0;
}
