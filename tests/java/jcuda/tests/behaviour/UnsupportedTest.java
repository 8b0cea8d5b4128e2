package jcuda.tests.behaviour;

import static jcuda.runtime.JCuda.cudaConfigureCall;
import static jcuda.runtime.JCuda.cudaFuncGetAttributes;
import static jcuda.runtime.JCuda.cudaGetSymbolAddress;
import static jcuda.runtime.JCuda.cudaGetSymbolSize;
import static jcuda.runtime.JCuda.cudaLaunch;
import static jcuda.runtime.JCuda.cudaMemcpyFromSymbol;
import static jcuda.runtime.JCuda.cudaMemcpyFromSymbolAsync;
import static jcuda.runtime.JCuda.cudaMemcpyToSymbol;
import static jcuda.runtime.JCuda.cudaMemcpyToSymbolAsync;
import static jcuda.runtime.JCuda.cudaSetupArgument;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jcuda.Pointer;
import jcuda.runtime.cudaFuncAttributes;
import jcuda.runtime.dim3;
import jcuda.tests.support.Expect;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The methods that need a kernel or a symbol compiled into the host program, which a Java program has not. */
class UnsupportedTest {
    @Test
    @NeedsOurJar
    void eachNamesWhatToUseInstead() {
        Pointer pointer = new Pointer();
        assertAll(
            () -> assertPointsTo("cuModuleGetGlobal", () -> cudaMemcpyToSymbol("s", pointer, 0, 0, 0)),
            () -> assertPointsTo("cuModuleGetGlobal", () -> cudaMemcpyToSymbolAsync("s", pointer, 0, 0, 0, null)),
            () -> assertPointsTo("cuModuleGetGlobal", () -> cudaMemcpyFromSymbol(pointer, "s", 0, 0, 0)),
            () -> assertPointsTo("cuModuleGetGlobal", () -> cudaMemcpyFromSymbolAsync(pointer, "s", 0, 0, 0, null)),
            () -> assertPointsTo("cuModuleGetGlobal", () -> cudaGetSymbolAddress(pointer, "s")),
            () -> assertPointsTo("cuModuleGetGlobal", () -> cudaGetSymbolSize(new long[1], "s")),
            () -> assertPointsTo("cuFuncGetAttribute", () -> cudaFuncGetAttributes(new cudaFuncAttributes(), "f")),
            () -> assertPointsTo("cuLaunchKernel", () -> cudaConfigureCall(new dim3(), new dim3(), 0, null)),
            () -> assertPointsTo("cuLaunchKernel", () -> cudaSetupArgument(pointer, 0, 0)),
            () -> assertPointsTo("cuLaunchKernel", () -> cudaLaunch("f")));
    }

    private static void assertPointsTo(String replacement, Executable call) {
        Expect.contains(assertThrows(UnsupportedOperationException.class, call).getMessage(), replacement);
    }
}
