//! A C++ file that compiles only if every prototype, struct and constant is as NVIDIA's headers have it.

use jcuda_rs::declare::{HandleClass, Import, StructClass, Target, Type};

use crate::{c_types, functions, java, sorted};

const RULES: &str = include_str!("header_check.hpp");

pub fn source() -> String {
    let mut source = [c_types::INCLUDES, RULES, &java::constants::assertions()].concat();
    for class in sorted::<HandleClass>(|class| class.java.name()) {
        source += &format!("static_assert(sizeof({}) == {});\n", class.c, class.size);
    }
    for class in sorted::<StructClass>(|class| class.java.name()) {
        source += &class.c.map_or(String::new(), |name| layout(class, name));
    }
    for (function, _) in functions() {
        if let Target::Plain(symbol) | Target::Wrapped(symbol) = function.target {
            let parameters = function.parameters.iter().map(|parameter| c_types::of_shape(&parameter.shape));
            source += &prototype(symbol, &c_types::result_of(function), parameters);
        }
    }
    for import in inventory::iter::<Import>() {
        let parameters = import.parameter_types.iter().map(|rust| c_types::of_rust(rust));
        source += &prototype(import.symbol, &c_types::of_rust(import.result_type), parameters);
    }
    source
}

/// A name that the header redirects would be checked under one symbol and bound under another.
fn prototype(symbol: &str, result: &str, parameters: impl Iterator<Item = String>) -> String {
    let parameters = parameters.collect::<Vec<_>>().join(", ");
    format!(
        "static_assert(EXPANDED({symbol}) == \"{symbol}\", \"name the symbol that this macro stands for\");\n\
         static_assert(fits<{result}({parameters}), decltype({symbol})>);\n"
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
