//! An API's entry class: a public method and a native one for each row.

use jcuda_base::declare::{Form, Function, FunctionMark, Manual, Parameter, Target, Type};

use super::javadoc::{to_html, with_tags};
use super::{INDENT, constants, handles, listing, parameters, type_name, written_members};
use crate::records::{self, Api, Artifact, manual};

const BODY: &str = "        ";

const INITIALIZE: &str = "    static {
        NativeLibrary.noticeStockSibling(\"CLASS\");
    }

    /** Loads the binding's native library now. Otherwise the first call does. */
    public static void initialize() {
        NativeLibrary.require();
    }

";

pub fn class(api: &Api) -> String {
    let (name, Manual { subject, status, .. }) = (api.class, manual(api));
    let (initialize, suffix) = if api.artifact == Artifact::Core {
        (String::new(), "")
    } else {
        (INITIALIZE.replace("CLASS", name), api.native_suffix())
    };
    let leader = api.leader.unwrap_or_default();
    let summary = format!(
        "{subject}. A function returns a status from {{@link {status}}}, or throws it after \
         {{@link {leader}#setExceptionsEnabled}}. Either way, it throws {{@link IllegalArgumentException}} for arguments that would \
         corrupt memory, and {{@link UnsatisfiedLinkError}} if NVIDIA's library is missing."
    );
    let (doc, fields, written) =
        (with_tags("", &summary, &[]), constants::entry_fields(api), written_members(name, name));
    let methods: String = records::functions(api).into_iter().map(|function| method(api, function)).collect();
    let followers: Vec<_> = Api::all().into_iter().filter(|other| other.leader == Some(name)).collect();
    let access = |is_shared: bool| if is_shared { "" } else { "private " };
    let (flag, switch, settings) = match api.leader {
        // A static import of both classes would make a follower's own settings ambiguous.
        Some(_) => (String::new(), format!("{leader}.exceptionsEnabled"), String::new()),
        None => (
            format!("    {}static volatile boolean exceptionsEnabled;\n\n", access(!followers.is_empty())),
            "exceptionsEnabled".to_owned(),
            initialize + &settings(suffix, &followers),
        ),
    };
    let native_access = access(api.leader.is_some());
    format!(
        r#"{doc}public class {name} {{
{fields}{flag}{written}    private {name}() {{
    }}

{settings}    {native_access}static native void setLogLevel{suffix}(int logLevel);

    private static int check(String function, int status) {{
        if (status != 0 && {switch}) {{
            throw new CudaException({status}.stringFor(status), status, explain{suffix}(function, status));
        }}
        return status;
    }}

    private static native String explain{suffix}(String function, int status);
{methods}}}
"#
    )
}

fn settings(suffix: &str, followers: &[&Api]) -> String {
    let classes = std::iter::once(String::new()).chain(followers.iter().map(|api| format!("{}.", api.class)));
    let calls: String =
        classes.map(|class| format!("{BODY}{class}setLogLevel{suffix}(logLevel.ordinal());\n")).collect();
    let owner = if followers.is_empty() { "class" } else { "package" };
    format!(
        r#"    /**
     * Chooses whether this {owner}'s functions throw a {{@link CudaException}} for any status but success, "not ready"
     * included. At first they do not.
     *
     * @param enabled whether they throw
     */
    public static void setExceptionsEnabled(boolean enabled) {{
        exceptionsEnabled = enabled;
    }}

    /**
     * Chooses how much this {owner}'s functions log, to the {{@code java.util.logging}} logger named {{@code jcuda}}.
     * At first they log warnings and errors. {{@code LOG_TRACE}} shows every call.
     *
     * @param logLevel the level
     */
    public static void setLogLevel(LogLevel logLevel) {{
        NativeLibrary.require();
{calls}    }}

"#
    )
}

fn method(api: &Api, function: &Function) -> String {
    let (name, result) = (function.java_name(), type_name(&function.result_signature()));
    let each = |text: &dyn Fn(&Parameter) -> String| function.parameters.iter().map(text).collect::<Vec<_>>();
    let declared = each(&|it| format!("{} {}", type_name(&it.shape.signature()), it.name));
    let modifiers = if function.is(FunctionMark::FinalMethod) { "public static final" } else { "public static" };
    let head = doc(api, function) + &listing(INDENT, &format!("{modifiers} {result} {name}("), &declared, ") {");
    if let Target::Unsupported(advice) = function.target {
        let message = [format!("\"{name} is not supported. {advice}\"")];
        return format!(
            "\n{head}{}    }}\n",
            listing(BODY, "throw new UnsupportedOperationException(", &message, ");")
        );
    }

    let native = format!("{}{}", function.name, api.native_suffix());
    let passed = each(&|it| it.shape.carrier.map_or(it.name.to_owned(), |class| format!("{class}.of({})", it.name)));
    let call = |indent: &str, start: &str| listing(indent, &format!("{start}{native}("), &passed, ");");
    let last_error = function.is(FunctionMark::SetsError).then(|| format!("{BODY}checkLastError(\"{name}\");\n"));
    let checked = format!("{BODY}return check(\"{name}\", status);\n");
    let body = match (function.result, last_error) {
        (Some(Type::Void), last_error) => call(BODY, "") + &last_error.unwrap_or_default(),
        (_, Some(last_error)) => call(BODY, &format!("{result} result = ")) + &last_error + BODY + "return result;\n",
        _ if function.result.is_some() || function.is(FunctionMark::NeverThrows) => call(BODY, "return "),
        _ if function.is(FunctionMark::Fast) => {
            let fast = listing(BODY, &format!("int status = FastCalls.{name}("), &each(&|it| it.name.to_owned()), ");");
            let ordinary = call(&format!("{BODY}{INDENT}"), "status = ");
            format!("{fast}{BODY}if (status == FastCalls.DECLINED) {{\n{ordinary}{BODY}}}\n{checked}")
        }
        _ => call(BODY, "int status = ") + &checked,
    };
    let (native_doc, access) = match function.is(FunctionMark::PublicNative) {
        true => (format!("{INDENT}/** @hidden */\n"), "public"),
        false => (String::new(), "private"),
    };
    let carried = each(&|it| {
        format!("{} {}", it.shape.carrier.map_or_else(|| type_name(&it.shape.signature()), str::to_owned), it.name)
    });
    let declaration = listing(INDENT, &format!("{access} static native {result} {native}("), &carried, ");");
    format!("\n{head}{BODY}NativeLibrary.require();\n{body}    }}\n\n{native_doc}{declaration}")
        + &writable_overload(api, function)
}

/// The form of a function that takes ordinary handles for its read-only ones, as C does. Most functions have none.
fn writable_overload(api: &Api, function: &Function) -> String {
    let writable = |it: &Parameter| handles::writable_form(it.shape.ty).filter(|_| it.shape.form == Form::Value);
    if !function.parameters.iter().any(|it| writable(it).is_some()) {
        return String::new();
    }
    let form = |it @ Parameter { name, shape, .. }: &Parameter| match writable(it) {
        Some(class) => (format!("{class} {name}"), format!("{name} == null ? null : {name}.asConst()")),
        None => (format!("{} {name}", type_name(&shape.signature())), (*name).to_owned()),
    };
    let (declared, passed): (Vec<_>, Vec<_>) = function.parameters.iter().map(form).unzip();
    let name = function.java_name();
    let head = listing(INDENT, &format!("public static int {name}("), &declared, ") {");
    format!("\n{}{head}{}    }}\n", doc(api, function), listing(BODY, &format!("return {name}("), &passed, ");"))
}

fn doc(api: &Api, function: &Function) -> String {
    let (Manual { status, reference, .. }, page) = (manual(api), function.page);
    let mut tags: Vec<String> =
        function.parameters.iter().map(|parameter| parameters::tag(api.class, parameter)).collect();
    let mut summary = to_html(function.doc);
    if let Target::Unsupported(advice) = function.target {
        tags.extend(["@return never".to_owned(), format!("@throws UnsupportedOperationException always. {advice}")]);
        return with_tags(INDENT, &summary, &tags);
    }
    tags.extend(match function.result {
        None => Some(format!("@return a status from {{@link {status}}}")),
        Some(Type::Void) => None,
        Some(_) => Some("@return the result".to_owned()),
    });
    tags.extend(parameters::null_tag(function));
    tags.push(format!("@see <a href=\"{reference}/{page}\">NVIDIA's reference</a>"));
    if function.is(FunctionMark::Deprecated) {
        // Not Java's annotation, which would break builds that treat warnings as errors.
        summary += " NVIDIA has deprecated this function.";
    }
    with_tags(INDENT, &summary, &tags)
}
