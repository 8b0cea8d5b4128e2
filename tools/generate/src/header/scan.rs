//! Finds the declarations of functions in the preprocessor's output.

use std::collections::{HashMap, HashSet};

use super::Declared;

/// NVRTC's header names the chapter of each function by `\ingroup`. The others use that to nest chapters.
const GROUPS_EACH_FUNCTION: &str = "nvrtc.h";

#[derive(Default)]
struct Scan<'t> {
    /// Nothing outside NVIDIA's headers.
    file: Option<&'t str>,
    chapter: &'t str,
    titles: HashMap<&'t str, &'t str>,
    /// For each symbol, the macro that stands for it.
    names: HashMap<&'t str, &'t str>,
    /// The code since the last top-level statement ended, without what stands in braces or quotes.
    statement: String,
    depth: usize,
    seen: HashSet<String>,
    declared: Vec<Declared>,
}

/// The functions of the files below `folder`. Of several with one name, the first counts.
pub fn declarations(preprocessed: &str, folder: &str) -> Vec<Declared> {
    let (mut scan, mut rest) = (Scan::default(), preprocessed);
    while let Some(letter) = rest.chars().next() {
        let through = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
        let length = match letter {
            '#' | '/' if letter == '#' || rest.starts_with("//") => through("\n"),
            '/' if rest.starts_with("/*") => through("*/"),
            '"' | '\'' => quoted_length(rest, letter),
            _ => letter.len_utf8(),
        };
        let (piece, after) = rest.split_at(length);
        match letter {
            '#' => scan.directive(piece, folder),
            _ if scan.file.is_none() => {}
            '/' if length > 1 => piece.lines().for_each(|line| scan.comment(line)),
            '"' | '\'' => {}
            _ => scan.code(letter),
        }
        rest = after;
    }
    scan.declared
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text[1..].find(|letter| {
        let ends = letter == '\n' || letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}

impl<'t> Scan<'t> {
    fn directive(&mut self, line: &'t str, folder: &str) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#", ..] => {
                let path = line.split('"').nth(1).filter(|path| path.starts_with(folder));
                self.file = path.and_then(|path| path.rsplit('/').next());
            }
            ["#define", name, ..] => {
                let symbol = line.split(|letter| !is_word(letter)).rfind(|word| word.starts_with(name));
                self.names.extend(symbol.map(|symbol| (symbol, name)));
            }
            _ => {}
        }
    }

    fn comment(&mut self, line: &'t str) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["*" | "/**", "\\defgroup" | "\\addtogroup", id, _, ..] => {
                self.chapter = line.split_once(id).map_or("", |(_, title)| title.trim());
                self.titles.insert(id, self.chapter);
            }
            ["*", command @ ("\\addtogroup" | "\\ingroup"), id]
                if command == "\\addtogroup" || self.file == Some(GROUPS_EACH_FUNCTION) =>
            {
                self.chapter = self.titles.get(id).unwrap_or(&self.chapter);
            }
            _ => {}
        }
    }

    fn code(&mut self, letter: char) {
        match (letter, self.depth) {
            // The braces of `extern "C"` do not count.
            ('{', 0) if last_word(&self.statement) == "extern" => self.statement.clear(),
            ('{' | ';' | '}', 0) => {
                let statement = std::mem::take(&mut self.statement);
                self.declare(&without_attributes(&statement), letter == '{');
                self.depth = usize::from(letter == '{');
            }
            ('{', _) => self.depth += 1,
            ('}', _) => self.depth -= 1,
            (_, 0) => self.statement.push(letter),
            _ => {}
        }
    }

    fn declare(&mut self, statement: &str, is_inline: bool) {
        let Some((head, tail)) = statement.split_once('(') else { return };
        let symbol = last_word(head);
        let is_other = head.split_whitespace().any(|word| word == "typedef") || symbol == "static_assert";
        if is_other || symbol.is_empty() || !self.seen.insert(symbol.to_owned()) {
            return;
        }
        let list = split_outside_parentheses(tail, ')').next().unwrap_or_default();
        let parameters: Vec<String> = split_outside_parentheses(list, ',')
            .map(|parameter| {
                parameter.split('=').next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
            })
            .filter(|parameter| !matches!(&**parameter, "" | "void"))
            .collect();
        // A pointer to a function has its name before the first closing parenthesis.
        let name_of = |parameter: &String| last_word(parameter.split([')', '[']).next().unwrap_or_default()).to_owned();
        self.declared.push(Declared {
            file: self.file.unwrap_or_default().to_owned(),
            chapter: self.chapter.to_owned(),
            name: self.names.get(symbol).unwrap_or(&symbol).to_string(),
            symbol: symbol.to_owned(),
            names: parameters.iter().map(name_of).collect(),
            parameters: parameters.join(", "),
            is_inline,
        });
    }
}

fn without_attributes(statement: &str) -> String {
    for (start, end) in [("__attribute__", ')'), ("[[", ']')] {
        let Some((before, after)) = statement.split_once(start) else { continue };
        let rest = match end {
            ')' => split_outside_parentheses(&after.trim_start()[1..], ')')
                .next()
                .map(|inner| &after.trim_start()[inner.len() + 2..]),
            _ => after.split_once("]]").map(|(_, rest)| rest),
        };
        return without_attributes(&format!("{before} {}", rest.unwrap_or_default()));
    }
    statement.to_owned()
}

fn split_outside_parentheses(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |letter| {
        let splits = depth == 0 && letter == separator;
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        splits
    })
}

fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn last_word(text: &str) -> &str {
    text.trim_end().rsplit(|letter| !is_word(letter)).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_declarations_and_nothing_else() {
        let text = r#"
# 1 "/nvidia/cuda.h" 1
#define cuFirst PER_THREAD(cuFirst_v2)
extern "C" {
/**
 * \defgroup ONE The First Chapter
 * See cuInComment().
 */
typedef CUresult ( *cuCallback)(void *data); // cuInLineComment() /*
__attribute__((deprecated("Use cuInText(); see //\""))) CUresult cuFirst_v2(int a[], /* cuInside() */
    void (*b)(int x, int y), int c = 0);
# 1 "/system/other.h" 1
int cuElsewhere(void);
# 9 "/nvidia/cuda.h" 2
[[deprecated("(")]] CUresult cuSecond (void);
}
static inline int cuSecond(int overload) { return 0; }
static inline int cuThird() { if (1) { return cuInBody(); } }
"#;
        let found = declarations(text, "/nvidia");
        let names: Vec<_> = found.iter().map(|it| (&*it.name, &*it.symbol, it.names.join(" "), it.is_inline)).collect();
        let expected = [
            ("cuFirst", "cuFirst_v2", "a b c", false),
            ("cuSecond", "cuSecond", "", false),
            ("cuThird", "cuThird", "", true),
        ];
        assert_eq!(names, expected.map(|(name, symbol, names, is_inline)| (name, symbol, names.to_owned(), is_inline)));
        assert_eq!(found[0].parameters, "int a[], void (*b)(int x, int y), int c");
        assert_eq!((&*found[1].file, &*found[1].chapter), ("cuda.h", "The First Chapter"));
    }
}
