package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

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
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Every function of every API, with what the generator says of its row and of the structs. */
final class Declarations {
    static final List<Api> APIS = new ArrayList<>();
    static final List<Function> FUNCTIONS = new ArrayList<>();

    private static final Map<String, List<Slot>> STRUCTS = new HashMap<>();

    static {
        List<Slot> slots = null;
        for (String line : Echo.declarations().split("\n")) {
            Map<String, String> pairs = new HashMap<>();
            Arrays.stream(line.split("\t")).skip(1).map(pair -> pair.split("=", 2))
                .forEach(pair -> pairs.put(pair[0], pair[1]));
            if (line.startsWith("slot")) {
                slots.add(new Slot(pairs));
            } else if (line.startsWith("struct")) {
                slots = STRUCTS.computeIfAbsent(pairs.get("class"), name -> new ArrayList<>());
            } else if (line.startsWith("api")) {
                APIS.add(new Api(pairs));
            } else {
                Api api = APIS.get(APIS.size() - 1);
                Function function = new Function(api, methodOf(api, pairs.get("name"), pairs.get("signature")), pairs);
                slots = function.parameters;
                FUNCTIONS.add(function);
            }
        }
        APIS.forEach(Declarations::addWrittenOverloads);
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
        APIS.forEach(api -> api.setExceptionsEnabled(enabled));
    }

    private static Method methodOf(Api api, String name, String signature) {
        MethodType type = MethodType.fromMethodDescriptorString(signature, api.entry.getClassLoader());
        return assertDoesNotThrow(() -> api.entry.getMethod(name, type.parameterArray()));
    }

    /** The public methods that have a row's name, and are written in Java. */
    private static void addWrittenOverloads(Api api) {
        Set<Method> rows = FUNCTIONS.stream().map(function -> function.method).collect(Collectors.toSet());
        Set<String> names = rows.stream().map(Method::getName).collect(Collectors.toSet());
        Arrays.stream(api.entry.getMethods())
            .filter(method -> names.contains(method.getName()) && !rows.contains(method))
            .sorted(Comparator.comparing(Method::toString)).forEach(method -> {
                Function function = new Function(api, method, Collections.emptyMap());
                function.parameters.addAll(unnamedParameters(method));
                FUNCTIONS.add(function);
            });
    }

    private static List<Slot> unnamedParameters(Method method) {
        List<Slot> slots = new ArrayList<>();
        for (int index = 0; index < method.getParameterCount(); index++) {
            slots.add(new Slot(Collections.singletonMap("name", "argument" + index)));
        }
        return slots;
    }
}
