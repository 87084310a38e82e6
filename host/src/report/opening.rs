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
                    "opened on a board of {size} (rows x columns), as {layout}",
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
            Self::FirstPairIsSize => tr!(
                "read the first pair as the size; if it is a cell, write the line row,col or x,y above it",
                "o primeiro par foi lido como o tamanho; se ele é uma célula, escreva acima dele a linha row,col ou x,y"
            ),
            Self::FirstPairIsCell => tr!(
                "read the first pair as a cell; if it is the size, swap its two numbers",
                "o primeiro par foi lido como uma célula; se ele é o tamanho, inverta seus dois números"
            ),
            Self::SecondPattern(line) => tr!(
                "left out another pattern, from line {line}; to open it, put it in a file of its own",
                "outro padrão, a partir da linha {line}, foi ignorado; para abri-lo, coloque-o em um arquivo só dele"
            ),
            Self::TwoWide => tr!(
                "read each two characters as one cell; if each is a cell, write the rows and the columns on a line above the picture",
                "cada par de caracteres foi lido como uma célula; se cada um é uma célula, escreva o número de linhas e o de colunas acima do desenho"
            ),
        };
        tr!("note: {note}", "nota: {note}")
    }
}

impl Words for Layout {
    fn words(&self) -> String {
        match self {
            Self::AmongText => tr!("a game among other text", "um jogo no meio de outro texto"),
            Self::Picture(alive) => tr!(
                "a picture where {alive:?} is alive",
                "um desenho em que {alive:?} é célula viva"
            ),
            Self::Frame => tr!("a frame", "um desenho com moldura"),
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
                "expected a board, found none that is certain; up to 1 MiB, --alive reads a picture \
                 in two symbols, and --coordinates a list of pairs",
                "esperava um tabuleiro, mas não encontrei nenhum sem dúvida; até 1 MiB, --alive lê um \
                 desenho com dois símbolos, e --coordinates, uma lista de pares"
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
            Self::NotCell(found, symbols) if symbols.is_empty() => {
                let found = excerpt(found);
                tr!(
                    "expected one symbol in each cell, found '{found}'",
                    "esperava um só símbolo em cada célula, mas encontrei '{found}'"
                )
            }
            Self::NotCell(found, symbols) => {
                let (found, [one, other]) = (
                    excerpt(found),
                    [0, 1].map(|at| symbols.get(at).unwrap_or(&' ')),
                );
                tr!(
                    "expected {one:?} or {other:?}, found '{found}'",
                    "esperava {one:?} ou {other:?}, mas encontrei '{found}'"
                )
            }
            Self::RowLength(1, found) => tr!(
                "expected 1 cell in a row, found {found}",
                "esperava 1 célula na linha, mas encontrei {found}"
            ),
            Self::RowLength(expected, found) => tr!(
                "expected {expected} cells in a row, found {found}",
                "esperava {expected} células na linha, mas encontrei {found}"
            ),
            Self::OtherSize(rows, cols) => tr!(
                "expected rows of this size, found {rows}x{cols} (rows x columns); if they are right, \
                 change this line to '{rows} {cols}', and give any number of generations with `life run -g`",
                "esperava células neste tamanho, mas encontrei {rows}x{cols} (linhas x colunas); se as células \
                 estão certas, troque esta linha por '{rows} {cols}'; um número de gerações vai em `life run -g`"
            ),
            Self::DoesNotFit(rows, cols, room) => tr!(
                "the pattern is {rows}x{cols} (rows x columns) and does not fit in {room}",
                "o padrão mede {rows}x{cols} (linhas x colunas) e não cabe em {room}"
            ),
            Self::RowOrBar(line) => tr!(
                "cannot tell whether line {line} is a row of the picture or a decoration; \
                 remove it, or write the rows and the columns on a line above the picture",
                "não dá para saber se a linha {line} faz parte do desenho ou é um enfeite; \
                 apague-a, ou escreva o número de linhas e o de colunas acima do desenho"
            ),
            Self::LostCellsOrBar => tr!(
                "expected a row of cells; if this line is only a decoration, give --alive with the live symbol",
                "esperava uma linha de células; se esta é só um enfeite, use --alive com o símbolo da célula viva"
            ),
            Self::GapsOrCells => tr!(
                "cannot tell whether the spaces here are dead cells or gaps; \
                 write the rows and the columns on a line above the picture",
                "não dá para saber se estes espaços são células mortas ou separações; \
                 escreva o número de linhas e o de colunas acima do desenho"
            ),
            Self::NotClosed => tr!(
                "expected the end of the frame, or a closing bracket",
                "esperava o fim da moldura, ou um colchete que feche a lista"
            ),
            Self::NotPair(line) => tr!(
                "expected a live cell on line {line}, as two whole numbers",
                "esperava uma célula viva na linha {line}, como dois números inteiros"
            ),
            Self::OtherCells => tr!(
                "expected as many live cells as the list says, all inside its size and counted from 0",
                "esperava tantas células vivas quantas a lista diz, todas dentro do tamanho dela, contando de 0"
            ),
        }
    }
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
