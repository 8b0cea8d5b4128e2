package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUfunc_cache.CU_FUNC_CACHE_PREFER_L1;
import static jcuda.driver.CUfunctionLoadingState.CU_FUNCTION_LOADING_STATE_LOADED;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_IMAGE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_PTX;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxPushCurrent;
import static jcuda.driver.JCudaDriver.cuFuncGetAttribute;
import static jcuda.driver.JCudaDriver.cuFuncGetName;
import static jcuda.driver.JCudaDriver.cuFuncGetParamInfo;
import static jcuda.driver.JCudaDriver.cuFuncIsLoaded;
import static jcuda.driver.JCudaDriver.cuFuncLoad;
import static jcuda.driver.JCudaDriver.cuKernelGetAttribute;
import static jcuda.driver.JCudaDriver.cuKernelGetFunction;
import static jcuda.driver.JCudaDriver.cuKernelGetLibrary;
import static jcuda.driver.JCudaDriver.cuKernelGetName;
import static jcuda.driver.JCudaDriver.cuKernelGetParamInfo;
import static jcuda.driver.JCudaDriver.cuKernelSetAttribute;
import static jcuda.driver.JCudaDriver.cuKernelSetCacheConfig;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuLibraryEnumerateKernels;
import static jcuda.driver.JCudaDriver.cuLibraryGetGlobal;
import static jcuda.driver.JCudaDriver.cuLibraryGetKernelCount;
import static jcuda.driver.JCudaDriver.cuLibraryGetManaged;
import static jcuda.driver.JCudaDriver.cuLibraryGetModule;
import static jcuda.driver.JCudaDriver.cuLibraryGetUnifiedFunction;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuLibraryLoadFromFile;
import static jcuda.driver.JCudaDriver.cuLibraryUnload;
import static jcuda.driver.JCudaDriver.cuModuleEnumerateFunctions;
import static jcuda.driver.JCudaDriver.cuModuleGetFunctionCount;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlibrary;
import jcuda.driver.CUlibraryHostUniversalFunctionAndDataTable;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.driver.JITOptions;
import jcuda.driver.LibraryOptions;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

@NeedsDevice
@NeedsOurJar
class LibraryTest {
    private static final List<String> NAMES = Arrays.asList("count", "shape", "store");

    @Test
    void aKernelLaunchesAsAFunctionAndThroughItsFunction() {
        CUkernel kernel = Libraries.kernel(Libraries.load(Libraries.ptx()), "store");
        CUdeviceptr out = Memory.device(Sizeof.INT);
        Kernels.launch(new CUfunction(kernel), 1, 1, new byte[1], out, 5);
        assertEquals(5, Memory.ints(out, 1)[0]);
        Kernels.launch(functionOf(kernel), 1, 1, new byte[1], out, 6);
        assertEquals(6, Memory.ints(out, 1)[0]);
    }

    @Test
    void theArgumentsOfAKernelAreChecked() {
        CUfunction store = new CUfunction(Libraries.kernel(Libraries.load(Libraries.ptx()), "store"));
        CUdeviceptr out = Memory.device(Sizeof.INT);
        refused(() -> Kernels.launch(store, 1, 1, new byte[1], out), "'store'", "takes 3", "2 are given");
        refused(() -> cuLaunchKernel(store, 1, 1, 1, 1, 1, 1, 0, null,
            Pointer.to(Pointer.to(new byte[1]), out, Pointer.to(new int[1])), null), "'store'", "parameter 1");
    }

    @Test
    @NeedsGpu
    void theyAreCheckedInTheStreamsContextWhenNoneIsCurrent() {
        CUfunction store = new CUfunction(Libraries.kernel(Libraries.load(Libraries.ptx()), "store"));
        CUdeviceptr out = Memory.device(Sizeof.INT);
        CUstream stream = Streams.stream();
        CUcontext context = filled(new CUcontext(), JCudaDriver::cuCtxPopCurrent);
        driverError(CUDA_ERROR_INVALID_CONTEXT, () -> Kernels.launch(store, 1, 1, new byte[1]));
        refused(() -> Kernels.launch(stream, store, 1, 1, new byte[1]), "takes 3");
        Kernels.launch(stream, store, 1, 1, new byte[1], out, 5);
        assertEquals(new CUcontext(), filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent));
        cuCtxPushCurrent(context);
        assertEquals(5, Memory.ints(out, 1)[0]);
    }

    @Test
    void aKernelWithoutParametersChangesAVariable() {
        CUlibrary library = Libraries.load(Libraries.ptx());
        CUfunction count = new CUfunction(Libraries.kernel(library, "count"));
        CUdeviceptr counter = new CUdeviceptr();
        assertEquals(Sizeof.INT, longOf(size -> cuLibraryGetGlobal(counter, size, library, "counter")));
        cuLaunchKernel(count, 1, 1, 1, 1, 1, 1, 0, null, null, null);
        Kernels.launch(count, 1, 2);
        assertEquals(44, Memory.ints(counter, 1)[0]);
    }

    @Test
    void findsAManagedVariable() {
        CUlibrary library = Libraries.load(Libraries.MANAGED);
        CUdeviceptr shared = new CUdeviceptr();
        assertEquals(Sizeof.INT, longOf(size -> cuLibraryGetManaged(shared, size, library, "shared")));
        assertEquals(7, Memory.ints(shared, 1)[0]);
    }

    @Test
    @NeedsGpu
    void aKernelIsNoUnifiedFunction() {
        CUlibrary library = Libraries.load(Libraries.ptx());
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuLibraryGetUnifiedFunction(new Pointer(), library, "count"));
    }

    @Test
    void listsItsKernelsAndLeavesTheRestOfTheArray() {
        CUlibrary library = Libraries.load(Libraries.ptx());
        assertEquals(3, intOf(count -> cuLibraryGetKernelCount(count, library)));
        CUkernel[] kernels = filled(new CUkernel[4], all -> cuLibraryEnumerateKernels(all, 4, library));
        assertNull(kernels[3]);
        assertEquals(NAMES, Stream.of(kernels).limit(3).map(kernel -> stringOf(name -> cuKernelGetName(name, kernel)))
            .sorted().collect(Collectors.toList()));
        assertEquals(library, filled(new CUlibrary(), owner -> cuKernelGetLibrary(owner, kernels[0])));
        refused(() -> cuLibraryEnumerateKernels(new CUkernel[2], 3, library), "has 2 elements");
    }

    @Test
    void aModuleListsItsFunctionsAndLoadsThem() {
        CUmodule module = Kernels.module(Libraries.ptx());
        assertEquals(3, intOf(count -> cuModuleGetFunctionCount(count, module)));
        List<String> names = new ArrayList<>();
        for (CUfunction function : filled(new CUfunction[3], all -> cuModuleEnumerateFunctions(all, 3, module))) {
            cuFuncLoad(function);
            assertEquals(CU_FUNCTION_LOADING_STATE_LOADED, intOf(state -> cuFuncIsLoaded(state, function)));
            names.add(stringOf(name -> cuFuncGetName(name, function)));
        }
        names.sort(null);
        assertEquals(NAMES, names);
    }

    @Test
    void describesParameters() {
        CUkernel kernel = Libraries.kernel(Libraries.load(Libraries.ptx()), "store");
        CUfunction function = functionOf(kernel);
        long[] size = new long[1];
        assertEquals(16, longOf(offset -> cuKernelGetParamInfo(kernel, 2, offset, size)));
        assertEquals(Sizeof.INT, size[0]);
        assertEquals(8, longOf(offset -> cuFuncGetParamInfo(function, 1, offset, size)));
        assertEquals(Sizeof.POINTER, size[0]);
        assertEquals(0, longOf(offset -> cuFuncGetParamInfo(function, 0, offset, null)));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuKernelGetParamInfo(kernel, 3, new long[1], size));
    }

    @Test
    void anAttributeOfAKernelReachesItsFunction() {
        CUkernel kernel = Libraries.kernel(Libraries.load(Libraries.ptx()), "store");
        int attribute = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        cuKernelSetAttribute(attribute, 1024, kernel, Device.handle());
        assertEquals(1024, intOf(value -> cuKernelGetAttribute(value, attribute, kernel, Device.handle())));
        assertEquals(1024, intOf(value -> cuFuncGetAttribute(value, attribute, functionOf(kernel))));
        assertEquals(CUDA_SUCCESS, cuKernelSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1, Device.handle()));
    }

    @Test
    void loadsAFile(@TempDir Path folder) throws IOException {
        String file = Files.write(folder.resolve("library.ptx"), Libraries.ptx().getBytes(UTF_8)).toString();
        CUlibrary library = filled(new CUlibrary(), loaded -> cuLibraryLoadFromFile(loaded, file, null, null));
        assertEquals(3, intOf(count -> cuLibraryGetKernelCount(count, Libraries.unloadedLater(library))));
        assertThrows(CudaException.class, () -> cuLibraryLoadFromFile(new CUlibrary(), file + ".absent", null, null));
    }

    @Test
    void preservedCodeOutlivesItsArray() {
        byte[] code = Libraries.ptx().getBytes(UTF_8);
        LibraryOptions options = new LibraryOptions();
        options.binaryIsPreserved = 1;
        CUlibrary library = filled(new CUlibrary(), it -> cuLibraryLoadData(it, Pointer.to(code), null, options));
        Libraries.unloadedLater(library);
        // Had the binding freed its copy, a copy of the same size would now take its place.
        Arrays.fill(code, (byte) '?');
        assertThrows(CudaException.class, () -> cuModuleLoadData(new CUmodule(), code));
        CUdeviceptr out = Memory.device(Sizeof.INT);
        Kernels.launch(new CUfunction(Libraries.kernel(library, "store")), 1, 1, new byte[1], out, 9);
        assertEquals(9, Memory.ints(out, 1)[0]);
    }

    @Test
    void hostTablesMustBeNativeAndLargeEnough() {
        Pointer pinned = Memory.pinned(64);
        refused(() -> loadWithTable(Pointer.to(new long[8]), 64), "functionTable", "native memory");
        refused(() -> loadWithTable(pinned, 65), "functionTable", "65 bytes");
        refused(() -> loadWithTable(Memory.device(64), 64), "functionTable", "host memory");
    }

    @Test
    @NeedsGpu
    void hostTablesReachTheDriverWhichRefusesThemForPlainCode() {
        driverError(CUDA_ERROR_INVALID_IMAGE, () -> loadWithTable(Memory.pinned(64), 64));
    }

    /** NVIDIA's driver reports the failure at the first use, and not at the load. */
    @Test
    void codeThatDoesNotCompileShowsTheLog() {
        CudaException thrown =
            driverError(CUDA_ERROR_INVALID_PTX, () -> moduleOf(Libraries.load(Libraries.BROKEN)));
        contains(thrown.toString(), "The compiler's log", "frobnicate");
    }

    @Test
    void theProgramsOwnLogIsFilled() {
        byte[] log = new byte[1000];
        JITOptions options = new JITOptions();
        options.putBytes(CU_JIT_ERROR_LOG_BUFFER, log);
        driverError(CUDA_ERROR_INVALID_PTX, () -> moduleOf(Libraries.unloadedLater(
            filled(new CUlibrary(), library -> cuLibraryLoadData(library, Libraries.BROKEN, options, null)))));
        contains(new String(log, UTF_8), "frobnicate");
    }

    @Test
    void everythingInALibraryEndsWithIt() {
        CUlibrary library = filled(new CUlibrary(), loaded -> cuLibraryLoadData(loaded, Libraries.ptx(), null, null));
        CUkernel kernel = Libraries.kernel(library, "count");
        CUkernel listed = filled(new CUkernel[3], all -> cuLibraryEnumerateKernels(all, 3, library))[2];
        CUmodule module = moduleOf(library);
        List<CUfunction> functions = Arrays.asList(
            new CUfunction(kernel), new CUfunction(listed), functionOf(kernel), Kernels.function(module, "shape"));
        cuLibraryUnload(library);
        functions.forEach(function -> assertEnded(() -> Kernels.launch(function, 1, 1)));
        assertEnded(() -> Kernels.function(module, "count"));
        assertEnded(() -> cuKernelGetName(new String[1], kernel));
        assertEnded(() -> cuLibraryUnload(library));
    }

    @Test
    void aKernelOutlivesAContextAndItsFunctionDoesNot() {
        CUlibrary library = Libraries.load(Libraries.ptx());
        CUkernel kernel = Libraries.kernel(library, "count");
        CUcontext context = filled(new CUcontext(), created -> cuCtxCreate(created, 0, Device.handle()));
        CUfunction function = functionOf(kernel);
        CUmodule module = moduleOf(library);
        cuCtxDestroy(context);
        assertEnded(() -> Kernels.launch(function, 1, 1));
        assertEnded(() -> Kernels.function(module, "count"));
        Kernels.launch(new CUfunction(kernel), 1, 1);
        CUdeviceptr counter = filled(new CUdeviceptr(), found -> cuLibraryGetGlobal(found, null, library, "counter"));
        assertEquals(42, Memory.ints(counter, 1)[0]);
    }

    private static CUlibrary loadWithTable(Pointer table, long size) {
        LibraryOptions options = new LibraryOptions();
        options.hostUniversalFunctionAndDataTable =
            new CUlibraryHostUniversalFunctionAndDataTable(table, size, table, size);
        return Libraries.unloadedLater(
            filled(new CUlibrary(), library -> cuLibraryLoadData(library, Libraries.ptx(), null, options)));
    }

    private static CUfunction functionOf(CUkernel kernel) {
        return filled(new CUfunction(), function -> cuKernelGetFunction(function, kernel));
    }

    private static CUmodule moduleOf(CUlibrary library) {
        return filled(new CUmodule(), module -> cuLibraryGetModule(module, library));
    }

    private static void assertEnded(Executable call) {
        contains(driverError(CUDA_ERROR_INVALID_HANDLE, call).toString(), "was destroyed");
    }
}
