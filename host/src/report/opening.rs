//! Words what came of opening a file.

use std::path::Path;

use anyhow::{Result, anyhow};
use life_nostd::Board;

use super::{Words, language, shown, tr};
use crate::files::is_dash;
use crate::files::open::{Cause, Foreign, Layout, Note, Opened, Order, Refusal};

/// What a file is called in a message.
pub fn name(path: &Path) -> String {
    if is_dash(path) {
        "stdin".into()
    } else {
        shown(path)
    }
}

/// The board and a line for each note, or else the error. All start with `name`.
pub fn worded(name: &str, opened: Result<Opened, Refusal>) -> Result<(Board, Vec<String>)> {
    let Opened { board, notes, .. } = opened.map_err(|refusal| refuse(name, refusal))?;
    let notes = notes.iter().map(|note| format!("{name}: {}", note.words()));
    Ok((board, notes.collect()))
}

pub fn refuse(name: &str, refusal: Refusal) -> anyhow::Error {
    let place = refusal
        .place
        .map(|(line, column)| format!(":{line}:{column}"));
    let (place, cause) = (place.unwrap_or_default(), refusal.cause.words());
    anyhow!("{name}{place}: {cause}")
}

/// Text from a file, cut short and with no control codes.
fn excerpt(text: &str) -> String {
    shown(String::from_iter(text.chars().take(40)))
}

impl Words for Note {
    fn words(&self) -> String {
        let note = match self {
            Self::Core(note) => language().note(*note).to_string(),
            Self::ReadAs(layout, size) => {
                let layout = layout.words();
                tr!(
                    "opened on a {size} board (rows x columns), as {layout}",
                    "aberto em um tabuleiro {size} (linhas x colunas), como {layout}"
                )
            }
            Self::NoSize(fit) => tr!(
                "the file gives no size; if it shows the whole board, --size fit makes that {fit}",
                "o arquivo não dá o tamanho; se ele mostra o tabuleiro inteiro, --size fit o deixa com {fit}"
            ),
            Self::CodeBlock(line) => tr!(
                "read the code block that starts on line {line}",
                "foi lido o bloco de código que começa na linha {line}"
            ),
            Self::LeftOut(lines) => match (lines[0], lines.len()) {
                (first, 1) => tr!(
                    "left out line {first}, which is not cells",
                    "a linha {first} não tem células e foi ignorada"
                ),
                (first, count) => tr!(
                    "left out {count} lines that are not cells; the first is line {first}",
                    "{count} linhas sem células foram ignoradas; a primeira é a linha {first}"
                ),
            },
            Self::TextAmongRows(line) => tr!(
                "read the rows above and below line {line} as one board; if they are two, put each in a file of its own",
                "o que está acima e abaixo da linha {line} foi lido como um só tabuleiro; se são dois, coloque cada um em um arquivo"
            ),
            Self::SecondPattern(line) => tr!(
                "left out the second pattern, which starts on line {line}",
                "o segundo padrão, que começa na linha {line}, foi ignorado"
            ),
            Self::RuleNotApplied(line, rule) => {
                let rule = excerpt(rule);
                tr!(
                    "line {line} is only text, so its rule is not applied; to use it, give --rule '{rule}'",
                    "a linha {line} é só texto, e a regra dela não foi aplicada; para usá-la, informe --rule '{rule}'"
                )
            }
            Self::RuleReplaced(error) => {
                let fault = language().fault(error);
                tr!(
                    "--rule replaces the file's {fault}",
                    "--rule substitui a {fault}"
                )
            }
            Self::SizeOnTwoLines => tr!(
                "read the first two numbers as the size",
                "os dois primeiros números foram lidos como o tamanho"
            ),
            Self::WidthFirst => tr!(
                "read the size with the width first, as the rows fit only that",
                "o tamanho foi lido com a largura primeiro, pois só assim as linhas cabem nele"
            ),
            Self::FirstPairIsSize => tr!(
                "read the first pair as the size; if it is a cell, write the line row,col or x,y above it",
                "o primeiro par foi lido como o tamanho; se ele é uma célula, escreva acima dele a linha row,col ou x,y"
            ),
            Self::Gaps => tr!(
                "read every other column as a gap; if those are cells, write the rows and the columns on a line above the picture",
                "uma coluna sim, outra não foi lida como separação; se são células, escreva o número de linhas e o de colunas acima do desenho"
            ),
            Self::TwoWide => tr!(
                "read each two characters as one cell",
                "cada par de caracteres foi lido como uma célula"
            ),
            Self::MayBeTwoWide => tr!(
                "read each character as a cell; if the cells are drawn two characters wide, \
                 write the rows and the columns on a line above the picture",
                "cada caractere foi lido como uma célula; se as células têm dois caracteres de \
                 largura, escreva o número de linhas e o de colunas acima do desenho"
            ),
            Self::IndentsIgnored => tr!(
                "ignored the spaces before the rows, which are not all alike",
                "os espaços no começo das linhas, que não são todos iguais, foram ignorados"
            ),
        };
        tr!("note: {note}", "nota: {note}")
    }
}

impl Words for Layout {
    fn words(&self) -> String {
        match self {
            Self::AmongText => tr!("a game among other text", "um jogo no meio de outro texto"),
            Self::Picture(dead, alive) => tr!(
                "a picture where {alive:?} is alive and {dead:?} is dead",
                "um desenho em que {alive:?} é célula viva e {dead:?} é célula morta"
            ),
            Self::Frame { alive } => tr!(
                "a frame where {alive:?} is alive",
                "uma moldura em que {alive:?} é célula viva"
            ),
            Self::Rows => tr!("a list of rows", "uma lista de linhas"),
            Self::LiveCells(Order::RowFirst) => tr!(
                "a list of live cells in the order row,col from 0; for the column first, give --coordinates x,y",
                "uma lista de células vivas na ordem linha,coluna, a partir de 0; se a coluna vem primeiro, use --coordinates x,y"
            ),
            Self::LiveCells(Order::ColumnFirst) => tr!(
                "a list of live cells in the order x,y from 0; for the row first, give --coordinates row,col",
                "uma lista de células vivas na ordem x,y, a partir de 0; se a linha vem primeiro, use --coordinates row,col"
            ),
            Self::Blocks => tr!("blocks of Life 1.05", "blocos de Life 1.05"),
        }
    }
}

impl Words for Cause {
    fn words(&self) -> String {
        match self {
            Self::CannotOpen(error) => {
                let why = error.words();
                tr!("cannot open: {why}", "não foi possível abrir: {why}")
            }
            Self::CannotRead(error) => {
                let why = error.words();
                tr!("cannot read: {why}", "não foi possível ler: {why}")
            }
            Self::TooLarge => tr!(
                "the file is larger than 16 MiB",
                "o arquivo tem mais de 16 MiB"
            ),
            Self::TooLargeForFlag => tr!(
                "--alive and --coordinates read at most 1 MiB and 30,000 lines",
                "--alive e --coordinates leem no máximo 1 MiB e 30.000 linhas"
            ),
            Self::Foreign(kind) => kind.words(),
            Self::Core(error) => language().fault(error).to_string(),
            Self::Rule(error) => {
                let fault = language().fault(error);
                tr!(
                    "{fault}; to open the cells with another rule, give --rule",
                    "{fault}; para abrir as células com outra regra, use --rule"
                )
            }
            Self::Unlike => tr!(
                "expected a picture in two symbols for --alive, or pairs of whole numbers for --coordinates",
                "esperava um desenho com dois símbolos para --alive, ou pares de inteiros para --coordinates"
            ),
            Self::SeveralBoards => tr!(
                "this seems to hold several boards; put each in a file of its own",
                "parece conter vários tabuleiros; coloque cada um em um arquivo"
            ),
            Self::WhichIsAlive(one, other) => tr!(
                "cannot tell which of {one:?} and {other:?} is alive in this picture; \
                 give --alive {one:?} or --alive {other:?}",
                "não dá para saber se a célula viva deste desenho é {one:?} ou {other:?}; \
                 use --alive {one:?} ou --alive {other:?}"
            ),
            Self::NotInPicture(alive) => tr!(
                "--alive gives {alive:?}, which is not in this picture",
                "--alive informa {alive:?}, que não aparece neste desenho"
            ),
            Self::Symbol(found, expected) => other_symbol(*found, expected),
            Self::SymbolOrTitle(found, expected) => {
                let fault = other_symbol(*found, expected);
                tr!(
                    "{fault}; if this line is a title, put '#' before it",
                    "{fault}; se esta linha é um título, ponha '#' antes dela"
                )
            }
            Self::SlipOrSymbol(found, alive) => tr!(
                "expected 0 or 1, found {found:?}; if this is a picture, give --alive {alive:?}",
                "esperava 0 ou 1, mas encontrei {found:?}; se isto é um desenho, use --alive {alive:?}"
            ),
            Self::RowLength(1, found) => tr!(
                "expected 1 cell in a row, found {found}",
                "esperava 1 célula na linha, mas encontrei {found}"
            ),
            Self::RowLength(expected, found) => tr!(
                "expected {expected} cells in a row, found {found}",
                "esperava {expected} células na linha, mas encontrei {found}"
            ),
            Self::OtherSize(rows, cols) => tr!(
                "expected a picture of this size, found {rows}x{cols} (rows x columns)",
                "esperava um desenho deste tamanho, mas encontrei {rows}x{cols} (linhas x colunas)"
            ),
            Self::Generations(rows, cols) => tr!(
                "expected the size of the rows below, found what may be a size and a number of \
                 generations; change it to '{rows} {cols}', and give the generations with `life run -g`",
                "esperava o tamanho das linhas abaixo, mas encontrei o que parece ser o tamanho e o número \
                 de gerações; troque por '{rows} {cols}' e informe as gerações com `life run -g`"
            ),
            Self::DoesNotFit(rows, cols, room) => tr!(
                "the pattern is {rows}x{cols} (rows x columns) and does not fit in {room}",
                "o padrão mede {rows}x{cols} (linhas x colunas) e não cabe em {room}"
            ),
            Self::RowOrBar => tr!(
                "cannot tell whether this line is a row of the picture or a decoration; \
                 remove it, or write the rows and the columns on a line above the picture",
                "não dá para saber se esta linha faz parte do desenho ou é um enfeite; \
                 apague-a, ou escreva o número de linhas e o de colunas acima do desenho"
            ),
            Self::GapsOrCells => tr!(
                "cannot tell whether the spaces here are dead cells or gaps; \
                 write the rows and the columns on a line above the picture",
                "não dá para saber se estes espaços são células mortas ou separações; \
                 escreva o número de linhas e o de colunas acima do desenho"
            ),
            Self::UnevenGaps => tr!(
                "expected one symbol in each cell, all separated alike",
                "esperava um símbolo em cada célula, todos separados do mesmo jeito"
            ),
            Self::UnevenIndent => tr!(
                "expected all rows indented alike, found a space that may be a cell",
                "esperava o mesmo recuo em todas as linhas, mas encontrei um espaço que pode ser uma célula"
            ),
            Self::OpenFrame => tr!(
                "expected a row of the frame, or its bottom border",
                "esperava uma linha da moldura, ou o fim dela"
            ),
            Self::Brackets => tr!(
                "expected rows in brackets, such as [[0, 1], [1, 0]]; the brackets do not match",
                "esperava linhas entre colchetes, como [[0, 1], [1, 0]]; os colchetes não combinam"
            ),
            Self::NotCell(found) => {
                let found = excerpt(found);
                tr!(
                    "expected 0 or 1, found '{found}'",
                    "esperava 0 ou 1, mas encontrei '{found}'"
                )
            }
            Self::NotPair => tr!(
                "expected a live cell, as two whole numbers",
                "esperava uma célula viva, como dois números inteiros"
            ),
            Self::OutsideSize => tr!(
                "expected a cell inside the size above, counted from 0",
                "esperava uma célula dentro do tamanho dado acima, contando de 0"
            ),
            Self::CellCount(found) => tr!(
                "expected the number of live cells here, which is {found}",
                "esperava aqui o número de células vivas, que é {found}"
            ),
        }
    }
}

fn other_symbol(found: char, expected: &[char]) -> String {
    let [one, other] = [0, 1].map(|index| expected.get(index).unwrap_or(&' '));
    tr!(
        "expected {one:?} or {other:?}, found {found:?}",
        "esperava {one:?} ou {other:?}, mas encontrei {found:?}"
    )
}

impl Words for Foreign {
    fn words(&self) -> String {
        match self {
            Self::Gzip => tr!(
                "this seems to be compressed with gzip; unpack it first, with gunzip",
                "parece estar compactado com gzip; descompacte-o antes, com gunzip"
            ),
            Self::Zip => tr!(
                "this seems to be a zip archive or an office document; unpack it, or save it as CSV or plain text",
                "parece ser um arquivo zip, uma planilha ou um documento; descompacte-o, ou salve-o como CSV ou texto simples"
            ),
            Self::Image => tr!(
                "this seems to be an image; open the board file or RLE that it shows",
                "parece ser uma imagem; abra o arquivo de tabuleiro ou o RLE que ela mostra"
            ),
            Self::Binary => tr!(
                "this seems not to be text; save it as CSV or plain text, in UTF-8",
                "não parece ser texto; salve-o como CSV ou texto simples, em UTF-8"
            ),
            Self::Macrocell => tr!(
                "this seems to be a macrocell file; open it in Golly and save it as RLE",
                "parece ser um arquivo macrocell; abra-o no Golly e salve-o como RLE"
            ),
            Self::MCell => tr!(
                "this seems to be an MCell file; open it in Golly and save it as RLE",
                "parece ser um arquivo do MCell; abra-o no Golly e salve-o como RLE"
            ),
        }
    }
}
