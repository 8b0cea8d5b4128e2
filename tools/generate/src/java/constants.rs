//! The Java classes and fields of the constants.

use jcuda_base::declare::{Constant, ConstantClass, Mark, Naming};

use super::javadoc::javadoc;
use super::{INDENT, written_members};
use crate::records::{self, Api};

/// The constant fields of an API's entry class, indented, each followed by an empty line.
pub fn entry_fields(api: &Api) -> String {
    records::entry_constants(api).map(|constant| field(constant, Naming::Value)).collect()
}

pub fn class(class: &ConstantClass) -> String {
    let name = class.name;
    let (doc, written) = (javadoc("", class.doc), written_members(class.api, name));
    let fields: String = class.constants.iter().map(|constant| field(constant, class.naming)).collect();
    let string_for = match class.naming {
        Naming::Value | Naming::Shipped => string_for_value(class),
        Naming::Flags | Naming::LoneFlag | Naming::FlagsAfterDefault => string_for_flags(class),
    };
    // JCuda's classes are not final, so neither are these.
    format!("{doc}public class {name} {{\n{fields}{written}    private {name}() {{\n    }}\n\n{string_for}}}\n")
}

fn field(constant: &Constant, naming: Naming) -> String {
    let Constant { name, value, doc, .. } = constant;
    let literal = if naming.is_by_value() { value.to_string() } else { format!("{value:#x}") };
    format!("{}    public static final int {name} = {literal};\n\n", javadoc(INDENT, doc))
}

fn string_for_value(class: &ConstantClass) -> String {
    let cases: String = class
        .canonical()
        .map(|constant| {
            let name = constant.name;
            let printed =
                constant.marks.iter().find_map(|mark| if let Mark::Printed(text) = mark { Some(*text) } else { None });
            let text = if constant.is(Mark::Mask) { format!("[{name}]") } else { printed.unwrap_or(name).to_owned() };
            format!("            case {name}:\n                return \"{text}\";\n")
        })
        .collect();
    let invalid = invalid_prefix(class);
    format!(
        r#"    /**
     * Names one of these constants.
     *
     * @param n the value
     * @return its name, or a text that starts with {{@code INVALID}} if it has none
     */
    public static String stringFor(int n) {{
        switch (n) {{
{cases}            default:
                return "{invalid}" + n;
        }}
    }}
"#
    )
}

fn string_for_flags(class: &ConstantClass) -> String {
    let separator = if class.naming == Naming::LoneFlag { "" } else { " " };
    let zero = class.find(0).map(|constant| constant.name);
    let start = match (class.naming, zero) {
        (Naming::FlagsAfterDefault, Some(default)) => format!("String names = \"{default} \";"),
        _ => {
            let text = zero.map_or_else(|| format!("{}0", invalid_prefix(class)), str::to_owned);
            format!("if (n == 0) {{\n            return \"{text}\";\n        }}\n        String names = \"\";")
        }
    };
    let tests: String = class
        .canonical()
        .filter(|flag| flag.value != 0 && !flag.is(Mark::Mask))
        .map(|flag| {
            let (condition, name) = (flag_condition(flag), flag.name);
            format!("        if ({condition}) {{\n            names += \"{name}{separator}\";\n        }}\n")
        })
        .collect();
    format!(
        r#"    /**
     * Names a combination of these flags.
     *
     * @param n the flags
     * @return the names of those that are set; unknown bits are left out
     */
    public static String stringFor(int n) {{
        {start}
{tests}        return names;
    }}
"#
    )
}

/// The Java condition under which `n` holds this flag.
fn flag_condition(flag: &Constant) -> String {
    let name = flag.name;
    let within = flag.marks.iter().find_map(|mark| match mark {
        Mark::Within(mask) => Some(format!("(n & {mask:#x}) == {name}")),
        _ => None,
    });
    within.unwrap_or_else(|| format!("(n & {name}) != 0"))
}

fn invalid_prefix(class: &ConstantClass) -> String {
    format!("INVALID {}: ", class.name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_of_a_class_has_exactly_one_name() {
        for class in records::constant_classes() {
            for constant in class.constants {
                let names = class.canonical().filter(|other| other.value == constant.value).count();
                assert_eq!(names, 1, "{}.{}", class.name, constant.name);
            }
        }
    }

    #[test]
    fn each_flag_is_one_bit_unless_it_is_marked() {
        for class in records::constant_classes().into_iter().filter(|class| !class.naming.is_by_value()) {
            for flag in class.constants.iter().filter(|flag| flag.marks.is_empty()) {
                assert!(flag.value.count_ones() <= 1, "{}.{}", class.name, flag.name);
            }
        }
    }
}
