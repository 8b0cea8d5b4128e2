package jcuda;

/** How much the native library logs. Each level includes those before it. */
public enum LogLevel {
    // Native code, that of JCublas and the other sibling jars too, receives the ordinal: keep this order.

    /** Nothing. */
    LOG_QUIET,

    /** Errors. */
    LOG_ERROR,

    /** Warnings. */
    LOG_WARNING,

    /** Notes on normal operation. */
    LOG_INFO,

    /** Details that help in finding a fault. */
    LOG_DEBUG,

    /** Each call into CUDA. */
    LOG_TRACE,

    /** Everything. */
    LOG_DEBUGTRACE
}
