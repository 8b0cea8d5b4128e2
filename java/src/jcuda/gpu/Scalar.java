package jcuda.gpu;

import java.io.File;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of number that elements and parameters are made of, and how C++ spells them. */
enum Scalar {
    BYTE(1, "(?:(?:un)?signed )?char|bool|char8_t|u?char([1-4])"),
    SHORT(2, "(?:unsigned )?short|char16_t|u?short([1-4])"),
    INT(4, "(?:unsigned )?int|char32_t|u?int([1-4])|dim(3)"),
    LONG(8, "(?:unsigned )?long long|u?longlong([1-4])\\w*"),
    FLOAT(4, "float([1-4])?|.*::complex<float>()"),
    DOUBLE(8, "double|double([1-4])\\w*|.*::complex<double>()"),
    HALF(2, "__half(2)?"),
    BFLOAT16(2, "__nv_bfloat16(2)?");

    /** C's {@code long} has 4 bytes on Windows, on the device too. */
    private static final String LONG_AS = File.separatorChar == '\\' ? "int" : "long long";

    final int bytes;
    /** Its place in a set of scalars. */
    final int bit = 1 << ordinal();

    private final String spellings;

    Scalar(int bytes, String spellings) {
        this.bytes = bytes;
        this.spellings = spellings;
    }

    /** A C++ type that consists of numbers of one kind: {@code float4} has four of {@link #FLOAT}. */
    static final class Vector {
        final Scalar scalar;
        final int count;

        private Vector(Scalar scalar, int count) {
            this.scalar = scalar;
            this.count = count;
        }

        /** What the device demands of an address. */
        int alignment() {
            return count == 3 ? scalar.bytes : Math.min(16, count * scalar.bytes);
        }
    }

    /** Null for a struct, an enum or any other type whose content is not known. */
    static Vector parse(String type) {
        String plain = type.equals("long") || type.equals("unsigned long") ? LONG_AS : type;
        for (Scalar scalar : values()) {
            Matcher match = Pattern.compile(scalar.spellings).matcher(plain);
            if (match.matches()) {
                return new Vector(scalar, countIn(match));
            }
        }
        return null;
    }

    /** A group that matches holds the count, or is empty for a complex number. */
    private static int countIn(Matcher match) {
        for (int group = 1; group <= match.groupCount(); group++) {
            if (match.group(group) != null) {
                return match.group(group).isEmpty() ? 2 : Integer.parseInt(match.group(group));
            }
        }
        return 1;
    }

    boolean isInteger() {
        return compareTo(LONG) <= 0;
    }

    /** The value in this format, extended with zeros. An integer may be given signed or unsigned. */
    long bitsOf(Number value) {
        switch (this) {
            case FLOAT:
                return Integer.toUnsignedLong(Float.floatToRawIntBits(value.floatValue()));
            case DOUBLE:
                return Double.doubleToRawLongBits(value.doubleValue());
            case HALF:
                return Short.toUnsignedLong(Float16.toHalf(value.floatValue()));
            case BFLOAT16:
                return Short.toUnsignedLong(Float16.toBfloat16(value.floatValue()));
            default:
                return integerBitsOf(value);
        }
    }

    private long integerBitsOf(Number value) {
        long number = value.longValue();
        int width = Byte.SIZE * bytes;
        boolean fits = this == LONG || number >= -(1L << width - 1) && number < 1L << width;
        if (!fits || number != value.doubleValue()) {
            throw new IllegalArgumentException(value + " is not an integer of " + width + " bits");
        }
        return number & -1L >>> Long.SIZE - width;
    }
}
