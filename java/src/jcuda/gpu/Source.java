package jcuda.gpu;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Code for {@link Gpu#compile}: CUDA C++ with its options, or PTX or a cubin. It is immutable, and tied to no device.
 *
 * <pre>{@code
 * Source source = Source.resource(Simulation.class, "forces.cu").define("TILE", 256).options("--use_fast_math");
 * }</pre>
 *
 * <p>CUDA's own headers, such as {@code <cuda_fp16.h>} and {@code <cub/block/block_reduce.cuh>}, need no option.
 * {@code #include "x.cuh"} finds a file or a resource beside the one that includes it. The host's standard headers are
 * not there; use {@code <cuda/std/cstdint>} and its like. Files and resources are read as UTF-8.
 */
public final class Source {
    final Place place;
    /** CUDA C++, or null. */
    final String text;
    /** PTX or a cubin, or null. */
    final byte[] code;
    final List<String> options;
    final Map<String, String> headers;
    final List<String> instances;

    private Source(Place place, String text, byte[] code) {
        this(place, text, code, Collections.emptyList(), Collections.emptyMap(), Collections.emptyList());
    }

    private Source(Place place, String text, byte[] code, List<String> options, Map<String, String> headers,
        List<String> instances) {
        this.place = place;
        this.text = text;
        this.code = code;
        this.options = options;
        this.headers = headers;
        this.instances = instances;
    }

    /**
     * Takes CUDA C++ from a string. Messages call it {@code source.cu}, and it includes from the working directory.
     *
     * @param text the code
     * @return the source
     */
    public static Source of(String text) {
        return of("source.cu", text);
    }

    /**
     * Takes CUDA C++ from a string.
     *
     * @param name its file name in messages
     * @param text the code
     * @return the source
     */
    public static Source of(String name, String text) {
        Place place = Place.unsaved(name);
        return new Source(place, place.clean(text), null);
    }

    /**
     * Takes PTX, which the driver compiles as it loads it.
     *
     * @param text the code
     * @return the source
     */
    public static Source ptx(String text) {
        Place place = Place.unsaved("source.ptx");
        return new Source(place, null, place.clean(text).getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Takes a cubin or a fat binary, as {@code nvcc} writes them. The CPU device cannot run these.
     *
     * @param bytes the code, which is copied
     * @return the source
     */
    public static Source cubin(byte[] bytes) {
        return new Source(Place.unsaved("source.cubin"), null, bytes.clone());
    }

    /**
     * Reads a file. It holds CUDA C++, unless its name ends in {@code .ptx}, {@code .cubin} or {@code .fatbin}.
     *
     * @param file the file
     * @return the source
     * @throws java.io.UncheckedIOException if it cannot be read
     */
    public static Source file(Path file) {
        return read(Place.file(file));
    }

    /**
     * Reads a resource, whose name tells its kind as a {@link #file}'s does.
     *
     * @param owner the class whose loader has it
     * @param name its name, relative to the package of {@code owner} unless it starts with a slash
     * @return the source
     * @throws java.io.UncheckedIOException if it cannot be read
     */
    public static Source resource(Class<?> owner, String name) {
        return read(Place.resource(owner, name));
    }

    private static Source read(Place place) {
        String name = place.name.toLowerCase(Locale.ROOT);
        if (name.endsWith(".cubin") || name.endsWith(".fatbin")) {
            return new Source(place, null, place.bytes());
        }
        return name.endsWith(".ptx") ? new Source(place, null, place.text().getBytes(StandardCharsets.UTF_8))
            : new Source(place, place.text(), null);
    }

    /**
     * Adds options for NVRTC, such as {@code --use_fast_math}, {@code -std=c++20} or {@code -lineinfo}.
     *
     * @param more the options, one in each string
     * @return a new source
     */
    public Source options(String... more) {
        return with(joined(options, more), headers, instances);
    }

    /**
     * Defines a macro.
     *
     * @param name the macro
     * @param value what it stands for, as {@link String#valueOf(Object)} writes it
     * @return a new source
     */
    public Source define(String name, Object value) {
        return options("-D" + Objects.requireNonNull(name, "name") + "=" + value);
    }

    /**
     * Adds a folder in which {@code #include} looks.
     *
     * @param folder the folder
     * @return a new source
     */
    public Source includeFolder(Path folder) {
        return options("-I" + folder.toAbsolutePath());
    }

    /**
     * Adds a header from a string.
     *
     * @param name what {@code #include} calls it
     * @param text its code
     * @return a new source
     */
    public Source header(String name, String text) {
        Map<String, String> all = new TreeMap<>(headers);
        all.put(name, Place.unsaved(name).clean(text));
        return with(options, all, instances);
    }

    /**
     * Compiles instances of kernel templates along with the rest. {@link Program#kernel} can do so later, but takes one
     * more compile for each, and the result would not share the program's variables.
     *
     * @param kernels names such as {@code scale<float>}
     * @return a new source
     */
    public Source instantiate(String... kernels) {
        return with(options, headers, joined(instances, kernels));
    }

    private Source with(List<String> newOptions, Map<String, String> newHeaders, List<String> newInstances) {
        if (text == null) {
            throw new IllegalStateException(this + " is compiled already, and takes no options, headers or templates");
        }
        return new Source(place, text, null, newOptions, newHeaders, newInstances);
    }

    private static List<String> joined(List<String> earlier, String[] more) {
        List<String> all = new ArrayList<>(earlier);
        Arrays.stream(more).map(Objects::requireNonNull).forEach(all::add);
        return all;
    }

    /** Returns the name that messages use. */
    @Override
    public String toString() {
        return place.name;
    }
}
