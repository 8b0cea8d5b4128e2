package jcuda.tests.unit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import jcuda.LogLevel;
import org.junit.jupiter.api.Test;

class LogLevelTest {
    /** Native code receives the ordinal. */
    @Test
    void levelsAreInTheOrderOfJCuda() {
        Object[] stock = StockJar.stock(LogLevel.class).getEnumConstants();
        assertEquals(Arrays.toString(stock), Arrays.toString(LogLevel.values()));
    }
}
