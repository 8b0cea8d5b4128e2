//! What the JVM knows about its surroundings: properties, class-path resources, its output, and the caller's stack.

use std::ffi::{CString, c_void};

use jni::sys::{JNI_OK, JNI_VERSION_10, JNINativeMethod};

use super::{Class, Env, Global, Local, Method, Object, Primitive, Result, call};

static SYSTEM: Class = Class::new("java/lang/System");
static CLASS: Class = Class::new("java/lang/Class");
static CLASS_LOADER: Class = Class::new("java/lang/ClassLoader");
static OBJECT: Class = Class::new("java/lang/Object");
static THROWABLE: Class = Class::new("java/lang/Throwable");
static URL: Class = Class::new("java/net/URL");
static CONNECTION: Class = Class::new("java/net/URLConnection");
static INPUT_STREAM: Class = Class::new("java/io/InputStream");
static PRINT_STREAM: Class = Class::new("java/io/PrintStream");
/// A class that is in our jar and in JCuda's, and whose initialiser loads nothing.
static ANCHOR: Class = Class::new("jcuda/NativePointerObject");

static GET_PROPERTY: Method = Method::new_static(&SYSTEM, c"getProperty", c"(Ljava/lang/String;)Ljava/lang/String;");
static SET_PROPERTY: Method =
    Method::new_static(&SYSTEM, c"setProperty", c"(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;");
static IDENTITY_HASH: Method = Method::new_static(&SYSTEM, c"identityHashCode", c"(Ljava/lang/Object;)I");
static FOR_NAME: Method =
    Method::new_static(&CLASS, c"forName", c"(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;");
static GET_CLASS_LOADER: Method = Method::new(&CLASS, c"getClassLoader", c"()Ljava/lang/ClassLoader;");
static GET_RESOURCE: Method = Method::new(&CLASS_LOADER, c"getResource", c"(Ljava/lang/String;)Ljava/net/URL;");
static GET_SYSTEM_RESOURCE: Method =
    Method::new_static(&CLASS_LOADER, c"getSystemResource", c"(Ljava/lang/String;)Ljava/net/URL;");
static OPEN_CONNECTION: Method = Method::new(&URL, c"openConnection", c"()Ljava/net/URLConnection;");
static SET_USE_CACHES: Method = Method::new(&CONNECTION, c"setUseCaches", c"(Z)V");
static GET_STREAM: Method = Method::new(&CONNECTION, c"getInputStream", c"()Ljava/io/InputStream;");
static READ: Method = Method::new(&INPUT_STREAM, c"read", c"([B)I");
static CLOSE: Method = Method::new(&INPUT_STREAM, c"close", c"()V");
static WRITE: Method = Method::new(&PRINT_STREAM, c"write", c"([B)V");
static FLUSH: Method = Method::new(&PRINT_STREAM, c"flush", c"()V");
static TO_STRING: Method = Method::new(&OBJECT, c"toString", c"()Ljava/lang/String;");
static NEW_THROWABLE: Method = Method::new(&THROWABLE, c"<init>", c"()V");
static GET_STACK: Method = Method::new(&THROWABLE, c"getStackTrace", c"()[Ljava/lang/StackTraceElement;");

/// The JVM's answers where the current thread is a Java thread, and none elsewhere.
pub struct CurrentThread;

impl CurrentThread {
    pub fn ask<T>(question: impl FnOnce(Env) -> Result<Option<T>>) -> Option<T> {
        let env = Env::current().filter(|env| env.check().is_ok())?;
        question(env).inspect_err(|_| env.clear_exception()).ok()?
    }
}

impl Env {
    pub fn property(self, name: &str) -> Result<Option<String>> {
        let value = self.invoke_object(Object::NULL, &GET_PROPERTY, &[(*self.new_string(name)?).into()])?;
        Ok((!value.is_null()).then(|| self.string(*value)))
    }

    /// Writes to the stream that is `System.out` now, if there is one.
    pub fn print(self, text: &[u8]) -> Result<()> {
        let system = SYSTEM.get(self)?;
        let field = call!(self, GetStaticFieldID, system.0, c"out".as_ptr(), c"Ljava/io/PrintStream;".as_ptr());
        self.check()?;
        let out = self.own(call!(self, GetStaticObjectField, system.0, field));
        if out.is_null() {
            return Ok(());
        }
        let bytes = self.new_array(Primitive::Byte, text.len())?;
        self.set_bytes(*bytes, text);
        self.invoke(*out, &WRITE, &[(*bytes).into()])?;
        self.invoke(*out, &FLUSH, &[])
    }

    pub fn set_property(self, name: &str, value: &str) -> Result<()> {
        let (name, value) = (self.new_string(name)?, self.new_string(value)?);
        self.invoke_object(Object::NULL, &SET_PROPERTY, &[(*name).into(), (*value).into()]).map(drop)
    }

    /// A property that is `true` or `false`. Any other value is reported, and counts as false.
    pub fn switch(self, name: &str) -> Result<bool> {
        let Some(value) = self.property(name)? else { return Ok(false) };
        Ok(value.to_ascii_lowercase().parse().unwrap_or_else(|_| {
            log::warn!("{name} is ignored: \"{value}\" is neither \"true\" nor \"false\".");
            false
        }))
    }

    /// Drops the exception that is on its way, and returns it as text.
    pub fn take_exception(self) -> Result<String> {
        let exception = self.own_new(call!(self, ExceptionOccurred))?;
        self.clear_exception();
        Ok(self.string(*self.invoke_object(*exception, &TO_STRING, &[])?))
    }

    /// The bytes of a class-path resource. `path` has no leading slash.
    pub fn resource(self, path: &str) -> Result<Option<Vec<u8>>> {
        // The loader is asked, since a class in a named module sees that module's resources alone.
        let loader = self.invoke_object(ANCHOR.get(self)?, &GET_CLASS_LOADER, &[])?;
        let method = if loader.is_null() { &GET_SYSTEM_RESOURCE } else { &GET_RESOURCE };
        let url = self.invoke_object(*loader, method, &[(*self.new_string(path)?).into()])?;
        if url.is_null() {
            return Ok(None);
        }
        let connection = self.invoke_object(*url, &OPEN_CONNECTION, &[])?;
        // A cached jar is shared with other class loaders, and closes when any of them does.
        self.invoke(*connection, &SET_USE_CACHES, &[false.into()])?;
        let stream = self.invoke_object(*connection, &GET_STREAM, &[])?;
        let chunk = self.new_array(Primitive::Byte, 1 << 16)?;
        let mut bytes = Vec::new();
        while let Ok(count) = usize::try_from(self.invoke_int(*stream, &READ, &[(*chunk).into()])?) {
            bytes.extend_from_slice(&self.bytes(*chunk)[..count]);
        }
        self.invoke(*stream, &CLOSE, &[])?;
        Ok(Some(bytes))
    }

    /// The frames of the Java caller, innermost first.
    pub fn stack_trace(self) -> Result<Vec<String>> {
        let frames = self.invoke_object(*self.construct(&NEW_THROWABLE, &[])?, &GET_STACK, &[])?;
        (0..self.length(*frames))
            .map(|index| Ok(self.string(*self.invoke_object(*self.element(*frames, index), &TO_STRING, &[])?)))
            .collect()
    }

    /// Runs `action` unless a copy of this library has done so under this `name` for the same class loader.
    pub fn once_per_class_loader(self, name: &str, action: impl FnOnce() -> Result<()>) -> Result<()> {
        let anchor = ANCHOR.get(self)?;
        // Copies of a library share no memory, so the mark is a system property. It names the process, because
        // programs hand their properties on to child JVMs, in which identity hashes repeat.
        let hash = self.invoke_int(Object::NULL, &IDENTITY_HASH, &[anchor.into()])?;
        let mark = format!("{name}.{}.{hash:x}", std::process::id());
        call!(self, MonitorEnter, anchor.0);
        let result = (|| {
            if self.property(&mark)?.is_none() {
                action()?;
                self.set_property(&mark, "true")?;
            }
            Ok(())
        })();
        call!(self, MonitorExit, anchor.0);
        result
    }

    /// Loads one of JCuda's classes without running its initialiser, as `FindClass` would.
    pub fn load_class(self, name: &str) -> Result<Option<Local>> {
        let loader = self.invoke_object(ANCHOR.get(self)?, &GET_CLASS_LOADER, &[])?;
        let name = self.new_string(name)?;
        let class = self.invoke_object(Object::NULL, &FOR_NAME, &[(*name).into(), false.into(), (*loader).into()]);
        Ok(class.inspect_err(|_| self.clear_exception()).ok())
    }

    /// Adds a class beside JCuda's, and returns whether the JVM took it. `name` is in JNI's form.
    pub fn define_class(self, name: &str, bytes: &[u8]) -> bool {
        let define = || {
            let loader = self.invoke_object(ANCHOR.get(self)?, &GET_CLASS_LOADER, &[])?;
            let (name, length) = (CString::new(name).expect("Java names hold no NUL"), bytes.len() as i32);
            self.own_new(call!(self, DefineClass, name.as_ptr(), loader.0, bytes.as_ptr().cast(), length))
        };
        define().inspect_err(|_| self.clear_exception()).is_ok()
    }

    /// Binds a native method of `class`, if the class declares it.
    ///
    /// # Safety
    /// `function` is a JNI function with this signature.
    pub unsafe fn bind_native(self, class: Object, name: &str, signature: &str, function: *const c_void) {
        let (Ok(name), Ok(signature)) = (CString::new(name), CString::new(signature)) else { return };
        let method = JNINativeMethod {
            name: name.as_ptr().cast_mut(),
            signature: signature.as_ptr().cast_mut(),
            fnPtr: function.cast_mut(),
        };
        if call!(self, RegisterNatives, class.0, &method, 1) != JNI_OK {
            self.clear_exception();
        }
    }

    /// Those JVMs unload a library in a finalizer, which may run before the program's own that still call it.
    pub fn stay_loaded_before_java_10(self) -> Result<()> {
        if call!(self, GetVersion) < JNI_VERSION_10 {
            std::mem::forget(self.hold_class_loader()?);
        }
        Ok(())
    }

    /// While the result lives, the JVM does not unload this library.
    pub fn hold_class_loader(self) -> Result<Global> {
        self.global(ANCHOR.get(self)?)
    }

    /// Whether the Java classes are ours rather than JCuda's.
    pub fn has_our_classes(self) -> Result<bool> {
        Ok(self.load_class("jcuda.FastCalls")?.is_some())
    }
}
