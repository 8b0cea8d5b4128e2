//! An API's entry class: a public method and a native one for each row.

use jcuda_rs::declare::{Api, Function, FunctionMark, Target};

use super::javadoc::{to_html, with_tags};
use super::{INDENT, constants, listing, parameters, type_name, written_members};
use crate::functions;

const BODY: &str = "        ";

struct Manual {
    subject: &'static str,
    /// The class of its statuses.
    status: &'static str,
    /// The folder of NVIDIA's reference.
    reference: &'static str,
}

fn manual(api: Api) -> Manual {
    let (subject, status, reference) = match api {
        Api::Common | Api::Driver => ("CUDA's driver API", "CUresult", "cuda-driver-api"),
        Api::Runtime => ("CUDA's runtime API", "cudaError", "cuda-runtime-api"),
        Api::Nvrtc => ("NVRTC, which compiles CUDA C++ at run time", "nvrtcResult", "nvrtc"),
        Api::Nvptx => ("The compiler from PTX to a cubin", "nvPTXCompileResult", "ptx-compiler-api"),
    };
    Manual { subject, status, reference }
}

pub fn class(api: Api) -> String {
    let (name, Manual { subject, status, .. }) = (api.entry_class(), manual(api));
    let summary = format!(
        "{subject}. A function returns a status from {{@link {status}}}, or throws it after \
         {{@link #setExceptionsEnabled}}. Either way, it throws {{@link IllegalArgumentException}} for arguments that would \
         corrupt memory, and {{@link UnsatisfiedLinkError}} if NVIDIA's library is missing."
    );
    let (doc, fields, written) = (with_tags("", &summary, &[]), constants::entry_fields(api), written_members(name));
    let rows = functions().into_iter().filter(|(function, _)| function.api == api);
    let methods: String = rows.map(|(function, page)| method(function, page)).collect();
    format!(
        r#"{doc}public class {name} {{
{fields}    private static volatile boolean exceptionsEnabled;

{written}    private {name}() {{
    }}

    /**
     * Chooses whether this class's functions throw a {{@link CudaException}} for any status but success, "not ready"
     * included. At first they do not.
     *
     * @param enabled whether they throw
     */
    public static void setExceptionsEnabled(boolean enabled) {{
        exceptionsEnabled = enabled;
    }}

    /**
     * Chooses how much this class's functions log, to the {{@code java.util.logging}} logger named {{@code jcuda}}.
     * At first they log warnings and errors. {{@code LOG_TRACE}} shows every call.
     *
     * @param logLevel the level
     */
    public static void setLogLevel(LogLevel logLevel) {{
        NativeLibrary.require();
        setLogLevel(logLevel.ordinal());
    }}

    private static native void setLogLevel(int logLevel);

    private static int check(String function, int status) {{
        if (status != 0 && exceptionsEnabled) {{
            throw new CudaException({status}.stringFor(status), status, explain(function, status));
        }}
        return status;
    }}

    private static native String explain(String function, int status);
{methods}}}
"#
    )
}

fn method(function: &Function, page: &str) -> String {
    let (name, result) = (function.java_name(), type_name(&function.result_signature()));
    let names: Vec<String> = function.parameters.iter().map(|parameter| parameter.name.to_owned()).collect();
    let declared = function
        .parameters
        .iter()
        .map(|parameter| format!("{} {}", type_name(&parameter.shape.signature()), parameter.name));
    let declared: Vec<String> = declared.collect();
    let modifiers = if function.is(FunctionMark::FinalMethod) { "public static final" } else { "public static" };
    let head = doc(function, page) + &listing(INDENT, &format!("{modifiers} {result} {name}("), &declared, ") {");
    if let Target::Unsupported(advice) = function.target {
        let message = [format!("\"{name} is not supported. {advice}\"")];
        return format!(
            "\n{head}{}    }}\n",
            listing(BODY, "throw new UnsupportedOperationException(", &message, ");")
        );
    }

    let native = function.native_name();
    let body = if function.result.is_some() || function.is(FunctionMark::NeverThrows) {
        listing(BODY, &format!("return {native}("), &names, ");")
    } else if function.is(FunctionMark::Fast) {
        let fast = listing(BODY, &format!("int status = FastCalls.{name}("), &names, ");");
        let ordinary = listing(&format!("{BODY}{INDENT}"), &format!("status = {native}("), &names, ");");
        format!(
            "{fast}{BODY}if (status == FastCalls.DECLINED) {{\n{ordinary}{BODY}}}\n{BODY}return check(\"{name}\", status);\n"
        )
    } else {
        listing(BODY, &format!("int status = {native}("), &names, ");")
            + &format!("{BODY}return check(\"{name}\", status);\n")
    };
    let (native_doc, access) = match function.is(FunctionMark::PublicNative) {
        true => (format!("{INDENT}/** @hidden */\n"), "public"),
        false => (String::new(), "private"),
    };
    let declaration = listing(INDENT, &format!("{access} static native {result} {native}("), &declared, ");");
    format!("\n{head}{BODY}NativeLibrary.require();\n{body}    }}\n\n{native_doc}{declaration}")
}

fn doc(function: &Function, page: &str) -> String {
    let Manual { status, reference, .. } = manual(function.api);
    let mut tags: Vec<String> = function.parameters.iter().map(parameters::tag).collect();
    let mut summary = to_html(function.doc);
    if let Target::Unsupported(advice) = function.target {
        tags.extend(["@return never".to_owned(), format!("@throws UnsupportedOperationException always. {advice}")]);
        return with_tags(INDENT, &summary, &tags);
    }
    tags.push(
        function
            .result
            .map_or(format!("@return a status from {{@link {status}}}"), |_| "@return the result".to_owned()),
    );
    tags.extend(parameters::null_tag(function));
    tags.push(format!(
        "@see <a href=\"https://docs.nvidia.com/cuda/archive/12.9.1/{reference}/{page}\">NVIDIA's reference</a>"
    ));
    if function.is(FunctionMark::Deprecated) {
        // Not Java's annotation, which would break builds that treat warnings as errors.
        summary += " NVIDIA has deprecated this function.";
    }
    with_tags(INDENT, &summary, &tags)
}
