package jcuda.tests.unit;

import static java.lang.reflect.Modifier.ABSTRACT;
import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.INTERFACE;
import static java.lang.reflect.Modifier.PROTECTED;
import static java.lang.reflect.Modifier.PUBLIC;
import static java.lang.reflect.Modifier.STATIC;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever compiles or links against JCuda 12.6.0 does so against our classes and our library. */
class ApiCompatibilityTest {
    private static final int STOCK_NATIVES = 501;

    /** Where JCuda disagrees with NVIDIA's headers, we have the headers' value. */
    private static final Map<String, Integer> CORRECTED = new HashMap<>();

    static {
        CORRECTED.put("CUDA_VERSION", 12090);
        CORRECTED.put("CUDART_VERSION", 12090);
        CORRECTED.put("CU_CTX_FLAGS_MASK", 0xff);
        CORRECTED.put("cudaDeviceMask", 0xff);
        CORRECTED.put("CU_MEM_ACCESS_FLAGS_PROT_MAX", Integer.MAX_VALUE);
        CORRECTED.put("CU_MEM_HANDLE_TYPE_MAX", Integer.MAX_VALUE);
        CORRECTED.put("CU_MEM_ALLOCATION_TYPE_MAX", Integer.MAX_VALUE);
        CORRECTED.put("CU_MEM_LOCATION_TYPE_MAX", Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @MethodSource("jcuda.tests.unit.StockJar#publicClasses")
    void classKeepsItsModifiersAndSupertypes(Class<?> stock) {
        Class<?> ours = StockJar.ours(stock);
        assertCompatible(stock.getName(), stock.getModifiers(), ours.getModifiers());
        Set<String> lost = supertypes(stock).map(Class::getName).collect(toSet());
        supertypes(ours).map(Class::getName).forEach(lost::remove);
        assertEquals(Collections.emptySet(), lost, "Supertypes that " + ours + " lost");
        assertEquals(signatures(stock, ABSTRACT), signatures(ours, ABSTRACT), "What a subclass must implement");
    }

    @ParameterizedTest
    @MethodSource("jcuda.tests.unit.StockJar#publicClasses")
    void classKeepsItsMembers(Class<?> stock) {
        Map<String, Member> ours = members(StockJar.ours(stock));
        assertAll(members(stock).values().stream()
            .filter(member -> (member.getModifiers() & (PUBLIC | PROTECTED)) != 0)
            .map(member -> () -> assertCompatible(member, ours.get(signature(member)))));
    }

    @ParameterizedTest
    @MethodSource("jcuda.tests.unit.StockJar#publicClasses")
    void classKeepsItsCompileTimeConstants(Class<?> stock) {
        Map<String, Integer> expected = ClassFile.intConstants(stock);
        expected.replaceAll(CORRECTED::getOrDefault);
        Map<String, Integer> ours = ClassFile.intConstants(StockJar.ours(stock));
        assertAll(Arrays.stream(stock.getFields())
            .map(Field::getName)
            .filter(expected::containsKey)
            .map(name -> () -> assertEquals(expected.get(name), ours.get(name), name)));
    }

    @ParameterizedTest
    @CsvSource({
        "jcuda.driver.CUdevice_P2PAttribute, CU_DEVICE_P2P_ATTRIBUTE_ARRAY_ACCESS_ACCESS_SUPPORTED, 4",
        "jcuda.driver.CUdevice_attribute, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS, 92",
        "jcuda.driver.CUdevice_attribute, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2, 122",
        "jcuda.driver.CUdevice_attribute, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2, 123",
    })
    void constantOfAnOlderReleaseRemains(Class<?> type, String name, int value) throws ReflectiveOperationException {
        assertEquals(value, type.getField(name).getInt(null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "jcuda.driver.JCudaDriver | int cuStreamBeginCapture(jcuda.driver.CUstream)",
        "jcuda.driver.JCudaDriver | int cuGraphInstantiate(jcuda.driver.CUgraphExec, jcuda.driver.CUgraph, "
            + "jcuda.driver.CUgraphNode, byte[], long)",
        "jcuda.runtime.JCuda | java.lang.String getJCudaVersion()",
        "jcuda.runtime.JCuda | int cudaCreateTextureObject(jcuda.runtime.cudaTextureObject, "
            + "jcuda.runtime.cudaResourceDesc, jcuda.runtime.cudaTextureDesc, jcuda.runtime.cudaResourceViewDesc)",
        "jcuda.runtime.JCuda | int cudaGetTextureObjectTextureDesc(jcuda.runtime.cudaTextureDesc, "
            + "jcuda.runtime.cudaTextureObject)",
    })
    void functionOfAnOlderReleaseRemains(Class<?> type, String signature) {
        Member function = members(type).get(signature);
        assertNotNull(function, signature);
        assertCompatible(signature, PUBLIC | STATIC, function.getModifiers());
    }

    /** The natives of JCuda, of its sibling jars and of some programs find these by name. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "jcuda.NativePointerObject | long nativePointer",
        "jcuda.Pointer | long byteOffset",
        "jcuda.Pointer | java.nio.Buffer buffer",
        "jcuda.Pointer | jcuda.NativePointerObject[] pointers",
        "jcuda.driver.CUipcEventHandle | byte[] reserved",
        "jcuda.driver.CUipcMemHandle | byte[] reserved",
        "jcuda.driver.JITOptions | int[] getKeys()",
        "jcuda.runtime.cudaIpcEventHandle | byte[] reserved",
        "jcuda.runtime.cudaIpcMemHandle | byte[] reserved",
        "jcuda.runtime.surfaceReference | jcuda.runtime.cudaChannelFormatDesc channelDesc",
    })
    void hiddenMemberThatNativeCodeUsesRemains(Class<?> type, String signature) {
        Member member = members(type).get(signature);
        assertNotNull(member, signature);
        assertFalse(Modifier.isStatic(member.getModifiers()), signature);
    }

    /** Programs subclass these, and a new method could clash with one of theirs. */
    @ParameterizedTest
    @ValueSource(classes = {NativePointerObject.class, Pointer.class})
    void pointerGainsNoInstanceMethod(Class<?> ours) {
        assertEquals(signatures(StockJar.stock(ours), PUBLIC | PROTECTED), signatures(ours, PUBLIC | PROTECTED));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void libraryExportsEveryStockNative() throws IOException {
        String library = System.getProperty("jcuda.test.library");
        assertNotNull(library, "Set jcuda.test.library to the path of libjcuda_rs.so");
        Set<String> exports = new ElfFile(Paths.get(library)).exports();
        List<Method> natives = StockJar.classes().flatMap(ApiCompatibilityTest::natives).collect(toList());
        assertEquals(STOCK_NATIVES, natives.size());
        assertAll(natives.stream().map(method -> () -> assertExported(method, exports)));
    }

    private static void assertExported(Method method, Set<String> exports) {
        String shortName = "Java_" + mangle(method.getDeclaringClass().getName()) + "_" + mangle(method.getName());
        String descriptor = MethodType.methodType(void.class, method.getParameterTypes()).toMethodDescriptorString();
        String longName = shortName + "__" + mangle(descriptor.substring(1, descriptor.indexOf(')')));
        if (natives(method.getDeclaringClass()).filter(other -> other.getName().equals(method.getName())).count() > 1) {
            // The JVM tries the short name first, and would bind every overload to it.
            assertTrue(exports.contains(longName) && !exports.contains(shortName), longName);
        } else {
            assertTrue(exports.contains(shortName) || exports.contains(longName), shortName);
        }
    }

    private static String mangle(String name) {
        return name.replace("_", "_1").replace(";", "_2").replace("[", "_3").replaceAll("[./]", "_");
    }

    private static Stream<Method> natives(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods()).filter(method -> Modifier.isNative(method.getModifiers()));
    }

    private static void assertCompatible(Member stock, Member ours) {
        assertNotNull(ours, "Missing: " + stock);
        assertCompatible(stock.toString(), stock.getModifiers(), ours.getModifiers());
        if (stock instanceof Executable) {
            assertEquals(callingForm((Executable) stock), callingForm((Executable) ours), stock.toString());
        }
    }

    private static void assertCompatible(String what, int stock, int ours) {
        int widened = Modifier.isPublic(ours) ? ours | PROTECTED : ours;
        assertEquals("", Modifier.toString(stock & ~widened & (PUBLIC | PROTECTED | STATIC | FINAL | INTERFACE)),
            "Modifiers lost by " + what);
        assertEquals("", Modifier.toString(ours & ~stock & (FINAL | ABSTRACT | STATIC | INTERFACE)),
            "Modifiers gained by " + what);
    }

    /** What source code depends on beyond the signature. */
    private static String callingForm(Executable method) {
        return (method.isVarArgs() ? "varargs " : "") + "throws " + typeNames(method.getExceptionTypes());
    }

    /** The signatures of the class's instance methods that have one of these modifiers. */
    private static Set<String> signatures(Class<?> type, int modifiers) {
        return members(type).values().stream()
            .filter(member -> member instanceof Method && !Modifier.isStatic(member.getModifiers()))
            .filter(member -> (member.getModifiers() & modifiers) != 0)
            .map(ApiCompatibilityTest::signature)
            .collect(toSet());
    }

    /** The class's constructors and its own and inherited fields and methods, by signature. */
    private static Map<String, Member> members(Class<?> type) {
        Map<String, Member> members = type.getSuperclass() == null ? new HashMap<>() : members(type.getSuperclass());
        members.values().removeIf(member -> !(member instanceof Field || member instanceof Method));
        Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredFields(), type.getDeclaredMethods())
            .flatMap(Arrays::stream)
            .forEach(member -> members.put(signature(member), member));
        return members;
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return type == null ? Stream.empty() : Stream.concat(
            Stream.concat(Stream.of(type), supertypes(type.getSuperclass())),
            Arrays.stream(type.getInterfaces()).flatMap(ApiCompatibilityTest::supertypes));
    }

    /** Text that is equal for matching members of the two class loaders. */
    private static String signature(Member member) {
        if (member instanceof Field) {
            return ((Field) member).getType().getTypeName() + " " + member.getName();
        }
        String result = member instanceof Method ? ((Method) member).getReturnType().getTypeName() : "new";
        return result + " " + member.getName() + "(" + typeNames(((Executable) member).getParameterTypes()) + ")";
    }

    private static String typeNames(Class<?>[] types) {
        return Arrays.stream(types).map(Class::getTypeName).collect(joining(", "));
    }
}
