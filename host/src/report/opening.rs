//! Words what came of opening a file.

use std::path::Path;

use anyhow::{Result, anyhow};
use life_nostd::{Board, Language};

use super::{Words, language, shown};
use crate::files::is_dash;
use crate::files::open::{self, Assumed, Doubt, Opened, Refusal, Seems, Spacing};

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
    let Opened { board, notes } = opened.map_err(|refusal| refuse(name, refusal))?;
    let notes = notes.iter().map(|note| format!("{name}: {}", words(note)));
    Ok((board, notes.collect()))
}

fn refuse(name: &str, refusal: Refusal) -> anyhow::Error {
    let place = refusal
        .place
        .map(|(line, column)| format!(":{line}:{column}"));
    let reasons = [
        refusal.cause.as_ref().map(words),
        refusal.seems.as_ref().map(words),
        refusal.doubt.as_ref().map(words),
    ];
    let reasons: Vec<_> = reasons.into_iter().flatten().collect();
    anyhow!(
        "{name}{}: {}",
        place.unwrap_or_default(),
        reasons.join("; ")
    )
}

trait English {
    fn english(&self) -> String;
}

trait Portuguese {
    fn portuguese(&self) -> String;
}

fn words(message: &(impl English + Portuguese)) -> String {
    match language() {
        Language::Portuguese => message.portuguese(),
        _ => message.english(),
    }
}

impl English for Assumed {
    fn english(&self) -> String {
        let note = match *self {
            Self::Spacing(ref spacing) => return spacing.english(),
            Self::Core(note) => Language::English.note(note).to_string(),
            Self::Fence { line } => format!("read the code block that starts on line {line}"),
            Self::Picture {
                dead,
                alive,
                spaced,
            } => {
                let gaps = if spaced {
                    " with gaps between the cells"
                } else {
                    ""
                };
                format!("read as a picture{gaps}, where {alive:?} is alive and {dead:?} is dead")
            }
            Self::Frame => "read as a printed frame".into(),
            Self::List => "read as a list of rows".into(),
            Self::Text { first, count: 1 } => format!("left out line {first}, which is not cells"),
            Self::Text { first, count } => {
                format!("left out {count} lines that are not cells; the first is line {first}")
            }
            Self::SizeOnTwoLines => "read the first two numbers as the rows and the columns".into(),
            Self::CellsAfterHeader => "read as RLE, with cells on the header's line".into(),
            Self::Rle => "read as RLE with no header".into(),
            Self::Life105 => "read as Life 1.05 with no header".into(),
            Self::SpacesAreDead => "read the spaces as dead cells".into(),
            Self::RuleReplaced(ref rule) => {
                format!("--rule replaces the file's '{rule}', which is not supported")
            }
        };
        format!("note: {note}")
    }
}

impl English for open::Cause {
    fn english(&self) -> String {
        match self {
            Self::CannotOpen(error) => format!("cannot open: {}", error.words()),
            Self::CannotRead(error) => format!("cannot read: {}", error.words()),
            Self::TooLarge => "the file is larger than 16 MiB".into(),
            Self::Core(error) => Language::English.fault(error).to_string(),
            Self::WhichIsAlive(one, other) => format!(
                "cannot tell which of {one:?} and {other:?} is alive in this picture; \
                 use '.' for a dead cell and 'O' for a live one"
            ),
            Self::PictureSize { rows, cols } => {
                format!("expected a picture of this size, found {rows}x{cols} (rows x columns)")
            }
            Self::BrokenFrame => {
                "expected a row of '*' and spaces as wide as the frame, or its bottom border".into()
            }
            Self::ListCell(found) => format!("expected 0 or 1, found '{found}'"),
            Self::ListRow { expected: 1, found } => {
                format!("expected 1 cell in a row, found {found}")
            }
            Self::ListRow { expected, found } => {
                format!("expected {expected} cells in a row, found {found}")
            }
            Self::ListBrackets => {
                "expected rows in brackets, such as [[0, 1], [1, 0]]; the brackets do not match"
                    .into()
            }
        }
    }
}

impl English for Spacing {
    fn english(&self) -> String {
        let note = match self {
            Self::TwoWide => "read each two characters as one cell",
            Self::MayBeTwoWide => {
                "read each character as a cell; if the cells are drawn two characters wide, \
                 write the rows and the columns on a line above the picture"
            }
            Self::IndentsIgnored => "ignored the spaces before the rows, which are not all alike",
        };
        format!("note: {note}")
    }
}

impl English for Doubt {
    fn english(&self) -> String {
        match self {
            Self::Title => "if this line is a title, put '#' before it",
            Self::RowOrTitle => {
                "cannot tell whether this line is a row or a title; \
                 write a row in 0 and 1, or put '#' before a title"
            }
            Self::RowOrUnderline => {
                "cannot tell whether this line is a row of the picture or a decoration; \
                 remove it, or write the rows and the columns on a line above the picture"
            }
        }
        .into()
    }
}

impl English for Seems {
    fn english(&self) -> String {
        match self {
            Self::Gzip => "this seems to be compressed with gzip; unpack it first, with gunzip".into(),
            Self::Zip => "this seems to be a zip archive or an office document; unpack it, or save it as CSV or plain text".into(),
            Self::Image => "this seems to be an image; open the board file or RLE that it shows".into(),
            Self::Binary => "this seems not to be text; save it as CSV or plain text, in UTF-8".into(),
            Self::Macrocell => "this seems to be a macrocell file; open it in Golly and save it as RLE".into(),
            Self::MCell => "this seems to be an MCell file; open it in Golly and save it as RLE".into(),
            Self::Coordinates => "this seems to be a list of coordinates; to open it, write '#Life 1.06' \
                 on the first line, and then one cell on each line as 'x y'".into(),
            Self::SeveralBoards => "this seems to hold several boards; put each in a file of its own".into(),
            Self::SizeAndGenerations(size) => format!(
                "the first line seems to give a size and a number of generations; \
                 change it to '{} {}', and give the generations with `life run -g`", size.rows(), size.cols()),
            Self::ColumnsFirst(size) => format!("the size seems to give the columns first; change it to '{} {}'", size.rows(), size.cols()),
            Self::OtherRule => "to open the cells with another rule, give --rule".into(),
        }
    }
}

impl Portuguese for Assumed {
    fn portuguese(&self) -> String {
        let note = match *self {
            Self::Spacing(ref spacing) => return spacing.portuguese(),
            Self::Core(note) => Language::Portuguese.note(note).to_string(),
            Self::Fence { line } => {
                format!("foi lido o bloco de código que começa na linha {line}")
            }
            Self::Picture {
                dead,
                alive,
                spaced,
            } => {
                let gaps = if spaced {
                    " com as células separadas"
                } else {
                    ""
                };
                format!(
                    "lido como um desenho{gaps}, em que {alive:?} é célula viva e {dead:?} é célula morta"
                )
            }
            Self::Frame => "lido como um tabuleiro impresso, com moldura".into(),
            Self::List => "lido como uma lista de linhas".into(),
            Self::Text { first, count: 1 } => {
                format!("a linha {first} não tem células e foi ignorada")
            }
            Self::Text { first, count } => {
                format!("{count} linhas sem células foram ignoradas; a primeira é a linha {first}")
            }
            Self::SizeOnTwoLines => {
                "os dois primeiros números foram lidos como linhas e colunas".into()
            }
            Self::CellsAfterHeader => "lido como RLE, com células na linha do cabeçalho".into(),
            Self::Rle => "lido como RLE sem cabeçalho".into(),
            Self::Life105 => "lido como Life 1.05 sem cabeçalho".into(),
            Self::SpacesAreDead => "os espaços foram lidos como células mortas".into(),
            Self::RuleReplaced(ref rule) => {
                format!("--rule substitui a regra '{rule}' do arquivo, que não é aceita")
            }
        };
        format!("nota: {note}")
    }
}

impl Portuguese for open::Cause {
    fn portuguese(&self) -> String {
        match self {
            Self::CannotOpen(error) => format!("não foi possível abrir: {}", error.words()),
            Self::CannotRead(error) => format!("não foi possível ler: {}", error.words()),
            Self::TooLarge => "o arquivo tem mais de 16 MiB".into(),
            Self::Core(error) => Language::Portuguese.fault(error).to_string(),
            Self::WhichIsAlive(one, other) => format!(
                "não dá para saber se a célula viva deste desenho é {one:?} ou {other:?}; \
                 use '.' para célula morta e 'O' para célula viva"
            ),
            Self::PictureSize { rows, cols } => format!(
                "esperava um desenho deste tamanho, mas encontrei {rows}x{cols} (linhas x colunas)"
            ),
            Self::BrokenFrame => {
                "esperava uma linha de '*' e espaços da largura da moldura, ou o fim da moldura"
                    .into()
            }
            Self::ListCell(found) => format!("esperava 0 ou 1, mas encontrei '{found}'"),
            Self::ListRow { expected: 1, found } => {
                format!("esperava 1 célula na linha, mas encontrei {found}")
            }
            Self::ListRow { expected, found } => {
                format!("esperava {expected} células na linha, mas encontrei {found}")
            }
            Self::ListBrackets => {
                "esperava linhas entre colchetes, como [[0, 1], [1, 0]]; os colchetes não combinam"
                    .into()
            }
        }
    }
}

impl Portuguese for Spacing {
    fn portuguese(&self) -> String {
        let note = match self {
            Self::TwoWide => "cada par de caracteres foi lido como uma célula",
            Self::MayBeTwoWide => {
                "cada caractere foi lido como uma célula; se as células têm dois caracteres de \
                 largura, escreva o número de linhas e o de colunas acima do desenho"
            }
            Self::IndentsIgnored => {
                "os espaços no começo das linhas, que não são todos iguais, foram ignorados"
            }
        };
        format!("nota: {note}")
    }
}

impl Portuguese for Doubt {
    fn portuguese(&self) -> String {
        match self {
            Self::Title => "se esta linha é um título, ponha '#' antes dela",
            Self::RowOrTitle => {
                "não dá para saber se esta linha é de células ou um título; \
                 escreva as células com 0 e 1, ou ponha '#' antes do título"
            }
            Self::RowOrUnderline => {
                "não dá para saber se esta linha faz parte do desenho ou é um enfeite; \
                 apague-a, ou escreva o número de linhas e o de colunas acima do desenho"
            }
        }
        .into()
    }
}

impl Portuguese for Seems {
    fn portuguese(&self) -> String {
        match self {
            Self::Gzip => "parece estar compactado com gzip; descompacte-o antes, com gunzip".into(),
            Self::Zip => "parece ser um arquivo zip, uma planilha ou um documento; descompacte-o, ou salve-o como CSV ou texto simples".into(),
            Self::Image => "parece ser uma imagem; abra o arquivo de tabuleiro ou o RLE que ela mostra".into(),
            Self::Binary => "não parece ser texto; salve-o como CSV ou texto simples, em UTF-8".into(),
            Self::Macrocell => "parece ser um arquivo macrocell; abra-o no Golly e salve-o como RLE".into(),
            Self::MCell => "parece ser um arquivo do MCell; abra-o no Golly e salve-o como RLE".into(),
            Self::Coordinates => "parece ser uma lista de coordenadas; para abri-la, escreva '#Life 1.06' \
                 na primeira linha e depois uma célula por linha, como 'x y'".into(),
            Self::SeveralBoards => "parece conter vários tabuleiros; coloque cada um em um arquivo".into(),
            Self::SizeAndGenerations(size) => format!(
                "a primeira linha parece dar o tamanho e o número de gerações; \
                 troque-a por '{} {}' e informe as gerações com `life run -g`", size.rows(), size.cols()),
            Self::ColumnsFirst(size) => format!("o tamanho parece dar as colunas primeiro; troque-o por '{} {}'", size.rows(), size.cols()),
            Self::OtherRule => "para abrir as células com outra regra, use --rule".into(),
        }
    }
}
