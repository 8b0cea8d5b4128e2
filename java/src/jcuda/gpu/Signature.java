package jcuda.gpu;

import java.nio.ByteBuffer;
import java.util.List;

/** A kernel's parameters. It checks a launch's arguments as it writes them. */
final class Signature {
    final int blockBytes;

    private final String text;
    private final Parameter[] parameters;

    /** Either list is null if it is not known. */
    Signature(String name, List<String> types, List<Integer> sizes) {
        if (types == null && sizes == null) {
            throw Parameter.needsNewerDriver();
        }
        parameters = new Parameter[(sizes == null ? types : sizes).size()];
        int offset = parameters.length * Long.BYTES;
        String[] spellings = new String[parameters.length];
        for (int index = 0; index < parameters.length; index++) {
            // A parameter pack is one word in a mangled name.
            String type = types == null || types.size() != parameters.length ? null : types.get(index);
            parameters[index] = new Parameter(type, sizes == null ? Parameter.UNKNOWN_SIZE : sizes.get(index), offset);
            spellings[index] = parameters[index].toString();
            offset += parameters[index].size + Long.BYTES - 1 & -Long.BYTES;
        }
        blockBytes = offset;
        text = name + "(" + String.join(", ", spellings) + ")";
    }

    void write(Object[] arguments, ArgumentBlock block) {
        if (arguments.length != parameters.length) {
            throw new IllegalArgumentException(this + " takes " + parameters.length + " argument"
                + (parameters.length == 1 ? "" : "s") + ", but was given " + arguments.length);
        }
        ByteBuffer bytes = block.bytes;
        if (block.laidOutFor != this) {
            for (int index = 0; index < parameters.length; index++) {
                bytes.putLong(index * Long.BYTES, block.address + parameters[index].offset);
            }
            block.laidOutFor = this;
        }
        for (int index = 0; index < parameters.length; index++) {
            if (!parameters[index].write(arguments[index], bytes)) {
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
