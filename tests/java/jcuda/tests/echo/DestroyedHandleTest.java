package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUresult;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A destroyed handle reaches no function of CUDA's, from wherever it lies in the arguments, and is refused. */
class DestroyedHandleTest {
    @TestFactory
    Stream<DynamicTest> everyFunction() {
        return Declarations.testEach(Declarations.forwarding(), function -> {
            int variants = new Sample(function, 0).variants;
            for (int variant = 0; variant < variants; variant++) {
                for (int index = 0; index < function.parameters.size(); index++) {
                    Object[] arguments = new Sample(function, variant).arguments;
                    if (!function.parameters.get(index).direction.equals("Out")) {
                        tryEachHandle(function, arguments, Place.of(function, arguments, index));
                    }
                }
            }
        });
    }

    private static void tryEachHandle(Function function, Object[] arguments, Place place) {
        place.parts().forEach(part -> tryEachHandle(function, arguments, part));
        if (!NativePointerObject.class.isAssignableFrom(place.type) || place.value instanceof Pointer
            || !Declarations.destroyerOf(place.type).isPresent()) {
            return;
        }
        // A member of a union counts only in some variants, and a copy ignores an array at an end of another kind.
        Object live = Sample.fresh(place.type);
        Object liveValue = Snapshot.leaf(live);
        place.setter.accept(live);
        Echo.expect(function.symbol, 0, 0);
        function.call(arguments);
        boolean counts = !usesOf(liveValue).isEmpty() && !place.path.matches(".*(src|dst)Array");

        Echo.expect("", 0, 0);
        Object handle = Sample.fresh(place.type);
        Object value = Snapshot.leaf(handle);
        Declarations.destroyerOf(place.type).get().call(handle);
        boolean isEmptied = !value.equals(Snapshot.leaf(handle));
        place.setter.accept(handle);
        Echo.expect(function.symbol, 0, 0);
        String call = function + " with a destroyed " + place.path;
        if (counts && !isEmptied) {
            assertRefuses(function, arguments, place.type, call);
        } else {
            function.call(arguments);
        }
        assertEquals("[]", usesOf(value).toString(), call);
        place.setter.accept(Sample.fresh(place.type));
    }

    private static void assertRefuses(Function function, Object[] arguments, Class<?> handle, String call) {
        if (!function.returnsStatus()) {
            assertThrows(IllegalStateException.class, () -> function.call(arguments), call);
        } else if (function.api.isLibrary()) {
            String status = function.api.nameOf((int) function.call(arguments));
            assertTrue(status.matches(".*(NOT_INITIALIZED|INVALID_VALUE|INVALID_PLAN|BAD_PARAM)"),
                call + ": " + status);
        } else {
            assertEquals(refusalOf(handle), function.call(arguments), call);
        }
    }

    private static List<Echo.Event> usesOf(Object value) {
        return Echo.events().stream().filter(event -> event.value.equals(value)).collect(Collectors.toList());
    }

    /** What CUDA itself returns for a handle of this class that it does not know. */
    private static int refusalOf(Class<?> handle) {
        String name = handle.getSimpleName();
        if (name.matches("CU(context|greenCtx)")) {
            return CUresult.CUDA_ERROR_INVALID_CONTEXT;
        } else if (name.matches("(?i).*(graph(node|exec)?(_t)?|pool|object(_t)?|CallbackHandle(_t)?)")) {
            return CUresult.CUDA_ERROR_INVALID_VALUE;
        }
        return CUresult.CUDA_ERROR_INVALID_HANDLE;
    }
}
