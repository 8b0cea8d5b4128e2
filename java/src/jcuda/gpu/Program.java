package jcuda.gpu;

import static jcuda.nvrtc.nvrtcResult.NVRTC_ERROR_COMPILATION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;

/**
 * Compiled code on a device, from {@link Gpu#compile}. Each program has its own copy of the code's variables.
 *
 * <pre>{@code
 * Program program = gpu.compile(Source.resource(Filter.class, "filter.cu"));
 * program.variable("weights", Type.FLOAT).copyFrom(weights);
 * program.kernel("convolve").launch(Grid.covering(width, height), in, out, width, height);
 * }</pre>
 *
 * <p>Its kernels and variables keep it reachable, so there is no need to hold on to it.
 */
public final class Program extends GpuResource {
    private final Source source;
    /** Null unless the source is C++. */
    private final Unit unit;
    private final boolean isFromCache;
    /** The first has the variables. Each further one has an instance of a template that was asked for later. */
    private final List<LoadedModule> modules;
    private final Map<String, Kernel> kernels = new ConcurrentHashMap<>();
    private final ReentrantLock lookingUp = new ReentrantLock();
    /** Whether the caller has the first module, or the address of one of its variables. */
    private boolean isExposed;

    private Program(Gpu gpu, Source source, Unit unit, boolean isFromCache, List<LoadedModule> modules) {
        super(gpu, Resource.destroyedBy(gpu.owner, () -> modules.forEach(LoadedModule::unload)));
        this.source = source;
        this.unit = unit;
        this.isFromCache = isFromCache;
        this.modules = modules;
    }

    static Program compile(Gpu gpu, Source source) {
        gpu.owner.requireOpen();
        gpu.device.allocator.freeUnreachable();
        Unit unit = source.text == null ? null : new Unit(source);
        AtomicBoolean wasCompiled = new AtomicBoolean();
        Binary binary = unit == null ? new Binary(source.code) : CompileCache.compile(
            new Compiler(gpu.device, unit, expressionsFor(source.instances)), () -> wasCompiled.set(true));
        List<LoadedModule> modules = new CopyOnWriteArrayList<>();
        modules.add(new LoadedModule(gpu.device, binary, source));
        return new Program(gpu, source, unit, unit != null && !wasCompiled.get(), modules);
    }

    private static List<String> expressionsFor(List<String> kernels) {
        return kernels.stream().distinct().flatMap(name -> Arrays.asList(name, Compiler.signatureOf(name)).stream())
            .collect(Collectors.toList());
    }

    /**
     * Finds a kernel. It needs no {@code extern "C"}.
     *
     * @param name its name in C++, such as {@code add}, {@code physics::step} or {@code scale<float>}. A template is
     *     instantiated now, unless {@link Source#instantiate} has named it. Of several overloads, name one as
     *     {@link Kernel#toString} does: {@code add(int, float*)}.
     * @return the kernel
     * @throws IllegalArgumentException if there is no such kernel
     */
    public Kernel kernel(String name) {
        requireOpen();
        Kernel known = kernels.get(Objects.requireNonNull(name, "name"));
        return known != null ? known : exclusively(() -> {
            if (!kernels.containsKey(name)) {
                kernels.put(name, findKernel(name));
            }
            return kernels.get(name);
        });
    }

    private Kernel findKernel(String name) {
        LoadedModule first = modules.get(0);
        if (first.binary.symbols.containsKey(Compiler.signatureOf(name))) {
            return kernelOf(first, first.binary, name);
        }
        List<String> matches = first.kernelSymbols();
        matches.removeIf(symbol -> !isNamed(symbol, name));
        if (matches.size() > 1) {
            throw new IllegalArgumentException(source + " has several kernels named " + name + ". Ask for one of "
                + readable(matches) + ".");
        }
        String symbol = matches.isEmpty() ? name : matches.get(0);
        String declaration = Natives.demangle(symbol);
        // The mangled name of a template need not spell its parameters out, and a C name has none.
        boolean tellsTypes = declaration != null && !CppName.nameOf(declaration).endsWith(">");
        if (unit != null && (declaration == null || !tellsTypes && !name.equals(symbol))) {
            return askCompilerFor(name);
        }
        CUfunction function = first.function(symbol);
        if (function == null) {
            throw noKernel(name, null);
        }
        String title = declaration == null ? name : CppName.nameOf(declaration);
        List<String> types = tellsTypes ? CppName.parametersOf(declaration) : null;
        return new Kernel(this, function, title, first.signatureOf(function, title, types));
    }

    private static boolean isNamed(String symbol, String name) {
        String declaration = Natives.demangle(symbol);
        if (declaration == null) {
            return symbol.equals(name);
        }
        String own = declaration.replaceFirst("^void ", "").replace("(anonymous namespace)::", "").replace(" ", "");
        String wanted = name.replace(" ", "");
        return own.equals(wanted) || CppName.nameOf(own).equals(wanted);
    }

    private Kernel askCompilerFor(String name) {
        List<String> names = new ArrayList<>(source.instances);
        names.add(name);
        Binary binary;
        try {
            binary = compileWith(expressionsFor(names));
        } catch (GpuException e) {
            // An error inside a template shows only now, and is no wrong name.
            throw e.getCode() != NVRTC_ERROR_COMPILATION || e.getLog().contains("during instantiation of") ? e
                : noKernel(name, e);
        }
        LoadedModule first = modules.get(0);
        if (first.hasKernel(binary.symbols.get(name))) {
            return kernelOf(first, binary, name);
        }
        boolean isInUse = isExposed || !kernels.isEmpty();
        if (isExposed || isInUse && binary.hasDeviceVariables) {
            throw notShared(name);
        }
        LoadedModule added = new LoadedModule(gpu.device, binary, source);
        if (isInUse) {
            modules.add(added);
        } else {
            modules.set(0, added);
            gpu.device.run("unload a program", first::unload);
        }
        return kernelOf(added, binary, name);
    }

    private Binary compileWith(List<String> expressions) {
        return CompileCache.compile(new Compiler(gpu.device, unit, expressions), () -> { });
    }

    private Kernel kernelOf(LoadedModule module, Binary names, String name) {
        String symbol = names.symbols.get(name);
        CUfunction function = module.function(symbol);
        if (function == null) {
            throw noKernel(name, null);
        }
        List<String> types = Compiler.parametersIn(names.symbols.get(Compiler.signatureOf(name)));
        return new Kernel(this, function, name, module.signatureOf(function, name, types));
    }

    private IllegalArgumentException noKernel(String name, GpuException cause) {
        List<String> symbols = modules.get(0).kernelSymbols();
        symbols.removeIf(Compiler::isOurs);
        return new IllegalArgumentException(source + " has no kernel named " + name + "."
            + (symbols.isEmpty() ? "" : " It has " + readable(symbols) + ".")
            + (unit == null ? "" : " Name a template with its arguments, as in scale<float>."), cause);
    }

    private IllegalStateException notShared(String instance) {
        return new IllegalStateException(instance + " is instantiated after the rest of " + source + ", and so cannot "
            + "share its variables. Compile it with Source.instantiate(\"" + instance + "\").");
    }

    private static String readable(List<String> symbols) {
        return symbols.stream().map(symbol -> Natives.demangle(symbol) == null ? symbol : Natives.demangle(symbol))
            .sorted().collect(Collectors.joining(", "));
    }

    /**
     * Finds a {@code __device__} or {@code __constant__} variable.
     *
     * @param <A> the Java array that holds such elements
     * @param name its name in C++, with any namespace
     * @param type the type to see it as. Only the size is checked, so a struct can be seen as bytes.
     * @return a view of the variable, which ends with the program
     * @throws IllegalArgumentException if there is no such variable, or its size is no multiple of the type's
     */
    public <A> DeviceArray<A> variable(String name, Type<A> type) {
        return exclusively(() -> {
            long[] found = findVariable(name);
            if (found[1] % type.byteSize() != 0) {
                throw new IllegalArgumentException(
                    name + " has " + found[1] + " bytes, which is no whole number of " + type + " elements");
            }
            kernels.forEach((kernel, unused) -> {
                if (modules.stream().skip(1).anyMatch(module -> module.binary.symbols.containsKey(kernel))
                    && !source.instances.contains(kernel)) {
                    throw notShared(kernel);
                }
            });
            isExposed = true;
            resource.returnHome();
            return new DeviceArray<>(this, type, found[1] / type.byteSize(), found[0]);
        });
    }

    private long[] findVariable(String name) {
        long[] found = name.contains("::") ? null : modules.get(0).variable(name);
        GpuException cause = null;
        if (found == null && unit != null) {
            try {
                found = modules.get(0).variable(compileWith(Arrays.asList("&" + name)).symbols.get("&" + name));
            } catch (GpuException e) {
                cause = e;
            }
        }
        if (found == null) {
            throw new IllegalArgumentException(
                source + " has no __device__ or __constant__ variable named " + name, cause);
        }
        return found;
    }

    /**
     * Returns the compiler's warnings. They are kept in the cache too.
     *
     * @return the log, which is usually empty
     */
    public String log() {
        return modules.get(0).binary.log;
    }

    /**
     * Tells whether an earlier compile, in this process or another, has spared this program its own.
     *
     * @return true if the code came from the cache
     */
    public boolean isFromCache() {
        return isFromCache;
    }

    /**
     * Returns the module, for JCuda's API. It stays this object's to unload.
     *
     * @return the handle
     */
    public CUmodule handle() {
        return exclusively(() -> {
            isExposed = true;
            return modules.get(0).handle;
        });
    }

    private <T> T exclusively(Supplier<T> action) {
        Resource held = hold();
        lookingUp.lock();
        try {
            return action.get();
        } finally {
            lookingUp.unlock();
            held.release();
        }
    }

    @Override
    public String toString() {
        return "Program " + source;
    }
}
