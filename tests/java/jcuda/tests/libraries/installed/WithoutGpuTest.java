package jcuda.tests.libraries.installed;

import static jcuda.cudaDataType.CUDA_R_32F;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.JCublasLt;
import jcuda.jcublas.cublasLtMatrixLayout;
import jcuda.jcublas.cublasLtMatrixLayoutAttribute;
import jcuda.jcublas.cublasStatus;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.jcufft.JCufft;
import jcuda.jcurand.JCurand;
import jcuda.jcurand.curandGenerator;
import jcuda.jcurand.curandRngType;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.gesvdjInfo;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What NVIDIA's own libraries do without a GPU, so that any version of them can be tried on any machine. */
class WithoutGpuTest {
    private static final String MISSING = "It is not installed.";

    enum Library {
        cuBLAS(WithoutGpuTest::namesAStatus),
        cuBLASLt(WithoutGpuTest::keepsALayout),
        cuDNN(WithoutGpuTest::keepsATensorsShape),
        cuFFT(WithoutGpuTest::tellsItsVersion),
        cuRAND(() -> System.out.println(hostIntegers())),
        cuSOLVER(WithoutGpuTest::makesJacobiSettings),
        cuSPARSE(WithoutGpuTest::keepsAnIndexBase);

        final Runnable check;

        Library(Runnable check) {
            this.check = check;
        }
    }

    public static void main(String[] library) {
        try {
            Library.valueOf(library[0]).check.run();
        } catch (UnsatisfiedLinkError missing) {
            System.out.println(MISSING);
        }
    }

    @ParameterizedTest
    @EnumSource
    void worksWithoutADevice(Library library) {
        String output = ChildJvm.of(WithoutGpuTest.class).property("jcuda.device", null).run(library.name());
        assumeFalse(output.contains(MISSING), "needs NVIDIA's " + library);
        if (library == Library.cuRAND) {
            assertEquals(ChildJvm.of(WithoutGpuTest.class).property("jcuda.device", "cpu").run(library.name()), output);
        }
    }

    private static void namesAStatus() {
        assertEquals("CUBLAS_STATUS_INVALID_VALUE",
            JCublas2.cublasGetStatusName(cublasStatus.CUBLAS_STATUS_INVALID_VALUE));
    }

    private static void keepsALayout() {
        cublasLtMatrixLayout layout = new cublasLtMatrixLayout();
        long[] rows = {0};
        assertEquals(0, JCublasLt.cublasLtMatrixLayoutCreate(layout, CUDA_R_32F, 3, 5, 4));
        assertEquals(0, JCublasLt.cublasLtMatrixLayoutGetAttribute(layout,
            cublasLtMatrixLayoutAttribute.CUBLASLT_MATRIX_LAYOUT_ROWS, Pointer.to(rows), Sizeof.LONG, new long[1]));
        assertEquals(3, rows[0]);
        assertEquals(0, JCublasLt.cublasLtMatrixLayoutDestroy(layout));
    }

    private static void keepsATensorsShape() {
        cudnnTensorDescriptor tensor = new cudnnTensorDescriptor();
        int[] strides = new int[4];
        assertEquals(0, JCudnn.cudnnCreateTensorDescriptor(tensor));
        assertEquals(0, JCudnn.cudnnSetTensor4dDescriptor(tensor, 0, 0, 2, 3, 5, 7));
        assertEquals(0, JCudnn.cudnnGetTensorNdDescriptor(tensor, 4, new int[1], new int[1], null, strides));
        assertArrayEquals(new int[] {105, 35, 7, 1}, strides);
        assertEquals(0, JCudnn.cudnnDestroyTensorDescriptor(tensor));
    }

    private static void tellsItsVersion() {
        int[] version = {0};
        assertEquals(0, JCufft.cufftGetVersion(version));
        assertTrue(version[0] >= 11_000, "the version " + version[0]);
    }

    private static String hostIntegers() {
        curandGenerator generator = new curandGenerator();
        int[] values = new int[9];
        assertEquals(0, JCurand.curandCreateGeneratorHost(generator, curandRngType.CURAND_RNG_PSEUDO_DEFAULT));
        assertEquals(0, JCurand.curandSetPseudoRandomGeneratorSeed(generator, 7));
        assertEquals(0, JCurand.curandGenerate(generator, Pointer.to(values), values.length));
        assertEquals(0, JCurand.curandDestroyGenerator(generator));
        return Arrays.toString(values);
    }

    private static void makesJacobiSettings() {
        gesvdjInfo settings = new gesvdjInfo();
        assertEquals(0, JCusolverDn.cusolverDnCreateGesvdjInfo(settings));
        assertEquals(0, JCusolverDn.cusolverDnXgesvdjSetMaxSweeps(settings, 5));
        assertEquals(0, JCusolverDn.cusolverDnDestroyGesvdjInfo(settings));
        assertNotEquals(0, JCusolverDn.cusolverDnDestroyGesvdjInfo(settings));
    }

    private static void keepsAnIndexBase() {
        cusparseMatDescr matrix = new cusparseMatDescr();
        assertEquals(0, JCusparse.cusparseCreateMatDescr(matrix));
        assertEquals(0, JCusparse.cusparseSetMatIndexBase(matrix, 1));
        assertEquals(1, JCusparse.cusparseGetMatIndexBase(matrix));
        assertEquals(0, JCusparse.cusparseDestroyMatDescr(matrix));
    }
}
