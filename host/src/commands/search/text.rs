//! The report for people.

use std::io::{self, Write};

use life_nostd::Edges;

use super::seeds::Seeds;
use super::suggest;
use crate::analysis::search::{Lived, Plan, Tally};
use crate::report::{counted, language_flag, tr};

const SEEDS_IN_A_LINE: usize = 8;

pub fn write(out: &mut impl Write, plan: &Plan, tally: &Tally, undecided: Seeds) -> io::Result<()> {
    for section in [
        summary(plan, tally),
        census(plan, tally),
        rarest(plan, tally),
        longest(plan, tally),
    ] {
        if !section.is_empty() {
            writeln!(out, "{}\n", section.join("\n"))?;
        }
    }

    write!(out, "{}", undecided_heading(tally.undecided, plan.limit))?;
    let mut to_watch = tally.longest.first().map(|lived| lived.seed);
    for (index, seed) in undecided.read()?.enumerate() {
        let seed = seed?;
        to_watch.get_or_insert(seed);
        let starts_line = index.is_multiple_of(SEEDS_IN_A_LINE);
        write!(out, "{}{seed}", if starts_line { "\n  " } else { " " })?;
    }
    writeln!(out, "\n")?;

    let done = tally.soups();
    let lang = language_flag();
    if let Some(seed) = to_watch {
        let heading = tr!(
            "To watch a soup, give its seed:",
            "Para assistir a uma sopa, informe a semente dela:"
        );
        writeln!(
            out,
            "{heading}\n  {}{lang}",
            suggest::watch_command(plan, seed)
        )?;
    }
    if let Some((seed, command)) = plan.next_seed(done).zip(suggest::next_command(plan, done)) {
        let heading = tr!(
            "To go on from seed {seed}:",
            "Para continuar a partir da semente {seed}:"
        );
        writeln!(out, "{heading}\n  {command}{lang}")?;
    }
    Ok(())
}

fn summary(plan: &Plan, tally: &Tally) -> Vec<String> {
    let done = tally.soups();
    let first = plan.first_seed;
    let last = first + done.saturating_sub(1);
    let mut lines = Vec::new();
    if done < plan.soups {
        let wanted = counted(plan.soups, &tr!("soup", "sopa"), &tr!("soups", "sopas"));
        lines.push(tr!(
            "Stopped after {done} of {wanted}.",
            "Busca interrompida após {done} de {wanted}."
        ));
    }
    lines.push(match done {
        0 => tr!("No soups were searched.", "Nenhuma sopa foi examinada."),
        1 => tr!(
            "Searched 1 soup, with seed {first}.",
            "Foi examinada 1 sopa, com a semente {first}."
        ),
        _ => tr!(
            "Searched {done} soups, with seeds {first} to {last}.",
            "Foram examinadas {done} sopas, com as sementes de {first} a {last}."
        ),
    });

    let soup = plan.soup.size;
    let size = plan.board.size();
    let rule = plan.board.rule();
    let density = plan.soup.density.to_string().replace('.', &tr!(".", ","));
    let edges = match plan.board.edges() {
        Edges::Wrap => tr!("wrapped", "ligadas"),
        _ => tr!("dead", "mortas"),
    };
    lines.push(tr!(
        "Soups of {soup} and density {density}, on {size} with {edges} edges, under {rule}.",
        "Sopas de {soup} e densidade {density}, em {size} com bordas {edges}, na regra {rule}."
    ));
    if let Some(mean) = tally.mean_lifespan() {
        let mean = generations(mean.round() as u64);
        lines.push(tr!(
            "The mean lifespan is {mean}.",
            "A duração média é de {mean}."
        ));
    }
    lines
}

fn census(plan: &Plan, tally: &Tally) -> Vec<String> {
    let mut lines = vec![match tally.objects() {
        0 => tr!("Census: no objects.", "Censo: nenhum objeto."),
        1 => tr!("Census of 1 object:", "Censo de 1 objeto:"),
        count => tr!("Census of {count} objects:", "Censo de {count} objetos:"),
    }];
    let width = count_width(tally);
    for (object, seen) in tally.census() {
        lines.push(format!(
            "  {:width$} {}",
            seen.count,
            object.label(plan.board.rule())
        ));
    }
    if let count @ 1.. = tally.unlisted {
        lines.push(tr!(
            "  {count:width$} of other kinds, too many to list",
            "  {count:width$} de outros tipos, que não cabem na lista"
        ));
    }
    lines
}

fn rarest(plan: &Plan, tally: &Tally) -> Vec<String> {
    let width = count_width(tally);
    let entries = tally.rarest().into_iter().map(|(object, seen)| {
        let count = seen.count;
        let label = object.label(plan.board.rule());
        let seed = seen.first.seed;
        let mark = edge_mark(plan, seen.first);
        tr!(
            "  {count:width$} {label}, in seed {seed}{mark}",
            "  {count:width$} {label}, na semente {seed}{mark}"
        )
    });
    short_list(
        tr!("Rarest objects:", "Objetos mais raros:"),
        entries.collect(),
    )
}

fn longest(plan: &Plan, tally: &Tally) -> Vec<String> {
    let entries = tally.longest.iter().map(|&lived| {
        let seed = lived.seed;
        let lifespan = generations(lived.lifespan);
        let mark = edge_mark(plan, lived);
        tr!(
            "  seed {seed}: {lifespan}{mark}",
            "  semente {seed}: {lifespan}{mark}"
        )
    });
    short_list(
        tr!("Longest-lived soups:", "Sopas que duraram mais:"),
        entries.collect(),
    )
}

/// Such a soup may do something else on the open plane.
fn edge_mark(plan: &Plan, lived: Lived) -> String {
    match plan.touches_edge(lived) {
        true => tr!(" (touched the edge)", " (tocou a borda)"),
        false => String::new(),
    }
}

/// An empty list has no heading either.
fn short_list(heading: String, mut entries: Vec<String>) -> Vec<String> {
    if !entries.is_empty() {
        entries.insert(0, heading);
    }
    entries
}

fn undecided_heading(soups: u64, limit: u64) -> String {
    let limit = generations(limit);
    match soups {
        0 => tr!(
            "No soup reached the limit of {limit}.",
            "Nenhuma sopa atingiu o limite de {limit}."
        ),
        1 => tr!(
            "1 soup reached the limit of {limit}, with seed:",
            "1 sopa atingiu o limite de {limit}, com a semente:"
        ),
        _ => tr!(
            "{soups} soups reached the limit of {limit}, with seeds:",
            "{soups} sopas atingiram o limite de {limit}, com as sementes:"
        ),
    }
}

fn count_width(tally: &Tally) -> usize {
    tally.objects().to_string().len()
}

fn generations(count: u64) -> String {
    counted(
        count,
        &tr!("generation", "geração"),
        &tr!("generations", "gerações"),
    )
}
