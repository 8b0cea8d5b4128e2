package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataJIT;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamAddCallback;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUjit_option;
import jcuda.driver.CUmodule;
import jcuda.driver.CUpointer_attribute;
import jcuda.driver.CUstream;
import jcuda.driver.CUstream_flags;
import jcuda.driver.JITOptions;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaMemcpyKind;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;

/** One thread's share of the soak. Every step checks its results and frees what it has made. */
final class SoakWorker implements Callable<Integer> {
    private static final String PTX = Kernels.PTX_HEADER + String.join("\n",
        ".visible .entry put(.param .u64 out, .param .u32 value) {",
        ".reg .b64 %address; .reg .b32 %value;",
        "ld.param.u64 %address, [out]; ld.param.u32 %value, [value]; st.u32 [%address], %value; ret;",
        "}");
    private static final int LARGEST_COPY = 4 << 20;

    private final Random random;
    private final Duration phase;
    private final List<Runnable> steps = Arrays.asList(this::copy, this::copy, this::copyPinned, this::launch,
        this::launch, this::order, this::callBack, this::loadModule, this::fail);
    private final CUstream stream = new CUstream();
    private final CUdeviceptr word = new CUdeviceptr();
    private final CUfunction kernel = new CUfunction();

    SoakWorker(int seed, Duration phase) {
        this.random = new Random(seed);
        this.phase = phase;
        CUmodule module = new CUmodule();
        cuModuleLoadData(module, PTX);
        cuModuleGetFunction(kernel, module, "put");
        cuStreamCreate(stream, CUstream_flags.CU_STREAM_NON_BLOCKING);
        cuMemAlloc(word, 4);
    }

    /** Runs one phase, in which even the slowest machine takes each step, and returns the number of steps. */
    @Override
    public Integer call() {
        cuCtxSetCurrent(Device.context());
        steps.forEach(Runnable::run);
        int count = steps.size();
        for (long start = System.nanoTime(); System.nanoTime() - start < phase.toNanos(); count++) {
            steps.get(random.nextInt(steps.size())).run();
        }
        return count;
    }

    /** Each power of two is as likely as any other. */
    private byte[] someBytes() {
        byte[] bytes = new byte[1 + random.nextInt(LARGEST_COPY >> random.nextInt(22))];
        for (int index = 0; index < bytes.length; index += 1 + index / 64) {
            bytes[index] = (byte) random.nextInt();
        }
        return bytes;
    }

    private void copy() {
        byte[] sent = someBytes();
        byte[] received = new byte[sent.length];
        CUdeviceptr memory = new CUdeviceptr();
        cuMemAlloc(memory, sent.length);
        if (random.nextBoolean()) {
            cuMemcpyHtoD(memory, Pointer.to(sent), sent.length);
            JCuda.cudaMemcpy(Pointer.to(received), memory, sent.length, cudaMemcpyKind.cudaMemcpyDeviceToHost);
        } else {
            cuMemcpyHtoDAsync(memory, Pointer.to(sent), sent.length, stream);
            cuMemcpyDtoHAsync(Pointer.to(received), memory, sent.length, stream);
            cuStreamSynchronize(stream);
        }
        cuMemFree(memory);
        assertArrayEquals(sent, received);
    }

    private void copyPinned() {
        int value = random.nextInt();
        Pointer pinned = new Pointer();
        cuMemAllocHost(pinned, 8 + random.nextInt(1 << 16));
        pinned.getByteBuffer().putInt(0, value);
        cuMemcpyHtoDAsync(word, pinned, 4, stream);
        cuMemcpyDtoHAsync(pinned.withByteOffset(4), word, 4, stream);
        cuStreamSynchronize(stream);
        assertEquals(value, pinned.getByteBuffer().getInt(4));
        cuMemFreeHost(pinned);
    }

    private void launch() {
        launch(kernel);
    }

    private void launch(CUfunction function) {
        int value = random.nextInt();
        int[] stored = {0};
        Kernels.launch(stream, function, 1, 1, word, value);
        cuStreamSynchronize(stream);
        cuMemcpyDtoH(Pointer.to(stored), word, 4);
        assertEquals(value, stored[0]);
    }

    private void order() {
        CUstream other = new CUstream();
        CUevent event = new CUevent();
        cuStreamCreate(other, 0);
        cuEventCreate(event, 0);
        cuEventRecord(event, other);
        cuEventSynchronize(event);
        assertEquals(0, cuEventQuery(event));
        cuEventDestroy(event);
        cuStreamDestroy(other);
    }

    private void callBack() {
        AtomicInteger calls = new AtomicInteger();
        cuLaunchHostFunc(stream, counter -> ((AtomicInteger) counter).incrementAndGet(), calls);
        cuStreamAddCallback(stream, (same, status, counter) -> ((AtomicInteger) counter).incrementAndGet(), calls, 0);
        cuStreamSynchronize(stream);
        assertEquals(2, calls.get());
    }

    private void loadModule() {
        JITOptions options = new JITOptions();
        options.putBytes(CUjit_option.CU_JIT_INFO_LOG_BUFFER, new byte[4096]);
        CUmodule module = new CUmodule();
        CUfunction function = new CUfunction();
        assertEquals(0, cuModuleLoadDataJIT(module, Pointer.to(PTX.getBytes(StandardCharsets.UTF_8)), options));
        cuModuleGetFunction(function, module, "put");
        launch(function);
        assertThrows(CudaException.class, () -> cuModuleGetFunction(new CUfunction(), module, "absent"));
        cuModuleUnload(module);
    }

    /** Each fails after the binding has taken memory or a reference for it. */
    private void fail() {
        Pointer big = Pointer.to(new byte[1 << 16]);
        assertThrows(CudaException.class, () -> cuMemAlloc(new CUdeviceptr(), 1L << 50));
        assertThrows(CudaException.class, () -> cuMemcpyHtoD(new CUdeviceptr(), big, 1 << 16));
        assertThrows(CudaException.class, () -> cuModuleLoadData(new CUmodule(), Kernels.PTX_HEADER + "nonsense"));
        assertThrows(CudaException.class, () -> cuPointerGetAttribute(Pointer.to(new CUcontext()),
            CUpointer_attribute.CU_POINTER_ATTRIBUTE_CONTEXT, new CUdeviceptr()));
        assertThrows(IllegalArgumentException.class, () -> cuMemcpyDtoH(big, word, 1 << 17));
        assertThrows(IllegalArgumentException.class, () -> Kernels.launch(stream, kernel, 1, 1, word));
        assertThrows(NullPointerException.class, () -> cuMemcpyHtoD(word, null, 4));
    }
}
