package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jcuda.NativePointerObject;
import jcuda.Pointer;

/** Reaches fields as native code does: by name, whatever their access. */
final class Reflection {
    private static final Map<Class<?>, Map<String, Field>> FIELDS = new ConcurrentHashMap<>();

    private Reflection() {
    }

    static Field field(Class<?> type, String name) {
        return FIELDS.computeIfAbsent(type, key -> new ConcurrentHashMap<>())
            .computeIfAbsent(name, key -> search(type, name));
    }

    private static Field search(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new AssertionError(type + " has no field " + name);
    }

    static Object get(Object object, String name) {
        try {
            return field(object.getClass(), name).get(object);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    static void set(Object object, String name, Object value) {
        try {
            field(object.getClass(), name).set(object, value);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    static <T> T create(Class<T> type) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError("The tests cannot make a " + type.getName(), e);
        }
    }

    /** A handle or a pointer as another library would fill it. */
    static <T> T holding(Class<T> type, long value) {
        T object = create(type);
        set(object, "nativePointer", value);
        return object;
    }

    /** A handle's value, or a pointer's address with its offset. */
    static long valueOf(NativePointerObject object) {
        return (long) get(object, "nativePointer") + (object instanceof Pointer ? (long) get(object, "byteOffset") : 0);
    }

    /** The same pointer as an object of a subclass. */
    static Object as(Class<?> type, Pointer pointer) {
        Object copy = create(type);
        for (String name : new String[] {"nativePointer", "issued", "byteOffset", "buffer", "pointers"}) {
            set(copy, name, get(pointer, name));
        }
        return copy;
    }

    static Class<?> classNamed(String name) {
        return assertDoesNotThrow(() -> Class.forName(name));
    }

    static Object callStatic(Class<?> owner, String method, Class<?> type, Object argument) {
        return assertDoesNotThrow(() -> owner.getMethod(method, type).invoke(null, argument));
    }
}
