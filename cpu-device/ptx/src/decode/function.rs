//! Decodes one function, statement by statement.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::scope::{Binding, Scopes};
use super::symbols::{Definitions, Symbol};
use super::{Tables, Unit, extent, layout};
use crate::code::{Control, Extent, Function, Guard, Instruction, Op, Origin, Place, Register};
use crate::error::{Loaded, invalid};
use crate::modifiers::Modifiers;
use crate::read::syntax::{self, Declaration, Operand, SourcePlace, Statement, Storage};
use crate::types::Type;
use crate::{LoadError, Parameter, limits};

pub struct Body {
    pub function: Function,
    pub kernel_parameters: Vec<Parameter>,
    /// The `.local` variables alone, without the room for calls.
    pub local_bytes: u64,
    pub uses: Uses,
}

#[derive(Default)]
pub struct Uses {
    pub shared: BTreeSet<u32>,
    pub functions: BTreeSet<u32>,
    /// Whether it calls through a pointer.
    pub pointers: bool,
}

pub struct Decoder<'a> {
    pub unit: &'a Unit<'a>,
    pub definitions: &'a Definitions<'a>,
    pub tables: &'a mut Tables,
    pub scopes: Scopes<'a>,
    pub uses: Uses,
    pub is_kernel: bool,
    /// Applies to everything that is emitted for the current statement.
    pub guard: Option<Guard>,
    /// How many operands name each register.
    pub mentions: FxHashMap<Register, u32>,
    carry: Option<Register>,
    origin: Origin,
    /// The place that messages name for each that the PTX has given.
    shown_places: FxHashMap<SourcePlace, SourcePlace>,
    code: Vec<Instruction>,
    /// The position of each label in the code.
    labels: Vec<usize>,
    /// The variables in scope. A block's are given up at its end.
    frame: Extent,
    largest_frame: u64,
    local_bytes: u64,
    temporaries: Vec<Register>,
    temporaries_in_use: usize,
}

pub fn decode<'a>(
    syntax: &'a syntax::Function<'a>,
    unit: &'a Unit<'a>,
    definitions: &'a Definitions<'a>,
    tables: &'a mut Tables,
) -> Loaded<Body> {
    let mut decoder = Decoder {
        unit,
        definitions,
        tables,
        scopes: Scopes::default(),
        uses: Uses::default(),
        is_kernel: syntax.is_kernel,
        guard: None,
        mentions: FxHashMap::default(),
        carry: None,
        origin: Origin { ptx_line: syntax.line, source: None },
        shown_places: FxHashMap::default(),
        code: Vec::new(),
        labels: Vec::new(),
        frame: Extent::EMPTY,
        largest_frame: 0,
        local_bytes: 0,
        temporaries: Vec::new(),
        temporaries_in_use: 0,
    };
    decoder.scopes.enter();
    let results = decoder.formals(&syntax.results)?;
    let (parameters, kernel_parameters) = if syntax.is_kernel {
        (Vec::new(), decoder.kernel_parameters(&syntax.parameters)?)
    } else {
        (decoder.formals(&syntax.parameters)?, Vec::new())
    };
    decoder.block(&syntax.body)?;
    decoder.emit(Op::Control(Control::Return))?;
    decoder.drop_unused_results();
    let function = Function {
        name: syntax.name.into(),
        code: layout::arrange(&decoder.code, &decoder.labels),
        registers: decoder.scopes.register_count(),
        frame: Extent { bytes: decoder.largest_frame, ..decoder.frame },
        parameters,
        results,
        first_site: 0,
    };
    Ok(Body { function, kernel_parameters, local_bytes: decoder.local_bytes, uses: decoder.uses })
}

impl<'a> Decoder<'a> {
    pub fn emit(&mut self, op: Op) -> Loaded<()> {
        self.tables.instructions += 1;
        if self.tables.instructions > limits::INSTRUCTIONS {
            return Err(invalid!("more instructions than the limit of {}", limits::INSTRUCTIONS));
        }
        self.code.push(Instruction { op, guard: self.guard, origin: self.origin.clone() });
        Ok(())
    }

    /// A register that is free until the end of the statement.
    pub fn temporary(&mut self) -> Loaded<Register> {
        if self.temporaries_in_use == self.temporaries.len() {
            self.temporaries.push(self.scopes.unnamed()?);
        }
        self.temporaries_in_use += 1;
        Ok(self.temporaries[self.temporaries_in_use - 1])
    }

    pub fn carry_flag(&mut self) -> Loaded<Register> {
        let carry = self.carry.map_or_else(|| self.scopes.unnamed(), Ok)?;
        Ok(*self.carry.insert(carry))
    }

    /// Compilers give every atomic a result. One whose result is unused tells its thread nothing about other threads.
    fn drop_unused_results(&mut self) {
        for instruction in &mut self.code {
            if let Op::Atomic { result, .. } = &mut instruction.op {
                result.take_if(|register| self.mentions.get(register).is_none_or(|&mentions| mentions == 1));
            }
        }
    }

    fn kernel_parameters(&mut self, declarations: &'a [Declaration<'a>]) -> Loaded<Vec<Parameter>> {
        let mut block = Extent::EMPTY;
        let parameter = |declaration: &'a Declaration<'a>| {
            let offset = block.append(extent(declaration));
            if declaration.storage != Storage::Parameter {
                return Err(invalid!("a kernel's parameters must be `.param`").at(declaration.line));
            }
            if block.bytes > limits::PARAMETER_BYTES {
                return Err(invalid!("more parameters than the limit of {} bytes", limits::PARAMETER_BYTES));
            }
            self.scopes.bind(declaration.name, Binding::KernelParameter { offset })?;
            Ok(Parameter { offset: offset as usize, size: declaration.bytes() as usize })
        };
        declarations.iter().map(parameter).collect()
    }

    fn formals(&mut self, declarations: &'a [Declaration<'a>]) -> Loaded<Vec<Place>> {
        let formal = |declaration: &'a Declaration<'a>| {
            if declaration.bytes() == 0 {
                return Err(LoadError::unsupported("functions with a variable number of arguments"));
            }
            self.declare(declaration)?;
            self.result_place(&Operand::Name(declaration.name))
        };
        declarations.iter().map(formal).collect()
    }

    fn block(&mut self, statements: &'a [Statement<'a>]) -> Loaded<()> {
        let outer_bytes = self.frame.bytes;
        self.scopes.enter();
        for statement in statements {
            match statement {
                &Statement::Label { name, line } => {
                    self.scopes.bind(name, Binding::Label(self.labels.len() as u32)).map_err(|error| error.at(line))?;
                    self.labels.push(0);
                }
                Statement::BranchTargets { name, labels } => self.scopes.bind(name, Binding::BranchTargets(labels))?,
                _ => {}
            }
        }
        statements.iter().try_for_each(|statement| self.statement(statement))?;
        self.scopes.leave();
        self.frame.bytes = outer_bytes;
        Ok(())
    }

    fn statement(&mut self, statement: &'a Statement<'a>) -> Loaded<()> {
        match statement {
            Statement::Declaration(declaration) => self.declare(declaration).map_err(|e| e.at(declaration.line))?,
            Statement::Label { name, .. } => {
                let label = self.label(name)?;
                self.labels[label as usize] = self.code.len();
            }
            Statement::BranchTargets { .. } => {}
            &Statement::Location { place, inlined_at } => self.locate_source(place, inlined_at),
            Statement::Instruction(instruction) => self.instruction(instruction).map_err(|e| e.at(instruction.line))?,
            Statement::Block(statements) => self.block(statements)?,
        }
        Ok(())
    }

    /// Code that was inlined from another file, often one of NVIDIA's headers, is shown at the place of its call.
    fn locate_source(&mut self, place: SourcePlace, inlined_at: Option<SourcePlace>) {
        let call = inlined_at.map(|call| self.shown_places.get(&call).copied().unwrap_or(call));
        let shown = call.filter(|call| call.file != place.file).unwrap_or(place);
        self.shown_places.insert(place, shown);
        let path = self.unit.sources.get(&shown.file).filter(|_| shown.line != 0);
        self.origin.source = path.map(|path| (path.clone(), shown.line));
    }

    fn declare(&mut self, declaration: &'a Declaration<'a>) -> Loaded<()> {
        let &Declaration { name, element, vector, family, .. } = declaration;
        match declaration.storage {
            Storage::Register if declaration.dimensions.is_empty() => {
                self.scopes.declare_registers(name, element, vector, family)
            }
            Storage::Parameter | Storage::Local if family.is_none() => {
                let (offset, bytes) = (self.frame.append(extent(declaration)), declaration.bytes());
                if self.frame.bytes > limits::LOCAL_BYTES {
                    return Err(invalid!("more local memory than the limit of {} bytes", limits::LOCAL_BYTES));
                }
                self.largest_frame = self.largest_frame.max(self.frame.bytes);
                self.local_bytes += if declaration.storage == Storage::Local { bytes } else { 0 };
                self.scopes.bind(name, Binding::Frame { offset, bytes })
            }
            Storage::Shared if family.is_none() => {
                self.tables.shared.push(extent(declaration));
                self.scopes.bind(name, Binding::Symbol(Symbol::Shared(self.tables.shared.len() as u32 - 1)))
            }
            _ => Err(LoadError::unsupported(format_args!("this declaration of `{name}` inside a function"))),
        }
    }

    fn instruction(&mut self, instruction: &'a syntax::Instruction<'a>) -> Loaded<()> {
        self.origin.ptx_line = instruction.line;
        self.temporaries_in_use = 0;
        if let Some((name, negated)) = instruction.guard {
            self.guard = Some(Guard { predicate: self.register(&Operand::Name(name), Type::Predicate)?, negated });
        }
        let (name, operands) = (instruction.name, &instruction.operands[..]);
        let mut modifiers = Modifiers::of(instruction)?;
        let decode = match name {
            "mov" => Self::move_data,
            "cvta" => Self::convert_address,
            "isspacep" => Self::test_space,
            "ld" | "ldu" => Self::load,
            "st" => Self::store,
            "atom" | "red" => Self::atomic,
            "membar" | "fence" => Self::fence,
            "prefetch" | "prefetchu" => Self::prefetch,
            "bra" => Self::branch,
            "brx" => Self::branch_by_index,
            "call" => Self::call,
            "ret" | "exit" | "trap" | "brkpt" => Self::leave,
            "nanosleep" => Self::sleep,
            "bar" | "barrier" => Self::barrier,
            "activemask" | "shfl" | "vote" | "match" | "redux" => Self::collective,
            "tex" | "tld4" => Self::texture,
            "suld" | "sust" => Self::surface,
            _ => Self::operation,
        };
        decode(self, name, &mut modifiers, operands)?;
        self.guard = None;
        modifiers.finish()
    }
}
