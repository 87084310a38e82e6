/* The assignment with the habits of C on Windows. Each is turned on by a -D:
 * CLS, PAUSE and FFLUSH. With BUG, no cell is ever born. */

#include <stdio.h>
#include <stdlib.h>

static int rows, cols;
/* A dead border spares the step its checks. */
static int cells[2][102][102];

static void border(void) {
    for (int col = 0; col < cols + 2; col++)
        putchar('_');
    putchar('\n');
}

static void show(int now) {
#ifdef CLS
    system("cls");
#endif
    border();
    for (int row = 1; row <= rows; row++) {
        putchar('|');
        for (int col = 1; col <= cols; col++)
            putchar(cells[now][row][col] ? '*' : ' ');
        puts("|");
    }
    border();
}

static void step(int now) {
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) {
            int alive = cells[now][row][col];
            int neighbours = -alive;
            for (int near = 0; near < 9; near++)
                neighbours += cells[now][row - 1 + near / 3][col - 1 + near % 3];
            cells[!now][row][col] = neighbours == 3 || (alive && neighbours == 2);
#ifdef BUG
            cells[!now][row][col] &= alive;
#endif
        }
}

static int goes_on(void) {
    char key = 'n';
    printf("Next generation? (s/n) ");
#ifdef FFLUSH
    /* cppcheck-suppress fflushOnInputStream */
    fflush(stdin);
#endif
    scanf(" %c", &key);
    return key == 's';
}

int main(int count, char **arguments) {
    FILE *file = count == 2 ? fopen(arguments[1], "r") : NULL;
    if (!file)
        return 1;
    fscanf(file, "%d %d", &rows, &cols);
    for (int cell = 0; cell < rows * cols; cell++)
        fscanf(file, "%d", &cells[0][1 + cell / cols][1 + cell % cols]);
    fclose(file);
#ifdef PAUSE
    system("pause");
#endif

    int now = 0;
    for (show(now); goes_on(); show(now)) {
        step(now);
        now = !now;
    }

    file = fopen("saved.txt", "w");
    if (!file)
        return 1;
    fprintf(file, "%d %d\n", rows, cols);
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++)
            fprintf(file, "%d%c", cells[now][row][col], col == cols ? '\n' : ' ');
    fclose(file);
#ifdef PAUSE
    system("pause");
#endif
    return 0;
}
