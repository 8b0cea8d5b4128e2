package jcuda.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The samples of every row and contender. */
final class Results {
    private static final double TOLERATED_SLOWNESS = 1.1;

    final Set<String> contenders = new LinkedHashSet<>();

    private final Map<String, String> units = new LinkedHashMap<>();
    private final Map<String, List<Double>> samples = new LinkedHashMap<>();

    /** Takes a line of a contender's output. A row whose unit is "check" must be the same for all. */
    void add(String contender, String line) {
        String[] columns = line.split("\t");
        if (columns.length != 3) {
            return;
        }
        double value = Double.parseDouble(columns[1]);
        if (columns[2].equals("check")) {
            double expected = samples.computeIfAbsent(columns[0], row -> Collections.singletonList(value)).get(0);
            if (value != expected) {
                throw new AssertionError(contender + " has " + value + " for " + columns[0] + ", not " + expected);
            }
            return;
        }
        contenders.add(contender);
        units.put(columns[0], columns[2]);
        samples.computeIfAbsent(contender + "\t" + columns[0], key -> new ArrayList<>()).add(value);
    }

    /** NaN where the contender has no such row. */
    double median(String contender, String row) {
        List<Double> values = samples.getOrDefault(contender + "\t" + row, Collections.singletonList(Double.NaN));
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElse(Double.NaN);
    }

    String unit(String row) {
        return units.get(row);
    }

    /** A Markdown table of medians, each with its ratio to C's. */
    String table() {
        StringBuilder table = new StringBuilder(String.format("| %-52s |", ""));
        contenders.forEach(contender -> table.append(String.format(" %-15s |", contender)));
        table.append("\n|---|").append(String.join("", Collections.nCopies(contenders.size(), "--:|")));
        units.forEach((row, unit) -> {
            table.append(String.format("\n| %-52s |", row + " (" + unit + ")"));
            contenders.forEach(contender -> table.append(String.format(" %15s |", cell(contender, row))));
        });
        return table.toString();
    }

    /** The rows in which a contender takes over 10% longer than its rival. */
    String losses(String contender, String rival) {
        int compared = 0;
        List<String> lost = new ArrayList<>();
        for (String row : units.keySet()) {
            double ratio = median(contender, row) / median(rival, row);
            double slowness = unit(row).equals("GB/s") ? 1 / ratio : ratio;
            compared += Double.isNaN(slowness) ? 0 : 1;
            if (slowness > TOLERATED_SLOWNESS) {
                lost.add(String.format(Locale.ROOT, "%n  %s: %.2f times as long", row, slowness));
            }
        }
        return String.format("%n%s loses to %s in %d of %d rows%s", contender, rival, lost.size(), compared,
            String.join("", lost));
    }

    private String cell(String contender, String row) {
        double value = median(contender, row);
        double ratio = value / median(Contender.C, row);
        boolean isCompared = !contender.equals(Contender.C) && !Double.isNaN(ratio);
        String ofC = isCompared ? String.format(Locale.ROOT, " (%.2fx)", ratio) : "";
        return Double.isNaN(value) ? "" : format(value) + ofC;
    }

    static String format(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f", value);
    }
}
