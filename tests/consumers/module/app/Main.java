package app;

import jcuda.JCudaVersion;
import jcuda.LogLevel;
import jcuda.Pointer;
import jcuda.jcublas.JCublas2;
import jcuda.nvrtc.JNvrtc;
import jcuda.runtime.JCuda;

/** A user's named module. */
public final class Main {
    private Main() {
    }

    public static void main(String[] arguments) {
        JCuda.setExceptionsEnabled(true);
        JCuda.cudaMalloc(new Pointer(), 16);
        System.out.println(Pointer.class.getModule() + " is available: " + JCudaVersion.isAvailable());
        JCublas2.setLogLevel(LogLevel.LOG_ERROR);
        System.out.println(JCublas2.class.getModule());
        int[] major = {0};
        int[] minor = {0};
        JNvrtc.nvrtcVersion(major, minor);
        System.out.println("NVRTC " + major[0] + "." + minor[0]);
    }
}
