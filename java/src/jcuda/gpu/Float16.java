package jcuda.gpu;

/**
 * Converts between {@code float} and the two formats of 16 bits, whose bits Java holds in a {@code short}. Narrowing
 * rounds to the nearest value and ties to the even one, as the device does.
 *
 * <pre>{@code
 * DeviceArray<short[]> weights = gpu.upload(Type.HALF, Float16.toHalf(values));
 * }</pre>
 */
public final class Float16 {
    private static final int HALF_INFINITY = 0x7c00;
    private static final int HALF_FRACTION_BITS = 10;
    private static final int HALF_MIN_EXPONENT = -14;
    private static final short NAN = 0x7fff;

    private Float16() {
    }

    /**
     * Rounds a number to a {@link Type#HALF}.
     *
     * @param value the number
     * @return the half's bits
     */
    public static short toHalf(float value) {
        if (Float.isNaN(value)) {
            return NAN;
        }
        int sign = Float.floatToRawIntBits(value) >>> 16 & 0x8000;
        int exponent = Math.max(Math.getExponent(value), HALF_MIN_EXPONENT);
        // The leading one of this count of last places carries into the exponent's field, as does rounding up.
        double lastPlaces = Math.rint(Math.scalb((double) Math.abs(value), HALF_FRACTION_BITS - exponent));
        double bits = (exponent - HALF_MIN_EXPONENT << HALF_FRACTION_BITS) + lastPlaces;
        return (short) (sign | (int) Math.min(bits, HALF_INFINITY));
    }

    /**
     * Returns the value of a {@link Type#HALF}.
     *
     * @param bits the half's bits
     * @return the same number
     */
    public static float fromHalf(short bits) {
        int magnitude = bits & 0x7fff;
        if (magnitude > HALF_INFINITY) {
            return Float.NaN;
        }
        int steps = Math.max((magnitude >> HALF_FRACTION_BITS) - 1, 0);
        float lastPlaces = magnitude - (steps << HALF_FRACTION_BITS);
        float value = magnitude == HALF_INFINITY ? Float.POSITIVE_INFINITY
            : Math.scalb(lastPlaces, steps + HALF_MIN_EXPONENT - HALF_FRACTION_BITS);
        return bits < 0 ? -value : value;
    }

    /**
     * Rounds a number to a {@link Type#BFLOAT16}.
     *
     * @param value the number
     * @return the result's bits
     */
    public static short toBfloat16(float value) {
        int bits = Float.floatToRawIntBits(value);
        return Float.isNaN(value) ? NAN : (short) (bits + 0x7fff + (bits >>> 16 & 1) >>> 16);
    }

    /**
     * Returns the value of a {@link Type#BFLOAT16}.
     *
     * @param bits its bits
     * @return the same number
     */
    public static float fromBfloat16(short bits) {
        return Float.intBitsToFloat(bits << 16);
    }

    /**
     * Rounds numbers to halves.
     *
     * @param values the numbers
     * @return a new array of bits
     */
    public static short[] toHalf(float[] values) {
        return narrow(values, true);
    }

    /**
     * Returns the values of halves.
     *
     * @param bits the halves' bits
     * @return a new array of numbers
     */
    public static float[] fromHalf(short[] bits) {
        return widen(bits, true);
    }

    /**
     * Rounds numbers to {@link Type#BFLOAT16}.
     *
     * @param values the numbers
     * @return a new array of bits
     */
    public static short[] toBfloat16(float[] values) {
        return narrow(values, false);
    }

    /**
     * Returns the values of {@link Type#BFLOAT16} numbers.
     *
     * @param bits their bits
     * @return a new array of numbers
     */
    public static float[] fromBfloat16(short[] bits) {
        return widen(bits, false);
    }

    private static short[] narrow(float[] values, boolean half) {
        short[] bits = new short[values.length];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = half ? toHalf(values[i]) : toBfloat16(values[i]);
        }
        return bits;
    }

    private static float[] widen(short[] bits, boolean half) {
        float[] values = new float[bits.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = half ? fromHalf(bits[i]) : fromBfloat16(bits[i]);
        }
        return values;
    }
}
