//! The prototypes in NVIDIA's headers.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{Result, c_types};

pub struct Header(HashMap<String, Prototype>);

pub struct Prototype {
    /// The text between the parentheses.
    pub parameters: String,
    pub names: Vec<String>,
}

impl Header {
    pub fn read(include: &Path) -> Result<Self> {
        let text = preprocess(include)?;
        let mut prototypes = HashMap::new();
        for (open, _) in text.match_indices('(') {
            let parameters = split_outside_parentheses(&text[open + 1..], ')').next().unwrap_or_default();
            // A declaration comes before any call.
            prototypes.entry(last_word(&text[..open]).to_owned()).or_insert_with(|| Prototype::new(parameters));
        }
        Ok(Self(prototypes))
    }

    pub fn prototype(&self, symbol: &str) -> Result<&Prototype> {
        Ok(self.0.get(symbol).ok_or_else(|| format!("NVIDIA's headers do not declare {symbol}."))?)
    }
}

impl Prototype {
    fn new(parameters: &str) -> Self {
        // A pointer to a function has its name before the first closing parenthesis.
        let declarators =
            split_outside_parentheses(parameters, ',').filter_map(|parameter| parameter.split(')').next());
        let names = declarators.map(last_word).filter(|name| !matches!(*name, "" | "void"));
        let parameters = parameters.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { parameters, names: names.map(str::to_owned).collect() }
    }
}

fn split_outside_parentheses(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |letter| {
        let splits = depth == 0 && letter == separator;
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        splits
    })
}

fn last_word(text: &str) -> &str {
    text.trim_end().rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default()
}

/// As C, in which parameters have no default values.
fn preprocess(include: &Path) -> Result<String> {
    let mut compiler = Command::new("gcc");
    compiler.args(["-E", "-P", "-x", "c", "-", "-I"]).arg(include).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = compiler.spawn().map_err(|error| format!("gcc does not start: {error}"))?;
    let for_c = c_types::INCLUDES.replace("<cstddef>", "<stddef.h>").replace("<cstdint>", "<stdint.h>");
    child.stdin.take().expect("it is piped").write_all(for_c.as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("gcc cannot read the headers in {}.", include.display()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
