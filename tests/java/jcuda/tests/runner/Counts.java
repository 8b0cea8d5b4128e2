package jcuda.tests.runner;

/** The results of some tests. */
final class Counts {
    int passed;
    int failed;
    int skipped;

    void fail(String what, String details) {
        failed++;
        System.out.println("FAILED " + what + "\n    " + details.trim().replace("\n", "\n    "));
    }

    void add(Counts other) {
        passed += other.passed;
        failed += other.failed;
        skipped += other.skipped;
    }

    boolean isEmpty() {
        return passed + failed + skipped == 0;
    }

    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed, " + skipped + " skipped";
    }
}
