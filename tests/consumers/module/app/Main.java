package app;

import jcuda.JCudaVersion;
import jcuda.Pointer;
import jcuda.runtime.JCuda;

/** A user's named module. */
public final class Main {
    private Main() {
    }

    public static void main(String[] arguments) {
        JCuda.setExceptionsEnabled(true);
        JCuda.cudaMalloc(new Pointer(), 16);
        System.out.println(Pointer.class.getModule() + " is available: " + JCudaVersion.isAvailable());
    }
}
