//! What a file's name means, and what a new file is called.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use life_nostd::Format;

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}

/// The format that a file's extension asks for.
pub fn format_for(path: &Path) -> Format {
    match extension(path).as_str() {
        "rle" => Format::Rle,
        "cells" => Format::Cells,
        _ => Format::Board,
    }
}

/// Whether other programs would take a file of this name for a picture.
pub fn is_picture(path: &Path) -> bool {
    let pictures = [
        "png", "gif", "jpg", "jpeg", "bmp", "svg", "webp", "tif", "tiff",
    ];
    pictures.contains(&extension(path).as_str())
}

/// Whether the name promises a picture, a film or a document, and so not plain text.
pub fn is_not_for_text(path: &Path) -> bool {
    let others = "apng avif eps heic ico pbm pgm ppm ps psd avi mkv mov mp4 webm \
                  doc docx htm html odg odp ods odt pdf ppt pptx rtf xls xlsx";
    is_picture(path) || others.split(' ').any(|other| other == extension(path))
}

/// Whether this is a name such as `glider.saved.txt` or `glider.saved-2.rle`.
pub fn is_save(path: &Path) -> bool {
    name_before_mark(path).is_some()
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

/// The folder that a file is in.
pub fn directory(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// The same, for making a name to show: the current folder is empty.
pub fn directory_as_given(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// `glider`, for `glider.txt` and for each file that a game of it was saved in.
pub fn game_name(path: &Path) -> &OsStr {
    name_before_mark(path)
        .or(path.file_stem())
        .unwrap_or(OsStr::new("life"))
}

/// For a file whose name we choose.
pub fn text_extension(format: Format) -> &'static str {
    if format == Format::Rle { "rle" } else { "txt" }
}

/// `NAME.saved.txt`, `NAME.saved-2.txt` and so on without end, or the same with `.rle`.
pub fn numbered(name: &OsStr, format: Format) -> impl Iterator<Item = PathBuf> {
    let extension = text_extension(format);
    (1_u64..).map(move |number| {
        let mut name = name.to_owned();
        name.push(match number {
            1 => format!(".saved.{extension}"),
            _ => format!(".saved-{number}.{extension}"),
        });
        name.into()
    })
}

/// `NAME`, if the path is one that [`numbered`] gives.
fn name_before_mark(path: &Path) -> Option<&OsStr> {
    let stem = Path::new(path.file_stem()?);
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let rest = stem.extension()?.to_str()?.strip_prefix("saved")?;
    let is_marked = rest.is_empty() || rest.strip_prefix('-').is_some_and(is_number);
    let is_ours = matches!(path.extension()?.to_str()?, "txt" | "rle");
    stem.file_stem().filter(|_| is_marked && is_ours)
}
