package jcuda.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jcuda.JCudaVersion;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaDeviceProp;

/**
 * Runs the contenders in turn, several times over, and prints one table of medians.
 *
 * <p>Arguments: any of the groups {@code first calls copies solver}, which are the default, {@code sweep} and
 * {@code libraries};
 * {@code idle} for the single calls against a driver that does nothing, which is all that runs without a GPU;
 * {@code rounds=N}; {@code only=A,B} for some contenders; {@code chart=FILE}.
 */
public final class Main {
    private Main() {
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> groups = new ArrayList<>(Arrays.asList(arguments));
        int rounds = Integer.parseInt(option(groups, "rounds=", "3"));
        String chart = option(groups, "chart=", null);
        String only = option(groups, "only=", null);
        List<Contender> contenders = Contender.all();
        contenders.removeIf(contender -> only != null && !Arrays.asList(only.split(",")).contains(contender.name));

        boolean idle = groups.remove("idle") || !hasGpu();
        System.out.println(idle ? "Against a driver that does nothing: the bindings' own cost" : "On " + deviceName());
        // The idle driver has too few functions for it.
        contenders.removeIf(contender -> idle && contender.name.equals(Contender.TYPED));
        if (!idle && groups.remove("libraries")) {
            Contender.runLibraryCalls();
            if (groups.isEmpty()) {
                return;
            }
        }
        if (idle || groups.isEmpty()) {
            groups = idle ? Arrays.asList("driver-calls") : Arrays.asList("first", "calls", "solver", "copies");
        }

        Results results = new Results();
        for (int round = 0; round < rounds; round++) {
            for (Contender contender : new ArrayList<>(contenders)) {
                try {
                    contender.run(groups, idle).forEach(line -> results.add(contender.name, line));
                    if (contender.name.equals(Contender.TYPED) && groups.contains("first")) {
                        TypedStart.measure().forEach(line -> results.add(contender.name, line));
                    }
                } catch (IOException failure) {
                    System.out.println(contender.name + " cannot run here: " + failure.getMessage());
                    contenders.remove(contender);
                }
            }
        }
        System.out.println(results.table());
        for (String ours : Arrays.asList(Contender.OURS, Contender.NATIVES_ONLY)) {
            if (groups.contains("sweep") && results.contenders.containsAll(Arrays.asList(ours, Contender.ORIGINAL))) {
                System.out.println(results.losses(ours, Contender.ORIGINAL));
            }
        }
        if (chart != null) {
            Files.write(Paths.get(chart), Chart.of(results).getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Takes an option out of the words. */
    private static String option(List<String> words, String prefix, String otherwise) {
        String word = words.stream().filter(candidate -> candidate.startsWith(prefix)).findFirst().orElse(null);
        return words.remove(word) ? word.substring(prefix.length()) : otherwise;
    }

    private static boolean hasGpu() {
        return !"cpu".equals(System.getProperty("jcuda.device")) && JCudaVersion.isAvailable();
    }

    private static String deviceName() {
        cudaDeviceProp properties = new cudaDeviceProp();
        JCuda.cudaGetDeviceProperties(properties, 0);
        return properties.getName() + "; cores: " + Runtime.getRuntime().availableProcessors();
    }
}
