#define _CRT_SECURE_NO_WARNINGS /* «Lets Visual Studio use scanf.|让 Visual Studio 允许使用 scanf。» */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
//@ from cursor
#include <conio.h>
#include <windows.h>
//@ from arrays

#define ROWS 9
#define COLS 9
#define MINES 10
#define HIDDEN '#'
#define FLAG 'F'
#define BORDER ' '

/* «The secret: 1 for a mine, and 0 for none.|雷的位置，玩家看不到：1 表示有雷，0 表示没有。» */
int mine[ROWS + 2][COLS + 2];
/* «What the player sees: HIDDEN, FLAG, or a digit from '0' to '8'.|玩家看到的：HIDDEN、FLAG，或者字符 '0' 到 '8'。» */
char shown[ROWS + 2][COLS + 2];
//@ from cursor

int cursor_row = 5;
int cursor_col = 5;
//@ from arrays

/* «Makes ready for a new game: no mines, and every cell hidden.|为新的一局做准备：没有雷，所有格子都没翻开。» */
void reset(void)
{
//@ todo arrays
    /* «TODO: set every element of both arrays, the border too.|TODO：给两个数组的每个元素赋值，边框也不能漏。» */
    shown[1][1] = HIDDEN;
//@ answer arrays
    for (int row = 0; row <= ROWS + 1; row++) {
        for (int col = 0; col <= COLS + 1; col++) {
            mine[row][col] = 0;
            if (row >= 1 && row <= ROWS && col >= 1 && col <= COLS)
                shown[row][col] = HIDDEN;
            else
                shown[row][col] = BORDER;
        }
    }
//@ from arrays
}
//@ from print

/* «Prints what the player sees, with the rows and columns numbered.|打印玩家看到的雷区，标上行号和列号。» */
void print_field(void)
{
//@ todo print
    /* «TODO: print the column numbers, and then each row after its number.|TODO：先打印列号，再逐行打印，每行开头写上行号。» */
    printf(" %c\n", shown[1][1]);
//@ answer print
    printf("\n   ");
    for (int col = 1; col <= COLS; col++)
        printf("%2d", col);
    printf("\n");
    for (int row = 1; row <= ROWS; row++) {
        printf("%d |", row);
        for (int col = 1; col <= COLS; col++)
            printf("%2c", shown[row][col]);
        printf("\n");
    }
//@ from print
}
//@ from lay

/* «Adds so many mines, each in a cell that has none yet.|再布下 count 颗雷，每颗都放在还没有雷的格子里。» */
void lay_mines(int count)
{
//@ todo lay
    /* «TODO: choose the cells by chance.|TODO：随机选择格子。» */
    mine[1][1] = 1;
//@ answer lay
    while (count > 0) {
        int row = rand() % ROWS + 1;
        int col = rand() % COLS + 1;
        if (mine[row][col] == 0) {
            mine[row][col] = 1;
            count--;
        }
    }
//@ from lay
}

/* «Puts a * in every cell that has a mine.|把有雷的格子都显示成 *。» */
void show_mines(void)
{
    for (int row = 1; row <= ROWS; row++)
        for (int col = 1; col <= COLS; col++)
            if (mine[row][col])
                shown[row][col] = '*';
}
//@ from count

/* «Returns how many mines touch this cell, which has none itself.|返回这一格周围有几颗雷。这一格本身没有雷。» */
int count_mines(int row, int col)
{
//@ todo count
    /* «TODO: add up all eight neighbours, not just the one above.|TODO：现在只看了上面一格，请把八个邻格都加起来。» */
    return mine[row - 1][col];
//@ answer count
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            count += mine[r][c];
    return count;
//@ from count
}
//@ from input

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

/* «Asks until the player names a hidden cell, and stores its row and column.|反复询问，直到玩家给出一个没翻开的格子，把行号和列号存好。» */
void read_cell(int *row, int *col)
{
//@ todo input
    /* «TODO: ask again until the cell is one that can be opened.|TODO：输入的格子不能翻开，就再问一次。» */
    printf("«Row and column: |请输入行号和列号：»");
    scanf("%d %d", row, col);
//@ answer input
    while (1) {
        printf("«Row and column: |请输入行号和列号：»");
        if (scanf("%d %d", row, col) != 2)
            skip_line();
        else if (*row < 1 || *row > ROWS || *col < 1 || *col > COLS)
            printf("«That is off the field.|这个位置在雷区外面。»\n");
        else if (shown[*row][*col] != HIDDEN)
            printf("«That cell is open already.|这一格已经翻开了。»\n");
        else
            return;
    }
//@ from input
}
//@ from flood

/* «Opens a cell that has no mine, and all around it if it is a 0.|翻开一个没有雷的格子；如果是 0，就把周围也都翻开。» */
void open_cell(int row, int col)
{
//@ todo flood
    /* «TODO: go on to the neighbours of a 0.|TODO：翻到 0 时，接着翻开它的邻格。» */
    shown[row][col] = '0' + count_mines(row, col);
//@ answer flood
    if (shown[row][col] != HIDDEN)
        return;
    shown[row][col] = '0' + count_mines(row, col);
    if (shown[row][col] != '0')
        return;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            open_cell(r, c);
//@ from flood
}
//@ from win

/* «Returns 1 if every cell without a mine is open, and otherwise 0.|没有雷的格子全都翻开了就返回 1，否则返回 0。» */
int has_won(void)
{
//@ todo win
    /* «TODO: look for a safe cell that is not open yet.|TODO：找找还有没有“没有雷却没翻开”的格子。» */
    return 0;
//@ answer win
    for (int row = 1; row <= ROWS; row++)
        for (int col = 1; col <= COLS; col++)
            if (!mine[row][col] && (shown[row][col] == HIDDEN || shown[row][col] == FLAG))
                return 0;
    return 1;
//@ from win
}
//@ from safe

/* «If this cell has a mine, moves it to another cell.|如果这一格有雷，就把它挪到别的格子里。» */
void make_safe(int row, int col)
{
//@ todo safe
    /* «TODO: the mine must not just vanish.|TODO：不能让这颗雷凭空消失。» */
    mine[row][col] = 0;
//@ answer safe
    if (mine[row][col]) {
        lay_mines(1);
        mine[row][col] = 0;
    }
//@ from safe
}
//@ from cursor

/* «What is printed next goes to column x of line y. Both count from 0.|接下来的输出从第 y 行、第 x 列开始，都从 0 数起。» */
void gotoxy(int x, int y)
{
    COORD place = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place);
}

/* «What is printed next has these colours, each from 0 to 15.|设置接下来输出的文字颜色和背景颜色，取值都是 0 到 15。» */
void set_colour(int text, int background)
{
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), background * 16 + text);
}

/* «Waits for a key. An arrow comes as two codes, and is made w, a, s or d.|等待按键。方向键会发来两个码，这里把它们换成 w、a、s、d。» */
int read_key(void)
{
    int key = _getch();
    if (key != 224)
        return key;
    switch (_getch()) {
    case 72: return 'w';
    case 75: return 'a';
    case 80: return 's';
    case 77: return 'd';
    }
    return 0;
}

/* «Moves the cursor for w, a, s or d, but never off the field.|按 w、a、s、d 移动光标，但不能移出雷区。» */
void move_cursor(int key)
{
//@ todo cursor
    /* «TODO: all four ways, and stop at the edge.|TODO：四个方向都要能走，到了边上就停下。» */
//@ answer cursor
    if (key == 'w' && cursor_row > 1)
        cursor_row--;
    if (key == 's' && cursor_row < ROWS)
        cursor_row++;
    if (key == 'a' && cursor_col > 1)
        cursor_col--;
//@ from cursor
    if (key == 'd' && cursor_col < COLS)
        cursor_col++;
}

/* «Draws one cell in its place and in its colours.|在对应的位置上，用对应的颜色画出一个格子。» */
void draw_cell(int row, int col)
{
    char symbol = shown[row][col];
//@ todo cursor
    /* «TODO: choose the colours, and set them back afterwards.|TODO：选好颜色再打印，打印完再把颜色改回去。» */
    gotoxy(2 * col, row);
    printf("%c", symbol);
//@ answer cursor
    int colour = 7;
    if (symbol == '0')
        colour = 8;
    else if (symbol >= '1' && symbol <= '8')
        colour = 9 + (symbol - '1') % 6;
    else if (symbol != HIDDEN)
        colour = 14;
    if (row == cursor_row && col == cursor_col)
        set_colour(0, colour);
    else
        set_colour(colour, 0);
    gotoxy(2 * col, row);
    printf("%c", symbol);
    set_colour(7, 0);
//@ from cursor
}

void draw_field(void)
{
    for (int row = 1; row <= ROWS; row++)
        for (int col = 1; col <= COLS; col++)
            draw_cell(row, col);
    gotoxy(0, ROWS + 1);
}
//@ from flags

/* «Puts a flag on a hidden cell, or takes it off again.|在没翻开的格子上插旗，或者把旗拔掉。» */
void toggle_flag(int row, int col)
{
//@ todo flags
    /* «TODO: take a flag off too, and leave an open cell alone.|TODO：还要能拔旗，已经翻开的格子不能动。» */
    shown[row][col] = FLAG;
//@ answer flags
    if (shown[row][col] == HIDDEN)
        shown[row][col] = FLAG;
    else if (shown[row][col] == FLAG)
        shown[row][col] = HIDDEN;
//@ from flags
}

/* «Opens around a number that has all its flags. Returns 1 if it hits a mine.|数字周围的旗插够了，就翻开其余邻格。踩到雷返回 1。» */
int chord(int row, int col)
{
//@ todo flags
    /* «TODO: count the flags around, and then open the hidden neighbours.|TODO：先数周围的旗，再翻开没翻开的邻格。» */
//@ answer flags
    int flags = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            flags += shown[r][c] == FLAG;
    if (flags != shown[row][col] - '0')
        return 0;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (shown[r][c] != HIDDEN)
                continue;
            if (mine[r][c])
                return 1;
            open_cell(r, c);
        }
    }
//@ from flags
    return 0;
}
//@ from arrays

int main(void)
{
//@ from safe
    int is_first = 1;
//@ from input
    int is_lost = 0;
//@ from lay
    srand((unsigned)time(NULL));
//@ from arrays
    reset();
//@ from arrays until print
    for (int row = 0; row < ROWS + 2; row++) {
        for (int col = 0; col < COLS + 2; col++)
            printf("[%c]", shown[row][col] ? shown[row][col] : '?');
        printf("\n");
    }
//@ from print until lay
    shown[2][5] = '1';
    shown[3][8] = FLAG;
//@ from lay
    lay_mines(MINES);
//@ from count until input
    for (int row = 1; row <= ROWS; row++)
        for (int col = 1; col <= COLS; col++)
            shown[row][col] = '0' + count_mines(row, col);
//@ from cursor
    system("cls");
    gotoxy(0, ROWS + 2);
    printf("«Arrows or w a s d move. Space opens.|方向键或 w a s d 移动，空格翻开。»\n");
//@ from flags
    printf("«f flags. Space on a number chords.|f 插旗。在数字上按空格，快速翻开。»\n");
//@ from input until win
    while (!is_lost) {
//@ from win
    while (!is_lost && !has_won()) {
//@ from input until cursor
        int row, col;
        print_field();
        read_cell(&row, &col);
//@ from cursor
        draw_field();
        int key = read_key();
        move_cursor(key);
        int row = cursor_row, col = cursor_col;
//@ from flags
        if (key == 'f')
            toggle_flag(row, col);
        if (key == ' ' && shown[row][col] != HIDDEN && shown[row][col] != FLAG)
            is_lost = chord(row, col);
//@ from cursor
        if (key != ' ' || shown[row][col] != HIDDEN)
            continue;
//@ from safe
        if (is_first)
            make_safe(row, col);
        is_first = 0;
//@ from input
        if (mine[row][col])
            is_lost = 1;
        else
//@ from input until flood
            shown[row][col] = '0' + count_mines(row, col);
//@ from flood
            open_cell(row, col);
//@ from input
    }
//@ from lay
    show_mines();
//@ from print until cursor
    print_field();
//@ from cursor
    draw_field();
    gotoxy(0, ROWS + 5);
//@ from input
    if (is_lost)
        printf("«Boom! That was a mine.|轰！踩到雷了。»\n");
//@ from win
    else
        printf("«You win!|你赢了！»\n");
//@ from arrays
    return 0;
}
