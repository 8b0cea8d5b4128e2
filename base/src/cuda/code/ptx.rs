//! The heads of the kernels in PTX.

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::Counts;

const ENTRY: &[u8] = b".entry";

/// A head within a comment is read too. If it disagrees with the real one, that kernel has no count.
pub fn counts_in(ptx: &[u8]) -> Counts {
    let mut found: FxHashMap<&[u8], Option<usize>> = FxHashMap::default();
    for (name, count) in memmem::find_iter(ptx, ENTRY).filter_map(|start| head(&ptx[start + ENTRY.len()..])) {
        found.entry(name).and_modify(|earlier| *earlier = earlier.filter(|it| Some(*it) == count)).or_insert(count);
    }
    found.into_iter().filter_map(|(name, count)| Some((name.into(), count?))).collect()
}

/// The name that `text` starts with, and the number of parameters after it.
fn head(mut text: &[u8]) -> Option<(&[u8], Option<usize>)> {
    let mut tokens = std::iter::from_fn(|| next_token(&mut text));
    let name = tokens.next()?;
    if tokens.next()? != b"(" {
        return Some((name, Some(0)));
    }
    let mut count = 0;
    loop {
        match tokens.next() {
            Some(b")") => return Some((name, Some(count))),
            Some(b".param") => count += 1,
            None | Some(b"(" | b"{" | b";" | ENTRY) => return Some((name, None)),
            Some(_) => {}
        }
    }
}

/// Takes a word, a directive or one other character, after any blanks and comments.
fn next_token<'t>(text: &mut &'t [u8]) -> Option<&'t [u8]> {
    let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$%".contains(byte);
    loop {
        *text = match text.trim_ascii_start() {
            [b'/', b'/', rest @ ..] => &rest[memchr::memchr(b'\n', rest)?..],
            [b'/', b'*', rest @ ..] => &rest[memmem::find(rest, b"*/")? + 2..],
            start => {
                let (first, rest) = start.split_first()?;
                let more =
                    if *first == b'.' || is_in_word(&first) { rest.iter().take_while(is_in_word).count() } else { 0 };
                *text = &rest[more..];
                return Some(&start[..=more]);
            }
        };
    }
}

#[cfg(test)]
mod tests {
    fn count(ptx: &str) -> Option<usize> {
        super::counts_in(ptx.as_bytes()).get(&b"k"[..]).copied()
    }

    #[test]
    fn parameters_are_counted_however_they_are_laid_out() {
        assert_eq!(count(".visible .entry k(\r\n\t.param .u64 a,\r\n\t.param .align 8 .b8 b[24]\r\n)\r\n{"), Some(2));
        assert_eq!(count(".entry k(.param.u32 a,.param.u64.ptr.global b,.param .texref c){}"), Some(3));
        assert_eq!(count(".entry k2(.param .u32 a){} .entry k() {} .entry kk(.param .u32 a){}"), Some(0));
        assert_eq!(count(".entry k .maxntid 32 { call (r), f, (a); }"), Some(0));
    }

    #[test]
    fn comments_in_a_head_do_not_count() {
        assert_eq!(
            count(".entry /* x */ k( // (all) .param\n .param .u32 a /* , .param .u32 b ) */, .param .u32 c)"),
            Some(2)
        );
    }

    #[test]
    fn a_doubtful_head_gives_no_count() {
        assert_eq!(count("// .entry k(.param .u32 a)\n.entry k(.param .u32 a, .param .u32 b) {}"), None);
        assert_eq!(count(".entry k(.param .u32 a) {} /* .entry k(.param .u32 a) */"), Some(1));
        assert_eq!(count(".entry k(.param .u32 a"), None);
        assert_eq!(count(".entry k(.param .u32 a /* "), None);
        assert_eq!(count(".func k(.param .u32 a) {}"), None);
    }
}
