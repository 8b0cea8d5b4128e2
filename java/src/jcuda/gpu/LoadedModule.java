package jcuda.gpu;

import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER;
import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_FOUND;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_SUPPORTED;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuFuncGetName;
import static jcuda.driver.JCudaDriver.cuFuncGetParamInfo;
import static jcuda.driver.JCudaDriver.cuModuleEnumerateFunctions;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleGetFunctionCount;
import static jcuda.driver.JCudaDriver.cuModuleGetGlobal;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataJIT;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.gpu.Status.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JITOptions;

/** A {@link Binary} on a device, and what the driver tells about it. */
final class LoadedModule {
    private static final int LOG_BYTES = 16 << 10;

    final Binary binary;
    final CUmodule handle = new CUmodule();

    private final Device device;

    LoadedModule(Device device, Binary binary, Source source) {
        this.device = device;
        this.binary = binary;
        JITOptions options = new JITOptions();
        options.putInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, LOG_BYTES);
        options.putBytes(CU_JIT_ERROR_LOG_BUFFER, new byte[LOG_BYTES]);
        device.enter(() -> {
            int status = Status.of(() -> cuModuleLoadDataJIT(handle, Pointer.to(binary.code), options));
            if (status != CUDA_SUCCESS) {
                throw device.failure("load " + source, status, null, options.getString(CU_JIT_ERROR_LOG_BUFFER).trim());
            }
        });
    }

    /** The mangled names of its kernels. A driver before CUDA 12.4 names none. */
    List<String> kernelSymbols() {
        int count = kernelCount();
        List<String> symbols = new ArrayList<>();
        if (count > 0) {
            CUfunction[] functions = new CUfunction[count];
            Arrays.setAll(functions, index -> new CUfunction());
            device.run("list a program's kernels", () -> {
                check(cuModuleEnumerateFunctions(functions, count, handle));
                for (CUfunction function : functions) {
                    String[] symbol = {null};
                    check(cuFuncGetName(symbol, function));
                    symbols.add(symbol[0]);
                }
            });
        }
        return symbols;
    }

    /** Negative if the driver is too old to tell. */
    private int kernelCount() {
        int[] count = {0};
        return device.get("count a program's kernels",
            () -> finds(() -> cuModuleGetFunctionCount(count, handle), CUDA_ERROR_NOT_SUPPORTED) ? count[0] : -1);
    }

    boolean hasKernel(String symbol) {
        return kernelCount() < 0 ? function(symbol) != null : kernelSymbols().contains(symbol);
    }

    /** Null if there is no such kernel. */
    CUfunction function(String symbol) {
        CUfunction function = new CUfunction();
        return device.get("find the kernel " + symbol,
            () -> finds(() -> cuModuleGetFunction(function, handle, symbol), CUDA_ERROR_NOT_FOUND) ? function : null);
    }

    /** {@code types} is null if they are not known. */
    Signature signatureOf(CUfunction function, String name, List<String> types) {
        return new Signature(name, types, slotsOf(function, types));
    }

    /**
     * Null if the driver is too old to tell. It tells of their end only by an error, which compute-sanitizer would
     * report, so that is the last resort.
     */
    private List<Signature.Slot> slotsOf(CUfunction function, List<String> types) {
        return device.get("read a kernel's parameters", () -> {
            int atMost = types != null ? types.size() : Natives.parameterCount(Interop.valueOf(function));
            List<Signature.Slot> slots = new ArrayList<>();
            long[] offset = {0};
            long[] size = {0};
            while (slots.size() < atMost) {
                int status = Status.of(() -> cuFuncGetParamInfo(function, slots.size(), offset, size));
                if (status == CUDA_ERROR_NOT_SUPPORTED || status == CUDA_ERROR_INVALID_VALUE) {
                    return status == CUDA_ERROR_NOT_SUPPORTED ? null : slots;
                }
                check(status);
                slots.add(new Signature.Slot((int) offset[0], (int) size[0]));
            }
            return slots;
        });
    }

    /** The address and the size, or null if there is no such variable. */
    long[] variable(String symbol) {
        CUdeviceptr address = new CUdeviceptr();
        long[] size = {0};
        return device.get("find the variable " + symbol,
            () -> finds(() -> cuModuleGetGlobal(address, size, handle, symbol), CUDA_ERROR_NOT_FOUND)
                ? new long[] {Interop.addressOf(address), size[0]} : null);
    }

    private static boolean finds(IntSupplier call, int absent) {
        int status = Status.of(call);
        check(status == absent ? CUDA_SUCCESS : status);
        return status == CUDA_SUCCESS;
    }

    /** In the context. */
    void unload() {
        check(cuModuleUnload(handle));
    }
}
