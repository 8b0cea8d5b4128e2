package jcuda.tests.libraries.cusparse;

import static jcuda.cudaDataType.CUDA_C_32F;
import static jcuda.cudaDataType.CUDA_C_64F;
import static jcuda.cudaDataType.CUDA_R_16F;
import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;
import jcuda.driver.CUdeviceptr;
import jcuda.gpu.Float16;
import jcuda.jcusparse.JCusparse;
import jcuda.tests.support.Memory;
import org.junit.platform.commons.support.ReflectionSupport;

/** The element types of cuSPARSE. Tests give real numbers, and expect imaginary parts to stay zero. */
enum Precision {
    H(CUDA_R_16F, 2, 1), S(CUDA_R_32F, 4, 1), D(CUDA_R_64F, 8, 1), C(CUDA_C_32F, 4, 2), Z(CUDA_C_64F, 8, 2);

    final int type;
    private final int width;
    private final int parts;

    Precision(int type, int width, int parts) {
        this.type = type;
        this.width = width;
        this.parts = parts;
    }

    /** The four that most routines have. */
    static Stream<Precision> usual() {
        return Stream.of(S, D, C, Z);
    }

    Precision real() {
        return parts == 1 ? this : width == 4 ? S : D;
    }

    Pointer scalar(double value) {
        return Pointer.to(encode(value));
    }

    Object byValue(double value) {
        Object[] forms = {null, (float) value, value, cuComplex.cuCmplx((float) value, 0),
            cuDoubleComplex.cuCmplx(value, 0)};
        return forms[ordinal()];
    }

    CUdeviceptr upload(double... values) {
        return Memory.upload(encode(values));
    }

    CUdeviceptr zeros(int count) {
        return upload(new double[count]);
    }

    double[] download(CUdeviceptr memory, int count) {
        return decode(Memory.bytes(memory, count * parts * width));
    }

    void assertHolds(double[] expected, CUdeviceptr memory) {
        assertArrayEquals(expected, download(memory, expected.length), Dense.TOLERANCE);
    }

    /** Calls the function that has this precision's letter for its question mark. A list stands for its elements. */
    Object call(String family, Object... arguments) {
        String name = "cusparse" + family.replace("?", name());
        Object[] values = flat(Arrays.asList(arguments)).toArray();
        Method method = Arrays.stream(JCusparse.class.getMethods())
            .filter(it -> it.getName().equals(name) && takes(it.getParameterTypes(), values)).findAny()
            .orElseThrow(() -> new AssertionError("No " + name + " takes " + Arrays.toString(values)));
        return ReflectionSupport.invokeMethod(method, null, values);
    }

    /** The buffer that a family's {@code _bufferSizeExt} asks for. */
    CUdeviceptr buffer(String family, Object... arguments) {
        return Sparse.buffer(size -> call(family + "_bufferSizeExt", Arrays.asList(arguments), size));
    }

    /** The buffer that a family's {@code _bufferSize} asks for, as an {@code int}. */
    CUdeviceptr smallBuffer(String family, Object... arguments) {
        return Memory.device(Math.max(intOf(size -> call(family + "_bufferSize", Arrays.asList(arguments), size)), 1));
    }

    double[] decode(byte[] encoded) {
        ByteBuffer bytes = ByteBuffer.wrap(encoded).order(ByteOrder.nativeOrder());
        double[] values = new double[encoded.length / (parts * width)];
        for (int index = 0; index < values.length; index++) {
            values[index] = next(bytes);
            assertEquals(0, parts == 1 ? 0 : next(bytes), Dense.TOLERANCE, "an imaginary part");
        }
        return values;
    }

    byte[] encode(double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * parts * width).order(ByteOrder.nativeOrder());
        for (int index = 0; index < values.length; index++) {
            int at = index * parts * width;
            if (width == 2) {
                bytes.putShort(at, Float16.toHalf((float) values[index]));
            } else if (width == 4) {
                bytes.putFloat(at, (float) values[index]);
            } else {
                bytes.putDouble(at, values[index]);
            }
        }
        return bytes.array();
    }

    private double next(ByteBuffer bytes) {
        return width == 2 ? Float16.fromHalf(bytes.getShort()) : width == 4 ? bytes.getFloat() : bytes.getDouble();
    }

    private static boolean takes(Class<?>[] types, Object[] values) {
        return types.length == values.length && IntStream.range(0, values.length)
            .allMatch(at -> types[at].isPrimitive() || values[at] == null || types[at].isInstance(values[at]));
    }

    private static Stream<Object> flat(Object value) {
        return value instanceof List ? ((List<?>) value).stream().flatMap(Precision::flat) : Stream.of(value);
    }
}
