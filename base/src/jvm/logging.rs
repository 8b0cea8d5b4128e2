//! Forwards the `log` crate to the `java.util.logging` logger named `jcuda`.
//!
//! `setLogLevel` is the filter. What passes it arrives at `INFO` or above, so that it shows without any logging set-up.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use log::{Level, LevelFilter, Log, Metadata, Record};

use super::{Class, Env, Method, Object, Result};

static LOGGER: Class = Class::new("java/util/logging/Logger");
static LEVEL: Class = Class::new("java/util/logging/Level");
static GET_LOGGER: Method =
    Method::new_static(&LOGGER, c"getLogger", c"(Ljava/lang/String;)Ljava/util/logging/Logger;");
static PARSE_LEVEL: Method = Method::new_static(&LEVEL, c"parse", c"(Ljava/lang/String;)Ljava/util/logging/Level;");
static LOG: Method = Method::new(
    &LOGGER,
    c"logp",
    c"(Ljava/util/logging/Level;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V",
);

/// The level of one of JCuda's libraries, each of which has a `setLogLevel` of its own.
pub struct Threshold(AtomicUsize);

impl Threshold {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self(AtomicUsize::new(LevelFilter::Warn as usize))
    }

    /// `ordinal` is that of a `jcuda.LogLevel`. Those count as `log`'s levels do, with one more at the end.
    pub fn set(&self, ordinal: i32) {
        self.0.store(ordinal.max(0) as usize, Relaxed);
    }

    #[inline]
    pub fn allows(&self, level: Level) -> bool {
        level as usize <= self.0.load(Relaxed)
    }
}

struct Bridge;

impl Log for Bridge {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let message = record.args().to_string();
        let env = Env::current().filter(|env| env.check().is_ok());
        let forwarded = env.map(|env| forward(env, record.level(), &message).inspect_err(|_| env.clear_exception()));
        if !matches!(forwarded, Some(Ok(()))) {
            eprintln!("jcuda {}: {message}", record.level());
        }
    }

    fn flush(&self) {}
}

fn forward(env: Env, level: Level, message: &str) -> Result<()> {
    env.reserve_locals(8)?;
    let level = env.new_string(match level {
        Level::Error => "SEVERE",
        Level::Warn => "WARNING",
        Level::Info | Level::Debug | Level::Trace => "INFO",
    })?;
    let level = env.invoke_object(Object::NULL, &PARSE_LEVEL, &[(*level).into()])?;
    let (name, message) = (env.new_string("jcuda")?, env.new_string(message)?);
    let logger = env.invoke_object(Object::NULL, &GET_LOGGER, &[(*name).into()])?;
    env.invoke(*logger, &LOG, &[*level, *name, Object::NULL, *message].map(Into::into))
}

pub fn install() {
    // This fails only when the library is initialised twice, and then the bridge is in place.
    let _ = log::set_logger(&Bridge);
    log::set_max_level(LevelFilter::Trace);
}
