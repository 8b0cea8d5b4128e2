package jcuda.tests.echo;

import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the binding asks about kernels. */
class KernelSignatureTest {
    private final CUfunction kernel = Sample.fresh(CUfunction.class);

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
        assertEquals(4, questions(), "one for each parameter, and one that finds no more");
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
        assertThrows(IllegalArgumentException.class, () -> launchWords(kernel, 2));
    }

    @Test
    void noKernelIsTakenForAnotherThatTheThreadLaunched() {
        Echo.setParameterSizes(8);
        for (int other = 0; other < 200; other++) {
            launchWords(Sample.fresh(CUfunction.class), 1);
        }
        Echo.setParameterSizes(8, 8);
        assertThrows(IllegalArgumentException.class, () -> launchWords(kernel, 1));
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
