package jcuda.internal;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDeviceGetAttribute;
import static jcuda.driver.JCudaDriver.cuDeviceGetCount;
import static jcuda.driver.JCudaDriver.cuDeviceGetName;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuDeviceTotalMem;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.runtime.JCuda.cudaGetDeviceCount;
import static jcuda.runtime.JCuda.cudaRuntimeGetVersion;

import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import java.util.function.Supplier;
import jcuda.CudaException;
import jcuda.JCudaVersion;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.runtime.JCuda;

/** {@code java -jar jcuda-rs.jar}: reports what is installed, runs a kernel, and says how to fix what fails. */
public final class Doctor {
    /** What is examined. The exit status is that of the first failure; 1 is left to the JVM. */
    private enum Check {
        CLASS_PATH("Class path", 2, null),
        LIBRARY("Library", 3, null),
        DRIVER("Driver", 4, "reinstall NVIDIA's GPU driver."),
        DEVICES("Devices", 5, "see that nvidia-smi lists a GPU and that CUDA_VISIBLE_DEVICES does not hide it. "
            + "After a driver update, restart the machine."),
        KERNEL("Kernel", 6, "see in nvidia-smi that the GPU has free memory and is not reserved by another process."),
        RUNTIME("Runtime", 7, "the runtime API needs driver 525 or newer; the driver API works without it."),
        NVRTC("NVRTC", 8, "use an NVRTC that is no newer than the driver's CUDA version and that knows this GPU."),
        // Only JNvPTXCompiler needs it, so its absence is no failure.
        NVJITLINK("nvJitLink", 0, null),
        LIBRARIES("Libraries", 9, null),
        SIBLINGS("Siblings", 10, null);

        final String label;
        final int status;
        /** The fix for an error code. An UnsatisfiedLinkError brings its own. */
        final String fix;

        Check(String label, int status, String fix) {
            this.label = label;
            this.status = status;
            this.fix = fix;
        }
    }

    private static final String INDENT = "\n            ";

    private Check firstFailure;

    private Doctor() {
    }

    /**
     * Prints the report, and exits with 0 if all works.
     *
     * @param arguments ignored
     */
    public static void main(String[] arguments) {
        System.out.printf("jcuda-rs %s (JCuda's API %s), Java %s, %s%n", NativeLibrary.VERSION, JCudaVersion.get(),
            System.getProperty("java.version"), NativeLibrary.platform());
        Doctor doctor = new Doctor();
        doctor.examine();
        Check failure = doctor.firstFailure;
        System.out.println(failure == null ? "Everything works." : "First problem: " + failure.label + ".");
        System.exit(failure == null ? 0 : failure.status);
    }

    private void examine() {
        String conflict = StockJar.conflict();
        if (conflict != null) {
            fail(Check.CLASS_PATH, conflict);
            return;
        }
        if (!passes(Check.LIBRARY, Doctor::library)) {
            return;
        }
        boolean device = passes(Check.DRIVER, Doctor::driver) && passes(Check.DEVICES, Doctor::devices)
            && passes(Check.KERNEL, Doctor::kernel);
        passes(Check.RUNTIME, () -> runtime(device));
        passes(Check.NVRTC, () -> nvrtc(device));
        try {
            print(Check.NVJITLINK, describe("nvjitlink"));
        } catch (UnsatisfiedLinkError e) {
            print(Check.NVJITLINK, "not found; only JNvPTXCompiler needs it");
        }
        for (String line : NativeLibrary.lines(NativeLibrary.optionalLibraries())) {
            String[] keyAndName = line.split(" ", 2);
            examineOptional(keyAndName[0], keyAndName[1]);
        }
        for (StockSibling sibling : StockSibling.values()) {
            examine(sibling);
        }
    }

    /** A library that is absent is a failure only if the user has asked for it, by its property. */
    private void examineOptional(String key, String name) {
        try {
            print(name, describe(key));
        } catch (UnsatisfiedLinkError e) {
            if (System.getProperty("jcuda." + key + ".path") != null) {
                fail(Check.LIBRARIES, e.getMessage());
            } else if (NativeLibrary.filesFound(key).isEmpty()) {
                print(name, "not found; only programs that call it need it");
            } else {
                print(name, "installed, but not usable; only programs that call it need it\n" + e.getMessage());
            }
        }
    }

    private void examine(StockSibling sibling) {
        String conflict = sibling.conflict();
        if (conflict != null) {
            fail(Check.CLASS_PATH, conflict);
        } else if (!sibling.jars().isEmpty()) {
            passes(Check.SIBLINGS, sibling::load);
        }
    }

    private boolean passes(Check check, Supplier<String> examination) {
        try {
            print(check, examination.get());
            return true;
        } catch (UnsatisfiedLinkError e) {
            fail(check, e.getMessage());
        } catch (CudaException e) {
            fail(check, e.getMessage() + "\nFix: " + check.fix);
        }
        return false;
    }

    private void fail(Check check, String explanation) {
        print(check, "FAILED: " + explanation);
        if (firstFailure == null) {
            firstFailure = check;
        }
    }

    private static void print(Check check, String text) {
        print(check.label, text);
    }

    private static void print(String label, String text) {
        System.out.printf("%-11s %s%n", label, text.replace("\n", INDENT));
    }

    /** The version and the file of one of CUDA's libraries. */
    private static String describe(String key) {
        String version = NativeLibrary.version(key);
        return (version.isEmpty() ? "" : version + ", ") + NativeLibrary.open(key);
    }

    private static String library() {
        NativeLibrary.require();
        JCudaDriver.setExceptionsEnabled(true);
        JCuda.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        return NativeLibrary.origin();
    }

    private static String driver() {
        return "CUDA " + describe("driver");
    }

    private static String devices() {
        int[] count = {0};
        cuInit(0);
        cuDeviceGetCount(count);
        if (count[0] == 0) {
            throw new CudaException("The driver finds no device.");
        }
        StringJoiner lines = new StringJoiner("\n");
        for (int ordinal = 0; ordinal < count[0]; ordinal++) {
            CUdevice device = device(ordinal);
            byte[] name = new byte[256];
            long[] bytes = {0};
            cuDeviceGetName(name, name.length, device);
            cuDeviceTotalMem(bytes, device);
            lines.add(ordinal + ": " + new String(name, StandardCharsets.UTF_8).split("\0", 2)[0]
                + ", sm_" + architecture(device) + ", " + (bytes[0] >> 20) + " MiB");
        }
        return lines.toString();
    }

    private static String kernel() {
        CUcontext context = new CUcontext();
        cuDevicePrimaryCtxRetain(context, device(0));
        cuCtxSetCurrent(context);
        TrialKernel.run(TrialKernel.PTX);
        return "ran on device 0, with the right result";
    }

    private static String runtime(boolean device) {
        int[] version = {0};
        cudaRuntimeGetVersion(version);
        if (device) {
            cudaGetDeviceCount(new int[1]);
        }
        return "CUDA " + version[0] / 1000 + "." + version[0] % 1000 / 10 + ", " + NativeLibrary.open("runtime");
    }

    private static String nvrtc(boolean device) {
        String found = describe("nvrtc");
        try {
            if (device) {
                TrialKernel.run(TrialKernel.compile("--gpu-architecture=compute_" + architecture(device(0))));
            } else {
                TrialKernel.compile();
            }
        } catch (CudaException e) {
            throw new CudaException(found + "\n" + e.getMessage());
        }
        return found;
    }

    private static CUdevice device(int ordinal) {
        CUdevice device = new CUdevice();
        cuDeviceGet(device, ordinal);
        return device;
    }

    private static int architecture(CUdevice device) {
        int[] major = {0};
        int[] minor = {0};
        cuDeviceGetAttribute(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
        cuDeviceGetAttribute(minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
        return 10 * major[0] + minor[0];
    }
}
