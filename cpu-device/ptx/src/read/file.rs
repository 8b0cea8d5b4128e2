//! The top level of a PTX file.

use std::ops::RangeInclusive;

use super::lexer::Token;
use super::old;
use super::syntax::{File, Function, Linkage};
use super::tokens::Tokens;
use crate::error::{Loaded, invalid};
use crate::target::Target;
use crate::{LoadError, LoadErrorKind};

/// Later minor versions only add instructions, and those are refused one by one.
const MAJOR_VERSIONS: RangeInclusive<u32> = 1..=9;
/// What can follow a function's parameters. The first compilers began the next item there, without a semicolon.
const ITEMS: [&str; 10] = ["visible", "extern", "entry", "func", "file", "global", "const", "shared", "local", "tex"];

pub fn parse(text: &str) -> Loaded<File<'_>> {
    let mut tokens = Tokens::new(text)?;
    let mut file = tokens.file().map_err(|error| error.at(tokens.line))?;
    old::modernize(&mut file).map(|()| file)
}

impl<'a> Tokens<'a> {
    fn file(&mut self) -> Loaded<File<'a>> {
        let mut file = File { version: self.version()?, ..File::default() };
        loop {
            let line = self.line;
            if self.accept(Token::Dotted("target"))? {
                self.target(line, &mut file).map_err(|error| error.at(line))?;
            } else if self.accept(Token::Dotted("address_size"))? {
                if self.count()? != 64 {
                    return Err(LoadError::unsupported("32-bit PTX").at(line));
                }
                file.states_address_size = true;
            } else if self.accept(Token::Dotted("file"))? {
                self.source_file(&mut file)?;
            } else if self.accept(Token::Dotted("section"))? {
                self.skip_past('}')?;
            } else if self.accept(Token::Dotted("pragma"))? {
                self.skip_past(';')?;
            } else if self.accept(Token::Dotted("alias"))? {
                let alias = self.name()?;
                self.expect(',')?;
                file.aliases.push((alias, self.name()?));
                self.expect(';')?;
            } else if self.current == Token::End {
                return Ok(file);
            } else {
                self.definition(&mut file)?;
            }
        }
    }

    fn version(&mut self) -> Loaded<(u32, u32)> {
        if !self.accept(Token::Dotted("version"))? {
            return Err(self.expected("PTX, which begins with `.version`"));
        }
        let Token::Number(version) = self.current else { return Err(self.expected("a version")) };
        let numbers = version.split_once('.').and_then(|(major, minor)| major.parse().ok().zip(minor.parse().ok()));
        let (major, minor) = numbers.ok_or_else(|| self.expected("a version"))?;
        if !MAJOR_VERSIONS.contains(&major) {
            let (oldest, newest) = MAJOR_VERSIONS.into_inner();
            let message = format!("the CPU device reads PTX {oldest}.x to {newest}.x, and this is {version}");
            return Err(LoadError::new(LoadErrorKind::UnsupportedVersion, message));
        }
        self.advance().map(|_| (major, minor))
    }

    fn target(&mut self, line: u32, file: &mut File<'a>) -> Loaded<()> {
        for word in self.separated(Self::name)? {
            match Target::named(word, line) {
                Some(target) => file.targets.push(target),
                None if matches!(word, "debug" | "texmode_unified") => {}
                // It was for GPUs without doubles. Today's driver keeps them as they are.
                None if word == "map_f64_to_f32" => {}
                None => return Err(LoadError::unsupported(format_args!("the target `{word}`"))),
            }
        }
        Ok(())
    }

    fn source_file(&mut self, file: &mut File<'a>) -> Loaded<()> {
        let index = self.count()?;
        let Token::Text(path) = self.current else { return Err(self.expected("a file name")) };
        file.sources.insert(index, path);
        self.advance()?;
        while self.accept_mark(',')? {
            self.count()?;
        }
        Ok(())
    }

    fn definition(&mut self, file: &mut File<'a>) -> Loaded<()> {
        let linkage = match self.current {
            Token::Dotted("extern") => Linkage::External,
            Token::Dotted("visible") => Linkage::Visible,
            Token::Dotted("weak" | "common") => Linkage::Weak,
            _ => Linkage::Private,
        };
        if linkage != Linkage::Private {
            self.advance()?;
        }
        match self.current {
            Token::Dotted("entry" | "func") => file.functions.extend(self.function(linkage, file.version.0 < 3)?),
            _ => file.variables.extend(self.declarations(linkage)?),
        }
        Ok(())
    }

    /// `None` for a declaration without a body.
    fn function(&mut self, linkage: Linkage, is_old: bool) -> Loaded<Option<Function<'a>>> {
        let line = self.line;
        let is_kernel = self.advance()? == Token::Dotted("entry");
        let results = if is_kernel { Vec::new() } else { self.parameters()? };
        let (name, parameters) = (self.name()?, self.parameters()?);
        if is_old && matches!(self.current, Token::Dotted(word) if ITEMS.contains(&word)) {
            return Ok(None);
        }
        let (mut max_threads, mut required_block) = (None, None);
        while let Some(directive) = self.accept_dotted()? {
            match directive {
                "maxntid" => max_threads = Some(self.extents()?.into_iter().fold(1, u32::saturating_mul)),
                "reqntid" => required_block = Some(self.extents()?),
                "minnctapersm" | "maxnctapersm" | "maxnreg" | "abi_preserve" | "abi_preserve_control" => {
                    self.count()?;
                }
                "noreturn" => {}
                "pragma" => self.skip_past(';')?,
                _ => {
                    let feature = if directive.contains("cluster") { "clusters" } else { "this directive" };
                    return Err(LoadError::unsupported(format_args!("{feature}: `.{directive}` on `{name}`")).at(line));
                }
            }
        }
        if self.accept_mark(';')? {
            return Ok(None);
        }
        let body = self.block()?;
        Ok(Some(Function { line, linkage, is_kernel, name, results, parameters, max_threads, required_block, body }))
    }

    fn extents(&mut self) -> Loaded<[u32; 3]> {
        let given = self.separated(Self::count)?;
        if given.len() > 3 || given.iter().any(|&extent| extent == 0 || extent > u32::MAX.into()) {
            return Err(invalid!("a block has one to three positive extents"));
        }
        Ok(std::array::from_fn(|axis| given.get(axis).map_or(1, |&extent| extent as u32)))
    }
}
