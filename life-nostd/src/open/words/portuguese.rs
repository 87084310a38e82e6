//! Brazilian Portuguese for what comes of opening a text.

use core::fmt::{Display, Formatter, Result};

use crate::console::Language;
use crate::formats::read::{Expected, Fault};
use crate::game::Size;
use crate::open::foreign::Foreign;
use crate::open::hints::{Choice, Order};
use crate::open::outcome::{Cause, OpenError, Said};

const LANGUAGE: Language = Language::Portuguese;

pub fn refusal(f: &mut Formatter<'_>, error: &OpenError) -> Result {
    cause(f, &error.cause)?;
    match error.quoted() {
        Some(lines) => write!(f, "; o arquivo abre sem {lines}"),
        None => Ok(()),
    }
}

fn cause(f: &mut Formatter<'_>, cause: &Cause) -> Result {
    match cause {
        Cause::Fault(it @ Fault::Expected(Expected::SameSeparator, _)) => {
            LANGUAGE.bare_fault(it).fmt(f)?;
            f.write_str("; escreva um número como 1,0 apenas como 1")
        }
        Cause::Fault(it) => LANGUAGE.bare_fault(it).fmt(f),
        Cause::Foreign(kind) => f.write_str(foreign(*kind)),
        Cause::UnknownLayout => f.write_str(
            "o formato deste arquivo não é conhecido; um tabuleiro traz os números de linhas e de \
             colunas e depois as células, como nas três linhas '2 3', '0 1 0' e '1 1 1'",
        ),
        Cause::ThirdSymbol(one, other, third) => write!(
            f,
            "esperava {one:?} ou {other:?}, mas encontrei {third:?}; \
             um desenho tem dois símbolos, então apague palavras, \
             números ou traços entre as células"
        ),
        Cause::WhichIsAlive => {
            f.write_str("não dá para saber qual símbolo deste desenho é a célula viva")
        }
        Cause::NoSuchSymbol(symbol) => write!(
            f,
            "esperava {symbol:?} no desenho, mas só encontrei outros símbolos"
        ),
        Cause::CellWidth => f.write_str(
            "não dá para saber se cada célula ocupa um caractere ou mais, contando a separação",
        ),
        Cause::RowOrBar => {
            f.write_str("não dá para saber se esta linha faz parte do desenho ou é um enfeite")
        }
        Cause::RowInText => f.write_str(
            "este texto tem uma linha de células ao lado; apague o texto, \
             ou ponha-o em uma linha só dele",
        ),
        Cause::BlankLine => f.write_str(
            "não dá para saber se esta linha vazia tem células mortas ou separa dois tabuleiros; \
             escreva as células dela, ou coloque cada tabuleiro em um arquivo",
        ),
        Cause::TextAmongRows => f.write_str(
            "um texto entre as linhas pode separar vários tabuleiros; apague-o, \
             ou coloque cada tabuleiro em um arquivo",
        ),
        Cause::OtherSize(size, rows, cols) => {
            write!(
                f,
                "esperava {size} células (linhas x colunas), mas encontrei {rows}x{cols}"
            )?;
            if *rows <= size.rows() && *cols <= size.cols() {
                f.write_str("; escreva todas as linhas, com as células mortas")?;
            }
            Ok(())
        }
        Cause::MayBeGenerations(size, square) => write!(
            f,
            "esperava {size} células (linhas x colunas), mas encontrei {square}; \
             o segundo número pode ser uma quantidade de gerações, que não é lida"
        ),
        Cause::Separators => f.write_str(
            "esperava um só símbolo por célula e um só tipo de separador; \
             escreva um número como 1,0 apenas como 1",
        ),
        Cause::RowsOrCells => {
            f.write_str("não dá para saber se estes pares são linhas ou células vivas")
        }
        Cause::SizeOrCell => {
            f.write_str("não dá para saber se o primeiro par é o tamanho ou uma célula viva")
        }
        Cause::NotPair => f.write_str("esperava uma célula viva, como dois números inteiros"),
        Cause::OtherCount(count, found) => write!(
            f,
            "esta linha dá {count} como o número de células vivas, mas a lista tem {found}"
        ),
        Cause::OffBoard(size) => write!(
            f,
            "esperava uma célula dentro do tabuleiro {size} da lista (linhas x colunas), \
             contando de 0"
        ),
        Cause::Brackets => f.write_str(
            "esperava uma só lista, fechada, de linhas ou de células vivas, \
             cada uma entre colchetes; apague tudo em volta da lista, \
             ou escreva as linhas uma abaixo da outra, sem colchetes",
        ),
        Cause::NumberOutside => f.write_str(
            "um número fora das linhas ou células pode ser uma configuração, que não é lida; \
             deixe só a lista, com colchetes em volta de cada linha ou célula viva",
        ),
    }
}

fn foreign(kind: Foreign) -> &'static str {
    match kind {
        Foreign::Gzip => "parece estar compactado com gzip; descompacte-o antes",
        Foreign::Zip => {
            "parece ser um arquivo zip, uma planilha ou um documento; descompacte-o, \
             ou salve-o como CSV ou texto simples"
        }
        Foreign::Image => {
            "parece ser uma imagem; abra o arquivo de tabuleiro ou o RLE que ela mostra"
        }
        Foreign::Binary => {
            "não parece ser texto em UTF-8; salve-o como CSV ou texto simples, em UTF-8"
        }
        Foreign::Macrocell => "parece ser um arquivo macrocell; abra-o no Golly e salve-o como RLE",
        Foreign::MCell => "parece ser um arquivo do MCell; abra-o no Golly e salve-o como RLE",
    }
}

pub fn remark(f: &mut Formatter<'_>, said: &Said) -> Result {
    match said {
        Said::Read(it) => LANGUAGE.note(*it).fmt(f),
        Said::NoSize(_) => write!(
            f,
            "o arquivo não dá o tamanho, e o desenho ficou em um tabuleiro {}",
            Size::MAX
        ),
        Said::WidthFirst(size) => write!(
            f,
            "o tamanho traz a largura primeiro; lido como {size} (linhas x colunas)"
        ),
        Said::RowFirst => {
            f.write_str("lido como uma lista de células vivas na ordem linha,coluna, contando de 0")
        }
        Said::LeftOut(line) => write!(f, "a linha {line} não foi lida como células"),
        Said::CommentAmongRows(line) => write!(
            f,
            "o que está acima e abaixo da linha {line} foi lido como um só tabuleiro; \
             se são dois, coloque cada um em um arquivo"
        ),
        Said::SecondPattern(line) => write!(
            f,
            "outro padrão, a partir da linha {line}, foi ignorado; para abri-lo, \
             coloque-o em um arquivo só dele"
        ),
        Said::RuleInText(line, _) => write!(
            f,
            "a linha {line} é só texto, e a regra dela não foi aplicada"
        ),
        Said::RuleReplaced(it) => {
            f.write_str("a regra que você informou substitui a ")?;
            LANGUAGE.bare_fault(it).fmt(f)
        }
    }
}

pub fn choice(f: &mut Formatter<'_>, choice: Choice) -> Result {
    match choice {
        Choice::Alive(symbol) => write!(f, "{symbol:?} é a célula viva"),
        Choice::AsDrawn(_) => f.write_str("cada caractere é uma célula"),
        Choice::Cells(Order::RowFirst) => {
            f.write_str("cada par é uma célula viva, com a linha primeiro")
        }
        Choice::Cells(Order::ColumnFirst) => {
            f.write_str("cada par é uma célula viva, com a coluna primeiro")
        }
        Choice::SizeLine(size) => write!(f, "é um só tabuleiro, de {size}"),
        Choice::Count(_) => f.write_str("o primeiro par é o tamanho"),
        Choice::NoBars => f.write_str("a linha é um enfeite"),
        Choice::Fit(size) => write!(f, "o desenho é o tabuleiro inteiro, de {size}"),
        Choice::Rule(rule) => write!(f, "as células devem seguir a regra {rule}"),
        Choice::Skip(1) => f.write_str("a primeira linha só tem configurações"),
        Choice::Skip(count) => write!(f, "as {count} primeiras linhas só têm configurações"),
    }
}
