//! Tells of anything in the result that the user may not have expected.

use life_nostd::{Board, Bounds, Edges, Format};

use super::plan::Plan;
use super::{Medium, Settings};
use crate::files::save;
use crate::report::{Words, say, tr, warn};

/// `board` is the first that was written, and `window` is the part of it.
pub fn give(settings: &Settings, plan: &Plan, board: &Board, window: Bounds) {
    let size = board.size();
    let part = window.size;
    let spans_board = part.rows() == size.rows() || part.cols() == size.cols();
    if settings.crop && plan.every.is_none() && spans_board && board.edges() == Edges::Wrap {
        warn(tr!(
            "the edges wrap, and the crop may cut a pattern that crosses one",
            "as bordas são ligadas, e o recorte pode partir um padrão que cruza uma delas"
        ));
    }
    if settings.every.is_some() && plan.later_frames == 0 && settings.generations > 0 {
        warn(tr!(
            "--every is larger than -g, so only the first frame is written",
            "--every é maior que -g, então só o primeiro quadro foi escrito"
        ));
    }
    match plan.medium {
        Medium::Text(format) => {
            of_name(settings);
            // Frames on stdout, or many of them, are for looking at. Nobody resumes from them.
            if format != Format::Frame || (settings.output.is_some() && plan.every.is_none()) {
                of_loss(format, board, settings.crop);
            }
        }
        // An empty board stays empty.
        _ if board.population() == 0 => warn(tr!(
            "the board is empty, so the picture is blank",
            "o tabuleiro está vazio, então a imagem ficou em branco"
        )),
        _ => {}
    }
}

fn of_name(settings: &Settings) {
    let path = settings.output_name();
    if settings.format.is_some() && save::is_picture(path) {
        warn(tr!(
            "the file has a picture's name, but --format made it text",
            "o arquivo tem nome de imagem, mas --format o gravou como texto"
        ));
    } else if save::is_not_for_text(path) {
        warn(tr!(
            "the file is plain text, whatever its name; for a picture, use .png or .gif",
            "apesar do nome, o arquivo é texto simples; para uma imagem, use .png ou .gif"
        ));
    }
}

fn of_loss(format: Format, board: &Board, is_cropped: bool) {
    let Some(mut loss) = format.loss(board) else {
        return;
    };
    // Cropping is asking to leave the board behind.
    if is_cropped {
        loss.size = None;
        loss.edges = None;
    }
    if !is_cropped || loss.rule.is_some() {
        say(loss.words());
    }
}
