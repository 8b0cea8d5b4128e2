package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One call through the echo library, with what Java gave and got set against what C received and wrote. */
final class Comparison {
    final Object result;
    /** The pointers that turned out to be an end of a copy, and that held a device address. */
    final Set<String> operands = new TreeSet<>();

    private final Function function;
    private final Snapshot before;
    private final Snapshot after;
    private final List<Echo.Event> events;
    private final List<String> problems = new ArrayList<>();

    Comparison(Function function, Object[] arguments, int variant) {
        this.function = function;
        before = new Snapshot(function, arguments);
        Echo.expect(function.symbol, 0, variant);
        result = function.call(arguments);
        events = Echo.events();
        after = new Snapshot(function, arguments);
        if (!function.returnsStatus() && result != null) {
            after.add("result", new Slot(Collections.singletonMap("name", "result")), result, null, true);
        }
    }

    boolean succeeded() {
        return !function.returnsStatus() || result.equals(0);
    }

    void assertAgreement(String context) {
        Echo.faults(events).forEach(fault -> problems.add(fault.toString()));
        if (!succeeded() || Echo.calls(events, function.symbol) == 0) {
            problems.add("it returns " + result + " after " + Echo.calls(events, function.symbol) + " calls");
        } else {
            compare(lastCall());
        }
        assertEquals("", problems.stream().limit(6).collect(Collectors.joining("; ")), function + ", " + context);
    }

    /** The binding may have called the same symbol for its own ends first. */
    private List<Echo.Event> lastCall() {
        List<Echo.Event> call = new ArrayList<>();
        for (Echo.Event event : events) {
            if (event.symbol.equals(function.symbol) && event.kind.equals("call")) {
                call.clear();
            } else if (event.symbol.equals(function.symbol) && event.kind.matches("[<>]")) {
                call.add(event);
            }
        }
        return call;
    }

    private void compare(List<Echo.Event> call) {
        Map<String, Object> written = new HashMap<>();
        Set<String> unmet = new TreeSet<>(after.essential);
        for (Echo.Event recorded : call) {
            // One symbol may serve an overload that takes a Pointer, and one that takes an array for the number.
            Echo.Event event = after.values.containsKey(recorded.path + "[0]") ? recorded.asNumber() : recorded;
            unmet.remove(event.path);
            String root = rootOf(event.path);
            if (!root.equals("result") && function.parameters.stream().noneMatch(slot -> slot.path.equals(root))) {
                // The body of a composite row has supplied it.
                continue;
            }
            Object given = before.values.get(event.path);
            if (event.kind.equals("<")) {
                boolean isReplaced = lengthOf(given) != lengthOf(after.values.get(event.path));
                written.put(event.path, applied(event, written.getOrDefault(event.path, isReplaced ? null : given)));
            } else if (!Snapshot.OPAQUE.equals(given)) {
                check(event.path, "C received", applied(event, given), before);
            }
            if (event.value.startsWith("device ")) {
                operands.add(event.path);
            }
        }
        written.forEach((path, value) -> check(path, "C wrote", value, after));
        Set<String> outputs = written.keySet().stream().map(Comparison::rootOf).collect(Collectors.toSet());
        before.values.keySet().stream().filter(path -> !outputs.contains(rootOf(path)))
            .forEach(path -> check(path, "C left", before.values.get(path), after));
        unmet.forEach(path -> problems.add(path.startsWith("?") ? path + " has no certain counterpart in the header"
            : path + " is neither read nor written: the row is wrong, or uses.txt lacks a line"));
    }

    private static String rootOf(String path) {
        return path.split("\\[", 2)[0].split("\\.", 2)[0];
    }

    private static int lengthOf(Object memory) {
        return memory instanceof byte[] ? ((byte[]) memory).length : 0;
    }

    /** The value that an event tells of. Runs of bytes are laid over the memory as it was. */
    private static Object applied(Echo.Event event, Object earlier) {
        if (!event.value.startsWith("bytes ")) {
            return event.value.equals("null") ? "0" : event.value.replaceFirst("^device ", "");
        }
        byte[] bytes = earlier instanceof byte[] ? ((byte[]) earlier).clone() : new byte[0];
        for (String run : event.value.substring("bytes ".length()).split(" ")) {
            int colon = run.indexOf(':');
            int offset = Integer.parseInt(run.substring(0, colon));
            int length = (run.length() - colon) / 2;
            bytes = offset + length > bytes.length ? Arrays.copyOf(bytes, offset + length) : bytes;
            for (int index = 0, digit = colon + 1; index < length; index++, digit += 2) {
                bytes[offset + index] = (byte) Integer.parseInt(run.substring(digit, digit + 2), 16);
            }
        }
        return bytes;
    }

    private void check(String path, String what, Object inC, Snapshot snapshot) {
        Object inJava = snapshot.values.get(path);
        if (inC instanceof byte[] && inJava instanceof byte[]) {
            if (!Arrays.equals((byte[]) inC, (byte[]) inJava)) {
                problems.add(path + ": " + what + " other bytes than Java has");
            }
        } else if (!inC.equals(inJava)) {
            problems.add(path + ": " + what + " " + describe(inC) + ", and Java has " + describe(inJava));
        }
    }

    private static Object describe(Object value) {
        return value instanceof byte[] ? "memory" : value == null ? "no such thing" : value;
    }
}
