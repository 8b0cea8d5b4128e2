package jcuda.tests.libraries.cpu;

import static jcuda.cudaDataType.CUDA_R_16F;
import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.jcublas.cublasComputeType.CUBLAS_COMPUTE_32F;
import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_NON_UNIT;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_LOWER;
import static jcuda.jcublas.cublasGemmAlgo.CUBLAS_GEMM_DEFAULT;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_RIGHT;
import static jcuda.jcufft.cufftType.CUFFT_C2C;
import static jcuda.jcufft.cufftType.CUFFT_D2Z;
import static jcuda.jcufft.cufftType.CUFFT_R2C;
import static jcuda.jcufft.cufftType.CUFFT_Z2Z;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_MRG32K3A;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_PHILOX4_32_10;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_XORWOW;
import static jcuda.jcusolver.cusolverEigMode.CUSOLVER_EIG_MODE_NOVECTOR;
import static jcuda.jcusparse.cusparseIndexBase.CUSPARSE_INDEX_BASE_ZERO;
import static jcuda.jcusparse.cusparseIndexType.CUSPARSE_INDEX_32I;
import static jcuda.jcusparse.cusparseOrder.CUSPARSE_ORDER_ROW;
import static jcuda.tests.libraries.cpu.Operands.LENGTH;
import static jcuda.tests.libraries.cpu.Operands.N;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Memory.upload;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.jcurand.JCurand;
import jcuda.jcurand.curandGenerator;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.cusolverDnHandle;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseDnMatDescr;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.jcusparse.cusparseSpSVDescr;
import jcuda.tests.support.Device;

/** Calls the libraries on the same operands in every JVM, and writes the results to the file that it is given. */
final class Calls {
    private static final int LOWER = CUBLAS_FILL_MODE_LOWER;
    private static final int PLAIN = CUBLAS_OP_N;
    private static final int WORKSPACE = 1 << 20;

    /** By "group: call precision". */
    private final Map<String, double[]> results = new TreeMap<>();
    private final Pointer workspace = device(16L * WORKSPACE);
    private final Pointer info = device(4);

    private Calls() {
    }

    public static void main(String[] arguments) throws IOException {
        Device.makeCurrent();
        Calls calls = new Calls();
        calls.blas();
        calls.fourier();
        calls.random();
        calls.solver();
        calls.sparse();
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(Paths.get(arguments[0])))) {
            out.writeObject(calls.results);
        }
    }

    private void add(String name, String letters, Function<Operands, double[]> call) {
        for (String letter : letters.split("")) {
            results.put(name + " " + letter, call.apply(new Operands(letter)));
        }
    }

    private void addBlas(String routine, String letters, Function<Operands, Object[]> arguments) {
        add("cuBLAS: " + routine, letters, it -> it.call(JCublas2.class, "cublas?" + routine, arguments.apply(it)));
    }

    private static Object[] of(Object... arguments) {
        return arguments;
    }

    private static Pointer list(CUdeviceptr member) {
        CUdeviceptr list = device(8);
        cuMemcpyHtoD(list, Pointer.to(member), 8);
        return list;
    }

    private void blas() {
        cublasHandle h = new cublasHandle();
        assertEquals(0, JCublas2.cublasCreate(h));
        int stored = CUBLAS_DIAG_NON_UNIT;
        int right = CUBLAS_SIDE_RIGHT;
        addBlas("axpy", "SDCZ", it -> of(h, LENGTH, it.scalar(), it.any(), -1, it.target, 1));
        addBlas("gemv", "SDCZ", it -> of(h, PLAIN, N, N, it.scalar(), it.any(), N, it.any(), 2, it.scalar(),
            it.target, 1));
        addBlas("tbsv", "SDCZ", it -> of(h, LOWER, CUBLAS_OP_T, stored, N, 3, it.definite(), N + 1, it.target, 1));
        addBlas("gemm", "SDCZ", it -> of(h, CUBLAS_OP_T, PLAIN, N, N, N, it.scalar(), it.any(), N, it.definite(), N,
            it.scalar(), it.target, N));
        addBlas("syr2k", "SDCZ", it -> of(h, LOWER, PLAIN, N, N, it.scalar(), it.any(), N, it.definite(), N,
            it.scalar(), it.target, N));
        addBlas("hemm", "CZ", it -> of(h, right, LOWER, N, N, it.scalar(), it.definite(), N, it.any(), N, it.scalar(),
            it.target, N));
        addBlas("trsm", "SDCZ", it -> of(h, right, LOWER, PLAIN, stored, N, N, it.scalar(), it.definite(), N,
            it.target, N));
        addBlas("getrfBatched", "SDCZ", it -> of(h, N, list(it.target), N, workspace, info, 1));
        addBlas("gelsBatched", "SDCZ", it -> of(h, PLAIN, N, N, N, list(it.definite()), N, list(it.target), N,
            Pointer.to(new int[1]), info, 1));
        add("cuBLAS: GemmEx of halves", "S", it -> {
            // Two halves in each word, of either sign and below 2.
            Pointer halves = upload(new Random(2).ints(LENGTH / 2).map(word -> word & 0xbfff_bfff).toArray());
            return it.call(JCublas2.class, "cublasGemmEx_new", h, CUBLAS_OP_T, PLAIN, N, N, N, it.scalar(), halves,
                CUDA_R_16F, N, halves, CUDA_R_16F, N, it.scalar(), it.target, CUDA_R_32F, N, CUBLAS_COMPUTE_32F,
                CUBLAS_GEMM_DEFAULT);
        });
    }

    private void fourier() {
        for (int[] sizes : new int[][] {{1024}, {1009}, {30, 50}, {7, 12, 16}}) {
            add("cuFFT: complex " + Arrays.toString(sizes), "CZ", it -> transform(it, sizes, false));
            add("cuFFT: real " + Arrays.toString(sizes), "CZ", it -> transform(it, sizes, true));
        }
    }

    private static double[] transform(Operands it, int[] sizes, boolean isReal) {
        cufftHandle plan = new cufftHandle();
        int type = isReal ? it.isDouble ? CUFFT_D2Z : CUFFT_R2C : it.isDouble ? CUFFT_Z2Z : CUFFT_C2C;
        assertEquals(0, JCufft.cufftPlanMany(plan, sizes.length, sizes, null, 1, 0, null, 1, 0, type, 2));
        if (isReal) {
            assertEquals(0, it.isDouble ? JCufft.cufftExecD2Z(plan, it.any(), it.target)
                : JCufft.cufftExecR2C(plan, it.any(), it.target));
        } else {
            assertEquals(0, it.isDouble ? JCufft.cufftExecZ2Z(plan, it.any(), it.target, JCufft.CUFFT_INVERSE)
                : JCufft.cufftExecC2C(plan, it.any(), it.target, JCufft.CUFFT_INVERSE));
        }
        return it.result();
    }

    /** Each generator serves all calls in turn, so each call also checks where the earlier ones left it. */
    private void random() {
        int count = 300_002;
        CUdeviceptr numbers = device(8L * count);
        for (int type : new int[] {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_PHILOX4_32_10,
            CURAND_RNG_PSEUDO_MRG32K3A}) {
            curandGenerator generator = new curandGenerator();
            assertEquals(0, JCurand.curandCreateGenerator(generator, type));
            assertEquals(0, JCurand.curandSetPseudoRandomGeneratorSeed(generator, 0x1234_5678_9abcL));
            assertEquals(0, JCurand.curandSetGeneratorOffset(generator, 12_345_678_901L));
            add("cuRAND's uniform values: " + type, "SD", it -> {
                it.call(JCurand.class, "curandGenerateUniform" + (it.isDouble ? "Double" : ""), generator, numbers,
                    count);
                return it.read(numbers, count);
            });
            add("cuRAND's normal values: " + type, "SD", it -> {
                it.call(JCurand.class, "curandGenerateNormal" + (it.isDouble ? "Double" : ""), generator, numbers,
                    count, 0, 1);
                return it.read(numbers, count);
            });
            assertEquals(0, JCurand.curandGenerate(generator, numbers, count));
            double[] integers = IntStream.of(ints(numbers, count)).asDoubleStream().toArray();
            results.put("cuRAND's integers: " + type + " D", integers);
        }
    }

    private void solver() {
        cusolverDnHandle h = new cusolverDnHandle();
        assertEquals(0, JCusolverDn.cusolverDnCreate(h));
        Class<?> library = JCusolverDn.class;
        add("cuSOLVER's decompositions: getrf", "SDCZ",
            it -> it.call(library, "cusolverDn?getrf", h, N, N, it.target, N, workspace, device(4 * N), info));
        add("cuSOLVER's decompositions: potrf", "SDCZ",
            it -> it.call(library, "cusolverDn?potrf", h, LOWER, N, it.target, N, workspace, WORKSPACE, info));
        add("cuSOLVER's decompositions: geqrf", "SDCZ", it -> it.call(library, "cusolverDn?geqrf", h, N, N / 2,
            it.target, N, it.any(), workspace, WORKSPACE, info));
        add("cuSOLVER's values: syevd", "SDCZ", it -> Arrays.copyOf(it.call(library,
            it.isComplex ? "cusolverDn?heevd" : "cusolverDn?syevd", h, CUSOLVER_EIG_MODE_NOVECTOR, LOWER, N,
            it.definite(), N, it.target, workspace, WORKSPACE, info), N));
        add("cuSOLVER's values: gesvd", "SDCZ", it -> Arrays.copyOf(it.call(library, "cusolverDn?gesvd", h, 'N', 'N', N,
            N, it.any(), N, it.target, it.any(), N, it.any(), N, workspace, WORKSPACE, it.any(), info), N));
    }

    private void sparse() {
        cusparseHandle h = new cusparseHandle();
        assertEquals(0, JCusparse.cusparseCreate(h));
        add("cuSPARSE: SpMV", "SDCZ", it -> it.call(JCusparse.class, "cusparseSpMV", h, PLAIN, it.scalar(),
            sparseMatrix(it).asConst(), vector(it, it.any()).asConst(), it.scalar(), vector(it, it.target),
            it.dataType(), 0, workspace));
        add("cuSPARSE: SpMM", "SDCZ", it -> it.call(JCusparse.class, "cusparseSpMM", h, CUBLAS_OP_T, PLAIN, it.scalar(),
            sparseMatrix(it).asConst(), matrix(it, it.any()).asConst(), it.scalar(), matrix(it, it.target),
            it.dataType(), 0, workspace));
        add("cuSPARSE: SpSV", "SDCZ", it -> {
            cusparseSpSVDescr analysis = new cusparseSpSVDescr();
            assertEquals(0, JCusparse.cusparseSpSV_createDescr(analysis));
            Object[] arguments = of(h, PLAIN, it.scalar(), sparseMatrix(it).asConst(), vector(it, it.any()).asConst(),
                vector(it, it.target), it.dataType(), 0, analysis, new long[1]);
            it.call(JCusparse.class, "cusparseSpSV_bufferSize", arguments);
            arguments[arguments.length - 1] = workspace;
            it.call(JCusparse.class, "cusparseSpSV_analysis", arguments);
            it.call(JCusparse.class, "cusparseSpSV_solve", Arrays.copyOf(arguments, arguments.length - 1));
            return it.read(it.target, N * it.parts());
        });
    }

    /** Has every entry, since only the length of the sums matters here. */
    private static cusparseSpMatDescr sparseMatrix(Operands it) {
        cusparseSpMatDescr matrix = new cusparseSpMatDescr();
        Pointer offsets = upload(IntStream.rangeClosed(0, N).map(row -> row * N).toArray());
        Pointer columns = upload(IntStream.range(0, LENGTH).map(entry -> entry % N).toArray());
        assertEquals(0, JCusparse.cusparseCreateCsr(matrix, N, N, LENGTH, offsets, columns, it.definite(),
            CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, it.dataType()));
        return matrix;
    }

    private static cusparseDnVecDescr vector(Operands it, Pointer values) {
        cusparseDnVecDescr vector = new cusparseDnVecDescr();
        assertEquals(0, JCusparse.cusparseCreateDnVec(vector, N, values, it.dataType()));
        return vector;
    }

    private static cusparseDnMatDescr matrix(Operands it, Pointer values) {
        cusparseDnMatDescr matrix = new cusparseDnMatDescr();
        assertEquals(0, JCusparse.cusparseCreateDnMat(matrix, N, N, N, values, it.dataType(), CUSPARSE_ORDER_ROW));
        return matrix;
    }
}
