package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Level;
import java.util.logging.Logger;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever the arguments, a call returns or throws an ordinary exception, and CUDA is given no memory that is too
 * small. The properties {@code jcuda.tests.seed}, {@code seeds}, {@code rounds} and {@code function} choose the calls.
 */
class BadArgumentsTest {
    /** The first of several seeds. A failure names its own. */
    private static final long SEED = Long.getLong("jcuda.tests.seed", 1);
    private static final int SEEDS = Integer.getInteger("jcuda.tests.seeds", 4);
    private static final int ROUNDS = Integer.getInteger("jcuda.tests.rounds", 8);
    private static final String FUNCTION = System.getProperty("jcuda.tests.function", ".*");

    @Test
    void noArgumentDoesHarm(@TempDir Path folder) throws IOException {
        Path latest = Files.createFile(folder.resolve("latest call"));
        try {
            String summary = ChildJvm.of(Child.class).options("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx512m")
                .timeLimit(Duration.ofSeconds(100 + 5L * ROUNDS * SEEDS)).run(latest.toString());
            System.out.print(summary);
        } catch (AssertionError failure) {
            String call = new String(Files.readAllBytes(latest), StandardCharsets.UTF_8).split("\n", 2)[0].trim();
            throw call.isEmpty() ? failure : new AssertionError("It ended in " + call + "\n" + failure.getMessage());
        }
    }

    static final class Child {
        private static final Logger LOGGER = Logger.getLogger("jcuda");

        private final ByteBuffer latest;
        private final List<String> failures = new ArrayList<>();
        private int accepted;
        private int refused;

        private Child(ByteBuffer latest) {
            this.latest = latest;
        }

        public static void main(String[] file) throws IOException {
            LOGGER.setLevel(Level.OFF);
            try (RandomAccessFile latest = new RandomAccessFile(file[0], "rw")) {
                Child child = new Child(latest.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 1 << 20));
                for (Function function : Declarations.FUNCTIONS) {
                    if (function.name().matches(FUNCTION) && !function.parameters.isEmpty()) {
                        child.torment(function);
                    }
                }
                assertEquals("", String.join("\n", child.failures));
                assertTrue(child.accepted > 0 && child.refused > 0, "both outcomes occur");
                System.out.println(child.accepted + " calls returned, and " + child.refused + " threw");
            }
        }

        /** A function with more to spoil gets more rounds. It is left at its first failure. */
        private void torment(Function function) {
            Sample sample = new Sample(function, 0);
            // The libraries have many functions of few shapes, whose rounds add up.
            int weight = function.api.isLibrary() ? 2 : 16;
            int rounds = ROUNDS * Math.min(new Snapshot(function, sample.arguments).essential.size() + 1, weight);
            Set<String> operands = new TreeSet<>();
            Echo.recordFaultsOnly(false);
            for (int variant = 0; variant < sample.variants && !function.symbol.isEmpty(); variant++) {
                operands.addAll(new Comparison(function, new Sample(function, variant).arguments, variant).operands);
            }
            Echo.recordFaultsOnly(true);
            int before = failures.size();
            for (long seed = SEED; seed < SEED + SEEDS; seed++) {
                Random random = new Random(seed * 31 + function.name().hashCode());
                for (int round = 0; round < rounds && failures.size() == before; round++) {
                    call(function, seed, random, round % 4 == 0 ? operands : Collections.emptySet());
                }
            }
        }

        private void call(Function function, long seed, Random random, Set<String> operands) {
            int variant = random.nextInt(64);
            Sample.Style style = random.nextBoolean() ? Sample.Style.ARRAYS : Sample.Style.DIRECT;
            Object[] arguments = new Sample(function, variant, style, operands).arguments;
            Mischief mischief = new Mischief(random);
            Echo.expect("", 0, 0);
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                mischief.spoil(function, arguments);
            }
            // The binding itself asks this function whether an address is on the device.
            int status = random.nextInt(8) == 0 && !function.symbol.equals("cuPointerGetAttributes") ? 1 : 0;
            String call = function + " with seed " + seed + ", status " + status + ", valid arguments (variant "
                + variant + ", " + style + ") but for: " + String.join(" ", mischief.changes);
            announce(call);

            Echo.expect(function.symbol, status, variant);
            try {
                function.call(arguments);
                accepted++;
            } catch (NullPointerException | IllegalArgumentException | ArrayIndexOutOfBoundsException
                | UnsupportedOperationException | OutOfMemoryError refusal) {
                refused++;
            } catch (IllegalStateException refusal) {
                refused++;
                if (function.returnsStatus()) {
                    failures.add(call + ": " + refusal);
                }
            } catch (RuntimeException | Error unexpected) {
                failures.add(call + ": " + unexpected);
            }
            announce("");
            Echo.faults(Echo.events()).stream().limit(1).forEach(fault -> failures.add(call + ": " + fault));
            Echo.expect("", 0, 0);
            mischief.cleanUp();
        }

        /** The file is mapped, so the line is there even if the process dies at once. */
        private void announce(String call) {
            latest.clear();
            latest.put((call + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
