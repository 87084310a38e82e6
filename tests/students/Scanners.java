// A right program that makes a new Scanner for each key, and so loses whatever is typed ahead.

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public final class Scanners {
    private static int rows;
    private static int cols;
    /** There is a dead margin all round. */
    private static int[][] cells;

    private Scanners() {}

    public static void main(String[] arguments) throws IOException {
        load(ask("Board file: "));
        show();
        while (ask("Next (s/n)? ").equals("s")) {
            step();
            show();
        }
        save(ask("Save as: "));
    }

    private static String ask(String question) {
        System.out.print(question);
        return new Scanner(System.in).nextLine();
    }

    private static void load(String name) throws IOException {
        try (Scanner file = new Scanner(new File(name))) {
            rows = file.nextInt();
            cols = file.nextInt();
            cells = new int[rows + 2][cols + 2];
            for (int row = 1; row <= rows; row++) {
                for (int col = 1; col <= cols; col++) {
                    cells[row][col] = file.nextInt();
                }
            }
        }
    }

    private static void step() {
        int[][] next = new int[rows + 2][cols + 2];
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                int square = 0;
                for (int place = 0; place < 9; place++) {
                    square += cells[row - 1 + place / 3][col - 1 + place % 3];
                }
                next[row][col] = square == 3 ? 1 : square == 4 ? cells[row][col] : 0;
            }
        }
        cells = next;
    }

    private static void show() {
        String bar = "_".repeat(cols + 2);
        System.out.println(bar);
        for (int row = 1; row <= rows; row++) {
            StringBuilder line = new StringBuilder("|");
            for (int col = 1; col <= cols; col++) {
                line.append(cells[row][col] == 1 ? '*' : ' ');
            }
            System.out.println(line.append('|'));
        }
        System.out.println(bar);
    }

    private static void save(String name) throws IOException {
        try (PrintWriter file = new PrintWriter(name)) {
            file.println(rows + " " + cols);
            for (int row = 1; row <= rows; row++) {
                for (int col = 1; col <= cols; col++) {
                    file.print(cells[row][col] + " ");
                }
                file.println();
            }
        }
    }
}
