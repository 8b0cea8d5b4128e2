package jcuda.tests.support;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.InputStream;
import java.util.Scanner;

/** The files of tests/resources. */
public final class Resources {
    private Resources() {
    }

    /** The text of a file, by its path below that folder. */
    public static String text(String path) {
        InputStream stream = Resources.class.getResourceAsStream("/" + path);
        assertNotNull(stream, path + " is not on the class path");
        try (Scanner scanner = new Scanner(stream, "UTF-8")) {
            return scanner.useDelimiter("\\A").next();
        }
    }
}
