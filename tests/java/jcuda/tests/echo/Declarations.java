package jcuda.tests.echo;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jcuda.driver.JCudaDriver;
import jcuda.nvptxcompiler.JNvPTXCompiler;
import jcuda.nvrtc.JNvrtc;
import jcuda.runtime.JCuda;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Every public function, found by reflection, with what the generator says of its row and of the structs. */
final class Declarations {
    static final List<Function> FUNCTIONS = new ArrayList<>();

    private static final Map<String, List<Slot>> STRUCTS = new HashMap<>();

    static {
        Map<String, Map<String, String>> rows = new HashMap<>();
        Map<String, List<Slot>> parameters = new HashMap<>();
        List<Slot> slots = null;
        for (String line : Echo.declarations().split("\n")) {
            Map<String, String> pairs = new HashMap<>();
            Arrays.stream(line.split("\t")).skip(1).map(pair -> pair.split("=", 2))
                .forEach(pair -> pairs.put(pair[0], pair[1]));
            if (line.startsWith("slot")) {
                slots.add(new Slot(pairs));
            } else if (line.startsWith("struct")) {
                slots = STRUCTS.computeIfAbsent(pairs.get("class"), name -> new ArrayList<>());
            } else {
                String key = pairs.get("name") + pairs.get("signature");
                rows.put(key, pairs);
                slots = parameters.computeIfAbsent(key, name -> new ArrayList<>());
            }
        }
        Stream.of(JCudaDriver.class, JCuda.class, JNvrtc.class, JNvPTXCompiler.class)
            .flatMap(entry -> Arrays.stream(entry.getMethods())).filter(method -> method.getName().matches("(cu|nv).*"))
            .sorted(Comparator.comparing(Declarations::keyOf)).forEach(method -> {
                Function function = new Function(method, rows.getOrDefault(keyOf(method), Collections.emptyMap()));
                function.parameters.addAll(parameters.getOrDefault(keyOf(method), unnamedParameters(method)));
                FUNCTIONS.add(function);
            });
    }

    private Declarations() {
    }

    /** The fields that C has; null for a class that is no struct. */
    static List<Slot> fieldsOf(Class<?> type) {
        return STRUCTS.get(type.getName());
    }

    /** The functions that pass their arguments to one symbol. */
    static Stream<Function> forwarding() {
        return FUNCTIONS.stream().filter(function -> !function.symbol.isEmpty());
    }

    static Optional<Function> destroyerOf(Class<?> handle) {
        return forwarding().filter(function -> function.parameters.size() == 1 && function.typeOf(0) == handle)
            .filter(function -> function.name().matches(".*(Destroy|Unload|Free|Unregister).*")).findFirst();
    }

    static Stream<DynamicTest> testEach(Stream<Function> functions, ThrowingConsumer<Function> test) {
        return DynamicTest.stream(functions, Function::name, test);
    }

    static void setExceptionsEnabled(boolean enabled) {
        JCudaDriver.setExceptionsEnabled(enabled);
        JCuda.setExceptionsEnabled(enabled);
        JNvrtc.setExceptionsEnabled(enabled);
        JNvPTXCompiler.setExceptionsEnabled(enabled);
    }

    private static String keyOf(Method method) {
        return method.getName()
            + MethodType.methodType(method.getReturnType(), method.getParameterTypes()).toMethodDescriptorString();
    }

    private static List<Slot> unnamedParameters(Method method) {
        List<Slot> slots = new ArrayList<>();
        for (int index = 0; index < method.getParameterCount(); index++) {
            slots.add(new Slot(Collections.singletonMap("name", "argument" + index)));
        }
        return slots;
    }
}
