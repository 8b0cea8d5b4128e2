package jcuda.tests.echo;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.driver.JITOptions;

/**
 * Spoils valid arguments at random, in any way that a Java program can. It makes no raw host address, and no large
 * offset from a device address, since nothing could check those.
 */
final class Mischief {
    private static final long[] NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -2, 63, 64, 65, 4096, 8191, 8192, 8193,
        1 << 20, 1 << 29, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 32, (1L << 32) + 3, 1L << 61,
        (1L << 61) + 1, 1L << 62, Long.MAX_VALUE, Long.MIN_VALUE};
    private static final int[] LENGTHS = {0, 0, 1, 1, 2, 3, 4, 7, 8, 9, 15, 16, 24, 63, 65};

    /** What was changed, for the report. */
    final List<String> changes = new ArrayList<>();

    private final Random random;
    private final List<Pointer> pinned = new ArrayList<>();

    Mischief(Random random) {
        this.random = random;
    }

    /** Changes one thing: a parameter, or something within it. */
    void spoil(Function function, Object[] arguments) {
        Place place = Place.of(function, arguments, random.nextInt(arguments.length));
        for (List<Place> parts = place.parts(); !parts.isEmpty() && random.nextInt(4) > 0; parts = place.parts()) {
            place = parts.get(random.nextInt(parts.size()));
        }
        changes.add(place.path + " =");
        place.setter.accept(spoiled(place.type, place.value));
    }

    /** Frees what is left of the pinned memory. */
    void cleanUp() {
        pinned.forEach(JCudaDriver::cuMemFreeHost);
    }

    private Object spoiled(Class<?> type, Object valid) {
        if (type.isPrimitive()) {
            boolean staysClose = random.nextInt(4) == 0 && valid instanceof Number;
            return said(Sample.cast(type, staysClose ? ((Number) valid).longValue() + 1 : number()));
        } else if (random.nextInt(6) == 0) {
            return said(null);
        } else if (type.isArray()) {
            return resized(type, valid);
        } else if (type == NativePointerObject.class) {
            return pointer(1);
        } else if (Pointer.class.isAssignableFrom(type)) {
            return Reflection.as(type, pointer(0));
        } else if (NativePointerObject.class.isAssignableFrom(type)) {
            return handle(type);
        } else if (type == String.class) {
            return said(new String[] {"", "a\0b", "\ud800", "%n%s"}[random.nextInt(4)]);
        } else if (type == JITOptions.class) {
            return options();
        }
        said("new");
        return type.isInterface() ? Sample.callback(type) : Reflection.create(type);
    }

    private <T> T said(T value) {
        changes.add(String.valueOf(value));
        return value;
    }

    private long number() {
        return NUMBERS[random.nextInt(NUMBERS.length)];
    }

    private int length() {
        return LENGTHS[random.nextInt(LENGTHS.length)];
    }

    private Object resized(Class<?> type, Object valid) {
        int old = valid == null ? 0 : Array.getLength(valid);
        int length = random.nextBoolean() ? Math.max(old - 1, 0) : length();
        said("length " + length);
        Object array = Array.newInstance(type.getComponentType(), length);
        System.arraycopy(valid == null ? array : valid, 0, array, 0, Math.min(old, length));
        return array;
    }

    private Object handle(Class<?> type) {
        if (random.nextBoolean()) {
            said("empty");
            return Reflection.create(type);
        }
        said("destroyed, if it can be");
        Object handle = Sample.fresh(type);
        Declarations.destroyerOf(type).ifPresent(destroyer -> destroyer.call(handle));
        return handle;
    }

    private JITOptions options() {
        JITOptions options = new JITOptions();
        for (int count = random.nextInt(4); count > 0; count--) {
            int key = random.nextInt(8) == 0 ? (int) number() : 2 + random.nextInt(5);
            if (random.nextBoolean()) {
                options.putInt(said(key), said((int) number()));
            } else {
                options.putBytes(said(key), new byte[said(length())]);
            }
        }
        return options;
    }

    private Pointer pointer(int depth) {
        switch (random.nextInt(6)) {
            case 0:
                said("null pointer");
                return new Pointer().withByteOffset(said(length()));
            case 1:
                said("device address");
                return Sample.fresh(CUdeviceptr.class);
            default:
                Pointer memory = memory(depth);
                return random.nextInt(3) > 0 ? memory : memory.withByteOffset(said(number()));
        }
    }

    private Pointer memory(int depth) {
        String[] kinds = {"bytes", "longs", "direct", "read-only", "pinned", "freed", "pointers", "pointers"};
        String kind = kinds[random.nextInt(kinds.length - (depth < 2 ? 0 : 2))];
        int length = length();
        said(kind + "(" + length + ")");
        switch (kind) {
            case "bytes":
                return Pointer.to(new byte[length]);
            case "longs":
                return Pointer.to(new long[length]);
            case "direct":
                return Pointer.to(ByteBuffer.allocateDirect(length));
            case "read-only":
                return Pointer.to(ByteBuffer.allocateDirect(length).asReadOnlyBuffer());
            case "pointers":
                return table(Math.min(length, 8), depth);
            default:
                Pointer block = new Pointer();
                JCudaDriver.cuMemAllocHost(block, length + 1);
                if (kind.equals("freed")) {
                    JCudaDriver.cuMemFreeHost(block);
                } else {
                    pinned.add(block);
                }
                return block;
        }
    }

    private Pointer table(int length, int depth) {
        NativePointerObject[] elements = new NativePointerObject[length];
        Pointer table = Pointer.to(elements);
        for (int index = 0; index < length; index++) {
            int pick = random.nextInt(16);
            elements[index] = pick == 0 ? said(null) : pick == 1 ? said(Sample.fresh(CUstream.class))
                : pick == 2 ? table : pointer(depth + 1);
        }
        return table;
    }
}
