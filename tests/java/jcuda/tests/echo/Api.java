package jcuda.tests.echo;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** An entry class, with what its API declares. */
final class Api {
    final Class<?> entry;
    /** The status of a function that the library lacks. */
    final int unavailable;
    /** The symbols by which the loader knows the library. */
    final List<String> marks;

    /** The class that has its settings. */
    private final Class<?> leader;
    private final Class<?> statuses;

    Api(Map<String, String> pairs) {
        entry = Reflection.classNamed(pairs.get("class"));
        leader = Reflection.classNamed(pairs.get("leader"));
        statuses = Reflection.classNamed(pairs.get("status"));
        unavailable = Integer.parseInt(pairs.get("unavailable"));
        marks = Arrays.asList(pairs.get("marks").split(","));
    }

    /** Whether it is one of JCuda's siblings. */
    boolean isLibrary() {
        return entry.getName().startsWith("jcuda.jcu");
    }

    String nameOf(int status) {
        return (String) Reflection.callStatic(statuses, "stringFor", int.class, status);
    }

    void setExceptionsEnabled(boolean enabled) {
        Reflection.callStatic(leader, "setExceptionsEnabled", boolean.class, enabled);
    }
}
