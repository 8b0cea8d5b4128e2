package jcuda.gpu;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The kinds of event that Flight Recorder gets. Java 8's class library lacks {@code jdk.jfr}, and so may any runtime,
 * so the events are defined by reflection, and only once something else has started the recorder.
 */
enum Activity {
    COMPILE("Compile", "source", "Size of the Code"),
    ALLOCATION("Allocation", "kind", "Size"),
    COPY("Copy", "direction", "Size"),
    WAIT("Wait", "target", null);

    /** {@code FlightRecorder.isInitialized}, or null on a JVM without it. */
    private static final Method IS_RECORDER_STARTED = findRecorder();

    private final String title;
    private final String detailField;
    private final String bytesLabel;
    private volatile EventKind kind;

    Activity(String title, String detailField, String bytesLabel) {
        this.title = title;
        this.detailField = detailField;
        this.bytesLabel = bytesLabel;
    }

    private static Method findRecorder() {
        try {
            return jfr("FlightRecorder").getMethod("isInitialized");
        } catch (ReflectiveOperationException | LinkageError absent) {
            return null;
        }
    }

    private static Class<?> jfr(String name) throws ClassNotFoundException {
        return Class.forName("jdk.jfr." + name);
    }

    /** Starts an event. The result is null if nobody records this kind. */
    Object begin() {
        try {
            if (kind == null) {
                if (IS_RECORDER_STARTED == null || !(Boolean) IS_RECORDER_STARTED.invoke(null, (Object[]) null)) {
                    return null;
                }
                define();
            }
            return kind.begin();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Flight Recorder has refused an event", e);
        }
    }

    private synchronized void define() throws ReflectiveOperationException {
        if (kind == null) {
            kind = new EventKind(this);
        }
    }

    void end(Object event, Device device, String detail, long bytes) {
        try {
            if (event != null) {
                kind.commit(event, bytesLabel == null
                    ? new Object[] {device.ordinal, detail} : new Object[] {device.ordinal, detail, bytes});
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Flight Recorder has refused an event", e);
        }
    }

    /** One registered {@code jdk.jfr.EventFactory}. */
    private static final class EventKind {
        private final Method newEvent = jfr("EventFactory").getMethod("newEvent");
        private final Method isEnabled = jfr("EventType").getMethod("isEnabled");
        private final Method begin = jfr("Event").getMethod("begin");
        private final Method set = jfr("Event").getMethod("set", int.class, Object.class);
        private final Method commit = jfr("Event").getMethod("commit");
        private final Object factory;
        private final Object type;

        EventKind(Activity activity) throws ReflectiveOperationException {
            List<Object> fields = new ArrayList<>();
            fields.add(field(int.class, "device", Collections.emptyList()));
            fields.add(field(String.class, activity.detailField, Collections.emptyList()));
            if (activity.bytesLabel != null) {
                fields.add(field(long.class, "bytes",
                    Arrays.asList(annotation("Label", activity.bytesLabel), annotation("DataAmount", "BYTES"))));
            }
            List<Object> annotations = Arrays.asList(annotation("Name", "jcuda." + activity.title),
                annotation("Label", "GPU " + activity.title), annotation("Category", new String[] {"CUDA"}));
            factory = jfr("EventFactory").getMethod("create", List.class, List.class).invoke(null, annotations, fields);
            type = jfr("EventFactory").getMethod("getEventType").invoke(factory);
        }

        private static Object annotation(String name, Object value) throws ReflectiveOperationException {
            return jfr("AnnotationElement").getConstructor(Class.class, Object.class).newInstance(jfr(name), value);
        }

        private static Object field(Class<?> type, String name, List<Object> annotations)
            throws ReflectiveOperationException {
            return jfr("ValueDescriptor").getConstructor(Class.class, String.class, List.class)
                .newInstance(type, name, annotations);
        }

        Object begin() throws ReflectiveOperationException {
            if (!(Boolean) isEnabled.invoke(type, (Object[]) null)) {
                return null;
            }
            Object event = newEvent.invoke(factory);
            begin.invoke(event);
            return event;
        }

        void commit(Object event, Object[] values) throws ReflectiveOperationException {
            for (int field = 0; field < values.length; field++) {
                set.invoke(event, field, values[field]);
            }
            commit.invoke(event);
        }
    }
}
