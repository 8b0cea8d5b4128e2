//! The functions that NVIDIA's headers declare, as a compiler sees them.

use std::collections::HashMap;
use std::process::Command;

use jcuda_rs::declare::Api;

use crate::Result;

pub const HEADERS: [(&str, Api); 7] = [
    ("cuda.h", Api::Driver),
    ("cudaGL.h", Api::Driver),
    ("cudaProfiler.h", Api::Driver),
    ("cuda_runtime_api.h", Api::Runtime),
    ("cuda_gl_interop.h", Api::Runtime),
    ("cuda_profiler_api.h", Api::Runtime),
    ("nvrtc.h", Api::Nvrtc),
];

#[derive(Debug, PartialEq)]
pub struct Declared {
    pub api: Api,
    pub chapter: String,
    /// What a C program calls it.
    pub name: String,
    /// What a macro turns that name into.
    pub symbol: String,
}

/// The functions of all [`HEADERS`] in the folder `include`, in their order.
pub fn read(include: &str) -> Result<Vec<Declared>> {
    let mut preprocessor = Command::new("g++");
    // Comments name the chapters, and macros give the functions their public names.
    preprocessor.args(["-E", "-C", "-dD", "-DCUDA_ENABLE_DEPRECATED", "-I", include, "-x", "c++", "/dev/null"]);
    let output = preprocessor.args(HEADERS.iter().flat_map(|(header, _)| ["-include", header])).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(parse(&String::from_utf8_lossy(&output.stdout)))
}

fn parse(preprocessed: &str) -> Vec<Declared> {
    let (mut api, mut in_comment, mut chapter) = (None, false, "");
    let (mut titles, mut names) = (HashMap::new(), HashMap::new());
    let mut declared = Vec::<Declared>::new();
    for line in preprocessed.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#", _, file, ..] if !in_comment => {
                let file = file.trim_matches('"').rsplit('/').next();
                api = HEADERS.iter().find(|(header, _)| file == Some(header)).map(|(_, api)| *api);
            }
            ["#define", name, ..] if !in_comment => {
                let symbol = line.split(|c| !is_word(c)).rfind(|word| word.starts_with(name));
                names.extend(symbol.map(|symbol| (symbol, name)));
            }
            ["*" | "/**", "\\defgroup" | "\\addtogroup", id, _, ..] => {
                chapter = line.split_once(id).map_or("", |(_, title)| title.trim());
                titles.insert(id, chapter);
            }
            ["*", "\\addtogroup", id] => chapter = titles.get(id).unwrap_or(&chapter),
            // NVRTC's header names the chapter of each function. The others use this to nest chapters.
            ["*", "\\ingroup", id] if api == Some(Api::Nvrtc) => chapter = titles.get(id).unwrap_or(&chapter),
            _ => {}
        }
        let code = without_comments(line, &mut in_comment);
        let Some(api) = api.filter(|_| !code.starts_with('#')) else { continue };
        for symbol in functions_in(&code) {
            if declared.iter().all(|function| function.symbol != symbol) {
                let name = names.get(symbol).unwrap_or(&symbol).to_string();
                declared.push(Declared { api, chapter: chapter.to_owned(), name, symbol: symbol.to_owned() });
            }
        }
    }
    declared
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn without_comments(mut line: &str, in_comment: &mut bool) -> String {
    let mut code = String::new();
    loop {
        let (before, after) = line.split_once(if *in_comment { "*/" } else { "/*" }).unzip();
        if !*in_comment {
            let (kept, line_comment) = before.unwrap_or(line).split_once("//").unzip();
            code += kept.or(before).unwrap_or(line);
            if line_comment.is_some() {
                return code;
            }
        }
        let Some(after) = after else { return code };
        (line, *in_comment) = (after, !*in_comment);
    }
}

/// CUDA's names that a parenthesis follows, unless it opens the name of a function pointer.
fn functions_in(code: &str) -> impl Iterator<Item = &str> {
    let words = code.match_indices('(').filter(|(at, _)| !code[at + 1..].trim_start().starts_with('*'));
    let words = words.filter_map(|(at, _)| code[..at].trim_end().rsplit(|c| !is_word(c)).next());
    words.filter(|word| word.starts_with("cu") || word.starts_with("nvrtc"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_declarations_and_nothing_else() {
        let text = r#"
# 1 "/include/cuda.h" 1
#define cuFirst PER_THREAD(cuFirst_v2)
/**
 * \defgroup ONE The First Chapter
 * See cuInComment().
 */
typedef CUresult ( *cuCallback)(void *data); // cuInLineComment() /*
__attribute__((deprecated)) CUresult cuFirst_v2(int a, /* cuInside() */
    int b);
# 1 "/include/other.h" 1
int cuElsewhere(void);
# 9 "/include/cuda.h" 2
/* cuBefore() */ CUresult cuSecond (void);
"#;
        let function = |name: &str, symbol: &str| Declared {
            api: Api::Driver,
            chapter: "The First Chapter".to_owned(),
            name: name.to_owned(),
            symbol: symbol.to_owned(),
        };
        assert_eq!(parse(text), [function("cuFirst", "cuFirst_v2"), function("cuSecond", "cuSecond")]);
    }
}
