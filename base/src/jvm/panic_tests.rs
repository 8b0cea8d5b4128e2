//! No argument makes a real row panic, so this starts a JVM and binds a native method that does.

use std::process::Command;

use jni::{InitArgsBuilder, JavaVM};

use super::{Class, Env, Method, Object};

const PROGRAM: &str = r#"
class Panics {
    static native int divide(int dividend, int divisor);

    static String run() {
        try {
            return "no error, but " + divide(6, 0);
        } catch (Throwable thrown) {
            System.gc();
            return thrown + "; then " + divide(6, 2);
        }
    }
}
"#;

static PANICS: Class = Class::new("Panics");
static RUN: Method = Method::new_static(&PANICS, c"run", c"()Ljava/lang/String;");

extern "system" fn divide(env: Env, _: Object, dividend: i32, divisor: i32) -> i32 {
    env.guard(|| Ok(dividend / divisor))
}

#[test]
fn a_panic_becomes_an_error_and_the_jvm_lives_on() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("Panics.java");
    std::fs::write(&source, PROGRAM).unwrap();
    assert!(Command::new("javac").args(["--release", "8", "-nowarn"]).arg(source).status().unwrap().success());

    let class_path = format!("-Djava.class.path={}", folder.path().display());
    let vm = JavaVM::new(InitArgsBuilder::new().option("-Xcheck:jni").option(class_path).build().unwrap()).unwrap();
    let outcome = vm.attach_current_thread_for_scope(|_| {
        // SAFETY: this is the process's one JVM.
        unsafe { Env::adopt(vm.get_raw()) };
        let env = Env::current().unwrap();
        // SAFETY: `divide` has this signature.
        unsafe { env.bind_native(PANICS.get(env).unwrap(), "divide", "(II)I", divide as _) };
        jni::errors::Result::Ok(env.string(*env.invoke_object(Object::NULL, &RUN, &[]).unwrap()))
    });
    assert_eq!(outcome.unwrap(), "java.lang.Error: A bug in jcuda-rs: attempt to divide by zero; then 3");
}
