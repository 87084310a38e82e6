"""The assignment, with one habit or one bug. Usage: habits.py HABIT BOARD"""

import sys
import time
from pathlib import Path

Board = list[list[int]]

HABIT = sys.argv[1]


def read(path: Path) -> tuple[Board, int]:
    """The rows, and how many columns there are."""
    numbers = [int(word) for word in path.read_text().split()]
    height, width = numbers[:2]
    return [numbers[2 + y * width :][:width] for y in range(height)], width


def fate(board: Board, y: int, x: int) -> int:
    rows = board[max(y - 1, 0) : y + 2]
    square = sum(sum(row[max(x - 1, 0) : x + 2]) for row in rows)
    return int(square == 3 or (square == 4 and board[y][x] == 1))


def advance(board: Board) -> Board:
    if HABIT == "raises":
        raise IndexError
    return [[fate(board, y, x) for x in range(len(row))] for y, row in enumerate(board)]


def draw(board: Board, width: int) -> None:
    symbols = "·█" if HABIT == "draws-blocks" else " *"
    if HABIT == "extra-row":
        board = [*board, [0] * width]
    if HABIT == "extra-column":
        board = [[*row, 0] for row in board]
    print("_" * (width + 2))
    for row in board:
        print("|", *(symbols[cell] for cell in row), "|", sep="")
    print("_" * (width + 2))


def write(board: Board, width: int) -> None:
    size = [width, len(board)] if HABIT == "greets-and-swaps" else [len(board), width]
    lines = [" ".join(map(str, row)) + "\n" for row in [size, *board]]
    Path("game.txt").write_text("".join(lines))


def wants_more() -> bool:
    if HABIT == "animates":
        time.sleep(0.02)
    if HABIT in ("animates", "floods"):
        return True
    if HABIT == "dawdles":
        time.sleep(0.2)
    if HABIT == "pauses":
        input("Press Enter.")
    if HABIT == "takes-numbers":
        return int(input("1 goes on, and 0 stops. ")) == 1
    return input("Another? (s/n) ") == "s"


def main() -> None:
    board, width = read(Path(sys.argv[2]))
    if HABIT.startswith("greets"):
        print("Hello,", input("Who is playing? "))
    if HABIT == "asks-to-resume" and Path("game.txt").exists():
        input("There is a saved game. Press Enter.")
    draw(board, width)
    if HABIT == "asks-how-many":
        for _ in range(int(input("How many generations? "))):
            board = advance(board)
            draw(board, width)
        return

    history = [board]
    while wants_more():
        board = advance(board)
        if HABIT == "stops-on-a-cycle":
            if board in history:
                return
            history.append(board)
        draw(board, width)

    while HABIT == "spins":
        pass
    if HABIT != "confirms" or input("Keep this game? (s/n) ") == "s":
        write(board, width)


main()
