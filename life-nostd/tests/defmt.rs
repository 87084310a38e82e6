//! What a chip can log with the feature `defmt`. The compiler is the judge, in `.ci/portable`.

#![cfg(feature = "defmt")]

use embedded_io::ErrorKind;
use life_nostd::flash::{SaveError, Written};
use life_nostd::*;

const fn can_be_logged<T: defmt::Format>() {}

const _: () = {
    can_be_logged::<(Size, Rule, Edges, Bounds, Fate, Law, Window)>();
    can_be_logged::<(Format, Loss, Note, Need, Input, Language, Memory)>();
    can_be_logged::<(SizeError, RuleError, Written, SaveError<ErrorKind>)>();
    can_be_logged::<(ReadError<ErrorKind>, PlainError<ErrorKind>)>();
    can_be_logged::<PlayError<ErrorKind, ErrorKind>>();
};
