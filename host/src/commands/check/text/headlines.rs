//! Each finding, mark and remark in a few words.

use crate::commands::check::difference::{other_size, place};
use crate::commands::check::program::OUTPUT_LIMIT;
use crate::commands::check::verdict::{Mark, Remark};
use crate::commands::check::witness::{Doubt, Fault};
use crate::report::{Words, shown, tr};

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::Frame(difference) => place(difference),
            Self::Shape(frame) => {
                let (found, expected) = frame.sizes();
                other_size(frame.generation(), found, expected)
            }
            Self::Crash(crash) => tr!(
                "it crashed, with {}",
                "o programa quebrou, com {}",
                crash.cause()
            ),
            Self::Hang(spin) => tr!(
                "it computed for {} ms on a small board, and did not end",
                "o programa calculou por {} ms em um tabuleiro pequeno, e não terminou",
                spin.cpu_time().as_millis()
            ),
            Self::Endless(flood) => tr!(
                "it had shown {} generations, without waiting for s and n, when it was stopped",
                "o programa já mostrara {} gerações, sem esperar por s e n, quando foi encerrado",
                flood.generations()
            ),
            Self::NoSave(_) => tr!(
                "it ended at n, and saved no file",
                "o programa terminou com n, e não salvou arquivo algum"
            ),
            Self::SaveForm(name, _) => tr!(
                "the save, {}, is not in the form of a board file",
                "o jogo salvo, {}, não está no formato do tabuleiro",
                shown(name)
            ),
            Self::Save(name, cells) => tr!(
                "in the save, {}, {}",
                "no jogo salvo, {}, {}",
                shown(name),
                place(cells)
            ),
        }
    }
}

impl Words for Doubt {
    fn words(&self) -> String {
        match self {
            Self::NoBoard(_) => tr!(
                "the board was not found in the output",
                "o tabuleiro não foi encontrado na saída"
            ),
            Self::NoLiveCell => tr!(
                "a board with no live cell does not show how cells are drawn; give another",
                "um tabuleiro sem célula viva não mostra como as células são desenhadas; use outro"
            ),
            Self::NoStep(_) => tr!(
                "the board was found in the output, but no step",
                "o tabuleiro foi encontrado na saída, mas nenhum passo"
            ),
            Self::Jump(last) => tr!(
                "the output jumps to generation {last}; if that is what is due, give -g {last}",
                "a saída salta para a geração {last}; se é ela a esperada, use -g {last}"
            ),
            Self::Unread(excerpt) => tr!(
                "line {} of the output has cells that cannot be placed in the game",
                "a linha {} da saída tem células que não se encaixam no jogo",
                excerpt.line
            ),
            Self::Margin(_) => tr!(
                "the frame has a margin on one side, or else a row or a column too many",
                "o quadro tem uma margem de um lado só, ou então uma linha ou coluna a mais"
            ),
            Self::FrameCount(last, due) => tr!(
                "the frames end at generation {last}, and not at {due}",
                "os quadros terminam na geração {last}, e não na {due}"
            ),
            Self::IgnoredKeys => tr!(
                "it did not wait for s and n",
                "o programa não esperou por s e n"
            ),
            Self::EndedEarly => tr!(
                "it ended before it was told to save",
                "o programa terminou antes de receber a ordem de salvar"
            ),
            Self::Question => tr!(
                "it may have asked something that was not foreseen",
                "o programa pode ter feito uma pergunta não prevista"
            ),
            Self::NoTerminal => tr!(
                "it seems to need a terminal, and was given none",
                "o programa parece precisar de um terminal, e não recebeu nenhum"
            ),
            Self::OutOfTime(limit) => tr!(
                "it did not end within {} s",
                "o programa não terminou em {} s",
                limit.as_secs_f64()
            ),
            Self::TooMuchOutput => tr!(
                "it wrote more than {} MiB",
                "o programa escreveu mais de {} MiB",
                OUTPUT_LIMIT >> 20
            ),
            Self::Killed(cause) => tr!(
                "it was ended by {cause}, which may have come from outside",
                "o programa foi encerrado por {cause}, que pode ter vindo de fora"
            ),
            Self::Save => tr!("the save does not open", "o jogo salvo não abre"),
        }
    }
}

impl Words for Mark {
    fn words(&self) -> String {
        match self {
            Self::NotDue => tr!("not checked", "não conferido"),
            Self::Right => tr!("right", "certo"),
            Self::Unknown => tr!("not judged", "sem veredito"),
            Self::Wrong => tr!("wrong", "errado"),
        }
    }
}

impl Words for Remark {
    fn words(&self) -> String {
        match self {
            Self::OtherDrawing => tr!(
                "the assignment draws a frame with * for a live cell, a space for a dead one, and a border",
                "o enunciado desenha o quadro com * para célula viva, espaço para morta, e uma borda"
            ),
            Self::NoFirstFrame => tr!(
                "the assignment shows the board before the first step",
                "o enunciado mostra o tabuleiro antes do primeiro passo"
            ),
        }
    }
}
