/* The assignment, with the board file's name as an argument.
 * It is right, unless it is built with one of the mistakes, as in -DWRAPS. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef NEEDS_A_TERMINAL
#include <termios.h>
#endif

static int rows, cols, board[100][100], next[100][100];

static int alive(int row, int col) {
#ifdef WRAPS
    row = (row + rows) % rows;
    col = (col + cols) % cols;
#endif
    return row >= 0 && row < rows && col >= 0 && col < cols && board[row][col];
}

static int lives_on(int row, int col) {
    int count = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            count += alive(row + down, col + right);
#ifndef COUNTS_ITSELF
    count -= board[row][col];
#endif
#ifdef MISSES_A_NEIGHBOUR
    count -= alive(row + 1, col + 1);
#endif
#ifdef SURVIVES_WITH_EIGHT
    if (board[row][col] && count == 8)
        return 1;
#endif
    return count == 3 || (count == 2 && board[row][col]);
}

static void step(void) {
#if defined KEEPS_BORDER || defined KILLS_BORDER
    const int margin = 1;
#else
    const int margin = 0;
#endif
#ifdef KEEPS_BORDER
    memcpy(next, board, sizeof board);
#endif
    for (int row = margin; row < rows - margin; row++)
        for (int col = margin; col < cols - margin; col++) {
            next[row][col] = lives_on(row, col);
#ifdef IN_PLACE
            board[row][col] = next[row][col];
#endif
        }
    memcpy(board, next, sizeof board);
}

static void border(int width) {
    for (int col = 0; col < width + 2; col++)
        putchar('_');
    putchar('\n');
}

static void print(void) {
#ifdef PRINTS_COLUMNS
    const int turned = 1;
#else
    const int turned = 0;
#endif
    const int height = turned ? cols : rows, width = turned ? rows : cols;
    border(width);
    for (int y = 0; y < height; y++) {
        putchar('|');
        for (int x = 0; x < width; x++)
            putchar((turned ? board[x][y] : board[y][x]) ? '*' : ' ');
        puts("|");
    }
    border(width);
}

/* 0 if there is none. */
static char ask(void) {
    char key = 0;
    printf("Next (s/n)? ");
#ifdef NEEDS_A_TERMINAL
    struct termios settings;
    while (tcgetattr(0, &settings) != 0)
        ;
#endif
#ifdef TAKES_ENTER_FOR_A_KEY
    return scanf("%c", &key) == 1 ? key : 0;
#else
    return scanf(" %c", &key) == 1 ? key : 0;
#endif
}

static void save(void) {
#ifdef STEPS_BEFORE_SAVING
    step();
#endif
    FILE *file = fopen("saved.txt", "w");
    if (!file)
        exit(1);
#ifndef SAVES_NO_SIZE
    fprintf(file, "%d %d\n", rows, cols);
#endif
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++)
            fprintf(file, "%d ", board[row][col]);
        fputc('\n', file);
    }
    fclose(file);
}

int main(int argc, char **argv) {
    FILE *file = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!file) {
        puts("Give me a board file.");
        return 1;
    }
#ifdef READS_WIDTH_FIRST
    int good = fscanf(file, "%d %d", &cols, &rows) == 2;
#else
    int good = fscanf(file, "%d %d", &rows, &cols) == 2;
#endif
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            good &= fscanf(file, "%d", &board[row][col]) == 1;
    fclose(file);
    if (!good)
        return 1;
#ifdef CRASHES_WITH_NO_CELLS
    if (rows == 0)
        abort();
#endif

    print();
    while (ask() == 's') {
        step();
        print();
    }
    save();
    return 0;
}
