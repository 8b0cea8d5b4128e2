package jcuda.gpu;

import java.nio.ByteBuffer;
import java.util.List;

/** A kernel's parameters. It checks a launch's arguments as it writes them. */
final class Signature {
    final int argumentBytes;
    final UsualArguments usual;

    private final String text;
    private final Parameter[] parameters;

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
            parameters[index] = new Parameter(type, slot.size, LaunchBlock.HEADER_BYTES + slot.offset);
            spellings[index] = parameters[index].toString();
            end = slot.offset + slot.size;
        }
        argumentBytes = end;
        usual = new UsualArguments(parameters);
        text = name + "(" + String.join(", ", spellings) + ")";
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
