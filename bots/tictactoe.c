/* A starter bot for Tic-tac-toe. It takes the centre, and after that the first free cell.
 *
 *     cc -o mybot bots/tictactoe.c
 *     arcade run tictactoe --bot ./mybot
 *
 * To improve it: complete a line of your own if you can, and block the other side's. */
#include <stdio.h>

char board[15][16];

int main(void) {
    int rows, cols, line;
    char mark; /* yours: X or O */

    while (scanf("%*s %d %d", &rows, &cols) == 2) {
        for (int r = 0; r < rows; r++) scanf("%s", board[r]);
        scanf("%d %c", &line, &mark);

        int row = rows / 2, col = cols / 2;
        for (int i = 0; board[row][col] != '.'; i++) {
            row = i / cols;
            col = i % cols;
        }
        printf("%d %d\n", row + 1, col + 1); /* the arcade counts from 1 */
        fflush(stdout);
    }
    return 0;
}
