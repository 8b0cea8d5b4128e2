//! The dotted words after an instruction's name.

use crate::LoadError;
use crate::error::Loaded;
use crate::read::syntax::Instruction;
use crate::types::{Integer, Type};

/// A decoder takes the modifiers that it honours. One that is left over refuses the instruction, so none is ever
/// ignored by accident.
pub struct Modifiers<'a> {
    instruction: &'a Instruction<'a>,
    left: Vec<&'a str>,
}

impl<'a> Modifiers<'a> {
    /// Refuses a missing feature at once, before its unfamiliar operands can draw a less helpful error.
    pub fn of(instruction: &'a Instruction<'a>) -> Loaded<Self> {
        let modifiers = Self { instruction, left: instruction.modifiers.clone() };
        if modifiers.words().any(|word| feature(word).is_some()) { Err(modifiers.refusal()) } else { Ok(modifiers) }
    }

    /// Takes the first modifier that `meaning` knows.
    pub fn take_with<T>(&mut self, meaning: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let (index, value) = self.left.iter().enumerate().find_map(|(index, word)| Some((index, meaning(word)?)))?;
        self.left.remove(index);
        Some(value)
    }

    pub fn take(&mut self, word: &str) -> bool {
        self.one_of(&[word]).is_some()
    }

    pub fn one_of(&mut self, words: &[&str]) -> Option<&'a str> {
        self.take_with(|word| words.contains(&word).then_some(word))
    }

    pub fn choose<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        self.take_with(|word| choices.iter().find(|(name, _)| *name == word).map(|&(_, value)| value))
    }

    pub fn require<T: Copy>(&mut self, choices: &[(&str, T)]) -> Loaded<T> {
        self.choose(choices).ok_or_else(|| self.refusal())
    }

    /// Takes the next type.
    pub fn data_type(&mut self) -> Loaded<Type> {
        self.take_with(Type::named).ok_or_else(|| self.refusal())
    }

    pub fn integer_type(&mut self) -> Loaded<Integer> {
        match self.data_type()? {
            Type::Integer(integer) => Ok(integer),
            _ => Err(self.refusal()),
        }
    }

    pub fn has_float_type(&self) -> bool {
        self.left.iter().any(|word| matches!(Type::named(word), Some(Type::Float(_) | Type::FloatPair(_))))
    }

    pub fn vector_length(&mut self) -> usize {
        self.choose(&[("v2", 2), ("v4", 4), ("v8", 8)]).unwrap_or(1)
    }

    pub fn finish(&self) -> Loaded<()> {
        if self.left.is_empty() { Ok(()) } else { Err(self.refusal()) }
    }

    /// Refuses the instruction by its full name, and by the feature that it belongs to.
    pub fn refusal(&self) -> LoadError {
        let feature = self.words().find_map(feature).unwrap_or("this instruction, or it is misspelt");
        LoadError::unsupported(format_args!("{feature}: `{:.200}`", self.words().collect::<Vec<_>>().join(".")))
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.instruction.name).chain(self.instruction.modifiers.iter().copied())
    }
}

/// The feature that a word of an instruction, or a special register, belongs to.
pub fn feature(word: &str) -> Option<&'static str> {
    Some(match word {
        "mma" | "wmma" | "wgmma" | "ldmatrix" | "stmatrix" | "movmatrix" | "tcgen05" | "tf32" => "tensor cores",
        "cp" | "mbarrier" | "tensormap" => "asynchronous copies and barriers",
        "cube" | "acube" => "cubemaps",
        "mapa" | "getctarank" => "clusters",
        _ if word.contains("cluster") => "clusters",
        _ => return None,
    })
}
