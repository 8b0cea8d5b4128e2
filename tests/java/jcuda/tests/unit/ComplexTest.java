package jcuda.tests.unit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComplexTest {
    @ParameterizedTest
    @CsvSource({"3, 4, 5", "-3, 4, 5", "-3, 0, 3", "0, -2, 2", "0, 0, 0", "Infinity, NaN, Infinity"})
    void absoluteValueIsTheModulus(float real, float imaginary, float modulus) {
        assertEquals(modulus, cuComplex.cuCabs(cuComplex.cuCmplx(real, imaginary)));
        assertEquals(modulus, cuDoubleComplex.cuCabs(cuDoubleComplex.cuCmplx(real, imaginary)));
    }

    @Test
    void partsWhoseSquaresOverflowStillWork() {
        cuComplex large = cuComplex.cuCmplx(0x3p100f, 0x4p100f);
        assertEquals(0x5p100f, cuComplex.cuCabs(large));
        assertEquals(1, cuComplex.cuCdiv(large, large).x, 1e-6);

        cuDoubleComplex huge = cuDoubleComplex.cuCmplx(0x3p900, 0x4p900);
        assertEquals(0x5p900, cuDoubleComplex.cuCabs(huge));
        assertEquals(1, cuDoubleComplex.cuCdiv(huge, huge).x, 1e-15);
    }

    @Test
    void singlePrecisionPartsAndConjugate() {
        cuComplex number = cuComplex.cuCmplx(1, 2.5f);
        assertEquals("(1.0,-2.5)", cuComplex.cuConj(number).toString());
        assertEquals(1, cuComplex.cuCreal(number));
        assertEquals(2.5f, cuComplex.cuCimag(number));
    }

    @Test
    void doublePrecisionPartsAndConjugate() {
        cuDoubleComplex number = cuDoubleComplex.cuCmplx(0.1, -3);
        assertEquals("(0.1,3.0)", cuDoubleComplex.cuConj(number).toString());
        assertEquals(0.1, cuDoubleComplex.cuCreal(number));
        assertEquals(-3, cuDoubleComplex.cuCimag(number));
    }

    @ParameterizedTest
    @CsvSource({
        "jcuda.cuComplex, float, cuCadd",
        "jcuda.cuComplex, float, cuCmul",
        "jcuda.cuComplex, float, cuCdiv",
        "jcuda.cuDoubleComplex, double, cuCadd",
        "jcuda.cuDoubleComplex, double, cuCmul",
        "jcuda.cuDoubleComplex, double, cuCdiv",
    })
    void arithmeticRoundsExactlyAsInJCuda(Class<?> type, Class<?> part, String operation)
            throws ReflectiveOperationException {
        Class<?> stock = StockJar.stock(type);
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            float[] parts = new float[4];
            for (int p = 0; p < parts.length; p++) {
                parts[p] = Math.scalb((float) random.nextGaussian(), random.nextInt(80) - 40);
            }
            assertEquals(apply(stock, part, operation, parts), apply(type, part, operation, parts));
        }
    }

    /** The result as text, which tells any two floating-point numbers apart. */
    private static String apply(Class<?> type, Class<?> part, String operation, float[] parts)
            throws ReflectiveOperationException {
        Object x = type.getMethod("cuCmplx", part, part).invoke(null, parts[0], parts[1]);
        Object y = type.getMethod("cuCmplx", part, part).invoke(null, parts[2], parts[3]);
        return type.getMethod(operation, type, type).invoke(null, x, y).toString();
    }
}
