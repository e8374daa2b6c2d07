#include <conio.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>

#define ROWS 13
#define COLS 17
#define WALL '#'
#define FLOOR ' '
#define FOOD '*'
#define EXIT 'E'
#define HEAD '@'
#define BODY 'o'
//@ from walk
#define ESC 27
#define MAX_LENGTH 32
//@ from exit
#define GOAL 10
//@ from shuffle

enum Way { UP, DOWN, LEFT, RIGHT };
//@ from walk
enum State { PLAYING, WON, LOST, QUIT };
//@ from carve

typedef struct {
    int row, col;
} Point;
//@ from draw

char maze[ROWS][COLS];
//@ from walk
Point body[MAX_LENGTH];
int length;
//@ from draw

//@ paste console.c

void draw_cell(int row, int col, int what)
{
    gotoxy(2 * col, row);
    switch (what) {
    case WALL: colour(0x88); printf("##"); break;
    case FOOD: colour(0x0C); printf("()"); break;
    case EXIT: colour(0xB0); printf(">>"); break;
    case HEAD: colour(0xE0); printf("oo"); break;
    case BODY: colour(0xA0); printf("[]"); break;
    default:   colour(0x07); printf("  "); break;
    }
}

void draw_maze(void)
{
//@ todo draw
    /* «TODO: draw every cell, not just the first.|TODO：现在只画了第一格，请把每一格都画出来。» */
    draw_cell(0, 0, maze[0][0]);
//@ answer draw
    int row, col;
    for (row = 0; row < ROWS; row++)
        for (col = 0; col < COLS; col++)
            draw_cell(row, col, maze[row][col]);
//@ from draw
}
//@ from shuffle

void shuffle(int ways[4])
{
//@ todo shuffle
    /* «TODO: put the four in a random order.|TODO：把这四个数随机打乱。» */
//@ answer shuffle
    int i;
    for (i = 3; i > 0; i--) {
        int other = rand() % (i + 1);
        int kept = ways[i];
        ways[i] = ways[other];
        ways[other] = kept;
    }
//@ from shuffle
}
//@ from carve

Point next_to(Point place, int way)
{
    if (way == UP) place.row--;
    if (way == DOWN) place.row++;
    if (way == LEFT) place.col--;
    if (way == RIGHT) place.col++;
    return place;
}

int is_inside(Point place)
{
    return place.row >= 0 && place.row < ROWS
        && place.col >= 0 && place.col < COLS;
}

void carve(Point room)
{
    int i, ways[4] = {UP, DOWN, LEFT, RIGHT};
    maze[room.row][room.col] = FLOOR;
    shuffle(ways);
    for (i = 0; i < 4; i++) {
        Point door = next_to(room, ways[i]);
        Point beyond = next_to(door, ways[i]);
//@ todo carve
        /* «TODO: if beyond is a new room, dig on.|TODO：如果 beyond 是没挖过的房间，就挖过去。» */
//@ answer carve
        if (is_inside(beyond) && maze[beyond.row][beyond.col] == WALL) {
            maze[door.row][door.col] = FLOOR;
            carve(beyond);
        }
//@ from carve
    }
}
//@ from walk

int can_enter(Point to)
{
//@ todo walk
    /* «TODO: walls and the snake are in the way too.|TODO：墙和蛇身也会挡路。» */
    return is_inside(to);
//@ answer walk
    int i;
    if (!is_inside(to) || maze[to.row][to.col] == WALL)
        return 0;
    for (i = 0; i < length; i++)
        if (body[i].row == to.row && body[i].col == to.col)
            return 0;
    return 1;
//@ from walk
}
//@ from food

void scatter_food(int count)
{
//@ todo food
    /* «TODO: choose count free cells by chance.|TODO：随机选 count 个空格子。» */
    maze[1][1] = FOOD;
//@ answer food
    while (count > 0) {
        Point to;
        to.row = rand() % ROWS;
        to.col = rand() % COLS;
        if (maze[to.row][to.col] == FLOOR && can_enter(to)) {
            maze[to.row][to.col] = FOOD;
            count--;
        }
    }
//@ from food
}
//@ from walk

void draw_snake(void)
{
    int i;
    for (i = 0; i < length; i++)
        draw_cell(body[i].row, body[i].col, i == 0 ? HEAD : BODY);
}

void crawl(Point to)
{
//@ from walk until tail
    draw_cell(body[0].row, body[0].col, maze[body[0].row][body[0].col]);
//@ todo tail
    /* «TODO: eat or erase the tail, and then let the body follow.|TODO：吃掉食物或者擦掉蛇尾，再让蛇身跟上。» */
//@ answer tail
    int i;
    Point tail = body[length - 1];
    if (maze[to.row][to.col] == FOOD) {
        maze[to.row][to.col] = FLOOR;
        length++;
    } else {
        draw_cell(tail.row, tail.col, FLOOR);
    }
    for (i = length - 1; i > 0; i--)
        body[i] = body[i - 1];
//@ from walk
    body[0] = to;
}
//@ from heads

void swap_heads(void)
{
//@ todo heads
    /* «TODO: reverse the body.|TODO：把蛇身倒过来。» */
//@ answer heads
    int i;
    for (i = 0; i < length / 2; i++) {
        Point kept = body[i];
        body[i] = body[length - 1 - i];
        body[length - 1 - i] = kept;
    }
//@ from heads
}
//@ from exit

int outcome(void)
{
//@ todo exit
    /* «TODO: is the snake out, or stuck?|TODO：蛇出去了吗？被困住了吗？» */
    return PLAYING;
//@ answer exit
    int way;
    if (maze[body[0].row][body[0].col] == EXIT)
        return length >= GOAL ? WON : LOST;
    for (way = UP; way <= RIGHT; way++)
        if (can_enter(next_to(body[0], way))
            || can_enter(next_to(body[length - 1], way)))
            return PLAYING;
    return LOST;
//@ from exit
}
//@ from walk

/* «Waits for a key. An arrow comes as 224 and a second number.|等待按键。方向键有两个键值，第一个是 224。» */
int wait_key(void)
{
    int key = _getch();
    if (key != 224)
        return tolower(key);
    switch (_getch()) {
    case 72: return 'w';
    case 80: return 's';
    case 75: return 'a';
    case 77: return 'd';
    }
    return 0;
}

int play(void)
{
    int key, way;
    while (1) {
        draw_snake();
//@ from exit
        colour(length >= GOAL ? 0x0A : 0x07);
        gotoxy(0, ROWS);
        printf("«Length|长度» %d/%d", length, GOAL);
        if (outcome() != PLAYING)
            return outcome();
//@ from walk
        key = wait_key();
        if (key == ESC)
            return QUIT;
//@ from heads
        if (key == ' ')
            swap_heads();
//@ from walk
        for (way = UP; way <= RIGHT; way++)
            if (key == "wsad"[way] && can_enter(next_to(body[0], way)))
                crawl(next_to(body[0], way));
    }
}
//@ from carve

void new_game(void)
{
    Point first = {1, 1};
    memset(maze, WALL, sizeof maze);
    carve(first);
    maze[1][0] = FLOOR;
    maze[ROWS - 2][COLS - 1] = EXIT;
//@ from walk
    body[0] = next_to(first, LEFT);
    length = 1;
//@ from food
    scatter_food(12);
//@ from carve
    clear_screen();
    draw_maze();
}
//@ from draw

int main(void)
{
//@ from draw until shuffle
    int row, col;
    for (row = 0; row < ROWS; row++)
        for (col = 0; col < COLS; col++)
            maze[row][col] = row % 2 == 1 && col % 2 == 1 ? FLOOR : WALL;
    clear_screen();
    draw_maze();
    message("");
//@ from shuffle until carve
    int i;
    srand((unsigned)time(NULL));
    for (i = 0; i < 8; i++) {
        int ways[4] = {UP, DOWN, LEFT, RIGHT};
        shuffle(ways);
        printf("%d %d %d %d\n", ways[0], ways[1], ways[2], ways[3]);
    }
//@ from carve until walk
    srand((unsigned)time(NULL));
    new_game();
    message("");
//@ from walk
    int key;
    srand((unsigned)time(NULL));
    do {
        new_game();
//@ from walk until heads
        message("«Arrows move. Esc gives up.|方向键：移动  Esc：放弃»");
//@ from heads
        message("«Space swaps heads. Esc gives up.|空格：换头  Esc：放弃»");
//@ from walk
        message(play() == WON ? "«You win!|你赢了！»" : "«Game over.|游戏结束。»");
        printf("«Enter: again  Esc: quit|回车：再来一局  Esc：退出»\n");
        do
            key = _getch();
        while (key != '\r' && key != ESC);
    } while (key != ESC);
//@ from draw
    return 0;
}
