//! A row of a `functions!` table.

use super::Type;

/// What the generator knows of a row. The shipped library has none of this.
pub struct Function {
    /// The entry class of its API.
    pub api: &'static str,
    /// Its chapter's page in NVIDIA's reference.
    pub page: &'static str,
    pub name: &'static str,
    /// Markdown.
    pub doc: &'static str,
    pub target: Target,
    pub parameters: &'static [Parameter],
    /// Nothing for a status.
    pub result: Option<&'static Type>,
    pub marks: &'static [FunctionMark],
}

inventory::collect!(Function);

/// What a function does with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// It passes each to this symbol, and does nothing else.
    Plain(&'static str),
    /// It passes each to this symbol, and has a body around that call.
    Wrapped(&'static str),
    /// Its body calls what it needs, through an `imports!` table.
    Composite,
    /// It throws `UnsupportedOperationException` with this advice.
    Unsupported(&'static str),
}

/// An attribute of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionMark {
    /// `jcuda.FastCalls` has a method of the same name, which is tried first.
    Fast,
    /// It starts a kernel, so `jcuda.debug` waits for its stream afterwards.
    Launches,
    /// It returns its status even when exceptions are on.
    NeverThrows,
    /// It returns no status, so the entry class's written `checkLastError` follows each call.
    SetsError,
    /// The library gets something other than its arguments, such as copies on the device. The echo library cannot
    /// compare the two, so a test of the suite `libraries` has to.
    Indirect,
    /// NVIDIA has deprecated it.
    Deprecated,
    /// CUDA 13 has dropped its symbol.
    DroppedIn13,
    /// Its native method is public, as in JCuda.
    PublicNative,
    /// JCuda declares the method final.
    FinalMethod,
    /// In Java it is an overload of this name.
    Overloads(&'static str),
}

pub struct Parameter {
    pub name: &'static str,
    /// Markdown; empty where the name and the type say enough.
    pub doc: &'static str,
    pub shape: Shape,
    /// The source text of the expression in square brackets after the type.
    pub bound: Option<&'static str>,
}

/// How an argument crosses.
#[derive(Clone, Copy)]
pub struct Shape {
    pub form: Form,
    pub ty: &'static Type,
    pub direction: Direction,
    pub nullable: bool,
    /// A sentence for the Javadoc of every such parameter; may be empty.
    pub note: &'static str,
    /// For a `Pointer` that C types: the type that it leads to, and through how many pointers.
    pub pointee: Option<(&'static str, usize)>,
    /// A Java class whose static method `of` takes the argument apart. The native method gets what that returns.
    pub carrier: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Java `T`, C `T`.
    Value,
    /// C `T*`, to one value. Java `T` where that can be changed in place, and `T[]` for a number or a string.
    Reference,
    /// Java `T[]`, C `T*`.
    List,
    /// Java `String[]`, C `char*` to a buffer that CUDA fills.
    Buffer,
    /// A `Pointer` to memory that CUDA reads or writes on the host.
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

/// A row of an `imports!` table: a function that the binding calls for its own ends.
pub struct Import {
    /// The key of its library.
    pub library: &'static str,
    pub symbol: &'static str,
    /// As Rust spells them.
    pub parameter_types: &'static [&'static str],
    pub result_type: &'static str,
}

inventory::collect!(Import);

impl Shape {
    pub const fn new(form: Form, ty: &'static Type, direction: Direction) -> Self {
        Self { form, ty, direction, nullable: false, note: "", pointee: None, carrier: None }
    }

    pub const fn nullable(self) -> Self {
        Self { nullable: true, ..self }
    }

    pub const fn with_note(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    /// The Java type in JNI's notation.
    pub fn signature(&self) -> String {
        Self::signature_of(self.form, self.ty)
    }

    pub fn signature_of(form: Form, ty: &Type) -> String {
        let immutable = ty.primitive().is_some() || matches!(ty, Type::Text);
        let is_array = matches!(form, Form::List | Form::Buffer) || form == Form::Reference && immutable;
        format!("{}{}", if is_array { "[" } else { "" }, ty.signature())
    }
}

impl Function {
    pub fn is(&self, mark: FunctionMark) -> bool {
        self.marks.contains(&mark)
    }

    /// The name that Java programs know it by.
    pub fn java_name(&self) -> &'static str {
        let overloaded =
            |mark: &FunctionMark| if let FunctionMark::Overloads(name) = mark { Some(*name) } else { None };
        self.marks.iter().find_map(overloaded).unwrap_or(self.name)
    }

    /// The Java result type in JNI's notation.
    pub fn result_signature(&self) -> String {
        self.result.map_or("I".into(), |ty| ty.signature().into())
    }

    /// The native method's JNI signature.
    pub fn signature(&self) -> String {
        let parameters: String = self.parameters.iter().map(|parameter| parameter.shape.signature()).collect();
        format!("({parameters}){}", self.result_signature())
    }
}
