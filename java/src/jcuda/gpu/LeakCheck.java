package jcuda.gpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jcuda.internal.NativeLibrary;

/**
 * Finds device and pinned memory that is allocated and never freed, through this package or through JCuda's API.
 * Of images, it sees only those of this package.
 *
 * <pre>{@code
 * try (LeakCheck check = LeakCheck.start()) {
 *     runTheJob();
 *     check.leaks().forEach(System.err::println);
 * }
 * }</pre>
 *
 * <p>It sees the allocations of all threads, and slows each by the taking of its stack. An array that was left to the
 * garbage collector counts as a leak. Memory that went with its {@link Gpu} or its context does not.
 */
public final class LeakCheck implements AutoCloseable {
    private static final List<LeakCheck> RUNNING = new CopyOnWriteArrayList<>();

    /** The number of the first allocation that it covers. */
    private final long first;
    private final List<Leak> collected = new CopyOnWriteArrayList<>();

    private LeakCheck() {
        NativeLibrary.require();
        first = Natives.watchAllocations(true);
    }

    /** Memory that has not been freed. */
    public static final class Leak {
        private static final Pattern FRAME = Pattern.compile("(?:.*/)?(.+)\\.(.+)\\(([^:]*)(?::(\\d+))?\\)");

        private final long number;
        private final long address;
        private final long byteSize;
        private final StackTraceElement[] stack;

        /** Its first line has the three numbers, and each further one a frame. */
        private Leak(String record) {
            String[] lines = record.split("\n");
            String[] numbers = lines[0].split(" ");
            number = Long.parseLong(numbers[0]);
            address = Long.parseUnsignedLong(numbers[1]);
            byteSize = Long.parseLong(numbers[2]);
            stack = fromTheCaller(
                Arrays.stream(lines).map(FRAME::matcher).filter(Matcher::matches).map(Leak::frameOf)
                    .toArray(StackTraceElement[]::new));
        }

        private static StackTraceElement frameOf(Matcher frame) {
            int line = frame.group(4) == null ? -1 : Integer.parseInt(frame.group(4));
            return new StackTraceElement(frame.group(1), frame.group(2), frame.group(3), line);
        }

        /** Of the binding's own frames, keeps only the method that the program has called. */
        private static StackTraceElement[] fromTheCaller(StackTraceElement[] frames) {
            int start = 0;
            while (start + 1 < frames.length && frames[start + 1].getClassName().startsWith("jcuda.gpu.")) {
                start++;
            }
            return Arrays.copyOfRange(frames, start, frames.length);
        }

        /**
         * Returns where the memory is.
         *
         * @return the address
         */
        public long address() {
            return address;
        }

        /**
         * Returns how much it is.
         *
         * @return the number of bytes
         */
        public long byteSize() {
            return byteSize;
        }

        /**
         * Returns who has allocated it.
         *
         * @return the stack at that time, innermost frame first
         */
        public StackTraceElement[] stackTrace() {
            return stack.clone();
        }

        /** Returns the size and the stack, in several lines. */
        @Override
        public String toString() {
            StringBuilder text = new StringBuilder(
                byteSize + " bytes at 0x" + Long.toHexString(address) + " were never freed. They were allocated");
            for (StackTraceElement frame : stack) {
                text.append(System.lineSeparator()).append("\tat ").append(frame);
            }
            return text.toString();
        }
    }

    /**
     * Starts to watch. Several checks may run at once.
     *
     * @return the check
     */
    public static LeakCheck start() {
        LeakCheck check = new LeakCheck();
        RUNNING.add(check);
        return check;
    }

    /**
     * Lists what has been allocated since the start, and not been closed or freed.
     *
     * @return the leaks, oldest first
     * @throws IllegalStateException if this is closed
     */
    public List<Leak> leaks() {
        if (!RUNNING.contains(this)) {
            throw new IllegalStateException("The LeakCheck is closed. Ask for its leaks before that.");
        }
        List<Leak> leaks = parse(Natives.allocations(0));
        leaks.addAll(collected);
        leaks.removeIf(leak -> leak.number < first);
        leaks.sort(Comparator.comparingLong(leak -> leak.number));
        return leaks;
    }

    /** Stops watching. */
    @Override
    public void close() {
        if (RUNNING.remove(this)) {
            Natives.watchAllocations(false);
        }
    }

    /** JCuda's API records plain memory by itself, but not images. */
    static void noteImage(Resource image, long bytes) {
        if (!RUNNING.isEmpty()) {
            image.owner.device.enter(() -> Natives.recordAllocation(image.allocation, bytes));
        }
    }

    static void noteAbandoned(long address) {
        if (address != 0 && !RUNNING.isEmpty()) {
            List<Leak> found = parse(Natives.allocations(address));
            RUNNING.forEach(check -> check.collected.addAll(found));
        }
    }

    /** A graph or a buffer may put off the freeing, but the program has done its part. */
    static void noteClosed(long address) {
        if (address != 0 && !RUNNING.isEmpty()) {
            Natives.forgetAllocation(address);
        }
    }

    private static List<Leak> parse(String records) {
        List<Leak> leaks = new ArrayList<>();
        for (String record : records.split("\n\n")) {
            if (!record.isEmpty()) {
                leaks.add(new Leak(record));
            }
        }
        return leaks;
    }
}
