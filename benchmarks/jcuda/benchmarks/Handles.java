package jcuda.benchmarks;

import java.lang.reflect.Field;
import jcuda.NativePointerObject;

/** Lets batches in C use the handles that Java has made. */
final class Handles {
    private Handles() {
    }

    /** Each is a {@link NativePointerObject}, or a plan of cuFFT. */
    static long[] valuesOf(Object... handles) {
        long[] values = new long[handles.length];
        try {
            for (int index = 0; index < handles.length; index++) {
                Field value = handles[index] instanceof NativePointerObject
                    ? NativePointerObject.class.getDeclaredField("nativePointer")
                    : handles[index].getClass().getDeclaredField("plan");
                value.setAccessible(true);
                values[index] = value.getLong(handles[index]);
            }
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
        return values;
    }
}
