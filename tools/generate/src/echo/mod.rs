//! The echo library's generated part. The written part is in tests/native/echo; docs/testing.md describes both.
//!
//! Its prototypes, parameter names and field names are NVIDIA's, and its extents are those of `uses.txt`. From the rows
//! it takes only the symbols to define, and the Java names under which to record fields.

mod declarations;
mod pairing;
mod uses;

use std::collections::{BTreeMap, BTreeSet};

use jcuda_base::declare::{Function, FunctionMark, Member, StructClass, Target, Type};

use crate::Result;
use crate::header::{self, Declared, Header};
use crate::records::{self, Api};
use uses::Uses;

/// A source for each API, one with the declarations, and the keys of the libraries to stand in for.
pub fn files(include: &str) -> Result<Vec<(String, String)>> {
    let (mut files, mut defined) = (Vec::new(), BTreeSet::new());
    let mut declarations = declarations::of_structs();
    for api in Api::all() {
        let header = Header::read(api, include)?;
        files.push((format!("{}.cpp", api.class), source(api, &header, &mut defined)?));
        declarations += &declarations::of_api(api, &header)?;
    }
    let declarations =
        format!("#include \"call.hpp\"\nconst char echo::DECLARATIONS[] = R\"END({declarations})END\";\n");
    let keys: BTreeSet<_> = Api::all().iter().map(|api| format!("{}\n", api.binding.library.key)).collect();
    files.extend([("declarations.cpp".to_owned(), declarations), ("keys.txt".to_owned(), String::from_iter(keys))]);
    Ok(files)
}

/// Two APIs may share a symbol. The first one defines it.
fn source(api: &Api, header: &Header, defined: &mut BTreeSet<&str>) -> Result<String> {
    let (rows, uses) = (records::functions(api), Uses::read(api)?);
    let own_verbs = records::optional_file(api, "uses.hpp");
    let mut source =
        format!("{}#include \"uses.hpp\"\n\nnamespace echo {{\nnamespace {{\n\n{own_verbs}", header::includes(api));
    let mut structs = BTreeMap::new();
    for row in &rows {
        row.parameters.iter().map(|it| it.shape.ty).chain(row.result).for_each(|ty| add_structs(ty, &mut structs));
    }
    source.extend(structs.values().map(|class| format!("struct {};\n", kind_of(&Type::Struct(class)))));
    source.extend(structs.values().map(|class| struct_kind(class, &uses)));
    source += "}\n";

    let imported = records::imports(api).into_iter().map(|it| it.symbol).filter(|it| header.find(it).is_some());
    for symbol in rows.iter().filter_map(|row| symbol_of(row)).chain(imported).filter(|it| defined.insert(it)) {
        let callers = rows.iter().copied().filter(|row| symbol_of(row) == Some(symbol));
        let row = callers.min_by_key(|row| row.target == Target::Composite || row.is(FunctionMark::Indirect));
        source += &definition(header.get(symbol)?, row, &uses);
    }
    Ok(source + "\n}\n")
}

/// The symbol that gets a row's arguments. For a composite row, that is the import of the same name, if there is one.
fn symbol_of(row: &Function) -> Option<&'static str> {
    match row.target {
        Target::Plain(symbol) | Target::Wrapped(symbol) => Some(symbol),
        Target::Composite => {
            let imports = records::imports(records::api(row.api));
            let imported = || imports.iter().map(|import| import.symbol);
            let newest = || imported().filter(|symbol| unversioned(symbol) == row.java_name()).max();
            imported().find(|symbol| *symbol == row.java_name()).or_else(newest)
        }
        Target::Unsupported(_) => None,
    }
}

/// The struct that a value of this type is, or holds many of.
fn struct_of(ty: &Type) -> Option<&'static StructClass> {
    match ty {
        Type::Struct(class) => Some(class),
        Type::Array(element, _) | Type::List(element) => struct_of(element),
        Type::Custom { java, .. } => inventory::iter::<&StructClass>().copied().find(|it| it.java.name() == *java),
        _ => None,
    }
}

fn add_structs(ty: &Type, found: &mut BTreeMap<&str, &'static StructClass>) {
    if let Some(class) = struct_of(ty).filter(|class| found.insert(class.java.name(), class).is_none()) {
        class.members.iter().for_each(|member| add_structs(member.ty, found));
    }
}

fn unversioned(symbol: &str) -> &str {
    let symbol = symbol.strip_suffix("_64").unwrap_or(symbol);
    let is_number = |text: &str| text.bytes().all(|letter| letter.is_ascii_digit());
    symbol.rsplit_once("_v").filter(|(_, version)| is_number(version)).map_or(symbol, |(name, _)| name)
}

/// The C++ type that visits a value.
fn kind_of(ty: &Type) -> String {
    match ty {
        Type::Struct(class) => format!("As_{}", class.java.simple_name()),
        Type::Array(element, _) => format!("ArrayOf<{}>", kind_of(element)),
        Type::List(element) => kind_of(element),
        Type::Text => "Text".to_owned(),
        _ => struct_of(ty).map_or("Plain".to_owned(), |class| kind_of(&Type::Struct(class))),
    }
}

/// The values under which a union has an arm; none for any other type.
fn arms_of(ty: &Type) -> impl Iterator<Item = i32> {
    let members = if let Type::Struct(class) = ty { class.members } else { &[] };
    members.iter().filter(|member| member.selector.is_none()).flat_map(|member| member.cases).copied()
}

/// The values with which the member at `index` selects an arm; none if it is no selector.
fn selected_by(class: &StructClass, index: usize) -> BTreeSet<i32> {
    let inline = class.members.iter().filter(|member| member.selector == Some(index)).flat_map(|member| member.cases);
    let keyed = class.members.iter().filter(|member| member.key == Some(index)).flat_map(|member| arms_of(member.ty));
    inline.copied().chain(keyed).collect()
}

fn joined(values: impl IntoIterator<Item = i32>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
}

fn struct_kind(class: &'static StructClass, uses: &Uses) -> String {
    let mut members: Vec<_> = class.members.iter().enumerate().collect();
    // Selectors and counts must be written before what depends on them.
    members.sort_by_key(|(_, member)| (member.key.is_some() || matches!(member.ty, Type::List(_)), member.cases.len()));
    let visits: String = members.into_iter().filter_map(|(index, member)| visit(class, index, member, uses)).collect();
    let head = "template <class S> static void visit(const Site& site, S& s, int selector)";
    format!("\nstruct {} {{\n    {head} {{\n{visits}    }}\n}};\n", kind_of(&Type::Struct(class)))
}

fn visit(class: &StructClass, index: usize, member: &Member, uses: &Uses) -> Option<String> {
    let (path, _) = member.c?;
    let value_of = |index: usize| class.members[index].c.map_or("0".to_owned(), |(path, _)| format!("int(s.{path})"));
    let key = member.key.map_or("0".to_owned(), value_of);
    let subject = format!("use<{}>(site.field(\"{}\"), s.{path}, {key})", kind_of(member.ty), member.java.name);
    let (arms, verb) = (selected_by(class, index), uses.verb(class.java.simple_name(), path));
    let is_count = class.members.iter().any(|other| other.key == Some(index));
    let statement = match (member.ty, verb) {
        _ if !arms.is_empty() => format!("{subject}.is_one_of({{{}}})", joined(arms)),
        _ if is_count => format!("{subject}.is_one_of({{LISTED}})"),
        (Type::List(_), _) => format!("{subject}.{}", verb.unwrap_or("holds(1)")),
        _ => format!("{subject}.{}", verb.unwrap_or("itself()")),
    };
    let selector = member.selector.map_or("selector".to_owned(), value_of);
    let tests: Vec<_> = member.cases.iter().map(|case| format!("{selector} == {case}")).collect();
    let guard = if tests.is_empty() { String::new() } else { format!("if ({}) ", tests.join(" || ")) };
    Some(format!("        {guard}{statement};\n"))
}

/// The function, and its export. That is an indirect one, so that a test can hide it from `dlsym`.
fn definition(prototype: &Declared, row: Option<&Function>, uses: &Uses) -> String {
    let symbol = &prototype.symbol;
    let paired = row.map_or(Vec::new(), |row| row.parameters.iter().zip(pairing::pair(row, prototype)).collect());
    let mut body = String::new();
    for name in &prototype.names {
        let ours = paired.iter().find(|(_, theirs)| *theirs == Some(name)).map(|(ours, _)| ours);
        let union = ours.filter(|ours| arms_of(ours.shape.ty).next().is_some());
        let selector = union.and_then(|union| paired.iter().find(|(other, _)| union.bound == Some(other.name))?.1);
        let kind = ours.filter(|ours| !matches!(ours.shape.ty, Type::Text)).map(|ours| kind_of(ours.shape.ty));
        body += &format!(
            "    use<{}>({{call_, \"{name}\"}}, {name}, {}).{};\n",
            kind.as_deref().unwrap_or("Plain"),
            selector.unwrap_or("0"),
            uses.verb(unversioned(symbol), name).unwrap_or("as_declared()")
        );
    }
    let result_kind = row.and_then(|row| row.result).map_or("Plain".to_owned(), kind_of);
    let is_status = row.is_none_or(|row| row.result.is_none());
    let (parameters, names) = (&prototype.parameters, prototype.names.join(", "));
    format!(
        r#"
static auto echo_{symbol}({parameters}) {{
    Call call_("{symbol}");
{body}    return result_of<{result_kind}, decltype(::{symbol}({names})), {is_status}>(call_);
}}
extern "C" void* find_{symbol}() {{ return find("{symbol}", (void*) echo_{symbol}); }}
void* export_{symbol}() asm("{symbol}") __attribute__((ifunc("find_{symbol}")));
"#
    )
}
