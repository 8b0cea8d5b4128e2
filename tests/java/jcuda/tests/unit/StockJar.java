package jcuda.tests.unit;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** JCuda 12.6.0's own classes, loaded beside ours so that the two can be compared. */
final class StockJar {
    private static final String PROPERTY = "jcuda.test.stockJar";
    private static final String SUFFIX = ".class";

    private static List<Class<?>> classes;

    private StockJar() {
    }

    /** All of its classes, not initialised: the entry classes would load the stock natives. */
    static synchronized Stream<Class<?>> classes() {
        if (classes == null) {
            String path = System.getProperty(PROPERTY);
            assertNotNull(path, "Set " + PROPERTY + " to the path of jcuda-12.6.0.jar");
            classes = loadAll(new File(path));
        }
        return classes.stream();
    }

    static Stream<Class<?>> publicClasses() {
        return classes().filter(type -> Modifier.isPublic(type.getModifiers()));
    }

    /** Our class of the same name as a stock one, not initialised. */
    static Class<?> ours(Class<?> stock) {
        return load(stock.getName(), StockJar.class.getClassLoader());
    }

    /** The stock class of the same name as one of ours. */
    static Class<?> stock(Class<?> ours) {
        return classes().filter(type -> type.getName().equals(ours.getName())).findAny().get();
    }

    private static List<Class<?>> loadAll(File file) {
        try (JarFile jar = new JarFile(file)) {
            // The parent sees the JDK but not the class path, where our classes of the same names are.
            ClassLoader jdk = ClassLoader.getSystemClassLoader().getParent();
            ClassLoader loader = new URLClassLoader(new URL[] {file.toURI().toURL()}, jdk);
            return jar.stream()
                .map(JarEntry::getName)
                .filter(name -> name.endsWith(SUFFIX))
                .sorted()
                .map(name -> load(name.substring(0, name.length() - SUFFIX.length()).replace('/', '.'), loader))
                .collect(Collectors.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new AssertionError("There is no class " + name, e);
        }
    }
}
