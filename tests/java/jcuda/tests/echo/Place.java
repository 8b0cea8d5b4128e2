package jcuda.tests.echo;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jcuda.Pointer;

/** A parameter, a field or an element that a test can change. */
final class Place {
    final String path;
    final Class<?> type;
    final Object value;
    final Consumer<Object> setter;

    private Place(String path, Class<?> type, Object value, Consumer<Object> setter) {
        this.path = path;
        this.type = type;
        this.value = value;
        this.setter = setter;
    }

    static Place of(Function function, Object[] arguments, int index) {
        return new Place(function.parameters.get(index).name, function.typeOf(index), arguments[index],
            other -> arguments[index] = other);
    }

    /** Its fields, or its first few elements. */
    List<Place> parts() {
        List<Place> parts = new ArrayList<>();
        Object whole = value instanceof Pointer ? Reflection.get(value, "pointers") : value;
        if (whole != null && whole.getClass().isArray()) {
            for (int next = 0; next < Math.min(Array.getLength(whole), 4); next++) {
                int index = next;
                parts.add(new Place(path + "[" + index + "]", whole.getClass().getComponentType(),
                    Array.get(whole, index), other -> Array.set(whole, index, other)));
            }
        } else if (whole != null && Declarations.fieldsOf(whole.getClass()) != null) {
            for (Field field : whole.getClass().getFields()) {
                String name = field.getName();
                if (!Modifier.isFinal(field.getModifiers())) {
                    parts.add(new Place(path + "." + name, field.getType(), Reflection.get(whole, name),
                        other -> Reflection.set(whole, name, other)));
                }
            }
        }
        return parts;
    }
}
