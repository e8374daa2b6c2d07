/* A starter bot for Snake. It takes the free cell that is nearest to the food.
 *
 *     cc -o mybot bots/snake.c
 *     arcade run snake --bot ./mybot
 *
 * To improve it: before a step, check that the head could still reach the tail. */
#include <stdio.h>
#include <stdlib.h>

const char *WAYS[] = {"up", "down", "left", "right"};
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

char board[100][101];
int body_row[10000], body_col[10000]; /* the head is first */

int main(void) {
    int rows, cols, length;
    char walls[8]; /* solid or wrap */

    while (scanf("%*s %d %d", &rows, &cols) == 2) {
        int food_row = 0, food_col = 0;
        for (int r = 0; r < rows; r++) {
            scanf("%s", board[r]);
            for (int c = 0; c < cols; c++)
                if (board[r][c] == 'O') food_row = r, food_col = c;
        }
        scanf("%s %d", walls, &length);
        for (int i = 0; i < length; i++) scanf("%d %d", &body_row[i], &body_col[i]);

        int best = 0, least = 9999;
        for (int way = 0; way < 4; way++) {
            int r = body_row[0] - 1 + DOWN[way]; /* the arcade counts from 1 */
            int c = body_col[0] - 1 + RIGHT[way];
            int cost = abs(r - food_row) + abs(c - food_col);
            if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] == 'a') cost += 1000;
            else if (board[r][c] == '#') cost += 1000; /* a rock */
            /* Even a snake that is doomed may not turn into its neck. */
            if ((r + rows) % rows == body_row[1] - 1 && (c + cols) % cols == body_col[1] - 1) continue;
            if (cost < least) best = way, least = cost;
        }
        printf("%s\n", WAYS[best]);
        fflush(stdout);
    }
    return 0;
}
