//! A handle class.

use jcuda_base::declare::{HandleClass, HandleMark};

use super::javadoc::javadoc;
use super::written_members;
use crate::records;

pub fn class(class: &'static HandleClass) -> String {
    let name = class.java.simple_name();
    let is_twin = |other: &&HandleClass| !std::ptr::eq(*other, class) && std::ptr::eq(other.kind, class.kind);
    let twins = records::handle_classes().into_iter().filter(is_twin);
    let conversions: String = twins.map(|twin| conversion(name, twin.java.simple_name())).collect();
    let (prefix, value) = match class.marks.contains(&HandleMark::Decimal) {
        true => ("", "getNativePointer()"),
        false => ("0x", "Long.toHexString(getNativePointer())"),
    };
    let (doc, written) = (javadoc("", class.doc), written_members(class.api, name));
    format!(
        r#"{doc}public class {name} extends NativePointerObject {{
    /** Creates an empty handle, for a function to fill. */
    public {name}() {{
    }}

{conversions}    {name}(long value) {{
        super(value);
    }}

{written}    @Override
    public String toString() {{
        return "{name}[nativePointer={prefix}" + {value} + "]";
    }}
}}
"#
    )
}

fn conversion(name: &str, twin: &str) -> String {
    format!(
        "    /**
     * Creates a handle to the object that another handle holds now.
     *
     * @param other the other handle
     */
    public {name}({twin} other) {{
        super(other);
    }}

"
    )
}
