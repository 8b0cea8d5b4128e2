//! Compares the rows with NVIDIA's headers: every function is bound, or is in its API's unbound.txt with a reason.

mod page;

use std::fs;

use jcuda_base::declare::{Function, Target};

use crate::header::{Declared, Header};
use crate::records::{self, Api};
use crate::{Result, project};

const PAGE: &str = "docs/coverage.md";

/// A line of unbound.txt or unproven.txt.
struct Exemption {
    names: Vec<String>,
    reason: String,
}

/// One API's functions.
struct Survey {
    api: &'static Api,
    declared: Vec<Declared>,
    rows: Vec<&'static Function>,
}

impl Survey {
    fn is_bound(&self, function: &Declared) -> bool {
        self.rows.iter().any(|row| binds(row, function))
    }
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
    let survey =
        |api| Ok(Survey { api, declared: Header::read(api, include)?.own(api), rows: records::functions(api) });
    let surveys = Api::all().into_iter().map(survey).collect::<Result<Vec<_>>>()?;
    let (mut all_exemptions, mut all_unproven, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    // The APIs of one crate share its unbound.txt.
    for of_crate in surveys.chunk_by(|one, other| one.api.folder == other.api.folder) {
        let exemptions = exemptions(&records::optional_file(of_crate[0].api, "unbound.txt"))?;
        let unbound = of_crate.iter().flat_map(|survey| survey.declared.iter().filter(|it| !survey.is_bound(it)));
        faults.extend(compare(&unbound.map(|function| &*function.name).collect::<Vec<_>>(), &exemptions));
        all_exemptions.extend(exemptions);

        let unproven = self::exemptions(&records::optional_file(of_crate[0].api, "unproven.txt"))?;
        let bound: Vec<_> = of_crate.iter().flat_map(|survey| &survey.rows).map(|row| row.java_name()).collect();
        let patterns = unproven.iter().flat_map(|line| &line.names).map(String::as_str);
        let unknown = patterns.filter(|pattern| !bound.iter().any(|name| fits(pattern, name)));
        faults.extend(fault("Take these out of unproven.txt, as they are not bound", unknown));
        all_unproven.extend(unproven);
    }
    Ok((page::text(&surveys, &all_exemptions, &all_unproven), faults))
}

/// One `*` stands for any text.
fn fits(pattern: &str, name: &str) -> bool {
    pattern.split_once('*').map_or(pattern == name, |(start, end)| name.starts_with(start) && name.ends_with(end))
}

fn binds(row: &Function, function: &Declared) -> bool {
    match row.target {
        Target::Plain(symbol) | Target::Wrapped(symbol) => symbol == function.symbol,
        Target::Composite => {
            [&*function.name, &function.symbol].iter().any(|name| [row.java_name(), row.name].contains(name))
        }
        Target::Unsupported(_) => false,
    }
}

fn exemptions(text: &str) -> Result<Vec<Exemption>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let exemption = |line| match str::split_once(line, ": ") {
        Some((names, reason)) if !reason.trim().is_empty() => {
            Ok(Exemption { names: names.split_whitespace().map(str::to_owned).collect(), reason: reason.to_owned() })
        }
        _ => Err(format!("This line of a list of functions gives no reason: {line}").into()),
    };
    lines.map(exemption).collect()
}

fn compare(unbound: &[&str], exemptions: &[Exemption]) -> Vec<String> {
    let exempt: Vec<&str> =
        exemptions.iter().flat_map(|exemption| exemption.names.iter().map(String::as_str)).collect();
    let missing = unbound.iter().copied().filter(|name| !exempt.contains(name));
    let is_stale = |(index, name): &(usize, &&str)| !unbound.contains(name) || exempt[..*index].contains(name);
    let stale = exempt.iter().enumerate().filter(is_stale).map(|(_, name)| *name);
    let missing = fault("Bind these, or give a reason in their API's unbound.txt", missing);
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
