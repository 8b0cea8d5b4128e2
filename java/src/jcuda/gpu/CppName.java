package jcuda.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart the text that {@link Natives#demangle} gives. */
final class CppName {
    private static final Pattern QUALIFIER = Pattern.compile("\\s*\\b(const|volatile|restrict)\\b");
    /** {@code float*}, {@code float&}, or a pointer to rows such as {@code float (*) [16]}. */
    private static final Pattern POINTER = Pattern.compile("(.*?)\\s*(?:[*&]|\\([*&]\\) ?(?:\\[\\d*\\])+)");

    private CppName() {
    }

    /** What a pointer points to, without qualifiers; null for any other type. */
    static String pointee(String type) {
        Matcher pointer = POINTER.matcher(QUALIFIER.matcher(type).replaceAll("").trim());
        return pointer.matches() ? pointer.group(1) : null;
    }

    /** The name in {@code ns::add(int, float*)}. */
    static String nameOf(String function) {
        return function.substring(0, startOfLastGroup(function));
    }

    /** The types in the last pair of parentheses. */
    static List<String> parametersOf(String function) {
        List<String> types = new ArrayList<>();
        int start = startOfLastGroup(function) + 1;
        int depth = 0;
        for (int at = start; depth >= 0; at++) {
            char character = function.charAt(at);
            depth += "(<[".indexOf(character) >= 0 ? 1 : ")>]".indexOf(character) >= 0 ? -1 : 0;
            if (depth < 0 || depth == 0 && character == ',') {
                types.add(function.substring(start, at).trim());
                start = at + 1;
            }
        }
        types.removeIf(type -> type.isEmpty() || type.equals("void"));
        return types;
    }

    private static int startOfLastGroup(String text) {
        int at = text.lastIndexOf(')');
        for (int depth = 1; depth > 0; ) {
            char character = text.charAt(--at);
            depth += character == ')' ? 1 : character == '(' ? -1 : 0;
        }
        return at;
    }
}
