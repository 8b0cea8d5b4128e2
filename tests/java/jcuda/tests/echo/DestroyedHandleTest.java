package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A destroyed handle reaches no function of CUDA's, from wherever it lies in the arguments. */
class DestroyedHandleTest {
    /** CUDA checks these itself. */
    private static final String UNTRACKED = "CU(tex|surf)Object|cuda(Texture|Surface)Object";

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
            || place.type.getSimpleName().matches(UNTRACKED) || !Declarations.destroyerOf(place.type).isPresent()) {
            return;
        }
        Echo.expect("", 0, 0);
        Object handle = Sample.fresh(place.type);
        Object value = Snapshot.leaf(handle);
        Declarations.destroyerOf(place.type).get().call(handle);
        place.setter.accept(handle);
        Echo.expect(function.symbol, 0, 0);
        function.call(arguments);
        List<Echo.Event> uses =
            Echo.events().stream().filter(event -> event.value.equals(value)).collect(Collectors.toList());
        assertEquals("[]", uses.toString(), function + " with a destroyed " + place.path);
        place.setter.accept(Sample.fresh(place.type));
    }
}
