package jcuda.tests.libraries.typed;

import static org.junit.jupiter.api.Assumptions.abort;

import java.util.function.Supplier;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import jcuda.gpu.libraries.Matrix;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a {@code Gpu}. */
@NeedsDevice
abstract class WithLibrary {
    Gpu gpu;

    @BeforeEach
    void open() {
        gpu = Gpu.open();
    }

    @AfterEach
    void close() {
        gpu.close();
    }

    /** Skips the test if the library is not installed. */
    static <T> T started(String library, Supplier<T> start) {
        try {
            return start.get();
        } catch (GpuException e) {
            if (e.getCause() instanceof UnsatisfiedLinkError) {
                abort("needs NVIDIA's " + library);
            }
            throw e;
        }
    }

    Matrix<double[]> matrix(int rows, double... elements) {
        return Matrix.of(gpu.upload(elements), rows, elements.length / rows);
    }

    Matrix<float[]> floats(int rows, float... elements) {
        return Matrix.of(gpu.upload(elements), rows, elements.length / rows);
    }
}
