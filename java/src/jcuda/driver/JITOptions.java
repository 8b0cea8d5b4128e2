package jcuda.driver;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Options for the driver's PTX compiler and linker, keyed by {@link CUjit_option} and kept in the order of insertion.
 * A call that takes them stores CUDA's outputs, such as the logs and the time taken, back into the same object.
 *
 * <pre>
 * JITOptions options = new JITOptions();
 * options.putBytes(CU_JIT_ERROR_LOG_BUFFER, new byte[4096]);
 * options.putInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, 4096);
 * if (cuModuleLoadDataJIT(module, Pointer.to(ptx), options) != CUDA_SUCCESS) {
 *     System.err.println(options.getString(CU_JIT_ERROR_LOG_BUFFER));
 * }
 * </pre>
 */
public final class JITOptions {
    private final Map<Integer, Object> values = new LinkedHashMap<>();

    /** Creates an empty set of options. */
    public JITOptions() {
    }

    /**
     * Sets an option that takes no value.
     *
     * @param key the option
     */
    public void put(int key) {
        values.put(key, null);
    }

    /**
     * Sets an option to an integer.
     *
     * @param key the option
     * @param value its value
     */
    public void putInt(int key, int value) {
        values.put(key, value);
    }

    /**
     * Sets an option to a float.
     *
     * @param key the option
     * @param value its value
     */
    public void putFloat(int key, float value) {
        values.put(key, value);
    }

    /**
     * Sets an option to a buffer. A log buffer's size is an option of its own, which must be set too.
     *
     * @param key the option
     * @param value the buffer, which is not copied
     */
    public void putBytes(int key, byte[] value) {
        values.put(key, value);
    }

    /**
     * Removes an option, if it is set.
     *
     * @param key the option
     */
    public void remove(int key) {
        values.remove(key);
    }

    /**
     * Reads an integer.
     *
     * @param key the option
     * @return its value, or 0 if it does not hold an integer
     */
    public int getInt(int key) {
        return get(key, Integer.class, 0);
    }

    /**
     * Reads a float.
     *
     * @param key the option
     * @return its value, or 0 if it does not hold a float
     */
    public float getFloat(int key) {
        return get(key, Float.class, 0f);
    }

    /**
     * Reads a buffer.
     *
     * @param key the option
     * @return the array that was put there, or null if the option does not hold one
     */
    public byte[] getBytes(int key) {
        return get(key, byte[].class, null);
    }

    /**
     * Reads a buffer as text.
     *
     * @param key the option
     * @return the UTF-8 text before the first zero byte, or null if the option does not hold a buffer
     */
    public String getString(int key) {
        byte[] bytes = getBytes(key);
        if (bytes == null) {
            return null;
        }
        int length = 0;
        while (length < bytes.length && bytes[length] != 0) {
            length++;
        }
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    /**
     * Lists the options under a title, one to a line.
     *
     * @return the text
     */
    public String toFormattedString() {
        return "JITOptions:\n    " + describe("\n    ");
    }

    /** Lists the options on one line. */
    @Override
    public String toString() {
        return "JITOptions[" + describe(",") + "]";
    }

    /** Native code calls this by name. */
    int[] getKeys() {
        return values.keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    private <T> T get(int key, Class<T> type, T otherwise) {
        Object value = values.get(key);
        return type.isInstance(value) ? type.cast(value) : otherwise;
    }

    private String describe(String separator) {
        return values.keySet().stream().map(this::describeOption).collect(Collectors.joining(separator));
    }

    private String describeOption(int key) {
        Object value = values.get(key);
        return CUjit_option.stringFor(key) + "=" + (value instanceof byte[] ? getString(key) : value);
    }
}
