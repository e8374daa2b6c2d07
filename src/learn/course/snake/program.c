#include <conio.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>

#define ROWS 12
#define COLS 16
#define EMPTY 0
#define WALL (-1)
//@ from draw
#define FOOD (-2)
#define HEAD (-3)
#define BODY 1
//@ from loop
#define ESC 27
//@ from crash
#define GOAL 35
//@ from body

enum Way { UP, DOWN, LEFT, RIGHT };
//@ from keys
enum State { PLAYING, WON, LOST, QUIT };
//@ from body

typedef struct {
    int row, col;
} Point;
//@ from list

typedef struct Node {
    Point place;
    struct Node *next;
} Node;
//@ from map

int map[ROWS][COLS];
//@ from body
int shown[ROWS][COLS];
Point head, tail;
//@ from keys
int way, state;
//@ from loop
int delay;
//@ from crash
int eaten, best;
//@ from list
Node *head_node, *tail_node;
//@ from map

void make_map(void)
{
//@ todo map
    /* «TODO: give every cell its value.|TODO：给每个格子赋值。» */
    map[0][0] = WALL;
//@ answer map
    int row, col;
    for (row = 0; row < ROWS; row++)
        for (col = 0; col < COLS; col++)
            if (row == 0 || row == ROWS - 1 || col == 0 || col == COLS - 1)
                map[row][col] = WALL;
            else
                map[row][col] = EMPTY;
//@ from map
}
//@ from draw

//@ paste console.c

void draw_cell(int row, int col, int what)
{
//@ todo draw
    /* «TODO: go to the cell, and draw what is there.|TODO：把光标移到这一格，再画出它。» */
    printf("##");
//@ answer draw
    gotoxy(2 * col, row);
    switch (what) {
    case WALL: colour(0x88); printf("##"); break;
    case FOOD: colour(0x0C); printf("()"); break;
    case HEAD: colour(0xE0); printf("oo"); break;
    case BODY: colour(0xA0); printf("[]"); break;
    default:   colour(0x07); printf("  "); break;
    }
//@ from draw
}
//@ from body

/* «Draws only the cells that have changed, so nothing flickers.|只重画有变化的格子，画面就不会闪。» */
void refresh(void)
{
    int row, col;
    for (row = 0; row < ROWS; row++)
        for (col = 0; col < COLS; col++) {
            int what = map[row][col] > 0 ? BODY : map[row][col];
            if (row == head.row && col == head.col)
                what = HEAD;
            if (what != shown[row][col])
                draw_cell(row, col, what);
            shown[row][col] = what;
        }
//@ from crash
    colour(0x07);
    gotoxy(0, ROWS);
    printf("«Food|食物» %d/%d  «Best|最高» %d", eaten, GOAL, best);
//@ from levels
    printf("  «Level|等级» %d", eaten / 5 + 1);
//@ from body
}

Point next_to(Point place, int way)
{
    if (way == UP) place.row--;
    if (way == DOWN) place.row++;
    if (way == LEFT) place.col--;
    if (way == RIGHT) place.col++;
    return place;
}

void move_head(Point to)
{
//@ from body until list
    map[to.row][to.col] = map[head.row][head.col] + 1;
//@ todo list
    /* «TODO: add a node after head_node.|TODO：在 head_node 后面接一个新结点。» */
//@ answer list
    Node *node = (Node *)malloc(sizeof(Node));
    if (node == NULL)
        exit(1);
    node->place = to;
    node->next = NULL;
    if (head_node == NULL)
        tail_node = node;
    else
        head_node->next = node;
    head_node = node;
//@ from list
    map[to.row][to.col] = BODY;
//@ from body
    head = to;
}

void move_tail(void)
{
//@ todo body
    /* «TODO: empty the tail's cell, and find the new tail.|TODO：清空蛇尾这一格，再找到新的蛇尾。» */
//@ answer body until list
    int way, number = map[tail.row][tail.col];
    map[tail.row][tail.col] = EMPTY;
    for (way = UP; way <= RIGHT; way++) {
        Point to = next_to(tail, way);
        if (map[to.row][to.col] == number + 1) {
            tail = to;
            return;
        }
    }
//@ from list
    map[tail.row][tail.col] = EMPTY;
//@ todo list
    /* «TODO: free the first node, and update tail.|TODO：释放第一个结点，再更新 tail。» */
//@ answer list
    Node *old = tail_node;
    tail_node = old->next;
    free(old);
    tail = tail_node->place;
//@ from body
}
//@ from list

void free_snake(void)
{
    while (tail_node != NULL) {
        Node *old = tail_node;
        tail_node = old->next;
        free(old);
    }
    head_node = NULL;
}
//@ from keys

int read_key(void)
{
//@ todo keys
    /* «TODO: do not wait, and turn arrows into letters.|TODO：不要等待按键，并把方向键换成字母。» */
    return _getch();
//@ answer keys
    int key;
    if (!_kbhit())
        return 0;
    key = _getch();
    if (key != 224)
        return key;
    switch (_getch()) {
    case 72: return 'w';
    case 80: return 's';
    case 75: return 'a';
    case 77: return 'd';
    }
    return 0;
//@ from keys
}

void steer(int key)
{
//@ todo keys
    /* «TODO: all four ways, but never straight back.|TODO：四个方向都要有，但不能掉头。» */
    if (key == 'w') way = UP;
//@ answer keys
    if (key == 'w' && way != DOWN) way = UP;
    if (key == 's' && way != UP) way = DOWN;
    if (key == 'a' && way != RIGHT) way = LEFT;
    if (key == 'd' && way != LEFT) way = RIGHT;
//@ from keys
}
//@ from food

void place_food(void)
{
//@ todo food
    /* «TODO: choose an empty cell by chance.|TODO：随机选一个空格子。» */
    map[1][1] = FOOD;
//@ answer food
    int row, col;
    do {
        row = 1 + rand() % (ROWS - 2);
        col = 1 + rand() % (COLS - 2);
    } while (map[row][col] != EMPTY);
    map[row][col] = FOOD;
//@ from food
}
//@ from levels

int delay_for(int eaten)
{
//@ todo levels
    /* «TODO: faster with each level.|TODO：等级越高，速度越快。» */
    return 300;
//@ answer levels
    int wait = 300 - eaten / 5 * 40;
    return wait < 120 ? 120 : wait;
//@ from levels
}

void pause_game(void)
{
//@ todo levels
    /* «TODO: wait for Space.|TODO：等到玩家按下空格。» */
//@ answer levels
    while (read_key() != ' ')
        Sleep(20);
//@ from levels
}
//@ from crash

void eat(void)
{
    eaten++;
    if (eaten > best)
        best = eaten;
    if (eaten == GOAL)
        state = WON;
//@ from levels
    delay = delay_for(eaten);
//@ from crash
    place_food();
}
//@ from keys

void step(void)
{
    Point to = next_to(head, way);
//@ todo crash
    /* «TODO: neither food nor the tail is a crash.|TODO：碰到食物或蛇尾都不算撞上。» */
    if (map[to.row][to.col] != EMPTY) {
//@ from keys until crash
    if (map[to.row][to.col] != EMPTY) {
//@ answer crash
    int what = map[to.row][to.col];
    int is_tail = to.row == tail.row && to.col == tail.col;
    if (what == FOOD) {
        move_head(to);
        eat();
    } else if (what != EMPTY && !is_tail) {
//@ from keys
        state = LOST;
    } else {
        move_tail();
        move_head(to);
    }
}
//@ from loop

/* «One turn a tick: two could send the snake back into its neck.|每一拍只转一次弯：连转两次就成了掉头。» */
void check_keys(void)
{
    int key, before = way;
    while (way == before && (key = tolower(read_key())) != 0) {
        steer(key);
        if (key == ESC)
            state = QUIT;
//@ from levels
        if (key == ' ') {
            message("«Paused. Space goes on.|已暂停，按空格继续。»");
            pause_game();
            message("");
        }
//@ from loop
    }
}

void play(void)
{
//@ todo loop
    /* «TODO: tick after tick, until the game is over.|TODO：一拍接一拍，直到游戏结束。» */
    step();
    refresh();
//@ answer loop
    while (state == PLAYING) {
        check_keys();
        step();
        refresh();
        Sleep(delay);
    }
//@ from loop
}
//@ from body

void new_game(void)
{
    int i;
    make_map();
    tail.row = ROWS / 2;
    tail.col = 1;
    head = tail;
//@ from list
    free_snake();
//@ from body
    move_head(tail);
    for (i = 1; i < 5; i++)
        move_head(next_to(head, RIGHT));
//@ from keys
    way = RIGHT;
    state = PLAYING;
//@ from loop
    delay = 300;
//@ from food until crash
    for (i = 0; i < 12; i++)
        place_food();
//@ from crash
    eaten = 0;
    place_food();
//@ from body
    clear_screen();
    memset(shown, 9, sizeof shown); /* «like no cell, so all are drawn|和任何格子都不同，于是全部重画» */
    refresh();
}
//@ from map

int main(void)
{
//@ from map until body
    int row, col;
    make_map();
//@ from map until draw
    for (row = 0; row < ROWS; row++) {
        for (col = 0; col < COLS; col++)
            printf(map[row][col] == WALL ? "##" : " .");
        printf("\n");
    }
//@ from draw until body
    map[3][4] = map[3][5] = BODY;
    map[3][6] = HEAD;
    map[3][9] = FOOD;
    clear_screen();
    for (col = 0; col < COLS; col++)
        for (row = 0; row < ROWS; row++)
            draw_cell(row, col, map[row][col]);
    message("");
//@ from body until keys
    int i, ways[4] = {UP, RIGHT, DOWN, LEFT};
    new_game();
    for (i = 0; i < 15; i++) {
        Sleep(300);
        move_tail();
        move_head(next_to(head, ways[i / 4]));
        refresh();
    }
    message("");
//@ from keys until loop
    new_game();
    message("«Each key is one step.|按一下，走一步。»");
    while (state == PLAYING) {
        int key = read_key();
        if (key != 0) {
            steer(key);
            step();
            refresh();
        }
        Sleep(20);
    }
    message("«Game over.|游戏结束。»");
//@ from loop
    int key;
//@ from food
    srand((unsigned)time(NULL));
//@ from loop
    do {
        new_game();
        message("«Press an arrow to start.|按方向键开始。»");
        while (!_kbhit())
            Sleep(20);
//@ from loop until levels
        message("");
//@ from levels
        message("«Space pauses.|空格：暂停»");
//@ from loop
        play();
        message(state == WON ? "«You win!|你赢了！»" : "«Game over.|游戏结束。»");
        printf("«Enter: again  Esc: quit|回车：再来一局  Esc：退出»\n");
        do
            key = _getch();
        while (key != '\r' && key != ESC);
    } while (key != ESC);
//@ from list
    free_snake();
//@ from map
    return 0;
}
