package jcuda.tests.echo;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuKernelGetFunction;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuLibraryGetKernel;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuLibraryLoadFromFile;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoad;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataEx;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataJIT;
import static jcuda.driver.JCudaDriver.cuModuleLoadFatBinary;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUfunction;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlibrary;
import jcuda.driver.CUmodule;
import jcuda.tests.support.Expect;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the binding asks about kernels. The echo library counts as a driver that refuses too few arguments itself. */
class KernelSignatureTest {
    private final CUfunction kernel = Sample.ownKernel();

    @BeforeEach
    @AfterEach
    void reset() {
        Echo.setParameterSizes(8, 4, 24);
        Echo.expect("cuLaunchKernel", 0, 0);
    }

    private void launch(int... sizes) {
        Pointer[] values = Arrays.stream(sizes).mapToObj(size -> Pointer.to(new byte[size])).toArray(Pointer[]::new);
        assertEquals(0, cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(values), null));
    }

    private static int questions() {
        return Echo.calls(Echo.events(), "cuFuncGetParamInfo");
    }

    @Test
    void parameterSizesAreAskedOnceForAllThreads() {
        launch(8, 4, 24);
        assertEquals(3, questions(), "one for each parameter, and none that fails");
        launch(8, 4, 24);
        launch(8, 4, 4000);
        CompletableFuture.runAsync(() -> launch(8, 4, 24)).join();
        assertEquals(0, questions());
    }

    @Test
    void parameterSizesAreForgottenWithTheModule() {
        assertForgottenBy(() -> cuModuleUnload(Sample.fresh(CUmodule.class)));
    }

    @Test
    void parameterSizesAreForgottenWithTheContext() {
        assertForgottenBy(() -> cuCtxDestroy(Sample.fresh(CUcontext.class)));
    }

    @Test
    void wordsAreCheckedAtEachLaunchOfAKnownKernelAndAgainAfterItsEnd() {
        Echo.setParameterSizes(8, 8);
        launchWords(kernel, 2);
        launchWords(kernel, 2);
        assertThrows(IllegalArgumentException.class, () -> launchWords(kernel, 1));
        launchWords(kernel, 2);
        cuModuleUnload(Sample.fresh(CUmodule.class));
        Echo.setParameterSizes(8, 8, 8);
        assertTooFew(kernel, 2, "it takes 3, and 2 are given");
    }

    @Test
    void noKernelIsTakenForAnotherThatTheThreadLaunched() {
        Echo.setParameterSizes(8);
        CUmodule module = new CUmodule();
        cuModuleLoadData(module, "code");
        for (int other = 0; other < 200; other++) {
            CUfunction function = new CUfunction();
            cuModuleGetFunction(function, module, "other");
            launchWords(function, 1);
        }
        Echo.setParameterSizes(24);
        assertThrows(IllegalArgumentException.class, () -> launchWords(kernel, 1));
    }

    @Test
    void anotherLibrarysKernelIsNeverTakenForAnEarlierOneAtItsAddress() {
        for (CUfunction earlier : new CUfunction[] {kernel, Sample.fresh(CUfunction.class)}) {
            Echo.setParameterSizes(8);
            launchWords(earlier, 1);
            Echo.setParameterSizes(24);
            CUfunction foreign = Interop.wrap(CUfunction::new, Interop.valueOf(earlier));
            assertThrows(IllegalArgumentException.class, () -> launchWords(foreign, 1));
        }
    }

    @Test
    void aLibrarysKernelIsAskedAboutAsSuch() {
        CUlibrary library = new CUlibrary();
        CUkernel found = new CUkernel();
        cuLibraryLoadData(library, "code", null, null);
        cuLibraryGetKernel(found, library, "kernel");
        Echo.setParameterSizes(8);
        launchWords(new CUfunction(found), 1);
        assertEquals(0, questions());
    }

    @Test
    void theCodeSaysHowManyParametersToAskAboutOnEveryRoute(@TempDir Path folder) throws IOException {
        String ptx = ".entry kernel(.param .u64 a, .param .u64 b) {}";
        byte[] bytes = ptx.getBytes(StandardCharsets.UTF_8);
        String file = Files.write(folder.resolve("code.ptx"), bytes).toString();
        Echo.setParameterSizes(8, 8);
        for (Consumer<CUmodule> load : Arrays.<Consumer<CUmodule>>asList(it -> cuModuleLoad(it, file),
            it -> cuModuleLoadData(it, ptx), it -> cuModuleLoadDataEx(it, ptx, 0, null, null),
            it -> cuModuleLoadDataJIT(it, Pointer.to(bytes), null), it -> cuModuleLoadFatBinary(it, bytes))) {
            CUmodule module = filled(new CUmodule(), load);
            assertAskedTwice(filled(new CUfunction(), it -> cuModuleGetFunction(it, module, "kernel")), "cuFunc");
        }
        for (Consumer<CUlibrary> load : Arrays.<Consumer<CUlibrary>>asList(it -> cuLibraryLoadData(it, ptx, null, null),
            it -> cuLibraryLoadFromFile(it, file, null, null))) {
            CUlibrary library = filled(new CUlibrary(), load);
            CUkernel found = filled(new CUkernel(), it -> cuLibraryGetKernel(it, library, "kernel"));
            assertAskedTwice(new CUfunction(found), "cuKernel");
            assertAskedTwice(filled(new CUfunction(), it -> cuKernelGetFunction(it, found)), "cuFunc");
        }
    }

    /** A third question would fail. Too few arguments are refused, although the echo library would take them. */
    private static void assertAskedTwice(CUfunction function, String prefix) {
        Echo.expect("cuLaunchKernel", 0, 0);
        launchWords(function, 5);
        launchWords(function, 3);
        assertEquals(2, Echo.calls(Echo.events(), prefix + "GetParamInfo"));
        Expect.refused(() -> launchWords(function, 1), "it takes 2, and 1 are given");
    }

    private static void assertTooFew(CUfunction function, int count, String message) {
        Echo.expect("cuLaunchKernel", CUDA_ERROR_INVALID_VALUE, 0);
        Expect.refused(() -> launchWords(function, count), message);
        assertEquals(Collections.emptyList(), Echo.faults(Echo.events()));
    }

    private static void launchWords(CUfunction function, int count) {
        Pointer[] values = Collections.nCopies(count, Pointer.to(new long[1])).toArray(new Pointer[0]);
        assertEquals(0, cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(values), null));
    }

    /** Afterwards another kernel lies at the same address, and wants more. */
    private void assertForgottenBy(Runnable end) {
        launch(8, 4, 24);
        end.run();
        Echo.setParameterSizes(8, 4, 48);
        assertThrows(IllegalArgumentException.class, () -> launch(8, 4, 24));
        launch(8, 4, 48);
        assertEquals(Collections.emptyList(), Echo.faults(Echo.events()));
    }
}
