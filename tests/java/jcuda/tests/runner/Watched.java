package jcuda.tests.runner;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import jcuda.tests.support.JniWarnings;

/**
 * One child JVM under watch. It counts the child's events, and as failures also a JNI warning, a crash, and a time
 * without progress. All output goes to NAME.log in the work folder; only a failure shows some.
 */
final class Watched {
    private static final int LINES_SHOWN = 25;

    int classesBegun;

    private final String name;
    private final Counts counts;
    private final Deque<String> recent = new ArrayDeque<>();
    private String current = "";
    private String warning;
    private boolean finished;
    private long lastProgress = System.nanoTime();

    private Watched(String name, Counts counts) {
        this.name = name;
        this.counts = counts;
    }

    static Watched run(String name, List<String> command, Path folder, Duration limit, Counts counts)
        throws IOException, InterruptedException {
        Path log = folder.resolve(name.replace('/', '-') + ".log");
        // A file and not a pipe, which a child's own children could hold open for ever.
        Path live = Files.createTempFile(folder, "child", ".live");
        Process child = new ProcessBuilder(command).directory(folder.toFile())
            .redirectErrorStream(true).redirectOutput(live.toFile()).start();
        Watched watched = new Watched(name, counts);
        try {
            watched.follow(child, live, limit);
        } finally {
            child.destroyForcibly();
            Files.write(log, Files.readAllBytes(live), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            live.toFile().delete();
        }
        return watched;
    }

    private void follow(Process child, Path live, Duration limit) throws IOException, InterruptedException {
        StringBuilder line = new StringBuilder();
        boolean ended;
        try (BufferedReader output =
                 new BufferedReader(new InputStreamReader(Files.newInputStream(live), StandardCharsets.UTF_8))) {
            do {
                ended = child.waitFor(100, TimeUnit.MILLISECONDS);
                for (int c = output.read(); c >= 0; c = output.read()) {
                    if (c == '\n') {
                        read(line.toString());
                        line.setLength(0);
                    } else if (c != '\r') {
                        line.append((char) c);
                    }
                }
            } while (!ended && System.nanoTime() - lastProgress < limit.toNanos());
        }
        read(line.toString());
        if (!ended) {
            failWithOutput("no progress for " + limit.getSeconds() + " s");
        } else if (child.exitValue() != 0) {
            failWithOutput("the JVM ended with status " + child.exitValue());
        } else if (classesBegun > 0 && !finished) {
            failWithOutput("the JVM ended before its tests");
        }
        reportWarning();
    }

    private void read(String line) {
        int event = line.indexOf(Event.PREFIX);
        String text = event < 0 ? line : line.substring(0, event);
        if (!text.isEmpty()) {
            if (warning == null && JniWarnings.foundIn(text)) {
                warning = text;
            }
            if (recent.size() == LINES_SHOWN) {
                recent.removeFirst();
            }
            recent.add(text);
        }
        if (event >= 0) {
            String[] parts = line.substring(event + Event.PREFIX.length()).split(" ", 2);
            handle(Event.valueOf(parts[0]), parts[1].replace(Event.LINE_BREAK, "\n"));
        }
    }

    private void handle(Event event, String text) {
        lastProgress = System.nanoTime();
        reportWarning();
        if (event == Event.PASSED) {
            counts.passed++;
        } else if (event == Event.SKIPPED) {
            counts.skip(text.split("\n", 2)[1]);
        } else if (event == Event.FAILED) {
            String[] parts = text.split("\n", 2);
            counts.fail(name + " " + parts[0], parts[1] + "\n" + String.join("\n", recent));
        } else {
            classesBegun += event == Event.CLASS ? 1 : 0;
            finished = event == Event.FINISHED;
            current = text;
            recent.clear();
        }
    }

    private void reportWarning() {
        if (warning != null) {
            failWithOutput("a JNI warning: " + warning);
            warning = null;
        }
    }

    private void failWithOutput(String why) {
        counts.fail(name + " " + current, why + "\n" + String.join("\n", recent));
    }
}
