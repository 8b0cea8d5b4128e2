package jcuda.gpu;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** A kernel's parameters. It checks a launch's arguments as it writes them. */
final class Signature {
    final int argumentBytes;

    private final String text;
    private final Parameter[] parameters;
    private final Parameter[] pointers;
    private final Parameter[] values;

    /** Where a parameter lies among the arguments. */
    static final class Slot {
        final int offset;
        final int size;

        Slot(int offset, int size) {
            this.offset = offset;
            this.size = size;
        }
    }

    /** Either list is null if it is not known. */
    Signature(String name, List<String> types, List<Slot> slots) {
        if (types == null && slots == null) {
            throw Parameter.needsNewerDriver();
        }
        parameters = new Parameter[(slots == null ? types : slots).size()];
        String[] spellings = new String[parameters.length];
        int end = 0;
        for (int index = 0; index < parameters.length; index++) {
            // A parameter pack is one word in a mangled name.
            String type = types == null || types.size() != parameters.length ? null : types.get(index);
            Slot slot = slots == null ? Parameter.slotAfter(end, type) : slots.get(index);
            parameters[index] = new Parameter(index, type, slot.size, LaunchBlock.HEADER_BYTES + slot.offset);
            spellings[index] = parameters[index].toString();
            end = slot.offset + slot.size;
        }
        argumentBytes = end;
        pointers = Arrays.stream(parameters).filter(parameter -> parameter.isPointer).toArray(Parameter[]::new);
        values = Arrays.stream(parameters).filter(parameter -> !parameter.isPointer).toArray(Parameter[]::new);
        text = name + "(" + String.join(", ", spellings) + ")";
    }

    /**
     * Takes only plain numbers, and arrays that the stream may use at once; returns false for all else, mistakes too.
     * The driver's code pushes ours out of the processor's caches between two launches, so each branch counts.
     */
    boolean writeUsual(Object[] arguments, ByteBuffer block, Lane lane) {
        if (arguments.length != parameters.length) {
            return false;
        }
        // These come first, since the word of one may reach into the next parameter.
        for (Parameter value : values) {
            if (!value.writeNumber(arguments[value.index], block)) {
                return false;
            }
        }
        for (Parameter pointer : pointers) {
            Object argument = arguments[pointer.index];
            if (!(argument instanceof DeviceArray) || !lane.isReadyFor((DeviceArray<?>) argument)
                || !pointer.writeMemory((DeviceArray<?>) argument, block)) {
                return false;
            }
        }
        return true;
    }

    void write(Object[] arguments, ByteBuffer block) {
        if (arguments.length != parameters.length) {
            throw new IllegalArgumentException(this + " takes " + parameters.length + " argument"
                + (parameters.length == 1 ? "" : "s") + ", but was given " + arguments.length);
        }
        for (int index = 0; index < parameters.length; index++) {
            if (!parameters[index].write(arguments[index], block)) {
                throw new IllegalArgumentException(
                    "Argument " + (index + 1) + " of " + this + " " + parameters[index].objection(arguments[index]));
            }
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
