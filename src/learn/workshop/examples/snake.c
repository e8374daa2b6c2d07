// «Steer with the arrows or W A S D.|用方向键或 W A S D 控制。»
// «When you lose, wind back and look at map.|输了以后倒回去，看看数组 map。»
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

#define ROWS 12
#define COLS 16
#define WALL -1
#define FOOD -2

int map[ROWS][COLS]; // «above 0: the turns until the snake leaves this cell|大于 0：蛇再走几步才离开这一格»
int row = 6, col = 3, down = 0, right = 1, length = 3;

void put(int r, int c, int value) {
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD place = {2 * c, r};
    map[r][c] = value;
    SetConsoleCursorPosition(console, place);
    SetConsoleTextAttribute(console, value == WALL ? 8 : value == FOOD ? 12 : 10);
    printf("%s", value == 0 ? "  " : value == FOOD ? "()" : value == WALL ? "##" : "[]");
}

void drop_food(void) {
    for (int tries = 0; tries < 1000; tries++) {
        int r = rand() % ROWS, c = rand() % COLS;
        if (map[r][c] == 0) {
            put(r, c, FOOD);
            return;
        }
    }
}

void steer(int key) {
    if (key == 224) key = _getch(); // «an arrow comes as two numbers|方向键会送来两个数»
    if ((key == 'w' || key == 72) && down == 0) down = -1, right = 0;
    if ((key == 's' || key == 80) && down == 0) down = 1, right = 0;
    if ((key == 'a' || key == 75) && right == 0) down = 0, right = -1;
    if ((key == 'd' || key == 77) && right == 0) down = 0, right = 1;
}

void shorten_tail(void) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            if (map[r][c] > 0 && --map[r][c] == 0) put(r, c, 0);
}

int main(void) {
    srand(time(NULL));
    printf("«Press a key to start.|按任意键开始。»");
    steer(_getch());
    system("cls");
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            if (r == 0 || c == 0 || r == ROWS - 1 || c == COLS - 1) put(r, c, WALL);
    drop_food();

    while (1) {
        if (_kbhit()) steer(_getch());
        row += down;
        col += right;
        if (map[row][col] == WALL || map[row][col] > 1) break;
        if (map[row][col] == FOOD) {
            length++;
            drop_food();
        } else {
            shorten_tail();
        }
        put(row, col, length);
        Sleep(250);
    }
    put(ROWS - 1, 0, WALL); // «takes the cursor to the last row|把光标移到最后一行»
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 7);
    printf("\n«Game over. Length: |游戏结束，长度：»%d\n", length);
    return 0;
}
