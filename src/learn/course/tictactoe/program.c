#define _CRT_SECURE_NO_WARNINGS /* «Lets Visual Studio use scanf.|让 Visual Studio 允许使用 scanf。» */
#include <stdio.h>
#include <stdlib.h>
//@ from random
#include <time.h>
//@ from split
#include "game.h"
//@ todo split
//@ file game.h
#ifndef GAME_H
#define GAME_H

/* «TODO: move SIZE and the other #defines here, and declare the functions that main calls.|TODO：把 SIZE 等四个 #define 搬到这里，再声明 main 要调用的函数。» */

#endif
//@ file game.c
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "game.h"

/* «TODO: move every function but main here.|TODO：把 main 以外的函数都搬到这里。» */
//@ file main.c
//@ answer split
//@ file game.h
#ifndef GAME_H
#define GAME_H
//@ from board

#define SIZE 3
#define EMPTY ' '
//@ from draw
#define DRAW 'D'
#define PLAYING 'P'
//@ answer split

int menu(void);
void start_random(void);
void clear_board(char board[SIZE][SIZE]);
char play(char board[SIZE][SIZE], int players);

#endif
//@ file game.c
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "game.h"
//@ from menu

/* «Throws away the rest of the line that was typed.|丢掉这一行里还没读的输入。» */
void skip_line(void)
{
    int key = getchar();
    while (key != '\n') {
        if (key == EOF)
            exit(0);
        key = getchar();
    }
}

/* «Reads a whole number. Gives -1 if something else was typed.|读入一个整数；输入的不是整数就返回 -1。» */
int read_number(void)
{
    int number;
    if (scanf("%d", &number) == 1)
        return number;
    skip_line();
    return -1;
}

/* «Shows the menu until the player chooses 0, 1 or 2, and returns that.|反复显示菜单，直到玩家选了 0、1 或 2，返回这个数。» */
int menu(void)
{
//@ todo menu
    /* «TODO: print the choices, and ask again after a wrong one.|TODO：打印各个选项，选错了就再问一次。» */
    printf("«Choose: |请选择：»");
    return read_number();
//@ answer menu
    int choice;
    do {
        printf("«1  One player|1  单人游戏»\n");
        printf("«2  Two players|2  双人游戏»\n");
        printf("«0  Quit|0  退出»\n");
        printf("«Choose: |请选择：»");
        choice = read_number();
    } while (choice < 0 || choice > 2);
    return choice;
//@ from menu
}
//@ from board

void clear_board(char board[SIZE][SIZE])
{
    for (int row = 0; row < SIZE; row++)
        for (int col = 0; col < SIZE; col++)
            board[row][col] = EMPTY;
}

/* «Prints the board, a row to a line.|打印棋盘，每行一排。» */
void print_board(char board[SIZE][SIZE])
{
//@ todo board
    /* «TODO: print all nine cells, not just the first.|TODO：现在只打印了第一格，请把九格都打印出来。» */
    printf(" %c \n", board[0][0]);
//@ answer board
    printf("\n");
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            printf(" %c ", board[row][col]);
            if (col < SIZE - 1)
                printf("|");
        }
        printf("\n");
        if (row < SIZE - 1)
            printf("---+---+---\n");
    }
//@ from board
}
//@ from move

/* «Asks until the player names an empty cell, and puts the mark there.|反复询问，直到玩家给出一个空格子，把棋子放在那里。» */
void player_move(char board[SIZE][SIZE], char mark)
{
//@ todo move
    /* «TODO: read a row and a column, and check them before you use them.|TODO：读入行号和列号，先检查，再落子。» */
    printf("«%c, type a row and a column: |轮到 %c，请输入行号和列号：»", mark);
    board[0][0] = mark;
//@ answer move
    int row, col;
    while (1) {
        printf("«%c, type a row and a column: |轮到 %c，请输入行号和列号：»", mark);
        if (scanf("%d %d", &row, &col) != 2) {
            printf("«Type two numbers, such as 1 3.|请输入两个数，比如 1 3。»\n");
            skip_line();
        } else if (row < 1 || row > SIZE || col < 1 || col > SIZE) {
            printf("«That is off the board.|这个位置在棋盘外面。»\n");
        } else if (board[row - 1][col - 1] != EMPTY) {
            printf("«That cell is taken.|这里已经有棋子了。»\n");
        } else {
            board[row - 1][col - 1] = mark;
            return;
        }
    }
//@ from move
}
//@ answer lines

int is_line(char a, char b, char c)
{
    return a != EMPTY && a == b && b == c;
}
//@ from lines

/* «Returns the mark that has three in a line, or EMPTY if neither has.|返回连成一线的那一方的棋子；都没连成就返回 EMPTY。» */
char winner(char board[SIZE][SIZE])
{
//@ todo lines
    /* «TODO: look at the three rows, the three columns and both diagonals.|TODO：检查三行、三列和两条对角线。» */
//@ answer lines
    for (int i = 0; i < SIZE; i++) {
        if (is_line(board[i][0], board[i][1], board[i][2]))
            return board[i][0];
        if (is_line(board[0][i], board[1][i], board[2][i]))
            return board[0][i];
    }
    if (is_line(board[0][0], board[1][1], board[2][2]))
        return board[1][1];
    if (is_line(board[0][2], board[1][1], board[2][0]))
        return board[1][1];
//@ from lines
    return EMPTY;
}
//@ from draw

/* «Returns 'X' or 'O' for a win, and otherwise DRAW or PLAYING.|有一方获胜就返回 'X' 或 'O'，否则返回 DRAW 或 PLAYING。» */
char outcome(char board[SIZE][SIZE])
{
//@ todo draw
    /* «TODO: ask winner, and then look for an empty cell.|TODO：先调用 winner，再找找还有没有空格子。» */
    return PLAYING;
//@ answer draw
    char mark = winner(board);
    if (mark != EMPTY)
        return mark;
    for (int row = 0; row < SIZE; row++)
        for (int col = 0; col < SIZE; col++)
            if (board[row][col] == EMPTY)
                return PLAYING;
    return DRAW;
//@ from draw
}
//@ from random

/* «Makes rand give other numbers each time that the program is run.|让程序每次运行时，rand 给出的数都不一样。» */
void start_random(void)
{
//@ todo random
    /* «TODO: seed rand with the time.|TODO：用当前时间给 rand 设置种子。» */
//@ answer random
    srand((unsigned)time(NULL));
//@ from random
}

/* «Puts an O in an empty cell, chosen by chance. There is at least one.|随机选一个空格子放上 O。调用时至少还有一个空格子。» */
void random_move(char board[SIZE][SIZE])
{
//@ todo random
    /* «TODO: choose by chance, and never a cell that is taken.|TODO：位置要随机，而且不能占用已有棋子的格子。» */
    board[0][0] = 'O';
//@ answer random
    int row, col;
    do {
        row = rand() % SIZE;
        col = rand() % SIZE;
    } while (board[row][col] != EMPTY);
    board[row][col] = 'O';
//@ from random
}
//@ answer computer

/* «Plays an O where this mark would make a line, and says whether it did.|找一个能让 mark 连成一线的格子放上 O，返回是否找到。» */
int take_line(char board[SIZE][SIZE], char mark)
{
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            if (board[row][col] != EMPTY)
                continue;
            board[row][col] = mark;
            if (winner(board) == mark) {
                board[row][col] = 'O';
                return 1;
            }
            board[row][col] = EMPTY;
        }
    }
    return 0;
}
//@ from computer

/* «Plays one O: to win, or else to block X, or else by chance.|下一步 O：能赢就赢，否则堵住 X，再不然就随机下。» */
void computer_move(char board[SIZE][SIZE])
{
//@ todo computer
    /* «TODO: look for a win, and then for a block, before you leave it to chance.|TODO：先找能赢的格子，再找要堵的格子，最后才随机下。» */
//@ answer computer
    if (take_line(board, 'O'))
        return;
    if (take_line(board, 'X'))
        return;
//@ from computer
    random_move(board);
}
//@ from turns

/* «Makes one move for this mark.|让 mark 这一方走一步。» */
void take_turn(char board[SIZE][SIZE], char mark, int players)
{
//@ from turns until random
    /* «For now, people play both sides.|眼下双方都由人来下。» */
    player_move(board, mark);
//@ from random
    if (mark == 'O' && players == 1)
//@ from random until computer
        random_move(board);
//@ from computer
        computer_move(board);
//@ from random
    else
        player_move(board, mark);
//@ from turns
}

/* «Plays one game on an empty board, and returns its outcome.|在空棋盘上下完一局，返回结果。» */
char play(char board[SIZE][SIZE], int players)
{
    char mark = 'X';
    print_board(board);
//@ todo turns
    /* «TODO: go on, X and O in turn, until the game is over.|TODO：让 X 和 O 轮流下，直到这一局结束。» */
    take_turn(board, mark, players);
    print_board(board);
//@ answer turns
    while (outcome(board) == PLAYING) {
        take_turn(board, mark, players);
        print_board(board);
        mark = mark == 'X' ? 'O' : 'X';
    }
//@ from turns
    return outcome(board);
}
//@ from menu
//@ file main.c

int main(void)
{
//@ from menu until board
    int choice = menu();
    printf("«You chose %d.|你选的是 %d。»\n", choice);
//@ from board
    char board[SIZE][SIZE];
//@ from board until turns
    clear_board(board);
//@ from board until move
    board[0][0] = 'X';
    board[1][1] = 'O';
    board[0][2] = 'X';
    print_board(board);
//@ from move until lines
    board[1][1] = 'O';
    print_board(board);
    player_move(board, 'X');
    print_board(board);
//@ from lines until draw
    printf("«Place three marks.|请连下三个子。»\n");
    for (int i = 0; i < 3; i++) {
        player_move(board, 'X');
        print_board(board);
    }
    printf("«winner returns '%c'.|winner 返回 '%c'。»\n", winner(board));
//@ from draw until turns
    for (int i = 0; i < SIZE * SIZE; i++) {
        player_move(board, i % 2 == 0 ? 'X' : 'O');
        print_board(board);
        printf("«outcome returns '%c'.|outcome 返回 '%c'。»\n", outcome(board));
    }
//@ from random
    start_random();
//@ from turns
    int players = menu();
    while (players != 0) {
        clear_board(board);
        char result = play(board, players);
        if (result == DRAW)
            printf("«A draw.|平局。»\n\n");
        else if (result != PLAYING)
            printf("«%c wins!|%c 赢了！»\n\n", result);
        players = menu();
    }
//@ from menu
    return 0;
}
