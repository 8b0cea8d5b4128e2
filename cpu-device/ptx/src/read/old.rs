//! Rewrites what only old PTX has in today's terms, with the meaning that today's driver gives it.

use super::syntax::{Declaration, File, Function, Instruction, Statement, Storage};
use crate::error::{Loaded, invalid};
use crate::limits;

/// From this version on, a kernel lists its parameters, and an approximate instruction says so.
const EXPLICIT_VERSION: (u32, u32) = (1, 4);
const APPROXIMATE: [&str; 5] = ["sin", "cos", "ex2", "lg2", "rsqrt"];
/// With those above, the instructions that have a form with `.ftz`.
const FLUSHING: [&str; 16] =
    ["add", "sub", "mul", "mad", "fma", "div", "rcp", "sqrt", "abs", "neg", "min", "max", "set", "setp", "slct", "cvt"];

pub fn modernize(file: &mut File<'_>) -> Loaded<()> {
    let is_implicit = file.version < EXPLICIT_VERSION;
    let flushes = file.targets.iter().any(|target| target.capability.major < 2);
    for function in &mut file.functions {
        if is_implicit && function.is_kernel {
            let parameters = take_declarations(function, &[Storage::Parameter]);
            function.parameters.extend(parameters);
        }
        if is_implicit || flushes {
            spell_out(&mut function.body, is_implicit, flushes);
        }
    }
    if file.version.0 < 3 {
        move_variables(file)?;
    }
    Ok(())
}

/// A function could declare the module's variables, and a module those of each thread.
fn move_variables(file: &mut File<'_>) -> Loaded<()> {
    let is_per_thread = |it: &mut Declaration<'_>| matches!(it.storage, Storage::Register | Storage::Local);
    let per_thread: Vec<_> = file.variables.extract_if(.., is_per_thread).collect();
    if per_thread.len().saturating_mul(file.functions.len()) > limits::REGISTERS {
        return Err(invalid!(
            "more registers and local variables outside functions than the limit of {}",
            limits::REGISTERS
        ));
    }
    for function in &mut file.functions {
        file.variables.extend(take_declarations(function, &[Storage::Global, Storage::Constant]));
        if function.is_kernel && !per_thread.is_empty() {
            let body = Statement::Block(std::mem::take(&mut function.body));
            function.body = per_thread.iter().cloned().map(Statement::Declaration).chain([body]).collect();
        }
    }
    Ok(())
}

fn take_declarations<'a>(function: &mut Function<'a>, spaces: &[Storage]) -> Vec<Declaration<'a>> {
    let mut taken = Vec::new();
    function.body.retain(|statement| match statement {
        Statement::Declaration(declaration) if spaces.contains(&declaration.storage) => {
            taken.push(declaration.clone());
            false
        }
        _ => true,
    });
    taken
}

fn spell_out(statements: &mut [Statement<'_>], is_implicit: bool, flushes: bool) {
    for statement in statements {
        match statement {
            Statement::Block(inner) => spell_out(inner, is_implicit, flushes),
            Statement::Instruction(instruction) => {
                if flushes && flushed_on_the_first_gpus(instruction) {
                    imply(instruction, "ftz");
                }
                if is_implicit && APPROXIMATE.contains(&instruction.name) {
                    imply(instruction, "approx");
                }
            }
            _ => {}
        }
    }
}

/// Those had no subnormal numbers in single precision, except in a conversion to or from 64 bits.
fn flushed_on_the_first_gpus(&Instruction { name, ref modifiers, .. }: &Instruction<'_>) -> bool {
    let works_on_singles = match name {
        "cvt" => modifiers.contains(&"f32") && !modifiers.iter().any(|word| word.ends_with("64")),
        _ => modifiers.last() == Some(&"f32"),
    };
    works_on_singles && (FLUSHING.contains(&name) || APPROXIMATE.contains(&name))
}

fn imply(instruction: &mut Instruction<'_>, modifier: &'static str) {
    if !instruction.modifiers.contains(&modifier) {
        instruction.modifiers.insert(0, modifier);
    }
}
