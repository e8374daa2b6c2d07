/* A starter bot for Maze treasure. It walks straight to the exit, and eats what lies on the way.
 *
 *     cc -o mybot bots/maze.c
 *     arcade run maze --bot ./mybot
 *
 * To improve it: fetch the food in a side passage, then print "swap" and back out. */
#include <stdio.h>
#include <string.h>

const char *WAYS[] = {"up", "down", "left", "right"};
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

char board[999][1000];
int queue[999 * 999];
int rows, cols;

/* Spreads out from the exit until it meets the head, and gives the way back from there. */
const char *towards(int exit_cell) {
    int length = 0;
    queue[length++] = exit_cell;
    for (int next = 0; next < length; next++)
        for (int way = 0; way < 4; way++) {
            int r = queue[next] / cols - DOWN[way], c = queue[next] % cols - RIGHT[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (board[r][c] == 'Q') return WAYS[way];
            if (strchr(".OS", board[r][c])) {
                board[r][c] = '#'; /* so that it is not visited twice */
                queue[length++] = r * cols + c;
            }
        }
    return "swap";
}

int main(void) {
    while (scanf("%*s %d %d", &rows, &cols) == 2) {
        int exit_cell = 0, length, row, col;
        for (int r = 0; r < rows; r++) {
            scanf("%s", board[r]);
            for (int c = 0; c < cols; c++)
                if (board[r][c] == 'E') exit_cell = r * cols + c;
        }
        scanf("%d", &length);
        for (int i = 0; i < length; i++) scanf("%d %d", &row, &col); /* the body, not needed yet */

        printf("%s\n", towards(exit_cell));
        fflush(stdout);
    }
    return 0;
}
