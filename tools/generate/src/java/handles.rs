//! A handle class.

use jcuda_base::declare::{HandleClass, HandleMark, Type};

use super::javadoc::javadoc;
use super::written_members;
use crate::records;

pub fn class(class: &'static HandleClass) -> String {
    let name = class.java.simple_name();
    let conversions: String = twins(class).map(|twin| conversion(name, twin)).collect();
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

/// The other classes for the same objects.
fn twins(class: &'static HandleClass) -> impl Iterator<Item = &'static HandleClass> {
    let is_twin = move |other: &&HandleClass| !std::ptr::eq(*other, class) && std::ptr::eq(other.kind, class.kind);
    records::handle_classes().into_iter().filter(is_twin)
}

/// The class that a read-only one is the `const` form of.
pub fn writable_form(ty: &Type) -> Option<&'static str> {
    let Type::Handle(class) = ty else { return None };
    twins(class).next().filter(|_| class.marks.contains(&HandleMark::ReadOnly)).map(|twin| twin.java.simple_name())
}

fn conversion(name: &str, twin: &HandleClass) -> String {
    let (is_read_only, twin) = (twin.marks.contains(&HandleMark::ReadOnly), twin.java.simple_name());
    if is_read_only {
        return format!(
            "    /**
     * Returns a handle through which the object that this one holds now can only be read.
     *
     * @return the other handle
     */
    public {twin} asConst() {{
        return new {twin}(this);
    }}

"
        );
    }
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
