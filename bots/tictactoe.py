"""A starter bot for Tic-tac-toe. It completes a line if it can, and otherwise plays near the centre.

    arcade run tictactoe --bot 'python3 bots/tictactoe.py'

To improve it: block the other side's line. The loop at the end reads any of the four games.
"""

import sys


def longest_line(board, row, col, mark):
    """How long a line `mark` would make by playing in this cell."""

    def count(down, right):
        r, c, marks = row + down, col + right, 0
        while 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == mark:
            r, c, marks = r + down, c + right, marks + 1
        return marks

    ways = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return max(1 + count(down, right) + count(-down, -right) for down, right in ways)


def choose(board, facts):
    line, mark = int(facts[0]), facts[1]
    rows, cols = len(board), len(board[0])
    free = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "."]
    free.sort(key=lambda cell: abs(cell[0] - rows // 2) + abs(cell[1] - cols // 2))
    wins = [(r, c) for r, c in free if longest_line(board, r, c, mark) >= line]
    row, col = (wins or free)[0]
    return f"{row + 1} {col + 1}"  # the arcade counts from 1


for heading in sys.stdin:
    game, rows, cols = heading.split()
    board = [input() for _ in range(int(rows))]
    facts = input().split()
    print(choose(board, facts), flush=True)
