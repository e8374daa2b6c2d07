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

void clear_screen(void)
{
    CONSOLE_CURSOR_INFO hidden = {1, FALSE};
    SetConsoleCursorInfo(GetStdHandle(STD_OUTPUT_HANDLE), &hidden);
    colour(0x07);
    system("cls");
}

void message(const char *text)
{
    colour(0x07);
    gotoxy(0, ROWS + 1);
    printf("%34s\r%s\n", "", text);
}
