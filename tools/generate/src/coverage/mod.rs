//! Compares the rows with NVIDIA's headers: every function is bound, or is in unbound.txt with a reason.

mod headers;
mod page;

use std::fs;

use headers::Declared;
use jcuda_rs::declare::{Function, Target};

use crate::{Result, functions, project};

const PAGE: &str = "docs/coverage.md";

/// A line of unbound.txt.
struct Exemption<'a> {
    names: Vec<&'a str>,
    reason: &'a str,
}

/// Writes the page even if functions are missing, so that the rows can be added one at a time.
pub fn write(include: &str) -> Result<()> {
    crate::write(&project(PAGE), &survey(include)?.0)
}

pub fn check(include: &str) -> Result<()> {
    let (page, mut faults) = survey(include)?;
    if !fs::read_to_string(project(PAGE)).is_ok_and(|old| old.replace('\r', "") == page) {
        faults.push(format!("Run `./dev generate`: {PAGE} is stale."));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

/// The page, and what is wrong.
fn survey(include: &str) -> Result<(String, Vec<String>)> {
    let (declared, exemptions) = (headers::read(include)?, exemptions(include_str!("../unbound.txt"))?);
    let rows: Vec<&Function> = functions().into_iter().map(|(row, _)| row).collect();
    let is_bound = |function: &Declared| rows.iter().any(|row| binds(row, function));
    let unbound: Vec<&str> = declared.iter().filter(|function| !is_bound(function)).map(|it| &*it.name).collect();

    // A function that the scan overlooks would never be missed, but for this.
    let is_overlooked = |row: &&&Function| {
        matches!(row.target, Target::Plain(_) | Target::Wrapped(_))
            && headers::HEADERS.iter().any(|(_, api)| *api == row.api)
            && !declared.iter().any(|function| binds(row, function))
    };
    let mut faults = compare(&unbound, &exemptions);
    faults.extend(fault("The scan of the headers overlooks", rows.iter().filter(is_overlooked).map(|row| row.name)));
    Ok((page::text(&declared, &unbound, &exemptions, &rows), faults))
}

fn binds(row: &Function, function: &Declared) -> bool {
    match row.target {
        Target::Plain(symbol) | Target::Wrapped(symbol) => symbol == function.symbol,
        Target::Composite => [&*function.name, &function.symbol].contains(&row.java_name()),
        Target::Unsupported(_) => false,
    }
}

fn exemptions(text: &str) -> Result<Vec<Exemption<'_>>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let exemption = |line| match str::split_once(line, ": ") {
        Some((names, reason)) if !reason.trim().is_empty() => {
            Ok(Exemption { names: names.split_whitespace().collect(), reason })
        }
        _ => Err(format!("This line of unbound.txt gives no reason: {line}").into()),
    };
    lines.map(exemption).collect()
}

fn compare(unbound: &[&str], exemptions: &[Exemption]) -> Vec<String> {
    let exempt: Vec<&str> = exemptions.iter().flat_map(|exemption| exemption.names.iter().copied()).collect();
    let missing = unbound.iter().copied().filter(|name| !exempt.contains(name));
    let is_stale = |(index, name): &(usize, &&str)| !unbound.contains(name) || exempt[..*index].contains(name);
    let stale = exempt.iter().enumerate().filter(is_stale).map(|(_, name)| *name);
    let missing = fault("Bind these, or give a reason in tools/generate/src/unbound.txt", missing);
    let stale = fault("Take these out of unbound.txt, as they are bound, repeated or in no header", stale);
    missing.into_iter().chain(stale).collect()
}

fn fault<'a>(message: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let names: Vec<_> = names.collect();
    (!names.is_empty()).then(|| format!("{message}: {}", names.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(unbound: &[&str], list: &str) -> Vec<String> {
        compare(unbound, &exemptions(list).unwrap())
    }

    #[test]
    fn a_list_of_exactly_the_unbound_functions_passes() {
        assert!(faults(&["cuA", "cuB", "cuC"], "# comment\ncuA cuC: why\n\ncuB: why").is_empty());
    }

    #[test]
    fn missing_stale_and_repeated_names_are_faults() {
        let found = faults(&["cuA", "cuMissing"], "cuA cuStale: why\ncuA: again");
        assert!(found[0].ends_with(": cuMissing") && found[1].ends_with(": cuStale cuA"), "{found:?}");
    }

    #[test]
    fn a_reason_is_required() {
        assert!(exemptions("cuA").is_err() && exemptions("cuA: ").is_err());
    }
}
