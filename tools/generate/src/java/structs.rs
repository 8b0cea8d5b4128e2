//! A struct class.

use jcuda_base::declare::{Member, Primitive, StructClass, Type};

use super::javadoc::{javadoc, to_html, with_tags};
use super::parameters::constants_hint;
use super::{INDENT, LINE_WIDTH, listing, type_name, written_members};

const BODY: &str = "        ";

pub fn class(class: &StructClass) -> String {
    let name = class.java.simple_name();
    let fields: String = class.members.iter().map(field).collect();
    let plain = format!("    /** Creates an object to fill in. */\n    public {name}() {{\n    }}\n\n");
    let members = [fields, plain, constructor(class), written_members(class.api, name), printing(class)].concat();
    let supertypes = class.supertypes.map_or(String::new(), |clauses| format!(" {clauses}"));
    format!("{}public class {name}{supertypes} {{\n{}\n}}\n", javadoc("", class.doc), members.trim_end())
}

fn field(member: &Member) -> String {
    let (ty, name) = (type_name(&member.ty.signature()), member.java.name);
    let initial = match (member.initial, member.ty) {
        (Some(""), _) => format!(" = new {ty}()"),
        (Some(expression), _) => format!(" = {expression}"),
        (None, Type::Array(element, length)) => format!(" = new {}[{length}]", type_name(&element.signature())),
        (None, _) => String::new(),
    };
    let doc = format!("{} {}", to_html(member.doc), constants_hint(member.ty));
    let single = format!("{INDENT}/** {} */\n", doc.trim());
    let doc = if single.len() <= LINE_WIDTH { single } else { with_tags(INDENT, doc.trim(), &[]) };
    format!("{doc}{INDENT}{} {ty} {name}{initial};\n\n", member.modifiers)
}

fn constructor(class: &StructClass) -> String {
    let names = class.constructor_fields;
    if names.is_empty() {
        return String::new();
    }
    let declare = |name: &&str| {
        let member = class.members.iter().find(|member| member.java.name == *name).expect("a constructor takes fields");
        format!("{} {name}", type_name(&member.ty.signature()))
    };
    let tags: Vec<_> = names.iter().map(|name| format!("@param {name} see {{@link #{name}}}")).collect();
    let head = format!("public {}(", class.java.simple_name());
    let assignments: String = names.iter().map(|name| format!("{BODY}this.{name} = {name};\n")).collect();
    let signature = listing(INDENT, &head, &names.iter().map(declare).collect::<Vec<_>>(), ") {");
    format!("{}{signature}{assignments}    }}\n\n", with_tags(INDENT, "Creates an object with these values.", &tags))
}

/// `toString`, and `toFormattedString` where the class has a title. An opaque struct prints as any object does.
fn printing(class: &StructClass) -> String {
    let name = class.java.simple_name();
    let shown: Vec<&Member> = class.members.iter().filter(|member| member.modifiers.starts_with("public")).collect();
    let to_string = |content: &str| {
        format!(
            "    @Override\n    public String toString() {{\n{BODY}return \"{name}[\" + {content} + \"]\";\n    }}\n\n"
        )
    };
    match shown[..] {
        [] => return String::new(),
        [only] if is_bytes(only.ty) => return to_string(&value(class, only)),
        _ => {}
    }
    let formatted = class.title.map_or(String::new(), |title| {
        let doc = with_tags(INDENT, "Describes this object with one field on each line.", &["@return the text".to_owned()]);
        format!("{doc}    public String toFormattedString() {{\n{BODY}return \"{title}\\n    \" + fields(\"\\n    \");\n    }}\n\n")
    });
    let lines: String = shown.iter().map(|member| printed_field(class, member)).collect();
    format!(
        "{}{formatted}    private String fields(String separator) {{\n\
         {BODY}java.util.StringJoiner text = new java.util.StringJoiner(separator);\n{lines}{BODY}return text.toString();\n    }}\n",
        to_string("fields(\",\")")
    )
}

fn printed_field(class: &StructClass, member: &Member) -> String {
    let name = member.java.name;
    let add = |indent: &str| {
        listing(indent, &format!("text.add(\"{name}=\" +"), &[format!(" {}", value(class, member))], ");")
    };
    let condition = match member.selector.map(|index| class.members[index].java.name) {
        Some(selector) => {
            member.cases.iter().map(|case| format!("{selector} == {case}")).collect::<Vec<_>>().join(" || ")
        }
        None if member.added => format!("{name} != {}", if member.ty.primitive().is_some() { "0" } else { "null" }),
        None if member.c.is_none() && member.ty.primitive().is_some() => return String::new(),
        None => return add(BODY),
    };
    format!("{BODY}if ({condition}) {{\n{}{BODY}}}\n", add(&format!("{BODY}{INDENT}")))
}

fn is_bytes(ty: &Type) -> bool {
    matches!(ty, Type::Array(element, _) if element.primitive() == Some(Primitive::Byte))
}

fn value(class: &StructClass, member: &Member) -> String {
    let name = member.java.name;
    match member.ty {
        Type::Constant { class: constants, flags: false } if class.names_constants => {
            format!("{}.stringFor({name})", constants.name)
        }
        Type::Array(Type::Constant { class: constants, .. }, _) if class.names_constants => {
            format!("Descriptions.names({name}, {}::stringFor)", constants.name)
        }
        bytes if is_bytes(bytes) => format!("Descriptions.{}({name})", if name == "name" { "text" } else { "hex" }),
        Type::Array(..) | Type::List(_) => format!("java.util.Arrays.toString({name})"),
        _ => name.to_owned(),
    }
}
