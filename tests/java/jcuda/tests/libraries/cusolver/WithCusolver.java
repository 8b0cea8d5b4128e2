package jcuda.tests.libraries.cusolver;

import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_LOWER;
import static jcuda.jcusolver.JCusolverDn.cusolverDnCreate;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDestroy;
import static jcuda.jcusolver.cusolverEigMode.CUSOLVER_EIG_MODE_VECTOR;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusolver.JCusolver;
import jcuda.jcusolver.cusolverDnHandle;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.libraries.cusolver.Trial.Form;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Installed;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;

/** Gives each test a dense handle. Exceptions are on. */
@NeedsDevice
abstract class WithCusolver {
    static final List<Precision> PRECISIONS = Arrays.asList(Precision.S, Precision.D, Precision.C, Precision.Z);
    static final int LOWER = CUBLAS_FILL_MODE_LOWER;
    static final int VECTORS = CUSOLVER_EIG_MODE_VECTOR;

    final cusolverDnHandle handle = new cusolverDnHandle();

    @BeforeEach
    void start() {
        JCusolver.setExceptionsEnabled(true);
        Installed.require("cuSOLVER", () -> cusolverDnCreate(handle));
        Cleanup.defer(() -> cusolverDnDestroy(handle));
    }

    /** A test for each precision in each of these forms. */
    Stream<DynamicTest> each(Consumer<Trial> test, Form... forms) {
        return eachWith(handle, test, forms);
    }

    static Stream<DynamicTest> eachWith(Object solver, Consumer<Trial> test, Form... forms) {
        return Arrays.stream(forms).flatMap(form -> PRECISIONS.stream()
            .map(type -> DynamicTest.dynamicTest(form + " " + type, () -> test.accept(new Trial(solver, type, form)))));
    }

    /** An object that is destroyed when the test ends. */
    static <T> T made(T object, Consumer<T> create, Consumer<T> destroy) {
        create.accept(object);
        Cleanup.defer(() -> destroy.accept(object));
        return object;
    }

    static Matrix lower(Operand operand) {
        return operand.read().only((i, j) -> i >= j);
    }

    /** A list of addresses, on the device. */
    static Pointer addresses(Pointer... pointers) {
        CUdeviceptr list = Memory.device((long) Sizeof.POINTER * pointers.length);
        cuMemcpyHtoD(list, Pointer.to(pointers), (long) Sizeof.POINTER * pointers.length);
        return list;
    }

    /** Matrices that follow each other in memory. */
    static Matrix beside(Matrix left, Matrix right) {
        return new Matrix(left.rows, 2 * left.columns, (i, j) -> (j < left.columns ? left : right)
            .at(i, j % left.columns));
    }
}
