/* «Moves the cursor to column x of line y.|把光标移到第 y 行第 x 列。» */
void gotoxy(int x, int y)
{
    COORD place;
    place.X = (SHORT)x;
    place.Y = (SHORT)y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place);
}

void colour(int code)
{
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), (WORD)code);
}

/* «Also hides the blinking cursor.|清屏，顺便隐藏闪烁的光标。» */
void clear_screen(void)
{
    CONSOLE_CURSOR_INFO hidden = {1, FALSE};
    SetConsoleCursorInfo(GetStdHandle(STD_OUTPUT_HANDLE), &hidden);
    colour(0x07);
    system("cls");
}

/* «Wipes the line below the board with spaces, and prints there.|先用空格擦掉画面下方的一行，再在那里显示提示。» */
void message(const char *text)
{
    colour(0x07);
    gotoxy(0, ROWS + 1);
    printf("%34s\r%s\n", "", text);
}
