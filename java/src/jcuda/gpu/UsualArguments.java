package jcuda.gpu;

import java.nio.ByteBuffer;

/**
 * Writes the arguments of a launch that has only plain numbers, and arrays that its stream may use at once.
 *
 * <p>The driver's code pushes ours out of the processor's caches between two launches. So all that is needed of a
 * {@link Parameter} is one word here, called its rule, which holds its offset and the kinds of argument that it takes.
 */
final class UsualArguments {
    // The lowest bits of a rule are a set of Scalar: the elements of the arrays that it takes.
    private static final int ELEMENTS = (1 << Scalar.values().length) - 1;
    private static final int INT = 1 << 16;
    private static final int NEGATIVE_INT = INT << 1;
    private static final int LONG = INT << 2;
    private static final int FLOAT = INT << 3;
    private static final int DOUBLE = INT << 4;
    private static final int ALIGNMENT_SHIFT = 24;
    private static final int OFFSET_SHIFT = 32;

    private final long[] rules;

    UsualArguments(Parameter[] parameters) {
        rules = new long[parameters.length];
        for (int index = 0; index < rules.length; index++) {
            Parameter it = parameters[index];
            rules[index] = (long) it.offset << OFFSET_SHIFT | it.alignmentMask << ALIGNMENT_SHIFT
                | it.elements & ELEMENTS | (it.takesInteger(Scalar.INT, 0) ? INT : 0)
                | (it.takesInteger(Scalar.INT, -1) ? NEGATIVE_INT : 0) | (it.takesInteger(Scalar.LONG, -1) ? LONG : 0)
                | (it.takesAsItIs(Scalar.FLOAT) ? FLOAT : 0) | (it.takesAsItIs(Scalar.DOUBLE) ? DOUBLE : 0);
        }
    }

    /** Returns false for any other arguments, mistakes included. */
    boolean write(Object[] arguments, ByteBuffer block, Lane lane) {
        // The JIT would read the field again after each store to native memory.
        long[] all = rules;
        if (arguments.length != all.length) {
            return false;
        }
        for (int index = 0; index < all.length; index++) {
            Object argument = arguments[index];
            long rule = all[index];
            long bits;
            int kind;
            if (argument instanceof DeviceArray) {
                DeviceArray<?> array = (DeviceArray<?>) argument;
                bits = array.address;
                kind = lane.isReadyFor(array) && (byte) (bits & rule >>> ALIGNMENT_SHIFT) == 0 ? array.scalarBit : 0;
            } else if (argument instanceof Integer) {
                bits = (Integer) argument;
                kind = INT << (bits >>> Long.SIZE - 1);
            } else if (argument instanceof Float) {
                bits = Float.floatToRawIntBits((Float) argument);
                kind = FLOAT;
            } else if (argument instanceof Double) {
                bits = Double.doubleToRawLongBits((Double) argument);
                kind = DOUBLE;
            } else if (argument instanceof Long) {
                bits = (Long) argument;
                kind = LONG;
            } else {
                return false;
            }
            if ((rule & kind) == 0) {
                return false;
            }
            block.putLong((int) (rule >>> OFFSET_SHIFT), bits);
        }
        return true;
    }
}
