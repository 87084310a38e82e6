//! Brazilian Portuguese. Only a count of 1 takes the singular.

use core::fmt::{Formatter, Result};

use super::wording::{Wording, first, rows_and_columns, worded};
use crate::console::reply::{Explanation, Mistake, Notice, Reply};
use crate::console::word::{Verb, Word};
use crate::formats::decimal::decimal;
use crate::formats::patterns::Kind;
use crate::formats::read::{Counted, Expected, Fault, Unsupported, hex, printable};
use crate::formats::{Loss, Note, RuleError, SizeError};
use crate::game::{Edges, Law, Rule, max_side};
#[cfg(feature = "flash")]
use crate::storage::flash::{HAS_LOWER_LIMIT, SaveError, Written};

pub const WORDING: Wording = Wording {
    reply,
    explanation,
    about,
    fault,
    note,
    loss,
    rule_error,
    size_error,
};

pub fn spellings(word: Word) -> &'static str {
    match word {
        Word::Verb(Verb::Step) => "s sim",
        Word::Verb(Verb::Save) => "n não nao",
        Word::Verb(Verb::New) => "novo",
        Word::Verb(Verb::Flip) => "inverter",
        Word::Verb(Verb::Random) => "sortear aleatório aleatorio",
        Word::Verb(Verb::Rule) => "regra",
        Word::Verb(Verb::Edges) => "bordas",
        Word::Verb(Verb::Pattern) => "padrão padrao",
        Word::Verb(Verb::Load) => "colar carregar",
        Word::Verb(Verb::Open) => "abrir",
        Word::Verb(Verb::Export) => "exportar",
        Word::Verb(Verb::Explain) => "explicar",
        Word::Verb(Verb::Watch) => "animar",
        Word::Verb(Verb::Memory) => "memória memoria",
        Word::Verb(Verb::Help) => "ajuda",
        Word::Verb(Verb::Quit) => "sair",
        Word::NearMiss(Verb::Step) => "próxima proxima próximo proximo avançar continuar",
        Word::NearMiss(Verb::Save) => "salvar gravar parar",
        Word::NearMiss(Verb::Explain) => "explique",
        Word::NearMiss(Verb::New) => "limpar",
        Word::NearMiss(_) => "",
        Word::Dead => "mortas",
        Word::Wrap => "ligadas",
        Word::End => "fim",
    }
}

fn help(verb: Verb) -> &'static str {
    match verb {
        Verb::Step => "s [N], sim [N]         avança uma geração, ou N gerações",
        Verb::Save => "n, não                 salva o jogo (no computador, salva e sai)",
        Verb::New => "novo LINHASxCOLUNAS    cria um tabuleiro vazio",
        Verb::Flip => "inverter LINHA COLUNA  inverte uma célula, contando a partir de 1",
        Verb::Random => "sortear PCT [SEMENTE]  sorteia as células, com PCT por cento de vivas",
        Verb::Rule => "regra B36/S23          muda a regra",
        Verb::Edges => "bordas mortas|ligadas  muda as bordas",
        Verb::Pattern => "padrão [NOME]          carrega um padrão pronto, ou lista todos",
        Verb::Load => "colar                  lê um tabuleiro ou padrão colado no terminal",
        Verb::Open => "abrir ARQUIVO          joga com outro arquivo",
        Verb::Export => "exportar [rle]         imprime o tabuleiro, ou o jogo inteiro em RLE",
        Verb::Explain => "explicar [LIN COL]     mostra a regra que decide cada célula, ou só uma",
        Verb::Watch => "animar [LINxCOL]       anima até você apertar uma tecla",
        Verb::Memory => "memória                mostra o uso da RAM",
        Verb::Help => "ajuda                  mostra esta lista (também ?)",
        Verb::Quit => "sair                   sai sem salvar",
    }
}

fn mistake(f: &mut Formatter<'_>, mistake: Mistake) -> Result {
    let verb = match mistake {
        Mistake::Unknown(None) => return f.write_str("Comando desconhecido."),
        Mistake::Unknown(Some(verb)) => {
            return write!(
                f,
                "Comando desconhecido. Você quis dizer isto?\n{}",
                help(verb)
            );
        }
        Mistake::Rule(error) => {
            return write!(
                f,
                "erro: {}; tente: regra B36/S23",
                worded(rule_error, error)
            );
        }
        Mistake::Arguments(verb) => verb,
    };
    let wanted = match verb {
        Verb::Step => "um número de gerações, como em: s 100",
        Verb::New => concat!(
            "LINHASxCOLUNAS, cada uma de 0 a ",
            max_side!(),
            ", como em: novo 20x40"
        ),
        Verb::Flip => "a linha e a coluna, como em: inverter 3 2",
        Verb::Random => "um inteiro até 100 e, se quiser, a semente: sortear 30 7",
        Verb::Rule => "uma regra, como em: regra B36/S23",
        Verb::Edges => "bordas mortas ou bordas ligadas",
        Verb::Pattern => {
            return f
                .write_str("erro: esse padrão não existe; digite só 'padrão' para ver a lista");
        }
        Verb::Open => "um arquivo, como em: abrir planador.txt",
        Verb::Export => "exportar ou exportar rle",
        Verb::Explain => "a linha e a coluna, como em: explicar 3 2",
        Verb::Watch => "o tamanho da janela, como em: animar 40x100",
        Verb::Save | Verb::Load | Verb::Memory | Verb::Help | Verb::Quit => {
            let word = first(spellings(Word::Verb(verb)));
            return write!(f, "erro: digite {word} sem nada depois");
        }
    };
    write!(f, "erro: digite {wanted}")
}

fn edges(edges: Edges) -> &'static str {
    match edges {
        Edges::Dead => "mortas",
        Edges::Wrap => "ligadas",
    }
}

fn reply(f: &mut Formatter<'_>, reply: Reply<'_>) -> Result {
    match reply {
        Reply::Prompt { save_quits } => {
            let quit = if save_quits { " e sair" } else { "" };
            write!(
                f,
                "Digite s para a próxima geração, n para salvar{quit}, ou ajuda."
            )
        }
        Reply::Status {
            generation,
            population,
            still,
        } => {
            let remark = match population {
                0 if generation == 0 => "",
                0 => ": extinta",
                _ if still => ": estável",
                _ => "",
            };
            let generation = decimal(generation);
            let population = decimal(population);
            write!(f, "Geração {generation}, população {population}{remark}")
        }
        Reply::Settings(rule, which) => write!(f, "Regra {rule}, bordas {}", edges(which)),
        Reply::Seed(seed) => write!(f, "semente: {}", decimal(seed)),
        Reply::Stopped => f.write_str("Interrompido."),
        Reply::Dropped => f.write_str("O que você digitou na espera foi descartado."),
        Reply::Watching(generation, part) => {
            write!(f, "Geração {}. Tecle algo para parar.", decimal(generation))?;
            match part.map(rows_and_columns) {
                Some([top, bottom, left, right]) => {
                    write!(f, " Linhas {top}-{bottom}, colunas {left}-{right}.")
                }
                None => Ok(()),
            }
        }
        Reply::Memory(Some(memory)) => {
            let [statics, peak, size] =
                [memory.statics, memory.stack_peak, memory.stack_size].map(decimal);
            write!(
                f,
                "RAM estática: {statics} bytes\npico da pilha: {peak} de {size} bytes"
            )
        }
        Reply::Memory(None) => f.write_str("Esta máquina não mede o uso da memória."),
        Reply::Help(verb) => f.write_str(help(verb)),
        Reply::HelpWithCtrlC => {
            f.write_str("Ctrl-C                 interrompe um cálculo longo, ou cancela a colagem")
        }
        Reply::ExportLoses(lost) => {
            write!(f, "aviso: este formato não guarda {}", worded(loss, lost))
        }
        Reply::Saved(place) => write!(f, "Jogo salvo {place}"),
        Reply::NotSaved(cause) => write!(f, "erro: o jogo não foi salvo: {cause}"),
        #[cfg(feature = "flash")]
        Reply::Flash(result) => f.write_str(match result {
            Ok(Written::Now) => "Jogo salvo na flash. Ele continua quando a placa reiniciar.",
            Ok(Written::Already) => "Jogo já salvo na flash; nada mudou.",
            Err(SaveError::Flash(_)) => "erro: o jogo não foi salvo: a flash falhou",
            Err(SaveError::LargerGame) if HAS_LOWER_LIMIT => {
                "erro: o jogo não foi salvo: a flash guarda um jogo grande demais para esta \
                 versão; para substituí-lo, digite n de novo"
            }
            Err(_) => "erro: o jogo não foi salvo: a flash não reteve os dados",
        }),

        Reply::Mistake(which) => mistake(f, which),
        Reply::NotHere(Verb::Watch) => {
            f.write_str("Isso é para consoles seriais. Salve e execute: life watch ARQUIVO")
        }
        Reply::NotHere(Verb::Open) => {
            f.write_str("Aqui não há arquivos. Digite colar e cole o texto de um.")
        }
        Reply::NotHere(_) => f.write_str("Este console não tem esse comando."),
        Reply::Refused(cause) => write!(f, "erro: {cause}"),
        Reply::NoSuchCell(size) => write!(
            f,
            "erro: essa célula não existe neste tabuleiro {size}; conte a partir de 1"
        ),
        Reply::InputLost => {
            f.write_str("erro: parte da entrada se perdeu; tecle Enter e digite de novo")
        }

        Reply::PasteNow => {
            f.write_str("Cole um arquivo; depois digite 'fim' em uma linha à parte, ou Ctrl-D.")
        }
        Reply::PasteNote(note) => write!(f, "nota: {note}"),
        Reply::PasteFault(line, column, fault) => write!(
            f,
            "erro: texto colado:{}:{}: {fault}",
            decimal(line),
            decimal(column)
        ),
        Reply::NotPlainFile => f.write_str("esperava o tamanho e depois linhas de 0 e 1"),
        Reply::PasteLost => {
            f.write_str("erro: alguns bytes se perderam, então a colagem foi recusada")
        }
        Reply::PasteSkipping => f.write_str("Ignorando o resto, até 'fim' ou Ctrl-D."),
        Reply::PasteAbandoned => f.write_str("Colagem cancelada."),
    }
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::NowhereToSave => "Aqui não há onde salvar. Digite exportar rle e copie o texto.",
        #[cfg(feature = "flash")]
        Notice::LargerGame => concat!(
            "O jogo salvo na flash é maior que ",
            max_side!(),
            "x",
            max_side!(),
            ", e esta versão não consegue abri-lo."
        ),
    }
}

fn explanation(f: &mut Formatter<'_>, explanation: Explanation) -> Result {
    let law = |law, rule| worded(self::law, (law, rule));
    let plural = |count| if count == 1 { "" } else { "s" };
    match explanation {
        Explanation::Legend(which, rule, cells) => {
            let number = which.digit();
            let law = law(which, rule);
            let s = plural(cells);
            writeln!(f, "{number}: {law} ({} célula{s})", decimal(cells))
        }
        Explanation::Cell {
            row,
            col,
            alive,
            neighbours,
        } => {
            let state = if alive { "viva" } else { "morta" };
            let count = decimal(neighbours);
            let s = plural(neighbours.into());
            write!(
                f,
                "A célula da linha {}, coluna {}, ",
                decimal(row),
                decimal(col)
            )?;
            writeln!(f, "está {state} e tem {count} vizinha{s} viva{s}.")
        }
        Explanation::Decided(which, rule) => {
            writeln!(f, "Regra {}: {}.", which.digit(), law(which, rule))
        }
        Explanation::StaysDead(rule) => {
            writeln!(
                f,
                "Ela continua morta, pois não cumpre a regra 3: {}.",
                law(Law::Birth, rule)
            )
        }
    }
}

fn law(f: &mut Formatter<'_>, (law, rule): (Law, Rule)) -> Result {
    let (state, conway, outcome) = match law {
        Law::Loneliness => ("viva", "menos de 2", "morre de solidão"),
        Law::Overcrowding => ("viva", "mais de 3", "morre de superpopulação"),
        Law::Birth => ("morta", "exatamente 3", "nasce"),
        Law::Survival => ("viva", "2 ou 3", "sobrevive"),
    };
    let s = if law.covers_only_one(rule) { "" } else { "s" };
    match law.counts(rule, " ou ") {
        _ if rule == Rule::CONWAY => {
            write!(f, "célula {state} com {conway} vizinhas vivas {outcome}")
        }
        Some(counts) => write!(
            f,
            "em {rule}, célula {state} com {counts} vizinha{s} viva{s} {outcome}"
        ),
        None => write!(f, "em {rule}, nenhuma célula {outcome}"),
    }
}

fn about(kind: Kind) -> &'static str {
    match kind {
        Kind::GliderGun => "dispara um planador a cada 30 gerações",
        Kind::Glider => "o planador, que cruza o tabuleiro na diagonal",
        Kind::Lwss => "a nave leve, com bordas ligadas",
        Kind::Block => "a mais comum das formas estáveis",
        Kind::Beehive => "uma forma estável de seis células",
        Kind::Blinker => "o menor oscilador, de período 2",
        Kind::Toad => "um oscilador de período 2",
        Kind::Beacon => "dois blocos que piscam, com período 2",
        Kind::Pulsar => "um oscilador de período 3",
        Kind::Pentadecathlon => "um oscilador de período 15",
        Kind::Diehard => "desaparece depois de 130 gerações",
        Kind::RPentomino => "cinco células que se agitam por mais de 1.000 gerações",
        Kind::Acorn => "sete células que viram centenas",
    }
}

fn loss(f: &mut Formatter<'_>, loss: Loss) -> Result {
    let mut and = "";
    if let Some(size) = loss.size {
        write!(f, "o tamanho ({size})")?;
        and = " e ";
    }
    if let Some(rule) = loss.rule {
        write!(f, "{and}a regra ({rule})")?;
        and = " e ";
    }
    match loss.edges {
        Some(which) => write!(f, "{and}as bordas ({})", edges(which)),
        None => Ok(()),
    }
}

pub fn fault(f: &mut Formatter<'_>, fault: &Fault) -> Result {
    match *fault {
        Fault::Expected(what, found) => {
            f.write_str("esperava ")?;
            expected(f, what)?;
            f.write_str(", mas encontrei ")?;
            match found {
                None => f.write_str("o fim do arquivo"),
                Some(b'\n') => f.write_str("o fim da linha"),
                Some(byte @ b' '..=b'~') => write!(f, "'{}'", char::from(byte)),
                Some(byte) => write!(f, "o byte {}", hex(byte)),
            }
        }
        Fault::Count(things, count, found) => {
            let things = counted(things, count);
            let count = decimal(count);
            let found = decimal(found);
            write!(f, "esperava {count} {things}, mas encontrei {found}")
        }
        Fault::TooMany(things, found) => {
            let things = counted(things, max_side!());
            let found = decimal(found);
            write!(
                f,
                concat!("esperava no máximo ", max_side!(), " {}, mas encontrei {}"),
                things, found
            )
        }
        Fault::DoesNotFit(rows, cols, limit) => write!(
            f,
            "o padrão mede {}x{} (linhas x colunas) e não cabe em {limit}",
            decimal(rows),
            decimal(cols)
        ),
        Fault::Rule(ref name, why) => {
            write!(f, "regra '{}': {}", printable(name), unsupported(why))
        }
        Fault::EmptyCell => f.write_str("esperava 0 ou 1, mas encontrei uma célula vazia"),
        Fault::NeedsSize => f.write_str("esperava uma linha com o tamanho acima destas células"),
        Fault::DoubtfulBlanks => {
            f.write_str("esperava '.' em toda célula morta, mas encontrei espaços em branco")
        }
        Fault::BoundaryCell => f.write_str("o estado F mata as células vizinhas e não é aceito"),
        Fault::OutsideGrid => f.write_str("Pos põe células vivas fora da grade do arquivo"),
        Fault::NumberTooLarge => f.write_str("o número é grande demais"),
        Fault::FileTooLarge => f.write_str("o arquivo tem mais de 16 MiB"),
    }
}

fn expected(f: &mut Formatter<'_>, what: Expected) -> Result {
    f.write_str(match what {
        Expected::AnyFormat => "o tamanho do tabuleiro, uma linha de células ou um padrão",
        Expected::Size => "um tamanho",
        Expected::EndOfSize => "o fim da linha depois do tamanho",
        Expected::ZeroOrOne => "0 ou 1",
        Expected::SameSeparator => "um dígito por célula, sempre com o mesmo separador",
        Expected::NoRowBeyondSize => "o fim do arquivo, pois o tamanho não permite mais linhas",
        Expected::NoRowBeyondLimit => {
            concat!("o fim do arquivo depois de ", max_side!(), " linhas")
        }
        Expected::PictureCell => "'.', 'O' ou '*'",
        Expected::Run => "'b', 'o', '$' ou '!'",
        Expected::CountAboveZero => "uma contagem maior que 0",
        Expected::Generation => "uma geração",
        Expected::Number => "um número",
        Expected::RuleOrEndOfLine => "'rule' ou o fim da linha",
        Expected::EndOfLine => "o fim da linha",
        Expected::Symbol(symbol) => return write!(f, "'{}'", char::from(symbol)),
    })
}

fn counted(things: Counted, count: u32) -> &'static str {
    match (things, count) {
        (Counted::Rows, 1) => "linha",
        (Counted::Rows, _) => "linhas",
        (Counted::Columns, _) => "colunas",
        (Counted::CellsInRow, 1) => "célula na linha",
        (Counted::CellsInRow, _) => "células na linha",
    }
}

fn unsupported(why: Unsupported) -> &'static str {
    match why {
        Unsupported::Rule(RuleError::BirthFromNothing) => "regras com B0 não são aceitas",
        Unsupported::Rule(RuleError::NonTotalistic) => "só regras totalísticas são aceitas",
        Unsupported::Rule(RuleError::Unknown) => "só regras B/S, como B36/S23, são aceitas",
        Unsupported::UnknownGrid => "só as grades :Plargura,altura e :Tlargura,altura são aceitas",
        Unsupported::LargeGrid => concat!("a grade é maior que ", max_side!(), "x", max_side!()),
        Unsupported::EndlessPlane => "um plano infinito não é aceito",
        Unsupported::EndlessTorus => "um toro infinito não é aceito",
        Unsupported::ShiftedTorus => "um toro deslocado não é aceito",
        Unsupported::KleinBottle => "uma garrafa de Klein não é aceita",
        Unsupported::CrossSurface => "um plano projetivo não é aceito",
        Unsupported::Sphere => "uma esfera não é aceita",
    }
}

pub fn note(f: &mut Formatter<'_>, note: Note) -> Result {
    match note {
        Note::InferredSize(size) => {
            write!(
                f,
                "sem linha de tamanho; lido como {size} (linhas x colunas)"
            )
        }
        Note::Unfinished => f.write_str("falta o '!' no fim do padrão; ele pode estar incompleto"),
        Note::RuleInTitle => f.write_str("a regra do título não foi aplicada"),
        Note::CommentAmongRows => {
            f.write_str("há um comentário entre as linhas; lido como um só padrão")
        }
    }
}

fn rule_error(f: &mut Formatter<'_>, error: RuleError) -> Result {
    f.write_str(unsupported(Unsupported::Rule(error)))
}

fn size_error(f: &mut Formatter<'_>, _: SizeError) -> Result {
    f.write_str(concat!(
        "esperava LINHASxCOLUNAS, cada uma de 0 a ",
        max_side!(),
        ", como 20x40"
    ))
}
