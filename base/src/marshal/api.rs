//! An API as data: a Java class, the library behind it, and what its statuses mean.

use std::ffi::c_void;

use crate::declare::{Form, Manual, Refusal, Shape, Type};
use crate::jvm::logging::Threshold;
use crate::loader::Library;

/// One entry class. [`api!`](crate::api) declares it.
pub struct Api {
    pub package: &'static str,
    pub class: &'static str,
    pub artifact: Artifact,
    pub binding: Binding,
    /// Learns of each status but success that a row returns, whether the library or the binding has made it.
    pub after_failure: Option<fn(&super::Row, i32)>,
    pub threshold: Threshold,
    /// The entry class, of the same package, whose `setExceptionsEnabled` and `setLogLevel` hold for this one too.
    pub leader: Option<&'static str>,
    /// The folder of its crate. Like `manual`, it is there only for the generator.
    pub folder: &'static str,
    pub manual: Option<&'static Manual>,
}

/// The jar that has an API's classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Artifact {
    /// Its natives have JCuda's names, so that they serve JCuda's own jar too.
    Core,
    /// Its natives have other names than JCuda's, so that the JVM never binds a stock sibling's class to them.
    Libraries,
}

/// What the rows of an API need from it at run time.
pub struct Binding {
    pub library: &'static Library,
    /// The status that the API's functions return when the binding refuses a call.
    pub status_of: fn(Refusal) -> i32,
    pub describe: fn(i32) -> Description,
    /// Gives a thread that has no context the one that the library would choose, if it would.
    pub enter_context: fn(),
}

/// What is known about a status.
#[derive(Default)]
pub struct Description {
    pub name: Option<String>,
    pub text: Option<String>,
    /// The likely cause, or what to do.
    pub hint: Option<&'static str>,
}

/// The natives of one table of the core, for binding them to JCuda's own classes.
pub struct Natives {
    pub api: &'static Api,
    pub methods: &'static [Native],
}

pub struct Native {
    pub name: &'static str,
    pub parameters: &'static [(Form, &'static Type)],
    pub result: Option<&'static Type>,
    pub function: *const c_void,
}

// SAFETY: the pointer leads to code, which never changes.
unsafe impl Sync for Native {}

inventory::collect!(&'static Api);
inventory::collect!(Natives);

impl Api {
    /// The core first, then by name.
    pub fn all() -> Vec<&'static Api> {
        let mut apis: Vec<&Api> = inventory::iter::<&Api>().copied().collect();
        apis.sort_by_key(|api| (api.artifact, api.package, api.class));
        apis
    }

    /// What the name of a row's native method ends with.
    pub fn native_suffix(&self) -> &'static str {
        match self.artifact {
            Artifact::Core => crate::api!(@suffix Core row),
            Artifact::Libraries => crate::api!(@suffix Libraries row),
        }
    }

    pub fn natives(&'static self) -> impl Iterator<Item = &'static Native> {
        inventory::iter::<Natives>().filter(move |table| std::ptr::eq(table.api, self)).flat_map(|table| table.methods)
    }
}

impl Native {
    /// The method's signature in JNI's notation.
    pub fn signature(&self) -> String {
        let parameters: String = self.parameters.iter().map(|(form, ty)| Shape::signature_of(*form, ty)).collect();
        format!("({parameters}){}", self.result.map_or("I".into(), Type::signature))
    }
}

impl Description {
    /// From the table of statuses, for a library that cannot describe its own.
    pub fn from_table<S: crate::declare::Constants>(status: i32) -> Self {
        let (name, text) = S::CLASS.find(status).map(|it| (it.name.to_owned(), it.doc.trim().to_owned())).unzip();
        Self { name, text, hint: None }
    }
}

/// Declares an API at the root of its crate. Its tables then start with `in Name`.
///
/// ```text
/// api! {
///     Nvrtc in Core: jcuda.nvrtc, JNvrtc;
///     Binding { ... },
///     Manual { ... },
/// }
/// ```
///
/// `JCusolverDn follows JCusolver;` names a [leader](Api::leader).
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! api {
    (
        $name:ident in $artifact:ident: $root:ident.$package:ident, $class:ident $(follows $leader:ident)?;
        $binding:expr, $manual:expr, $(after_failure: $observer:expr,)?
    ) => {
        #[allow(non_snake_case, unused_imports, unused_macros)]
        pub mod $name {
            use super::*;

            pub const PACKAGE: &str = concat!(stringify!($root), ".", stringify!($package));
            pub const CLASS: &str = stringify!($class);
            pub const ARTIFACT: $crate::marshal::Artifact = $crate::marshal::Artifact::$artifact;

            pub static API: $crate::marshal::Api = $crate::marshal::Api {
                package: PACKAGE,
                class: CLASS,
                artifact: ARTIFACT,
                binding: $binding,
                after_failure: [$(Some($observer),)? None][0],
                threshold: $crate::jvm::logging::Threshold::new(),
                leader: [$(Some(stringify!($leader)),)? None][0],
                folder: $crate::declare::for_generator(env!("CARGO_MANIFEST_DIR")),
                manual: if $crate::declare::IS_DESCRIBED { Some(&$manual) } else { None },
            };
            $crate::inventory::submit! { &API }

            /// The JNI name of a class in the API's package.
            macro_rules! class_name {
                ($simple:expr) => {
                    concat!(stringify!($root), "/", stringify!($package), "/", $simple)
                };
            }

            /// The symbol of a native method of the entry class, whose name is given in JNI's mangled form.
            macro_rules! native_name {
                        ($method:expr, $role:ident) => {
                            concat!(
                                "Java_", stringify!($root), "_", stringify!($package), "_", stringify!($class), "_",
                                $method, $crate::api!(@suffix $artifact $role)
                            )
                        };
                    }

            macro_rules! natives {
                        ($methods:expr) => {
                            $crate::api!(@natives $artifact $name $methods);
                        };
                    }

            pub(crate) use {class_name, native_name, natives};

            #[unsafe(export_name = native_name!("setLogLevel", common))]
            extern "system" fn set_log_level(_: $crate::jvm::Env, _: $crate::jvm::Object, ordinal: i32) {
                API.threshold.set(ordinal);
            }

            #[unsafe(export_name = native_name!("explain", common))]
            extern "system" fn explain(
                env: $crate::jvm::Env,
                _: $crate::jvm::Object,
                function: $crate::jvm::Object,
                status: i32,
            ) -> $crate::jvm::Object {
                $crate::marshal::diagnosis::explain_to_java(env, &API, function, status)
            }

            natives!([$crate::marshal::Native {
                name: "setLogLevel",
                parameters: &[($crate::declare::Form::Value, <i32 as $crate::marshal::Datum>::TYPE)],
                result: Some(&$crate::declare::Type::Void),
                function: set_log_level as _,
            }]);
        }
    };
    (@suffix Core common) => {
        ""
    };
    (@suffix Core row) => {
        "Native"
    };
    (@suffix Libraries $role:ident) => {
        "Call"
    };
    (@natives Core $name:ident $methods:expr) => {
        $crate::inventory::submit! { $crate::marshal::Natives { api: &crate::$name::API, methods: if $crate::declare::IS_DESCRIBED { &[] } else { &$methods } } }
    };
    (@natives Libraries $name:ident $methods:expr) => {};
}
