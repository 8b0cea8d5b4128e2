//! The uses.txt of an API's folder, and then tests/native/echo/uses.txt, which describes the format.

use crate::records::{self, Api};
use crate::{Result, project};

pub struct Uses(Vec<[String; 3]>);

impl Uses {
    pub fn read(api: &Api) -> Result<Self> {
        let shared = std::fs::read_to_string(project("tests/native/echo/uses.txt"))?;
        let text = records::optional_file(api, "uses.txt") + &shared;
        let rule = |line: &str| {
            let columns: Vec<String> = line.splitn(3, " | ").map(str::to_owned).collect();
            columns.try_into().map_err(|_| format!("This line of uses.txt lacks a column: {line}").into())
        };
        text.lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .map(rule)
            .collect::<Result<_>>()
            .map(Self)
    }

    /// The verb for a parameter of a function, or for a field of a struct.
    pub fn verb(&self, owner: &str, name: &str) -> Option<&str> {
        let fits = |patterns: &str, text| patterns.split(' ').any(|pattern| matches(pattern, text));
        self.0.iter().find(|[owners, names, _]| fits(owners, owner) && fits(names, name)).map(|[.., verb]| &**verb)
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(start).is_some_and(|tail| (0..=tail.len()).any(|skipped| matches(rest, &tail[skipped..])))
}
