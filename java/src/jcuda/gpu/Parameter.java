package jcuda.gpu;

import static jcuda.driver.CUresult.CUDA_ERROR_NOT_SUPPORTED;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;

/** One parameter of a kernel, and the Java values that it takes. {@link Kernel} has the rules. */
final class Parameter {
    private static final int ANY = -1;

    /** Where its value lies in a {@link LaunchBlock}. */
    final int offset;
    /** A set of {@link Scalar}: the elements of the arrays that it takes. */
    final int elements;
    final long alignmentMask;

    private final boolean isPointer;
    private final int size;
    /** Null if only the size is known. */
    private final String type;
    /** What it is or points to; null for a struct or an enum, and if that is not known. */
    private final Scalar.Vector content;
    /** A set of {@link Scalar}: the Java numbers that it takes. */
    private final int numbers;
    private final boolean isUnsigned;

    Parameter(String type, int size, int offset) {
        this.type = type;
        this.offset = offset;
        String pointee = type == null ? null : CppName.pointee(type);
        isPointer = pointee != null;
        content = type == null ? null
            : Scalar.parse(!isPointer ? type : CppName.pointee(pointee) == null ? pointee : "long long");
        this.size = size;
        isUnsigned = !isPointer && type != null && type.startsWith("unsigned");
        numbers = isPointer ? 0 : numbersTaken();
        elements = content != null ? isPointer ? content.scalar.bit : 0 : size == Long.BYTES ? ANY : 0;
        alignmentMask = isPointer && content != null ? content.alignment() - 1 : 0;
    }

    /** Where C++ puts a parameter, for a driver that does not tell. */
    static Signature.Slot slotAfter(int end, String type) {
        Scalar.Vector value = Scalar.parse(CppName.pointee(type) == null ? type : "long long");
        if (value == null) {
            throw needsNewerDriver();
        }
        return new Signature.Slot(end + value.alignment() - 1 & -value.alignment(), value.count * value.scalar.bytes);
    }

    static GpuException needsNewerDriver() {
        return new GpuException("Only a driver for CUDA 12.4 or later tells the sizes of a kernel's parameters, which "
            + "PTX, cubins and structs need. Update the driver.", CUDA_ERROR_NOT_SUPPORTED, null);
    }

    private int numbersTaken() {
        int taken = 0;
        for (Scalar number : Scalar.values()) {
            taken |= takes(number) ? number.bit : 0;
        }
        return taken;
    }

    private boolean takes(Scalar number) {
        if (content == null) {
            return number.bytes == size;
        }
        Scalar own = content.scalar;
        if (content.count > 1 || "bool".equals(type)) {
            return false;
        }
        return number == own || own.isInteger() && number.isInteger() && number.bytes < own.bytes
            || own == Scalar.DOUBLE && number == Scalar.FLOAT
            || (own == Scalar.HALF || own == Scalar.BFLOAT16) && number == Scalar.SHORT;
    }

    /** Each of these returns false if the argument does not suit. */
    boolean write(Object argument, ByteBuffer block) {
        return argument instanceof TypedMemory ? writeMemory((TypedMemory<?>) argument, block)
            : writeNumber(argument, block) || writeUnusual(argument, block);
    }

    private boolean writeMemory(TypedMemory<?> memory, ByteBuffer block) {
        block.putLong(offset, memory.address);
        return (elements & memory.scalarBit) != 0 && (memory.address & alignmentMask) == 0;
    }

    private boolean writeNumber(Object argument, ByteBuffer block) {
        if (argument instanceof Integer) {
            return writeInteger(Scalar.INT, (Integer) argument, block);
        } else if (argument instanceof Float) {
            float value = (Float) argument;
            block.putLong(offset,
                size == Double.BYTES ? Double.doubleToRawLongBits(value) : Float.floatToRawIntBits(value));
            return (numbers & Scalar.FLOAT.bit) != 0;
        } else if (argument instanceof Long) {
            return writeInteger(Scalar.LONG, (Long) argument, block);
        } else if (argument instanceof Double) {
            block.putDouble(offset, (Double) argument);
            return (numbers & Scalar.DOUBLE.bit) != 0;
        }
        return false;
    }

    /** The device is little-endian, so a narrower parameter finds its value at the start of the word. */
    private boolean writeInteger(Scalar kind, long value, ByteBuffer block) {
        block.putLong(offset, value);
        return takesInteger(kind, value);
    }

    boolean takesInteger(Scalar kind, long value) {
        return (numbers & kind.bit) != 0 && !(value < 0 && isUnsigned && size > kind.bytes);
    }

    /** Whether it takes such a number without widening it. */
    boolean takesAsItIs(Scalar kind) {
        return (numbers & kind.bit) != 0 && size == kind.bytes;
    }

    private boolean writeUnusual(Object argument, ByteBuffer block) {
        if (argument instanceof Short) {
            return writeInteger(Scalar.SHORT, (Short) argument, block);
        } else if (argument instanceof Character) {
            return writeInteger(Scalar.SHORT, (Character) argument, block);
        } else if (argument instanceof Byte) {
            return writeInteger(Scalar.BYTE, (Byte) argument, block);
        } else if (argument instanceof Boolean) {
            block.putLong(offset, (Boolean) argument ? 1 : 0);
            return "bool".equals(type) || content == null && size == 1;
        } else if (argument == null || argument instanceof Pointer) {
            block.putLong(offset, argument == null ? 0 : Interop.addressOf((Pointer) argument));
            return elements != 0;
        } else if (argument instanceof Texture || argument instanceof Surface) {
            block.putLong(offset,
                argument instanceof Texture ? ((Texture) argument).value : ((Surface<?>) argument).value);
            return (numbers & Scalar.LONG.bit) != 0;
        }
        return !isPointer && writeComposite(argument, block);
    }

    /** A struct or a vector, by value. */
    private boolean writeComposite(Object argument, ByteBuffer block) {
        ByteBuffer place = block.duplicate();
        place.limit(offset + size).position(offset);
        if (argument instanceof ByteBuffer) {
            ByteBuffer bytes = ((ByteBuffer) argument).duplicate();
            if (bytes.remaining() != size) {
                return false;
            }
            place.put(bytes);
            return true;
        } else if (argument instanceof cuComplex) {
            return writeArray(new float[] {((cuComplex) argument).x, ((cuComplex) argument).y}, place);
        } else if (argument instanceof cuDoubleComplex) {
            return writeArray(new double[] {((cuDoubleComplex) argument).x, ((cuDoubleComplex) argument).y}, place);
        }
        // Where only the size is known, an array for 8 bytes is more likely meant as a pointer than as a struct.
        return Type.isArray(argument) && (type != null || size != Long.BYTES) && writeArray(argument, place);
    }

    private <A> boolean writeArray(A array, ByteBuffer place) {
        Type<A> given = Type.of(array);
        boolean suits = given.byteSizeOf(given.lengthOf(array)) == size && (content == null
            || content.count > 1 && (content.scalar == given.scalar || content.scalar.bytes == Short.BYTES
                && given.scalar == Scalar.SHORT));
        if (suits) {
            given.exchange(place.slice().order(ByteOrder.nativeOrder()), array, 0, true);
        }
        return suits;
    }

    /** Continues "Argument 2 of add(int, float*)". */
    String objection(Object argument) {
        String given = "is " + describe(argument) + ", but the parameter " + (type == null ? "has " : "is ") + this;
        if (argument instanceof TypedMemory && (elements & ((TypedMemory<?>) argument).scalarBit) != 0) {
            return given + ", which must be aligned to " + (alignmentMask + 1) + " bytes. Start the slice elsewhere.";
        } else if (isPointer) {
            return given + ". Pass a DeviceArray" + (content == null ? "" : " of " + javaName(content.scalar))
                + (Type.isArray(argument) ? ", from Gpu.upload." : ".");
        } else if (content == null) {
            return given + ". Pass a number, an array or a ByteBuffer of " + size + " bytes"
                + (size == Long.BYTES ? ", or a DeviceArray." : ".");
        } else if (content.count > 1) {
            return given + ". Pass an array of " + content.count + " " + javaName(content.scalar) + "s.";
        } else if (isUnsigned && argument instanceof Number && ((Number) argument).doubleValue() < 0) {
            return given + ", which cannot be " + argument + ".";
        } else if (content.scalar.compareTo(Scalar.HALF) >= 0) {
            return given + ". Pass its bits as a short, from Float16.";
        }
        return given + ". Pass a Java " + ("bool".equals(type) ? "boolean" : javaName(content.scalar))
            + ", with a cast if need be.";
    }

    private static String javaName(Scalar scalar) {
        return scalar.name().toLowerCase(Locale.ROOT);
    }

    private static String describe(Object argument) {
        if (argument == null) {
            return "null";
        } else if (argument instanceof GpuResource) {
            return "a " + argument;
        } else if (argument instanceof ByteBuffer) {
            return "a ByteBuffer of " + ((ByteBuffer) argument).remaining() + " bytes";
        }
        String name = argument.getClass().getSimpleName();
        boolean isBoxed = Arrays.asList("Byte", "Short", "Long", "Float", "Double", "Boolean").contains(name);
        return "a Java " + (argument instanceof Integer ? "int" : argument instanceof Character ? "char"
            : isBoxed ? name.toLowerCase(Locale.ROOT) : name);
    }

    @Override
    public String toString() {
        return type == null ? size + (size == 1 ? " byte" : " bytes") : type;
    }
}
