package jcuda.tests.unit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;
import jcuda.Sizeof;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeofTest {
    private static final String DATA_MODEL = "sun.arch.data.model";

    @ParameterizedTest
    @CsvSource({"64, 8", "32, 4", "unknown, 8", ", 8"})
    void pointerSizeFollowsTheJvmAndIsEightIfItDoesNotSay(String dataModel, int size) throws Exception {
        Properties original = System.getProperties();
        Properties changed = (Properties) original.clone();
        changed.compute(DATA_MODEL, (key, value) -> dataModel);
        URL[] classPath = {Sizeof.class.getProtectionDomain().getCodeSource().getLocation()};
        System.setProperties(changed);
        try (URLClassLoader fresh = new URLClassLoader(classPath, null)) {
            assertEquals(size, fresh.loadClass(Sizeof.class.getName()).getField("POINTER").getInt(null));
        } finally {
            System.setProperties(original);
        }
    }
}
