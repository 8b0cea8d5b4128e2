//! What the search needs from the JVM.

use std::path::PathBuf;

use crate::jvm::{Class, CurrentThread, Env, Method, Object};

pub trait Host {
    /// A system property.
    fn property(&self, name: &str) -> Option<String>;
    fn set_property(&self, name: &str, value: &str);
    /// A class-path resource, named as `ClassLoader.getResource` names it.
    fn resource(&self, path: &str) -> Option<Vec<u8>>;
    /// The folder with the files of a bundle, if the class path has one of this name.
    fn unpack(&self, bundle: &str) -> Result<Option<PathBuf>, String>;
}

impl Host for CurrentThread {
    fn property(&self, name: &str) -> Option<String> {
        Self::ask(|env| env.property(name))
    }

    fn set_property(&self, name: &str, value: &str) {
        Self::ask(|env| env.set_property(name, value).map(Some));
    }

    fn resource(&self, path: &str) -> Option<Vec<u8>> {
        Self::ask(|env| env.resource(path))
    }

    fn unpack(&self, bundle: &str) -> Result<Option<PathBuf>, String> {
        static BUNDLE: Class = Class::new("jcuda/internal/Bundle");
        static FOLDER_OF: Method = Method::new_static(&BUNDLE, c"folderOf", c"(Ljava/lang/String;)Ljava/lang/String;");

        let ask = |env: Env| {
            if !env.has_our_classes()? {
                return Ok(Some(Err("JCuda's own jar cannot unpack it".into())));
            }
            Ok(Some(match env.invoke_object(Object::NULL, &FOLDER_OF, &[(*env.new_string(bundle)?).into()]) {
                Ok(folder) => Ok((!folder.is_null()).then(|| env.string(*folder).into())),
                Err(_) => Err(env.take_exception()?),
            }))
        };
        Self::ask(ask).unwrap_or(Ok(None))
    }
}
