package jcuda.tests.behaviour;

import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.function.Consumer;
import jcuda.Sizeof;
import jcuda.tests.support.Memory;

/** OpenGL objects of floats, through tests/native/headless_gl.c. They last as long as the JVM. */
final class HeadlessGl {
    static final int GL_TEXTURE_2D = 0x0de1;

    private HeadlessGl() {
    }

    /** Gives this thread a context on CUDA's device 0, if EGL offers one. */
    static boolean start() {
        Path library = Paths.get(System.getProperty("jcuda.tests.native"), System.mapLibraryName("headless_gl"));
        System.load(library.toAbsolutePath().toString());
        return makeContext();
    }

    static int buffer(float... values) {
        return createBuffer(direct(values));
    }

    static int texture(int width, float... values) {
        return createTexture(width, values.length / width, direct(values));
    }

    static void assertBufferHolds(int buffer, float... expected) {
        assertHolds(expected, into -> readBuffer(buffer, into));
    }

    static void assertTextureHolds(int texture, float... expected) {
        assertHolds(expected, into -> readTexture(texture, into));
    }

    private static void assertHolds(float[] expected, Consumer<ByteBuffer> read) {
        float[] actual = new float[expected.length];
        filled(direct(actual), read).asFloatBuffer().get(actual);
        assertArrayEquals(expected, actual);
    }

    private static ByteBuffer direct(float[] values) {
        return filled(Memory.direct(values.length * Sizeof.FLOAT), bytes -> bytes.asFloatBuffer().put(values));
    }

    private static native boolean makeContext();

    private static native int createBuffer(ByteBuffer contents);

    private static native void readBuffer(int buffer, ByteBuffer into);

    private static native int createTexture(int width, int height, ByteBuffer contents);

    private static native void readTexture(int texture, ByteBuffer into);
}
