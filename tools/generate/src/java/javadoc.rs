//! Javadoc from the tables' Markdown.

use super::{INDENT, LINE_WIDTH};

/// A comment of one paragraph.
pub fn javadoc(indent: &str, markdown: &str) -> String {
    let single = format!("{indent}/** {} */", to_html(markdown));
    if single.len() <= LINE_WIDTH { single + "\n" } else { with_tags(indent, &to_html(markdown), &[]) }
}

/// A comment from a summary and block tags, all in HTML.
pub fn with_tags(indent: &str, summary: &str, tags: &[String]) -> String {
    let margin = format!("{indent} *");
    let gap = if tags.is_empty() { String::new() } else { format!("{margin}\n") };
    let tags: String = tags.iter().map(|tag| wrap(&margin, INDENT, tag)).collect();
    format!("{indent}/**\n{}{gap}{tags}{margin}/\n", wrap(&margin, "", summary))
}

fn wrap(margin: &str, hanging: &str, text: &str) -> String {
    let (mut lines, mut line) = (String::new(), margin.to_owned());
    for word in text.split(' ') {
        if line.len() + 1 + word.len() > LINE_WIDTH && !text.contains("<a href") {
            lines += &(std::mem::replace(&mut line, format!("{margin}{hanging}")) + "\n");
        }
        line = line + " " + word;
    }
    format!("{lines}{line}\n")
}

/// The result is one line of ASCII, which compiles under any source encoding.
pub fn to_html(markdown: &str) -> String {
    let escape = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        _ if c.is_ascii() => c.to_string(),
        _ => format!("&#{};", u32::from(c)),
    };
    let line = markdown.split_whitespace().collect::<Vec<_>>().join(" ");
    // Every second piece lies between backticks.
    let pieces = line.split('`').enumerate();
    pieces
        .map(
            |(index, piece)| {
                if index % 2 == 1 { format!("{{@code {piece}}}") } else { piece.chars().map(escape).collect() }
            },
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_escaped_and_code_is_not() {
        assert_eq!(javadoc("", " If a < b & `c<d>`."), "/** If a &lt; b &amp; {@code c<d>}. */\n");
    }

    #[test]
    fn a_long_comment_is_wrapped_without_losing_words() {
        let comment = javadoc(INDENT, &"word ".repeat(60));
        assert!(comment.lines().all(|line| line.len() <= LINE_WIDTH), "{comment}");
        assert_eq!(comment.matches("word").count(), 60);
    }
}
