/* A right program that asks for the file's name. It clears the screen, uses colour,
 * throws away what is typed ahead, and saves over the file that it read. */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* There is a dead margin all round. */
static int linhas, colunas, mundo[102][102];

static void moldura(void) {
    putchar('+');
    for (int c = 0; c < colunas; c++)
        putchar('-');
    puts("+");
}

static void mostrar(int geracao) {
    printf("\033[H\033[2JGeracao %d\n", geracao + 1);
    moldura();
    for (int l = 1; l <= linhas; l++) {
        putchar('|');
        for (int c = 1; c <= colunas; c++)
            printf("%s", mundo[l][c] ? "\033[1;32m*\033[0m" : " ");
        puts("|");
    }
    moldura();
}

static void avancar(void) {
    static int antes[102][102];
    memcpy(antes, mundo, sizeof mundo);
    for (int l = 1; l <= linhas; l++)
        for (int c = 1; c <= colunas; c++) {
            int vizinhas = antes[l][c - 1] + antes[l][c + 1];
            for (int d = -1; d <= 1; d++)
                vizinhas += antes[l - 1][c + d] + antes[l + 1][c + d];
            mundo[l][c] = vizinhas == 3 || (vizinhas == 2 && antes[l][c]);
        }
}

/* The first word of the next line. The rest of what was read is dropped. */
static const char *perguntar(const char *pergunta) {
    static char resposta[64];
    FILE *teclado = fdopen(dup(0), "r");
    printf("%s", pergunta);
    if (!teclado || fscanf(teclado, "%63s", resposta) != 1)
        resposta[0] = 0;
    if (teclado)
        fclose(teclado);
    return resposta;
}

int main(void) {
    char nome[64];
    strcpy(nome, perguntar("Nome do arquivo: "));
    FILE *arquivo = fopen(nome, "r");
    if (!arquivo)
        return 1;
    int lidos = fscanf(arquivo, "%d %d", &linhas, &colunas);
    for (int l = 1; l <= linhas; l++)
        for (int c = 1; c <= colunas; c++)
            lidos += fscanf(arquivo, "%d", &mundo[l][c]);
    fclose(arquivo);
    if (lidos != 2 + linhas * colunas)
        return 1;

    for (int geracao = 0;; geracao++) {
        mostrar(geracao);
        if (perguntar("Continuar (s/n)? ")[0] != 's')
            break;
        avancar();
    }

    arquivo = fopen(nome, "w");
    if (!arquivo)
        return 1;
    fprintf(arquivo, "%d %d\r\n", linhas, colunas);
    for (int l = 1; l <= linhas; l++)
        for (int c = 1; c <= colunas; c++)
            fprintf(arquivo, c < colunas ? "%d " : "%d\r\n", mundo[l][c]);
    return fclose(arquivo);
}
