//! The list of keys, in pages that fit the terminal.

use ratatui::layout::Rect;
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::report::tr;

/// The lines of each page, for a box that fills at most `area`. There is at least one.
pub fn pages(area: Rect) -> Vec<Vec<String>> {
    // Less the border, and a space at each side.
    let width = usize::from(area.width).saturating_sub(4);
    let height = usize::from(area.height).saturating_sub(2).max(1);

    let [left, right] = columns();
    let mut lines = side_by_side(&left, &right);
    if lines.iter().any(|line| line.width() > width) {
        let one_column = left.lines().chain(right.lines());
        lines = one_column.flat_map(|line| wrap(line, width)).collect();
    }
    lines.chunks(height).map(<[String]>::to_vec).collect()
}

/// Breaks at spaces, and inside a word only if it is wider than a line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(String::from).collect()
}

fn side_by_side(left: &str, right: &str) -> Vec<String> {
    let width = left.lines().map(str::width).max().unwrap_or(0) + 4;
    let pairs = left.lines().zip(right.lines());
    pairs
        .map(|(left, right)| format!("{left:width$}{right}"))
        .collect()
}

/// Each has 20 lines, and side by side they take at most 76 columns, to fit an 80×24 terminal.
pub fn columns() -> [String; 2] {
    let left = tr!(
        "\
PLAY
space  play or pause
s      step
+  -   faster, slower
b  U   undo a step or edit, redo
B      back 100, up to an edit
0      back to the last edit
g      go to a generation
STAMP (or paste a pattern)
/      find a pattern
p  P   next, previous pattern
o  V   a file, the last copy
r  f   rotate, flip
Enter  place it; Esc drops it
VIEW
z  x   zoom in, out
a      fit the terminal
?      these keys
Shift-arrows, wheel, PgUp,
PgDn, Home, End: pan",
        "\
JOGAR
espaço  rodar ou pausar
s       avançar uma geração
+  -    mais rápido, mais devagar
b  U    desfazer, refazer
B       voltar 100, até uma edição
0       voltar à última edição
g       ir a uma geração
CARIMBAR (ou cole um padrão)
/       buscar um padrão
p  P    próximo padrão, anterior
o  V    um arquivo, a última cópia
r  f    girar, espelhar
Enter   carimbar; Esc descarta
VER
z  x    aproximar, afastar
a       ajustar ao terminal
?       estas teclas
Shift-setas, roda, PgUp,
PgDn, Home, End: deslocar"
    );
    let right = tr!(
        "\
EDIT
arrows  move the cursor
Enter   toggle the cell
mouse   draw; right button erases
c  R    clear, fill at random
L  E    change the rule, the edges
D       change the size
SELECT (Esc cancels)
v       start; then arrows or mouse
C  X    copy, cut
c  R    clear (Del too), fill
m       lift, to move (Enter too)
i       say what it is
SAVE AND LEAVE
S       save and carry on
n       save and quit
w       save as and quit
q       quit
Ctrl-C  quit at once; edits are kept
Ctrl-Z  suspend",
        "\
EDITAR
setas   mover o cursor
Enter   inverter a célula
mouse   desenhar; botão direito apaga
c  R    limpar, preencher ao acaso
L  E    mudar a regra, as bordas
D       mudar o tamanho
SELECIONAR (Esc cancela)
v       começar; depois setas ou mouse
C  X    copiar, recortar
c  R    limpar (ou Del), preencher
m       pegar para mover (ou Enter)
i       dizer o que é
SALVAR E SAIR
S       salvar e continuar
n       salvar e sair
w       salvar como e sair
q       sair
Ctrl-C  sair já, guardando as edições
Ctrl-Z  suspender"
    );
    [left, right]
}
