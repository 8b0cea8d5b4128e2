//! For each API, a C++ file that compiles only if every prototype, struct and constant is as NVIDIA's headers have it.

use std::collections::BTreeSet;

use jcuda_base::declare::{Constant, FunctionMark, ImportedConstant, Mark, StructClass, Target, Type};

use crate::header::{self, Declared, Header};
use crate::records::{self, Api, Artifact};
use crate::{Result, c_types};

const RULES: &str = include_str!("header_check.hpp");

/// Whose headers to check against.
#[derive(Clone, Copy, PartialEq)]
pub enum Cuda {
    Twelve,
    /// Only for the libraries: the core calls version 12's symbols on any driver.
    Thirteen,
}

pub fn sources(cuda: Cuda, include: &str) -> Result<Vec<(String, String)>> {
    let apis = Api::all().into_iter().filter(|api| cuda == Cuda::Twelve || api.artifact == Artifact::Libraries);
    let (mut sources, mut imported, mut checked) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for api in apis {
        let header = Header::read(api, include)?;
        let mut source = [&header::includes(api), RULES, &constants(api, cuda), &classes(api)].concat();
        source += &rows(api, cuda, &header)?;
        // Two APIs may share a library, and each declare a part of it.
        for import in records::imports(api) {
            imported.insert(import.symbol);
            let Some(declared) = header.find(import.symbol) else { continue };
            checked.insert(import.symbol);
            let parameters = import.parameter_types.iter().map(|rust| c_types::of_rust(rust));
            source += &prototype(declared, &c_types::of_rust(import.result_type), parameters);
        }
        sources.push((format!("{}.cpp", api.class), source));
    }
    match imported.difference(&checked).next() {
        Some(symbol) => Err(format!("NVIDIA's headers do not declare {symbol}.").into()),
        None => Ok(sources),
    }
}

fn constants(api: &Api, cuda: Cuda) -> String {
    let classes: Vec<_> = records::constant_classes().into_iter().filter(|class| class.api == api.class).collect();
    let types = (classes.iter().filter_map(|class| class.c_type))
        .map(|name| format!("static_assert(__is_enum({name}) && sizeof({name}) == sizeof(int), \"{name}\");\n"));
    let absent = [Mark::NotInHeader, if cuda == Cuda::Twelve { Mark::NewIn13 } else { Mark::ChangedIn13 }];
    let declared = (classes.iter().flat_map(|class| class.constants).chain(records::entry_constants(api)))
        .filter(|constant| !absent.iter().any(|mark| constant.is(*mark)))
        .map(|Constant { name, value, .. }| (name, value));
    let is_driver = std::ptr::eq(api.binding.library, &jcuda_base::cuda::DRIVER);
    let imported = inventory::iter::<ImportedConstant>().filter(|_| is_driver).map(|it| (&it.name, &it.value));
    let values =
        declared.chain(imported).map(|(name, value)| format!("static_assert(int({name}) == {value}, \"{name}\");\n"));
    types.chain(values).collect()
}

fn classes(api: &Api) -> String {
    let handles = (records::handle_classes().into_iter().filter(|class| class.api == api.class))
        .map(|class| format!("static_assert(sizeof({}) == {});\n", class.c, class.size));
    let structs = records::struct_classes().into_iter().filter(|class| class.api == api.class);
    handles.chain(structs.filter_map(|class| Some(layout(class, class.c?)))).collect()
}

fn rows(api: &Api, cuda: Cuda, header: &Header) -> Result<String> {
    let mut checks = String::new();
    for function in records::functions(api) {
        let (Target::Plain(symbol) | Target::Wrapped(symbol)) = function.target else { continue };
        if cuda == Cuda::Twelve || !function.is(FunctionMark::DroppedIn13) {
            let parameters = function.parameters.iter().map(|parameter| c_types::of_shape(&parameter.shape));
            checks += &prototype(header.get(symbol)?, &c_types::result_of(function), parameters);
        }
    }
    Ok(checks)
}

/// A name that the header redirects would be checked under one symbol and bound under another. The header's own
/// parameters pick the function among the overloads that C++ may add.
fn prototype(declared: &Declared, result: &str, parameters: impl Iterator<Item = String>) -> String {
    let Declared { symbol, parameters: theirs, names, .. } = declared;
    let (ours, names) = (parameters.collect::<Vec<_>>().join(", "), names.join(", "));
    format!(
        "static_assert(EXPANDED({symbol}) == \"{symbol}\", \"name the symbol that this macro stands for\");\n\
         static_assert(fits<{result}({ours}), auto({theirs}) -> decltype({symbol}({names}))>, \"{symbol}\");\n"
    )
}

/// `name` is a C++ type, which for a nested struct without a name is an expression.
fn layout(class: &StructClass, name: &str) -> String {
    let mut checks =
        format!("static_assert(sizeof({name}) == {} && alignof({name}) == {});\n", class.size, class.align);
    for (member, (path, offset)) in class.members.iter().filter_map(|member| Some((member, member.c?))) {
        let declared = format!("decltype((({name}*)0)->{path})");
        checks += &format!("static_assert(offsetof({name}, {path}) == {offset});\n");
        // A union may hold a later version of a struct, with another name and the same fields.
        let is_alternative = !member.cases.is_empty() && matches!(member.ty, Type::Struct(_));
        checks += &match c_types::of_type(member.ty).filter(|_| !is_alternative) {
            Some(ours) => format!("static_assert(fits<{ours}, {declared}>);\n"),
            None => layout(member.ty.struct_class(), &declared),
        };
    }
    checks
}
