package jcuda.tests.libraries.cublaslt;

import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescCreate;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulPreferenceSetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixLayoutCreate;
import static jcuda.jcublas.cublasLtMatmulPreferenceAttributes.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;

import jcuda.Pointer;
import jcuda.jcublas.JCublasLt;
import jcuda.jcublas.cublasLtHandle;
import jcuda.jcublas.cublasLtMatmulDesc;
import jcuda.jcublas.cublasLtMatmulPreference;
import jcuda.jcublas.cublasLtMatrixLayout;
import jcuda.tests.support.Cleanup;

/** Objects of cuBLASLt that last until the end of a test. */
final class Lt {
    static final int WORKSPACE = 4 << 20;

    private Lt() {
    }

    static cublasLtHandle handle() {
        JCublasLt.setExceptionsEnabled(true);
        return Cleanup.made(new cublasLtHandle(), JCublasLt::cublasLtCreate, JCublasLt::cublasLtDestroy);
    }

    /** In column-major order, with no gaps. */
    static cublasLtMatrixLayout layout(int type, int rows, int columns) {
        return Cleanup.made(new cublasLtMatrixLayout(), it -> cublasLtMatrixLayoutCreate(it, type, rows, columns, rows),
            JCublasLt::cublasLtMatrixLayoutDestroy);
    }

    static cublasLtMatmulDesc product(int computeType, int scaleType) {
        return Cleanup.made(new cublasLtMatmulDesc(), it -> cublasLtMatmulDescCreate(it, computeType, scaleType),
            JCublasLt::cublasLtMatmulDescDestroy);
    }

    /** It allows {@link #WORKSPACE}. */
    static cublasLtMatmulPreference preference() {
        cublasLtMatmulPreference preference = Cleanup.made(new cublasLtMatmulPreference(),
            JCublasLt::cublasLtMatmulPreferenceCreate, JCublasLt::cublasLtMatmulPreferenceDestroy);
        cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, wide(WORKSPACE), 8);
        return preference;
    }

    static Pointer number(int value) {
        return Pointer.to(new int[] {value});
    }

    static Pointer wide(long value) {
        return Pointer.to(new long[] {value});
    }

    static Pointer scalar(float value) {
        return Pointer.to(new float[] {value});
    }
}
