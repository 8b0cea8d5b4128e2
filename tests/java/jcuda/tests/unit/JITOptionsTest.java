package jcuda.tests.unit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUjit_option.CU_JIT_INFO_LOG_BUFFER;
import static jcuda.driver.CUjit_option.CU_JIT_MAX_REGISTERS;
import static jcuda.driver.CUjit_option.CU_JIT_TARGET;
import static jcuda.driver.CUjit_option.CU_JIT_TARGET_FROM_CUCONTEXT;
import static jcuda.driver.CUjit_option.CU_JIT_WALL_TIME;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.lang.reflect.Method;
import jcuda.driver.JITOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JITOptionsTest {
    private final JITOptions options = new JITOptions();
    private final byte[] log = "done\0stale".getBytes(UTF_8);

    @BeforeEach
    void putOneOfEachKind() {
        options.putFloat(CU_JIT_WALL_TIME, 1.5f);
        options.putInt(CU_JIT_MAX_REGISTERS, 32);
        options.put(CU_JIT_TARGET_FROM_CUCONTEXT);
        options.putBytes(CU_JIT_INFO_LOG_BUFFER, log);
    }

    @Test
    void valuesComeBack() {
        assertEquals(1.5f, options.getFloat(CU_JIT_WALL_TIME));
        assertEquals(32, options.getInt(CU_JIT_MAX_REGISTERS));
        assertSame(log, options.getBytes(CU_JIT_INFO_LOG_BUFFER));
    }

    @Test
    void anAbsentKeyOrAnotherTypeGivesZeroOrNull() {
        for (int key : new int[] {CU_JIT_TARGET, CU_JIT_TARGET_FROM_CUCONTEXT, CU_JIT_WALL_TIME}) {
            assertEquals(0, options.getInt(key));
            assertNull(options.getBytes(key));
            assertNull(options.getString(key));
        }
        assertEquals(0f, options.getFloat(CU_JIT_TARGET));
        assertEquals(0f, options.getFloat(CU_JIT_MAX_REGISTERS));
    }

    @Test
    void textEndsAtTheFirstZeroOrWithTheBuffer() {
        assertEquals("done", options.getString(CU_JIT_INFO_LOG_BUFFER));
        options.putBytes(CU_JIT_INFO_LOG_BUFFER, "gr\u00f6\u00dfe.ptx".getBytes(UTF_8));
        assertEquals("gr\u00f6\u00dfe.ptx", options.getString(CU_JIT_INFO_LOG_BUFFER));
    }

    @Test
    void keysStayInTheOrderOfFirstInsertion() throws ReflectiveOperationException {
        options.putFloat(CU_JIT_WALL_TIME, 2);
        options.remove(CU_JIT_MAX_REGISTERS);
        Method getKeys = JITOptions.class.getDeclaredMethod("getKeys");
        getKeys.setAccessible(true);
        assertArrayEquals(
            new int[] {CU_JIT_WALL_TIME, CU_JIT_TARGET_FROM_CUCONTEXT, CU_JIT_INFO_LOG_BUFFER},
            (int[]) getKeys.invoke(options));
    }

    @Test
    void printsOnOneLine() {
        assertEquals(
            "JITOptions[CU_JIT_WALL_TIME=1.5,CU_JIT_MAX_REGISTERS=32,CU_JIT_TARGET_FROM_CUCONTEXT=null,"
                + "CU_JIT_INFO_LOG_BUFFER=done]",
            options.toString());
        assertEquals("JITOptions[]", new JITOptions().toString());
    }

    @Test
    void printsOneOptionToALine() {
        options.remove(CU_JIT_TARGET_FROM_CUCONTEXT);
        assertEquals(
            "JITOptions:\n    CU_JIT_WALL_TIME=1.5\n    CU_JIT_MAX_REGISTERS=32\n    CU_JIT_INFO_LOG_BUFFER=done",
            options.toFormattedString());
    }
}
