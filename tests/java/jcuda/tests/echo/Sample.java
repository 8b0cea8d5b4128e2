package jcuda.tests.echo;

import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUdevice;
import jcuda.driver.CUfunction;
import jcuda.driver.CUjit_option;
import jcuda.driver.CUmemAllocationHandleType;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.jcudnn.cudnnFusedOpsConstParamLabel;
import jcuda.jcudnn.cudnnFusedOpsVariantParamLabel;
import jcuda.jcufft.cufftHandle;

/** Valid arguments for any function, no two of them alike, down to the last field. */
final class Sample {
    /** More than any small number: the length of what no argument counts. */
    private static final int ROOMY = 64;

    /** The classes of which only some constants go with any other arguments. Tests of their own have the rest. */
    private static final Map<String, List<Integer>> EASY_CONSTANTS = new HashMap<>();

    /** Enough for a box whose every number is as large as a small one gets. */
    private static final int BOX = 1 << 21;
    private static final byte[] NOISE = new byte[2 * BOX];

    private static final Pattern PITCH = Pattern.compile("[pP]itch");
    private static final Pattern SLICE_HEIGHT = Pattern.compile("(src|dst)Height|ysize|.*rowLength|.*layerHeight");

    private static long handles;

    static {
        for (int index = 0; index < NOISE.length; index++) {
            NOISE[index] = (byte) (1 + index % 251);
        }
        for (String name : new String[] {"CUjit_option", "cudaJitOption"}) {
            EASY_CONSTANTS.put(name, Arrays.asList(CUjit_option.CU_JIT_MAX_REGISTERS, CUjit_option.CU_JIT_LOG_VERBOSE));
        }
        for (String name : new String[] {"CUmemAllocationHandleType", "cudaMemAllocationHandleType"}) {
            EASY_CONSTANTS.put(name, Arrays.asList(CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
                CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_WIN32));
        }
        EASY_CONSTANTS.put("cudnnFusedOpsConstParamLabel",
            Arrays.asList(cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_MODE));
        EASY_CONSTANTS.put("cudnnFusedOpsVariantParamLabel",
            Arrays.asList(cudnnFusedOpsVariantParamLabel.CUDNN_SCALAR_DOUBLE_BN_EPSILON));
    }

    /** How the values look. */
    enum Style {
        /** Small numbers, and host memory in direct buffers. */
        DIRECT,
        /** Small numbers, and host memory in Java arrays. */
        ARRAYS,
        /** Small numbers, and pinned memory, which is never freed. */
        PINNED,
        /** Numbers that use all their bits, which a function with buffers refuses. */
        WIDE
    }

    final Object[] arguments;
    /** How many variants it takes to reach each arm of each union. */
    int variants = 4;

    private final int variant;
    private final Style style;
    private final Set<String> operands;
    private int serial = 2;
    private int choices;

    Sample(Function function, int variant) {
        this(function, variant, Style.DIRECT, Collections.emptySet());
    }

    /** {@code operands} are the paths of pointers that get host memory although a device address would do. */
    Sample(Function function, int variant, Style style, Set<String> operands) {
        this.variant = variant;
        this.style = style;
        this.operands = operands;
        arguments = new Object[function.parameters.size()];
        Map<String, Object> siblings = new HashMap<>();
        for (boolean lists : new boolean[] {false, true}) {
            for (int index = 0; index < arguments.length; index++) {
                Slot slot = function.parameters.get(index);
                Class<?> type = function.typeOf(index);
                if (lists == (type.isArray() && !slot.form.equals("Reference"))) {
                    arguments[index] = make(type, slot, slot.root(type), siblings);
                    siblings.put(slot.name, arguments[index]);
                }
            }
        }
    }

    /** A handle or a device address that nothing has had before. */
    static <T> T fresh(Class<T> type) {
        return Reflection.holding(type, Echo.DEVICE + (++handles << 12));
    }

    /** A kernel as a program gets it, from a module of its own. */
    static CUfunction ownKernel() {
        CUmodule module = new CUmodule();
        CUfunction kernel = new CUfunction();
        JCudaDriver.cuModuleLoadData(module, "code");
        JCudaDriver.cuModuleGetFunction(kernel, module, "kernel");
        return kernel;
    }

    private Object make(Class<?> type, Slot slot, String path, Map<String, Object> siblings) {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), lengthOf(type, slot, siblings));
            for (int index = 0; index < Array.getLength(array); index++) {
                Array.set(array, index, make(type.getComponentType(), slot, path + "[" + index + "]", siblings));
            }
            return array;
        } else if (type.isPrimitive()) {
            return number(type, slot);
        } else if (type == String.class) {
            return "text " + ++serial + (slot.name.matches("(?i).*(file|path|fname).*") ? "" : " \u00fc\ud83d\ude00");
        } else if (Pointer.class.isAssignableFrom(type)) {
            return Reflection.as(type, pointer(slot, path));
        } else if (NativePointerObject.class.isAssignableFrom(type)) {
            return type == CUdevice.class ? Reflection.holding(type, ++serial) : fresh(type);
        } else if (type == cufftHandle.class) {
            Object plan = Reflection.create(type);
            Reflection.set(plan, "plan", (int) ++handles);
            return plan;
        } else if (type.isInterface()) {
            return callback(type);
        } else if (type == Object.class || type.getName().endsWith("Options")) {
            return Reflection.create(type);
        }
        return struct(type, path);
    }

    /** It returns seven times its argument, if it returns anything. */
    static Object callback(Class<?> type) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) ->
            method.getReturnType() == long.class ? (Object) (7L * (int) arguments[0]) : null);
    }

    private Object struct(Class<?> type, String path) {
        List<Slot> fields = Declarations.fieldsOf(type);
        if (fields == null) {
            throw new AssertionError("Sample cannot make a " + type.getName());
        }
        Object struct = Reflection.create(type);
        Map<String, Object> siblings = new HashMap<>();
        for (boolean lists : new boolean[] {false, true}) {
            for (Slot field : fields) {
                Class<?> fieldType = Reflection.field(type, field.name).getType();
                if (lists == fieldType.isArray()) {
                    siblings.put(field.name, make(fieldType, field, path + "." + field.name, siblings));
                    Reflection.set(struct, field.name, siblings.get(field.name));
                }
            }
        }
        return struct;
    }

    private int lengthOf(Class<?> type, Slot slot, Map<String, Object> siblings) {
        if (slot.length > 0 || slot.form.equals("Reference") || slot.form.equals("Buffer")
            || type.getComponentType().isArray() || slot.note.contains("element 0")) {
            return Math.max(slot.length, 1);
        } else if (slot.name.endsWith("WinIdx")) {
            // The number in its bound is an index, and no count.
            return ROOMY;
        }
        int product = 0;
        for (Matcher word = Pattern.compile("\\w+").matcher(slot.bound); word.find();) {
            Object count = word.group().matches("\\d+") ? Integer.valueOf(word.group()) : siblings.get(word.group());
            count = count != null && count.getClass().isArray() ? Array.get(count, 0) : count;
            if (count instanceof Number) {
                product = Math.max(product, 1) * ((Number) count).intValue() & 0xfff;
                if (!slot.bound.contains(" * ")) {
                    return product;
                }
            }
        }
        return product > 0 ? product : ROOMY;
    }

    private Object number(Class<?> type, Slot slot) {
        if (!slot.arms.isEmpty()) {
            variants = Math.max(variants, slot.arms.size());
            return slot.arms.get(variant % slot.arms.size());
        } else if (!slot.constants.isEmpty()) {
            List<Integer> constants = EASY_CONSTANTS.getOrDefault(slot.type, slot.constants);
            return constants.get((variant + choices++) % constants.size());
        }
        // Rows must fit into their pitch, and slices into their height.
        serial = serial % (ROOMY / 2 - 2) + 1;
        long small = serial + 2 + (PITCH.matcher(slot.name).find() ? 4 * ROOMY : 0)
            + (SLICE_HEIGHT.matcher(slot.name).matches() ? ROOMY : 0);
        long bits = style == Style.WIDE ? 0x8765_4321_9abc_d000L + small : small;
        return cast(type, type == byte.class && style == Style.WIDE ? -small : bits);
    }

    static Object cast(Class<?> type, long number) {
        if (type == char.class) {
            return (char) ('A' + Math.floorMod(number, 26L));
        }
        Object[] forms = {(byte) number, (short) number, (int) number, number, number + 0.5f, number + 0.25};
        return forms[Arrays.<Class<?>>asList(byte.class, short.class, int.class, long.class, float.class, double.class)
            .indexOf(type)];
    }

    private Pointer pointer(Slot slot, String path) {
        if (slot.name.equals("extra")) {
            return variant % 2 == 0 ? new Pointer() : Pointer.to(JCudaDriver.CU_LAUNCH_PARAM_BUFFER_POINTER,
                memory(ROOMY), JCudaDriver.CU_LAUNCH_PARAM_BUFFER_SIZE, Pointer.to(new long[] {ROOMY - 3}),
                JCudaDriver.CU_LAUNCH_PARAM_END);
        } else if (slot.type.equals("void**")) {
            Pointer[] slots = new Pointer[slot.bound.isEmpty() || slot.name.matches("kernelParams|args") ? 4 : ROOMY];
            Arrays.setAll(slots, index -> slot.name.endsWith("Values") ? fresh(Pointer.class) : memory(ROOMY));
            return Pointer.to(slots);
        } else if (slot.form.equals("List") && slot.direction.equals("InOut")) {
            return memory(ROOMY);
        } else if (slot.form.equals("Memory") || operands.contains(path)) {
            return memory(path.contains(".") ? BOX : 1 << 13);
        }
        return fresh(Pointer.class).withByteOffset(++serial);
    }

    /** It has no NUL, and does not start where its array does. */
    private Pointer memory(int size) {
        if (style == Style.PINNED) {
            Pointer block = new Pointer();
            JCudaDriver.cuMemAllocHost(block, 8 + size);
            block.getByteBuffer().put(NOISE, ++serial, 8 + size);
            return block.withByteOffset(8);
        }
        ByteBuffer bytes = style == Style.ARRAYS ? ByteBuffer.allocate(8 + size) : ByteBuffer.allocateDirect(8 + size);
        return Pointer.to(bytes.put(NOISE, ++serial, bytes.capacity())).withByteOffset(8);
    }
}
