package jcuda.tests.runner;

import java.util.Set;
import java.util.TreeSet;

/** The results of some tests. */
final class Counts {
    int passed;
    int failed;
    int skipped;
    /** Why tests were skipped, each reason once. */
    final Set<String> reasons = new TreeSet<>();

    void skip(String reason) {
        skipped++;
        reasons.add(reason);
    }

    void fail(String what, String details) {
        failed++;
        System.out.println("FAILED " + what + "\n    " + details.trim().replace("\n", "\n    "));
    }

    void add(Counts other) {
        passed += other.passed;
        failed += other.failed;
        skipped += other.skipped;
    }

    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed, " + skipped + " skipped";
    }
}
