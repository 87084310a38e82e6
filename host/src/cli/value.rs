//! Parses the values of flags. An error says what was expected.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use life_nostd::{Rule, Size};

use crate::report::{language, tr};

pub fn one_of<T: Copy>(
    choices: &'static [(&str, T)],
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let found = choices.iter().find(|choice| choice.0 == text);
        found.map(|choice| choice.1).ok_or_else(|| {
            let names = Vec::from_iter(choices.iter().map(|choice| choice.0)).join(", ");
            tr!(
                "expected one of: {names}",
                "esperava uma destas opções: {names}"
            )
        })
    }
}

/// For a type such as `NonZeroU64`, 0 is an error too.
pub fn whole<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    let least = if "0".parse::<T>().is_ok() { 0 } else { 1 };
    text.parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => {
                tr!("this number is too large", "este número é grande demais")
            }
            _ => tr!(
                "expected a whole number, {least} or more",
                "esperava um número inteiro, {least} ou mais"
            ),
        })
}

pub fn size(text: &str) -> Result<Size, String> {
    text.parse()
        .map_err(|error| language().size_error(error).to_string())
}

pub fn rule(text: &str) -> Result<Rule, String> {
    text.parse()
        .map_err(|error| language().rule_error(error).to_string())
}

pub fn density(text: &str) -> Result<f64, String> {
    let (number, whole) = match text.strip_suffix('%') {
        Some(percent) => (percent, 100.0),
        None => (text, 1.0),
    };
    match number.replace(',', ".").parse::<f64>() {
        Ok(number) if (0.0..=whole).contains(&number) => Ok(number / whole),
        _ => Err(tr!(
            "expected a share from 0 to 1, such as 0.3, or a percentage, such as 30%",
            "esperava uma fração de 0 a 1, como 0,3, ou uma porcentagem, como 30%"
        )),
    }
}
