package jcuda.tests.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/** The command line of the kit. It runs everything in child JVMs, so that a crash or a hang loses one class only. */
public final class Runner {
    private static final String USAGE = String.join("\n",
        "usage: run [JVM OPTION...] [COMMAND]",
        "  test [SUITE...] [NAME...]  unit, loading, behaviour, kernels, typed, libraries (or libraries/cublas and so",
        "                             on), stock (behaviour under JCuda's jar), echo or examples; by default those",
        "                             that use the device. NAME is Class[#method].",
        "  example NAME [ARG...]      run one example",
        "  bench [ARG...]             run the benchmarks",
        "  doctor                     report what is installed",
        "  java ARG...                run Java with jcuda-rs, the tests and this folder on the class path",
        "-Djcuda.tests.limit=SECONDS is the time that one test or example may take (default 120).");

    private static final List<String> DEVICE_SUITES =
        Arrays.asList("behaviour", "kernels", "typed", "libraries", "stock", "examples");

    /** The programs in examples/, and the folders of them, that the CPU device cannot run. */
    private static final List<String> GPU_EXAMPLES =
        Arrays.asList("hopper.", "libraries.ConvolutionalNetwork", "libraries.DenseLayer");

    // How a test that is skipped for want of a GPU, or of one of NVIDIA's large libraries, begins its reason.
    private static final String NEEDS_GPU = "needs a GPU";
    private static final String NEEDS_LIBRARY = "needs NVIDIA's ";

    private final Kit kit;
    private final Duration limit;
    private final Counts total = new Counts();

    private Runner(Kit kit) {
        this.kit = kit;
        this.limit = Duration.ofSeconds(Long.parseLong(kit.property("jcuda.tests.limit", "120")));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, ExecutionException {
        List<String> words = new ArrayList<>(Arrays.asList(arguments));
        Path folder = Paths.get(words.remove(0));
        List<String> options = new ArrayList<>();
        while (!words.isEmpty() && words.get(0).matches("-[DX].+")) {
            options.add(words.remove(0));
        }
        String command = words.isEmpty() ? "test" : words.remove(0);
        System.exit(new Runner(new Kit(folder, options)).run(command, words));
    }

    private int run(String command, List<String> words) throws IOException, InterruptedException, ExecutionException {
        switch (command) {
            case "test":
                return test(words);
            case "bench":
                words.add(0, "jcuda.benchmarks.Main");
                return attached(kit.java(kit.at("benchmarks/classes"), kit.at("benchmarks")), words);
            case "example":
                return attached(kit.java(kit.at("examples/classes"), kit.at("examples")), words);
            case "doctor":
                return attached(kit.java(), Arrays.asList("jcuda.internal.Doctor"));
            case "java":
                return attached(kit.java(kit.at("tests"), kit.at("lib/junit.jar"), Paths.get(".")), words);
            default:
                System.out.println(USAGE);
                return command.equals("help") ? 0 : 2;
        }
    }

    private static int attached(List<String> java, List<String> words) throws IOException, InterruptedException {
        java.addAll(words);
        return new ProcessBuilder(java).inheritIO().start().waitFor();
    }

    private int test(List<String> words) throws IOException, InterruptedException, ExecutionException {
        List<String> names = words.stream().filter(word -> word.matches("[A-Z].*")).collect(Collectors.toList());
        words.removeAll(names);
        Path work = kit.newWorkFolder();
        // Suites on one GPU would disturb each other's timing and free memory.
        int lanes = kit.usesCpuDevice() ? Runtime.getRuntime().availableProcessors() : 1;
        ExecutorService pool = Executors.newFixedThreadPool(lanes);
        List<Future<Counts>> runs = new ArrayList<>();
        for (String suite : words.isEmpty() ? DEVICE_SUITES : words) {
            runs.add(pool.submit(() -> suite(suite, names, work)));
        }
        pool.shutdown();
        for (Future<Counts> run : runs) {
            total.add(run.get());
        }
        if (total.failed > 0) {
            System.out.println("The full output is in " + work);
        }
        System.out.println(total);
        return total.failed > 0 ? 1 : 0;
    }

    private Counts suite(String suite, List<String> names, Path work) throws IOException, InterruptedException {
        long began = System.nanoTime();
        Counts counts = suite.equals("examples") ? examples(names, work) : junit(suite, names, work);
        if (counts.passed + counts.failed == 0) {
            explainThatNothingRan(suite, counts);
        }
        System.out.printf("%s: %s (%d s)%n", suite, counts, (System.nanoTime() - began) / 1_000_000_000);
        return counts;
    }

    /** A suite that ran nothing fails, unless the CPU device was asked for and the suite needs more than that. */
    private void explainThatNothingRan(String suite, Counts counts) {
        String reasons = String.join("; ", counts.reasons);
        if (counts.skipped == 0) {
            counts.fail(suite, "no test was found");
        } else if (kit.usesCpuDevice()
            && counts.reasons.stream().allMatch(why -> why.startsWith(NEEDS_GPU) || why.startsWith(NEEDS_LIBRARY))) {
            System.out.println(suite + ": nothing can run on this machine (" + reasons + ")");
        } else {
            counts.fail(suite, "every test was skipped (" + reasons + ")");
        }
    }

    private Counts junit(String suite, List<String> names, Path work) throws IOException, InterruptedException {
        Counts counts = new Counts();
        List<String> pending = kit.testClasses(suite.equals("stock") ? "behaviour" : suite, names);
        while (!pending.isEmpty()) {
            List<String> command = kit.testJava(suite);
            command.add("jcuda.tests.runner.SuiteMain");
            command.addAll(pending);
            Watched child = Watched.run(suite, command, work, limit, counts);
            // After a crash or a hang, a new JVM goes on with the next class.
            pending = pending.subList(child.classesBegun == 0 ? pending.size() : child.classesBegun, pending.size());
        }
        return counts;
    }

    private Counts examples(List<String> names, Path work) throws IOException, InterruptedException {
        Counts counts = new Counts();
        List<String> all = kit.classesIn(kit.at("examples"), ".java");
        for (String path : all) {
            String name = path.substring(path.lastIndexOf('.') + 1);
            if (!names.isEmpty() && !names.contains(name)) {
                continue;
            }
            if (kit.usesCpuDevice() && GPU_EXAMPLES.stream().anyMatch(path::startsWith)) {
                counts.skip(NEEDS_GPU);
                continue;
            }
            List<String> command = kit.java(kit.at("examples/classes"), kit.at("examples"));
            command.addAll(Arrays.asList("-Xcheck:jni", name));
            int failedBefore = counts.failed;
            Watched.run(name, command, work, limit, counts);
            counts.passed += counts.failed == failedBefore ? 1 : 0;
        }
        return counts;
    }
}
