package jcuda.tests.echo;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUdevice;
import jcuda.jcufft.cufftHandle;

/** The arguments of a call at one moment, taken apart as the echo library takes them apart. */
final class Snapshot {
    /** Stands for a Java object of which C gets only a token. */
    static final String OPAQUE = "opaque";

    /** For each path, the bytes of memory, or else the text that the journal would have. */
    final Map<String, Object> values = new TreeMap<>();
    /** The paths that CUDA must meet: not a union's other arms, nor what a list may have to spare. */
    final Set<String> essential = new TreeSet<>();

    Snapshot(Function function, Object[] arguments) {
        for (int index = 0; index < arguments.length; index++) {
            Slot slot = function.parameters.get(index);
            Object selector = null;
            for (int other = 0; other < arguments.length; other++) {
                selector = function.parameters.get(other).name.equals(slot.bound) ? arguments[other] : selector;
            }
            if (!slot.isTranslated) {
                add(slot.root(function.typeOf(index)), slot, arguments[index], selector, true);
            }
        }
    }

    void add(String path, Slot slot, Object value, Object selector, boolean counts) {
        Object elements = value instanceof Pointer ? Reflection.get(value, "pointers") : value;
        if (elements != null && elements.getClass().isArray() && !(elements instanceof byte[])) {
            for (int index = 0; index < Array.getLength(elements); index++) {
                boolean isSpare = index >= 2 && slot.length == 0;
                add(path + "[" + index + "]", slot, Array.get(elements, index), null, counts && !isSpare);
            }
        } else if (value != null && Declarations.fieldsOf(value.getClass()) != null) {
            for (Slot field : Declarations.fieldsOf(value.getClass())) {
                Object chosen = field.selector.isEmpty() ? selector : Reflection.get(value, field.selector);
                Object key = field.bound.isEmpty() ? null : Reflection.get(value, field.bound);
                add(path + "." + field.name, field, Reflection.get(value, field.name), key,
                    counts && (field.cases.isEmpty() || field.cases.contains(chosen)));
            }
        } else {
            values.put(path, leaf(value));
            if (counts) {
                essential.add(path);
            }
        }
    }

    static Object leaf(Object value) {
        if (value == null) {
            return "0";
        } else if (value instanceof byte[]) {
            return ((byte[]) value).clone();
        } else if (value instanceof String) {
            return "text " + value;
        } else if (value instanceof Character) {
            return leaf((int) (char) value);
        } else if (value instanceof Number) {
            return Long.toUnsignedString(bitsOf((Number) value));
        } else if (value instanceof Pointer && hasOwnMemory((Pointer) value)) {
            return bytesOf((Pointer) value);
        } else if (value instanceof cufftHandle) {
            return leaf(Reflection.get(value, "plan"));
        } else if (value instanceof NativePointerObject) {
            long bits = Reflection.valueOf((NativePointerObject) value);
            return leaf(value instanceof CUdevice ? (Object) (int) bits : (Object) bits);
        }
        return value.getClass() == Object.class ? OPAQUE : "function";
    }

    private static long bitsOf(Number number) {
        if (number instanceof Double) {
            return Double.doubleToRawLongBits(number.doubleValue());
        } else if (number instanceof Float) {
            return bitsOf(Float.floatToRawIntBits(number.floatValue()));
        }
        int unused = number instanceof Byte ? 56 : number instanceof Short ? 48 : number instanceof Integer ? 32 : 0;
        return number.longValue() << unused >>> unused;
    }

    /** Of pinned memory that a call has just allocated, it is the address that crosses. A sample's has an offset. */
    private static boolean hasOwnMemory(Pointer pointer) {
        boolean isJustAllocated =
            !Reflection.get(pointer, "nativePointer").equals(0L) && Reflection.get(pointer, "byteOffset").equals(0L);
        return Reflection.get(pointer, "buffer") != null && !isJustAllocated;
    }

    private static byte[] bytesOf(Pointer pointer) {
        Buffer buffer = (Buffer) Reflection.get(pointer, "buffer");
        ByteBuffer copy = ByteBuffer.allocate(buffer.capacity() * (buffer instanceof LongBuffer ? Long.BYTES : 1));
        if (buffer instanceof LongBuffer) {
            copy.order(ByteOrder.nativeOrder()).asLongBuffer().put(((LongBuffer) buffer).array());
        } else {
            ByteBuffer all = ((ByteBuffer) buffer).duplicate();
            all.clear();
            copy.put(all);
        }
        return Arrays.copyOfRange(copy.array(), (int) (long) Reflection.get(pointer, "byteOffset"), copy.capacity());
    }
}
