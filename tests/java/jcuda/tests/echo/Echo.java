package jcuda.tests.echo;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Controls the echo library, which this JVM has in place of all of NVIDIA's. tests/native/echo/call.hpp says more. */
final class Echo {
    /** Addresses from here on count as the device's. The library makes up its own from the lower half. */
    static final long DEVICE = 0x2800_0000_0000L;

    static {
        System.load(System.getProperty("jcuda.driver.path"));
        if (!isPreloaded()) {
            throw new IllegalStateException("The echo library must be in LD_PRELOAD, or it can see no overrun");
        }
    }

    private Echo() {
    }

    /** One line of the journal. */
    static final class Event {
        final String symbol;
        final String kind;
        final String path;
        final String value;

        Event(String line) {
            String[] columns = line.split("\t", 4);
            symbol = columns[0];
            kind = columns[1];
            path = columns[2];
            value = columns[3];
        }

        /** Eight bytes of memory as element 0 of a list of numbers. Any other event stays as it is. */
        Event asNumber() {
            if (!value.matches("bytes 0:\\p{XDigit}{16}")) {
                return this;
            }
            long number = Long.reverseBytes(Long.parseUnsignedLong(value.substring("bytes 0:".length()), 16));
            return new Event(String.join("\t", symbol, kind, path + "[0]", Long.toUnsignedString(number)));
        }

        @Override
        public String toString() {
            return symbol + " " + kind + " " + path + " " + value.substring(0, Math.min(value.length(), 80));
        }
    }

    /** Forgets what has happened, and puts a symbol under test: it returns {@code status}. */
    static void expect(String symbol, int status, int variant) {
        choose(symbol, status, variant);
        takeJournal();
    }

    /** What has happened since the last look. */
    static List<Event> events() {
        return Arrays.stream(new String(takeJournal(), StandardCharsets.UTF_8).split("\n"))
            .filter(line -> !line.isEmpty()).map(Event::new).collect(Collectors.toList());
    }

    /** The values of those events that fit. */
    static List<String> values(List<Event> events, String symbol, String kind, String path) {
        return events.stream().filter(event -> event.symbol.equals(symbol) && event.kind.equals(kind))
            .filter(event -> event.path.equals(path)).map(event -> event.value).collect(Collectors.toList());
    }

    static int calls(List<Event> events, String symbol) {
        return values(events, symbol, "call", "").size();
    }

    static List<Event> faults(List<Event> events) {
        return events.stream().filter(event -> event.kind.equals("!")).collect(Collectors.toList());
    }

    static String declarations() {
        return new String(declarationBytes(), StandardCharsets.UTF_8);
    }

    /** Makes the library lack a symbol, unless the binding has found it already. */
    static native void hide(String symbol);

    /** Sets the sizes of every kernel's parameters. At first they are 8, 4 and 24. */
    static native void setParameterSizes(int... sizes);

    static native void recordFaultsOnly(boolean only);

    private static native void choose(String symbol, int status, int variant);

    private static native byte[] takeJournal();

    private static native byte[] declarationBytes();

    private static native boolean isPreloaded();
}
