package jcuda.tests.echo;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a row declares about a parameter, or a table about a field. */
final class Slot {
    final String name;
    /** The name under which the echo library records it; empty if the header has no such parameter. */
    final String path;
    /** The class of its constants, or the C type that code of its own converts it to. */
    final String type;
    /** The length of an array that lies within a struct, or 0. */
    final int length;
    final List<Integer> constants;
    /** The values with which it selects the arm of a union. */
    final List<Integer> arms;
    /** The text in its square brackets. */
    final String bound;
    /** For an arm of a union: the values under which it counts, and the field that has them, if it is a field. */
    final List<Integer> cases;
    final String selector;
    /** Whether it is a set of options, which C gets as arrays of keys and values. */
    final boolean isTranslated;
    final String form;
    final String direction;
    final boolean nullable;
    final String note;

    Slot(Map<String, String> pairs) {
        name = pairs.get("name");
        path = pairs.getOrDefault("path", name);
        type = pairs.getOrDefault("type", "");
        length = numbers(pairs.get("length")).stream().findFirst().orElse(0);
        constants = numbers(pairs.get("constants"));
        arms = numbers(pairs.get("arms"));
        bound = pairs.getOrDefault("bound", "");
        cases = numbers(pairs.get("cases"));
        selector = pairs.getOrDefault("selector", "");
        isTranslated = Boolean.parseBoolean(pairs.get("translated"));
        form = pairs.getOrDefault("form", "Value");
        direction = pairs.getOrDefault("direction", "In");
        nullable = Boolean.parseBoolean(pairs.get("nullable"));
        note = pairs.getOrDefault("note", "");
    }

    /** Where its value lies in the journal. An object that C gets by address is element 0 there. */
    String root(Class<?> javaType) {
        return (path.isEmpty() ? "?" + name : path) + (form.equals("Reference") && !javaType.isArray() ? "[0]" : "");
    }

    private static List<Integer> numbers(String list) {
        return Arrays.stream((list == null ? "" : list).split(",")).filter(number -> !number.isEmpty())
            .map(Integer::valueOf).collect(Collectors.toList());
    }
}
