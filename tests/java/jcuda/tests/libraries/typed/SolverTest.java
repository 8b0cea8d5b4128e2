package jcuda.tests.libraries.typed;

import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jcuda.gpu.LeakCheck;
import jcuda.gpu.libraries.Matrix;
import jcuda.gpu.libraries.Solver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SolverTest extends WithLibrary {
    private Solver solver;

    @BeforeEach
    void start() {
        solver = started("cuSOLVER", () -> Solver.on(gpu.newStream()));
    }

    @Test
    void solvesForSeveralRightHandSidesAndKeepsItsInput() {
        Matrix<double[]> a = matrix(2, 0, 2, 3, 1);
        Matrix<double[]> b = matrix(2, 8, 10, 12, 7, 11, 15);
        assertArrayEquals(new double[] {1, 2, 3, 4, 5, 6}, solver.solve(a, b).array().toArray(), 1e-12);
        assertArrayEquals(new double[] {0, 2, 3, 1}, a.array().toArray());
        assertArrayEquals(new float[] {1, 4},
            solver.solve(floats(2, 0, 3, 2, 1).transposed(), floats(2, 8, 7)).array().toArray(), 1e-5f);
    }

    @Test
    void choleskyReadsTheLowerTriangle() {
        assertArrayEquals(new double[] {1, 2},
            solver.solvePositiveDefinite(matrix(2, 4, 99, 1, 3), matrix(2, 6, 7)).array().toArray(), 1e-12);
        assertArrayEquals(new float[] {2}, solver.solvePositiveDefinite(floats(1, 4), floats(1, 8)).array().toArray());
    }

    @Test
    void fitsLines() {
        Matrix<double[]> fit = solver.leastSquares(matrix(3, 1, 0, 1, 1, 1, 2), matrix(3, 1, 0, 3, 3, 5, 0));
        assertArrayEquals(new double[] {1, 1, 2, 0}, fit.array().toArray(), 1e-12);
        assertArrayEquals(new float[] {2},
            solver.leastSquares(floats(2, 1, 1), floats(2, 1, 3)).array().toArray(), 1e-5f);
    }

    @Test
    void findsEigenvectorsAsRows() {
        try (Solver.Eigen<double[]> eigen = solver.symmetricEigen(matrix(3, 5, 99, 99, 0, 1, 99, 0, 0, 3))) {
            assertArrayEquals(new double[] {1, 3, 5}, eigen.values().toArray(), 1e-12);
            double[] vectors = eigen.vectors().array().toArray();
            assertEquals(3, Math.abs(vectors[1]) + Math.abs(vectors[5]) + Math.abs(vectors[6]), 1e-12);
        }
        assertArrayEquals(new float[] {1, 3}, solver.symmetricEigen(floats(2, 2, 1, 1, 2)).values().toArray(), 1e-5f);
    }

    @Test
    void saysWhatIsWrongAndLeaksNothing() {
        Matrix<double[]> singular = matrix(2, 1, 2, 2, 4);
        Matrix<double[]> column = matrix(2, 1, 1);
        try (LeakCheck check = LeakCheck.start()) {
            contains(assertThrows(ArithmeticException.class, () -> solver.solve(singular, column)).getMessage(),
                "singular");
            contains(assertThrows(ArithmeticException.class, () -> solver.solvePositiveDefinite(singular, column))
                .getMessage(), "not positive definite");
            refused(() -> solver.solve(column, column), "square");
            refused(() -> solver.solve(singular, column.transposed()), "with 2 rows");
            refused(() -> solver.leastSquares(column.transposed(), column), "as many rows");
            solver.leastSquares(column, column).close();
            assertEquals("[]", check.leaks().toString());
        }
    }
}
