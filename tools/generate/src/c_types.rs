//! How C++ spells what the tables declare.

use jcuda_base::declare::{Form, Function, Shape, Type};

/// Nothing for a struct that C nests without a name.
pub fn of_type(ty: &Type) -> Option<String> {
    Some(match ty {
        Type::Void => "void".to_owned(),
        Type::Number { c, .. } | Type::Custom { c, .. } => (*c).to_owned(),
        Type::Constant { class, flags: false } => class.c_type.unwrap_or("int").to_owned(),
        Type::Constant { .. } => "unsigned int".to_owned(),
        Type::Handle(class) | Type::Pointer(class) => class.c.to_owned(),
        Type::Text => "char*".to_owned(),
        Type::Struct(class) => class.c?.to_owned(),
        Type::Array(element, length) => format!("{}[{length}]", of_type(element)?),
        Type::List(element) => format!("{}*", of_type(element)?),
    })
}

pub fn of_shape(shape: &Shape) -> String {
    if let Some((name, depth)) = shape.pointee {
        return format!("{name}{}", "*".repeat(depth));
    }
    let name = of_type(shape.ty).expect("a parameter's type has a name");
    match shape.form {
        Form::Value | Form::Memory | Form::Buffer => name,
        Form::Reference | Form::List => name + "*",
    }
}

pub fn result_of(function: &Function) -> String {
    function.result.and_then(of_type).unwrap_or_else(|| "int".to_owned())
}

/// The C++ for a parameter type of an `imports!` table. `RawStream` and the like stand for any opaque handle.
pub fn of_rust(rust: &str) -> String {
    let rust = rust.trim();
    if let Some(pointee) = rust.strip_prefix('*').map(str::trim_start) {
        return of_rust(pointee.trim_start_matches("mut").trim_start_matches("const")) + "*";
    }
    let c = match rust {
        "i32" => "int",
        "u32" => "unsigned int",
        "i64" => "long long",
        "u64" => "unsigned long long",
        "usize" => "size_t",
        "f32" => "float",
        "f64" => "double",
        "DeviceAddress" => "CUdeviceptr",
        "c_void" | "()" => "void",
        "c_char" => "char",
        "FlowCallback" => "int (*)(void*, void*)",
        _ if rust.starts_with("Raw") => "Opaque",
        _ => rust,
    };
    c.to_owned()
}
