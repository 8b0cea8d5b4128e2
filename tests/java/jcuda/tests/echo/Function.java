package jcuda.tests.echo;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A public method of an entry class, with what its row declares. */
final class Function {
    final Api api;
    final Method method;
    /** The symbol that gets its arguments; empty if there is no one such symbol. */
    final String symbol;
    /** False for an overload that is written in Java. */
    final boolean hasRow;
    final boolean isUnsupported;
    /** Whether the library gets something other than its arguments. The suite {@code libraries} tests those. */
    final boolean isIndirect;
    final boolean neverThrows;
    /** Whether it leaves its status for another function to fetch. */
    final boolean setsError;
    final List<Slot> parameters = new ArrayList<>();

    private final boolean returnsStatus;

    Function(Api api, Method method, Map<String, String> row) {
        this.api = api;
        this.method = method;
        symbol = row.getOrDefault("symbol", "");
        hasRow = !row.isEmpty();
        isUnsupported = Boolean.parseBoolean(row.get("unsupported"));
        isIndirect = Boolean.parseBoolean(row.get("indirect"));
        setsError = Boolean.parseBoolean(row.get("setsError"));
        neverThrows = Boolean.parseBoolean(row.get("neverThrows"));
        returnsStatus = Boolean.parseBoolean(row.getOrDefault("returnsStatus", "true"));
    }

    String name() {
        return method.getName();
    }

    Class<?> typeOf(int parameter) {
        return method.getParameterTypes()[parameter];
    }

    boolean returnsStatus() {
        return returnsStatus;
    }

    /** Calls it, and throws what it throws. */
    Object call(Object... arguments) {
        try {
            return method.invoke(null, arguments);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error) {
                throw (Error) e.getCause();
            }
            throw (RuntimeException) e.getCause();
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
