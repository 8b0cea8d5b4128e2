//! Turns the PTX compiler's options into nvJitLink's.

const ARCHITECTURE: [&str; 2] = ["--gpu-name", "-arch"];
/// nvJitLink always links, so these have nothing to do.
const IGNORED: [&str; 2] = ["--compile-only", "-c"];

/// Without an architecture among the `options`, the PTX's own target is taken.
pub fn translate(options: &[String], ptx: &[u8]) -> Vec<String> {
    let (mut architecture, mut translated) = (None, Vec::new());
    let mut words = options.iter().flat_map(|option| option.split_whitespace());
    while let Some(word) = words.next() {
        match word.split_once('=') {
            Some((name, value)) if ARCHITECTURE.contains(&name) => architecture = Some(value.to_owned()),
            None if ARCHITECTURE.contains(&word) => architecture = words.next().map(str::to_owned),
            None if IGNORED.contains(&word) => {}
            _ => translated.push(format!("-Xptxas={word}")),
        }
    }
    translated.extend(architecture.or_else(|| target_of(ptx)).map(|architecture| format!("-arch={architecture}")));
    translated
}

/// A warning, if the options ask for relocatable code and the PTX has functions for other code to call.
pub fn warning(options: &[String], ptx: &[u8]) -> Option<&'static str> {
    let is_asked = options.iter().flat_map(|option| option.split_whitespace()).any(|word| IGNORED.contains(&word));
    (is_asked && String::from_utf8_lossy(ptx).contains(".visible .func")).then_some(
        "nvPTXCompilerCompile always links, and drops the functions that no kernel calls. \
         To link separate pieces, give their PTX to cuLinkAddData.",
    )
}

fn target_of(ptx: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(ptx);
    let targets = text.lines().find_map(|line| line.trim_start().strip_prefix(".target"))?;
    targets.split([',', ' ', '\t', '/']).find(|target| target.starts_with("sm_")).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    fn translate(options: &[&str], ptx: &str) -> Vec<String> {
        super::translate(&options.iter().map(ToString::to_string).collect::<Vec<_>>(), ptx.as_bytes())
    }

    #[test]
    fn the_architecture_may_be_spelled_in_any_way() {
        for options in [&["--gpu-name=sm_90"][..], &["--gpu-name", "sm_90"], &["-arch sm_90"], &["-c", "-arch=sm_90"]] {
            assert_eq!(translate(options, ".target sm_52"), ["-arch=sm_90"]);
        }
    }

    #[test]
    fn only_separate_compilation_that_would_lose_something_is_warned_of() {
        let warns = |option: &str, ptx: &str| super::warning(&[option.to_owned()], ptx.as_bytes()).is_some();
        assert!(warns("--compile-only", ".visible .func f() {}"));
        assert!(!warns("--compile-only", ".visible .entry f() {}") && !warns("-O2", ".visible .func f() {}"));
    }

    #[test]
    fn the_rest_go_to_the_assembler() {
        let ptx = ".version 8.0\r\n.target sm_80, debug\r\n";
        assert_eq!(translate(&["--verbose", "-O2"], ptx), ["-Xptxas=--verbose", "-Xptxas=-O2", "-arch=sm_80"]);
    }
}
