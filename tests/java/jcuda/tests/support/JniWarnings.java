package jcuda.tests.support;

import java.util.regex.Pattern;

/** Recognises what {@code -Xcheck:jni} prints. */
public final class JniWarnings {
    private static final Pattern WARNING =
        Pattern.compile("(WARNING|FATAL ERROR) in native method|WARNING: JNI|Warning: Calling other JNI functions");

    private JniWarnings() {
    }

    public static boolean foundIn(String output) {
        return WARNING.matcher(output).find();
    }
}
