/* A right program that always reads input.txt. It draws in # and . with no border,
 * shows the last generation again as it leaves, and keeps a log beside its save. */

#include <stdio.h>

static int rows, cols;
static char cells[2][10000];

static void show(const char *board, FILE *out, const char *symbols) {
    for (int i = 0; i < rows * cols; i++)
        fprintf(out, "%c%c", symbols[(int)board[i]], (i + 1) % cols == 0 ? '\n' : ' ');
}

static void step(const char *from, char *to) {
    for (int i = 0; i < rows * cols; i++) {
        int sum = 0;
        for (int row = i / cols - 1; row <= i / cols + 1; row++)
            for (int col = i % cols - 1; col <= i % cols + 1; col++)
                if (row >= 0 && row < rows && col >= 0 && col < cols)
                    sum += from[row * cols + col];
        to[i] = sum == 3 || (sum == 4 && from[i]);
    }
}

int main(void) {
    if (!freopen("log.txt", "w", stderr))
        return 1;
    FILE *file = fopen("input.txt", "r");
    if (!file)
        return 1;
    int count = fscanf(file, "%d %d", &rows, &cols);
    for (int i = 0, cell = 0; i < rows * cols; i++) {
        count += fscanf(file, "%d", &cell);
        cells[0][i] = (char)cell;
    }
    fclose(file);
    fprintf(stderr, "read %d numbers\n", count);

    int now = 0;
    char line[16];
    for (;; now = !now) {
        show(cells[now], stdout, ".#");
        puts("s goes on, and n stops.");
        if (!fgets(line, sizeof line, stdin) || line[0] != 's')
            break;
        step(cells[now], cells[!now]);
    }
    puts("It ended as:");
    show(cells[now], stdout, ".#");

    file = fopen("output.txt", "w");
    if (!file)
        return 1;
    fprintf(file, "%d %d\n", rows, cols);
    show(cells[now], file, "01");
    return fclose(file);
}
