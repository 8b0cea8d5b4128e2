package jcuda.tests.behaviour;

import java.lang.reflect.Field;
import jcuda.NativePointerObject;
import jcuda.Pointer;

/** The private fields that sibling libraries read and write by name. */
final class Fields {
    private Fields() {
    }

    /** The address that CUDA sees in a pointer to native memory. */
    static long address(Pointer pointer) {
        return handle(pointer) + (Long) get(Pointer.class, "byteOffset", pointer);
    }

    static long handle(NativePointerObject object) {
        return (Long) get(NativePointerObject.class, "nativePointer", object);
    }

    static <T extends NativePointerObject> T withHandle(T object, long value) {
        set(NativePointerObject.class, "nativePointer", object, value);
        return object;
    }

    static Object get(Class<?> owner, String name, Object object) {
        try {
            return field(owner, name).get(object);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static void set(Class<?> owner, String name, Object object, Object value) {
        try {
            field(owner, name).set(object, value);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
