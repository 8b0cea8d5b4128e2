package jcuda.tests.unit;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;

/** Reads constants from class files. Reflection would initialise the class, and cannot tell what javac inlines. */
final class ClassFile {
    private static final int TAG_UTF8 = 1;
    private static final int TAG_INTEGER = 3;
    private static final int TAG_LONG = 5;
    private static final int TAG_DOUBLE = 6;

    /** The bytes that follow each tag in the constant pool (JVM specification, 4.4). */
    private static final int[] ENTRY_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private ClassFile() {
    }

    /** The class's compile-time {@code int} constants, private ones too, by name. */
    static Map<String, Integer> intConstants(Class<?> type) {
        String resource = "/" + type.getName().replace('.', '/') + ".class";
        try (DataInputStream in = new DataInputStream(type.getResourceAsStream(resource))) {
            skip(in, 8); // magic number, version
            Object[] pool = readPool(in);
            skip(in, 6); // modifiers, class, superclass
            skip(in, 2 * in.readUnsignedShort()); // interfaces
            return readFields(in, pool);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object[] readPool(DataInputStream in) throws IOException {
        Object[] pool = new Object[in.readUnsignedShort()];
        int slot = 1;
        while (slot < pool.length) {
            int tag = in.readUnsignedByte();
            if (tag == TAG_UTF8) {
                pool[slot] = in.readUTF();
            } else if (tag == TAG_INTEGER) {
                pool[slot] = in.readInt();
            } else {
                skip(in, ENTRY_SIZES[tag]);
            }
            slot += tag == TAG_LONG || tag == TAG_DOUBLE ? 2 : 1;
        }
        return pool;
    }

    private static Map<String, Integer> readFields(DataInputStream in, Object[] pool) throws IOException {
        Map<String, Integer> constants = new TreeMap<>();
        for (int fields = in.readUnsignedShort(); fields > 0; fields--) {
            skip(in, 2); // modifiers
            String name = (String) pool[in.readUnsignedShort()];
            boolean isInt = pool[in.readUnsignedShort()].equals("I");
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                boolean isValue = pool[in.readUnsignedShort()].equals("ConstantValue");
                int length = in.readInt();
                if (isInt && isValue) {
                    constants.put(name, (Integer) pool[in.readUnsignedShort()]);
                } else {
                    skip(in, length);
                }
            }
        }
        return constants;
    }

    private static void skip(DataInputStream in, int bytes) throws IOException {
        in.readFully(new byte[bytes]);
    }
}
