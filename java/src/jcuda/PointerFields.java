package jcuda;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.nio.Buffer;

/**
 * Reads the private fields of pointers and handles for {@link KernelArguments}, in our classes or in JCuda's.
 *
 * <p>JCuda's have no accessors, so they are read through method handles. Constant ones compile to plain loads.
 */
final class PointerFields {
    private static final boolean ARE_JCUDAS = !hasField(NativePointerObject.class, "issued");

    private static final MethodHandle VALUE = getter(NativePointerObject.class, "nativePointer");
    private static final MethodHandle OFFSET = getter(Pointer.class, "byteOffset");
    private static final MethodHandle BUFFER = getter(Pointer.class, "buffer");
    private static final MethodHandle ELEMENTS = getter(Pointer.class, "pointers");

    private PointerFields() {
    }

    static long valueOf(NativePointerObject object) {
        try {
            return ARE_JCUDAS ? (long) VALUE.invokeExact(object) : NativePointerObject.valueOf(object);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    static long offsetOf(Pointer pointer) {
        try {
            return ARE_JCUDAS ? (long) OFFSET.invokeExact(pointer) : Pointer.offsetOf(pointer);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    static Buffer bufferOf(Pointer pointer) {
        try {
            return ARE_JCUDAS ? (Buffer) BUFFER.invokeExact(pointer) : Pointer.bufferOf(pointer);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    static NativePointerObject[] elementsOf(Pointer pointer) {
        try {
            return ARE_JCUDAS ? (NativePointerObject[]) ELEMENTS.invokeExact(pointer) : Pointer.elementsOf(pointer);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    private static boolean hasField(Class<?> type, String name) {
        try {
            return type.getDeclaredField(name) != null;
        } catch (NoSuchFieldException absent) {
            return false;
        }
    }

    private static MethodHandle getter(Class<?> type, String name) {
        if (!ARE_JCUDAS) {
            return null;
        }
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return MethodHandles.lookup().unreflectGetter(field);
        } catch (ReflectiveOperationException failure) {
            throw unchecked(failure);
        }
    }

    private static Error unchecked(Throwable failure) {
        return failure instanceof Error ? (Error) failure : new AssertionError(failure);
    }
}
