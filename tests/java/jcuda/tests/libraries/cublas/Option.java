package jcuda.tests.libraries.cublas;

import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_NON_UNIT;
import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_UNIT;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_LOWER;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_UPPER;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_C;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_LEFT;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_RIGHT;

/** An option, as each API spells it. */
enum Option {
    PLAIN('n', CUBLAS_OP_N),
    TRANSPOSE('T', CUBLAS_OP_T),
    ADJOINT('c', CUBLAS_OP_C),
    LOWER('L', CUBLAS_FILL_MODE_LOWER),
    UPPER('u', CUBLAS_FILL_MODE_UPPER),
    LEFT('l', CUBLAS_SIDE_LEFT),
    RIGHT('R', CUBLAS_SIDE_RIGHT),
    NON_UNIT('N', CUBLAS_DIAG_NON_UNIT),
    UNIT('U', CUBLAS_DIAG_UNIT);

    final char letter;
    final int constant;

    Option(char letter, int constant) {
        this.letter = letter;
        this.constant = constant;
    }

    /** For a transposition. It is its own inverse. */
    Matrix apply(Matrix matrix) {
        return this == PLAIN ? matrix : matrix.transposed(this == ADJOINT);
    }

    /** For a triangle. */
    boolean holds(int row, int column) {
        return this == LOWER ? row >= column : row <= column;
    }

    /** For a side. */
    Matrix multiply(Matrix special, Matrix other) {
        return this == LEFT ? special.times(other) : other.times(special);
    }
}
