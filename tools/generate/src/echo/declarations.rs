//! What the tests need to know of the rows beyond reflection, as lines for `jcuda.tests.echo.Declarations`.
//!
//! A line is a word and then `name=value` pairs, with tabs between. A `function` belongs to the `api` above
//! it, and a `slot` to the function or the struct above it.

use jcuda_base::declare::{Function, FunctionMark, Member, Parameter, StructClass, Target, Type};

use super::{arms_of, joined, pairing, selected_by, symbol_of};
use crate::Result;
use crate::header::Header;
use crate::records::{self, Api};

pub fn of_structs() -> String {
    let mut text = String::new();
    for class in records::struct_classes() {
        text += &format!("struct\tclass={}\n", class.java.name().replace('/', "."));
        let in_c = class.members.iter().enumerate().filter(|(_, member)| member.c.is_some());
        text.extend(in_c.map(|(index, member)| field(class, index, member)));
    }
    text
}

pub fn of_api(api: &Api, header: &Header) -> Result<String> {
    let (Api { package, class, binding, .. }, status) = (api, records::manual(api).status);
    let mut text = format!(
        "api\tclass={package}.{class}\tleader={package}.{}\tstatus={package}.{status}\tunavailable={}\tmarks={}\n",
        api.leader.unwrap_or(class),
        binding.library.unavailable,
        binding.library.marks.join(","),
    );
    for row in records::functions(api) {
        let prototype = symbol_of(row).map(|symbol| header.get(symbol)).transpose()?;
        let theirs = prototype.map_or(vec![None; row.parameters.len()], |prototype| pairing::pair(row, prototype));
        // A composite row with parameters of its own does more than pass them on.
        let is_paired = |(ours, theirs): (_, &Option<_>)| theirs.is_some() || pairing::is_translated(ours);
        let passes_on = row.target != Target::Composite || row.parameters.iter().zip(&theirs).all(is_paired);
        let symbol = symbol_of(row).filter(|_| passes_on && !row.is(FunctionMark::Indirect));
        text += &format!(
            "function\tname={}\tsignature={}\tsymbol={}\tunsupported={}\tindirect={}\tneverThrows={}\tsetsError={}\treturnsStatus={}\n",
            row.java_name(),
            row.signature(),
            symbol.unwrap_or_default(),
            matches!(row.target, Target::Unsupported(_)),
            row.is(FunctionMark::Indirect),
            row.is(FunctionMark::NeverThrows),
            row.is(FunctionMark::SetsError),
            row.result.is_none(),
        );
        text.extend(row.parameters.iter().zip(theirs).map(|(ours, theirs)| parameter(row, ours, theirs)));
    }
    Ok(text)
}

fn parameter(row: &Function, ours: &Parameter, theirs: Option<&str>) -> String {
    let Parameter { name, shape, bound, .. } = ours;
    let unions = row.parameters.iter().filter(|other| other.bound == Some(name));
    format!(
        "{}\tpath={}\ttranslated={}\tform={:?}\tdirection={:?}\tnullable={}\tbound={}\tnote={}\n",
        slot(name, shape.ty, unions.flat_map(|union| arms_of(union.shape.ty)).collect()),
        theirs.unwrap_or_default(),
        pairing::is_translated(ours),
        shape.form,
        shape.direction,
        shape.nullable,
        bound.unwrap_or_default().replace('\n', " "),
        shape.note,
    )
}

fn field(class: &StructClass, index: usize, member: &Member) -> String {
    let name_of = |index: Option<usize>| index.map_or("", |index| class.members[index].java.name);
    format!(
        "{}\tbound={}\tselector={}\tcases={}\n",
        slot(member.java.name, member.ty, selected_by(class, index).into_iter().collect()),
        name_of(member.key),
        name_of(member.selector),
        joined(member.cases.iter().copied()),
    )
}

/// `arms` are the values with which it selects the arm of a union.
fn slot(name: &str, ty: &Type, arms: Vec<i32>) -> String {
    let (element, length) = match ty {
        Type::Array(element, length) => (*element, length.to_string()),
        Type::List(element) => (*element, String::new()),
        _ => (ty, String::new()),
    };
    let (c_type, constants) = match element {
        Type::Constant { class, .. } => (class.name, joined(class.constants.iter().map(|constant| constant.value))),
        Type::Custom { c, .. } => (*c, String::new()),
        _ => ("", String::new()),
    };
    format!("slot\tname={name}\ttype={c_type}\tlength={length}\tconstants={constants}\tarms={}", joined(arms))
}
