package jcuda.gpu;

import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUstream;

/**
 * A device, and the way into this package: it compiles code, and makes arrays, streams and graphs.
 *
 * <pre>{@code
 * try (Gpu gpu = Gpu.open()) {
 *     Kernel twice = gpu.compile("__global__ void twice(float *x) { x[threadIdx.x] *= 2; }").kernel("twice");
 *     DeviceArray<float[]> x = gpu.upload(new float[] {1, 2, 3});
 *     twice.launch(Grid.blocks(1).threads(3), x);
 *     float[] result = x.toArray();
 * }
 * }</pre>
 *
 * <p>Any number of threads may share one {@code Gpu} and all that it has made. Any number of {@code Gpu}s may be open
 * on one device. They share its primary context, with each other and with CUDA's runtime and libraries, and can use
 * each other's arrays. Closing one frees only what that one has made.
 */
public final class Gpu implements AutoCloseable {
    final Device device;
    final Owner owner;

    private final GpuStream defaultStream;
    private final ThreadLocal<Capture> capture = new ThreadLocal<>();
    /** Spares all other launches the look at the thread. */
    private final AtomicInteger capturingThreads = new AtomicInteger();

    private Gpu(Device device) {
        this.device = device;
        owner = new Owner(device);
        owner.track(this, null, true);
        defaultStream = new GpuStream(this);
    }

    /**
     * Opens the first device. With {@code -Djcuda.device=cpu}, that is the CPU device.
     *
     * @return a new {@code Gpu}
     * @throws GpuException if there is no driver or no device; the message says what to do
     */
    public static Gpu open() {
        return open(0);
    }

    /**
     * Opens a device. The first to do so starts its context, which takes a few tenths of a second, and the last to
     * close ends it.
     *
     * @param ordinal the device's number, from 0 to below {@link #count()}
     * @return a new {@code Gpu}
     * @throws GpuException if there is no driver or no device
     */
    public static Gpu open(int ordinal) {
        Device device = Devices.IN_USE.retain(ordinal);
        try {
            device.allocator.freeUnreachable();
            return new Gpu(device);
        } finally {
            device.release();
        }
    }

    /**
     * Opens a device for one of many short tasks, such as a request or a partition. It is like {@link #open(int)}, but
     * the context stays for the next task, until the class loader or the process ends. Each task closes its own
     * {@code Gpu}, and may compile what it needs: the same source is compiled only once.
     *
     * @param ordinal the device's number
     * @return a new {@code Gpu}
     * @throws GpuException if there is no driver or no device
     */
    public static Gpu borrow(int ordinal) {
        Gpu gpu = open(ordinal);
        gpu.device.keep();
        return gpu;
    }

    /**
     * Counts the devices that this process can use.
     *
     * @return the number, which is 0 if there is no working driver. {@link #open()} then tells why.
     */
    public static int count() {
        try {
            return Devices.count();
        } catch (GpuException none) {
            return 0;
        }
    }

    /**
     * Returns the device's number.
     *
     * @return the ordinal
     */
    public int ordinal() {
        return device.ordinal;
    }

    /**
     * Returns the device's model.
     *
     * @return a name such as {@code NVIDIA H100 80GB HBM3}
     */
    public String name() {
        return device.name;
    }

    /**
     * Tells the CPU device from a GPU.
     *
     * @return true if kernels run on the host's processor
     */
    public boolean isCpuDevice() {
        return device.isCpu();
    }

    /**
     * Returns the compute capability, as compilers spell it.
     *
     * @return 90 for 9.0
     */
    public int computeCapability() {
        return device.limits.architecture;
    }

    /**
     * Returns any other property of the device.
     *
     * @param attribute a constant of {@link jcuda.driver.CUdevice_attribute}
     * @return its value
     */
    public int attribute(int attribute) {
        return device.attribute(attribute);
    }

    /**
     * Returns the size of the device's memory.
     *
     * @return the number of bytes
     */
    public long totalMemory() {
        return device.totalMemory;
    }

    /**
     * Returns the device's free memory, after handing back what closed arrays have left in the pool. An array whose
     * work is still queued counts as in use; {@link #synchronize} first for an exact figure.
     *
     * @return the number of bytes
     */
    public long freeMemory() {
        owner.requireOpen();
        device.owners.forEach(Owner::abandonUnreachable);
        device.allocator.trim();
        return device.allocator.freeMemory();
    }

    /**
     * Compiles CUDA C++ from a string, as {@link #compile(Source)} does.
     *
     * @param text the code
     * @return the program
     * @throws GpuException if it does not compile
     */
    public Program compile(String text) {
        return compile(Source.of(text));
    }

    /**
     * Compiles code for this device, and loads it. The result is cached, in memory and in the user's cache folder, so
     * a later start with the same code, headers and options does not even load the compiler.
     *
     * @param source the code
     * @return the program
     * @throws GpuException if it does not compile; the message has the file, the line and its text
     */
    public Program compile(Source source) {
        return Program.compile(this, source);
    }

    /**
     * Makes an array on the device, with every element zero.
     *
     * @param <A> the Java array that holds such elements
     * @param type the type of its elements
     * @param length the number of elements
     * @return the array
     * @throws GpuException if there is no room, even after unreachable arrays have been freed
     */
    public <A> DeviceArray<A> allocate(Type<A> type, long length) {
        DeviceArray<A> array = DeviceArray.allocate(this, type, length);
        array.fill(0);
        return array;
    }

    /**
     * As {@link #allocate(Type, long)}, for languages that do not widen an {@code int} by themselves.
     *
     * @param <A> the Java array that holds such elements
     * @param type the type of its elements
     * @param length the number of elements
     * @return the memory
     */
    public <A> DeviceArray<A> allocate(Type<A> type, int length) {
        return allocate(type, (long) length);
    }

    /**
     * Copies a Java array to the device.
     *
     * @param <A> the array's class
     * @param values a {@code float[]}, an {@code int[]} or an array of any other primitive numbers
     * @return a new array on the device
     */
    public <A> DeviceArray<A> upload(A values) {
        return upload(Type.of(values), values);
    }

    /**
     * Copies a Java array to the device, as elements of a type that Java lacks, such as {@link Type#HALF}.
     *
     * @param <A> the array's class
     * @param type the type of the elements
     * @param values the elements
     * @return a new array on the device
     */
    public <A> DeviceArray<A> upload(Type<A> type, A values) {
        requireNoCapture("upload a Java array");
        DeviceArray<A> array = DeviceArray.allocate(this, type, type.lengthOf(values));
        array.copyFrom(values);
        return array;
    }

    /**
     * Makes pinned memory on the host, with every element zero.
     *
     * @param <A> the Java array that holds such elements
     * @param type the type of its elements
     * @param length the number of elements
     * @return the memory
     */
    public <A> HostMemory<A> allocatePinned(Type<A> type, long length) {
        return HostMemory.allocate(this, type, length);
    }

    /**
     * As {@link #allocatePinned(Type, long)}, for languages that do not widen an {@code int} by themselves.
     *
     * @param <A> the Java array that holds such elements
     * @param type the type of its elements
     * @param length the number of elements
     * @return the memory
     */
    public <A> HostMemory<A> allocatePinned(Type<A> type, int length) {
        return allocatePinned(type, (long) length);
    }

    /**
     * Pins native memory that exists already, of any size. This is the way in for a large {@code MemorySegment}:
     * {@code gpu.pin(Type.BYTE, segment.address(), segment.byteSize())}.
     *
     * @param <A> the Java array that holds such elements
     * @param type the type of its elements
     * @param address the address. The memory must stay allocated until the result, and any graph with it, is closed.
     * @param length the number of elements
     * @return the memory; closing it only unpins it
     */
    public <A> HostMemory<A> pin(Type<A> type, long address, long length) {
        return HostMemory.pin(this, type, address, length);
    }

    /**
     * Makes an image that kernels can read and write, as a copy of an array.
     *
     * @param <A> the Java array that holds its channels
     * @param pixels the content. Its length tells whether each pixel has 1, 2 or 4 channels.
     * @param size the width, and for more dimensions the height and the depth
     * @return the image
     */
    public <A> Surface<A> surface(TypedMemory<A> pixels, int... size) {
        owner.requireOpen();
        return Surface.of(this, pixels, size);
    }

    /**
     * Makes a two-dimensional texture, as a copy of an array. For others, and to change one, use a {@link #surface}.
     *
     * @param pixels the content. Its length tells whether each pixel has 1, 2 or 4 channels.
     * @param width the pixels in a row
     * @param height the number of rows
     * @param options how to sample
     * @return the texture
     */
    public Texture texture(TypedMemory<?> pixels, int width, int height, Texture.Option... options) {
        Texture texture;
        try (Surface<?> image = surface(pixels, width, height)) {
            texture = image.texture(options);
            texture.resource.allocation = Interop.valueOf(image.arrayHandle());
        }
        LeakCheck.noteImage(texture.resource, pixels.byteSize());
        return texture;
    }

    /**
     * Returns the default stream, which all methods use that take none. It takes turns with CUDA's null stream.
     *
     * @return the stream
     */
    public GpuStream stream() {
        return defaultStream;
    }

    /**
     * Makes a stream, whose work may overlap that of the others.
     *
     * @return the stream
     */
    public GpuStream newStream() {
        owner.requireOpen();
        device.allocator.freeUnreachable();
        return new GpuStream(this, Lane.create(device, CU_STREAM_NON_BLOCKING, null));
    }

    /**
     * Records what a block of code queues on this {@code Gpu}'s streams, instead of running it. Other threads go on as
     * usual meanwhile. The block may launch, fill, and copy between device arrays and pinned memory. It may not wait
     * for the device or copy Java arrays, which a graph could not repeat.
     *
     * @param work the code, which runs once, on this thread
     * @return the graph, which has not run yet
     */
    public Graph capture(Runnable work) {
        owner.requireOpen();
        requireNoCapture("capture another graph");
        Capture recording = new Capture(owner);
        capture.set(recording);
        capturingThreads.incrementAndGet();
        try {
            return recording.record(this, work);
        } finally {
            capturingThreads.decrementAndGet();
            capture.remove();
        }
    }

    /**
     * Waits for the work that has been queued on all of this {@code Gpu}'s streams.
     *
     * @throws GpuException if a kernel has failed
     */
    public void synchronize() {
        owner.requireOpen();
        requireNoCapture("wait for the device");
        device.allocator.freeUnreachable();
        owner.awaitAll();
    }

    /**
     * Gives a type and a length to device memory that JCuda's API or another library has allocated.
     *
     * @param <A> the Java array that holds such elements
     * @param type the type of its elements
     * @param memory the first element
     * @param length the number of elements
     * @return an array that does not own the memory. Closing it waits for its work, and the memory can then be freed.
     * @throws IllegalArgumentException if this device has no such memory
     */
    public <A> DeviceArray<A> wrap(Type<A> type, Pointer memory, long length) {
        return Foreign.array(this, type, memory, length);
    }

    /**
     * Uses a stream that JCuda's API or another library has made.
     *
     * @param stream a stream of this device's primary context
     * @return a stream that does not own the handle. Close it before the handle is destroyed.
     */
    public GpuStream wrap(CUstream stream) {
        return Foreign.stream(this, stream);
    }

    /**
     * Runs code in JCuda's API, with this device's context current, and leaves the thread as it was. A virtual thread
     * keeps its carrier meanwhile, so the context cannot slip away; for the same reason, the code should not block.
     *
     * @param calls the code
     */
    public void inContext(Runnable calls) {
        owner.requireOpen();
        device.enter(Objects.requireNonNull(calls, "calls"));
    }

    /**
     * Gives an object of another library the life of this package's own. Name the result in {@link GpuStream#enqueue}
     * wherever the object is used, and it is destroyed only after that work, and after any graph that has recorded it.
     *
     * @param destroy destroys the object, with the context current. It runs once, on any thread, and must not refer to
     *     the result or to this {@code Gpu}, or those never become unreachable.
     * @return what to close
     */
    public GpuResource adopt(Runnable destroy) {
        return new GpuResource(this, Resource.destroyedBy(owner, Objects.requireNonNull(destroy, "destroy")));
    }

    /**
     * Returns the device, for JCuda's API.
     *
     * @return the handle
     */
    public CUdevice handle() {
        return device.handle;
    }

    /**
     * Returns the primary context, for JCuda's API.
     *
     * @return the handle, which is valid while this is open
     */
    public CUcontext context() {
        owner.requireOpen();
        return Interop.wrap(CUcontext::new, device.contextValue);
    }

    /**
     * Tells whether this has been closed.
     *
     * @return true if it can no longer be used
     */
    public boolean isClosed() {
        return owner.isClosed();
    }

    /**
     * Waits for the queued work, and frees all that this {@code Gpu} has made. Closing it again does nothing.
     *
     * @throws GpuException after freeing, if a kernel has failed and no call has reported it yet
     */
    @Override
    public void close() {
        owner.close();
    }

    Capture captureOfThisThread() {
        return capturingThreads.get() == 0 ? null : capture.get();
    }

    void requireNoCapture(String action) {
        if (captureOfThisThread() != null) {
            defaultStream.lane().requireRunning(action);
        }
    }

    /** Returns the ordinal and the name. */
    @Override
    public String toString() {
        return device.toString();
    }
}
