package jcuda.tests.runner;

/** What a test JVM tells the runner: one line of its output for each, with line breaks in the text escaped. */
enum Event {
    CLASS, STARTED, PASSED, FAILED, SKIPPED, FINISHED;

    static final String PREFIX = "@@event ";
    static final String LINE_BREAK = "@@br ";

    void send(String text) {
        System.out.println(PREFIX + this + " " + text.replaceAll("\\R", LINE_BREAK));
    }
}
