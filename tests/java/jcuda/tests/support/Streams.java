package jcuda.tests.support;

import static jcuda.driver.CUevent_flags.CU_EVENT_DEFAULT;
import static jcuda.driver.CUstream_flags.CU_STREAM_DEFAULT;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;

import java.util.concurrent.TimeUnit;
import jcuda.driver.CUevent;
import jcuda.driver.CUstream;

/** Streams and events that are destroyed when the test ends. */
public final class Streams {
    private static final String SPIN = Kernels.PTX_HEADER + String.join("\n",
        ".visible .entry spin(.param .u64 nanoseconds) {",
        "    .reg .u64 %duration, %now, %end;",
        "    .reg .pred %early;",
        "    ld.param.u64 %duration, [nanoseconds];",
        "    mov.u64 %now, %globaltimer;",
        "    add.u64 %end, %now, %duration;",
        "AGAIN:",
        "    mov.u64 %now, %globaltimer;",
        "    setp.lt.u64 %early, %now, %end;",
        "    @%early bra AGAIN;",
        "    ret;",
        "}");

    private Streams() {
    }

    /** A stream that is ordered with the default stream, so {@link Memory#ints} and its kin wait for its work. */
    public static CUstream stream() {
        return create(CU_STREAM_DEFAULT);
    }

    /** A stream that the default stream does not wait for. */
    public static CUstream nonBlockingStream() {
        return create(CU_STREAM_NON_BLOCKING);
    }

    public static CUevent event() {
        CUevent event = new CUevent();
        cuEventCreate(event, CU_EVENT_DEFAULT);
        Cleanup.defer(() -> cuEventDestroy(event));
        return event;
    }

    /** Keeps a stream (null for the default one) busy for the given time, without waiting for it. */
    public static void occupy(CUstream stream, long millis) {
        Kernels.launch(stream, Kernels.fromPtx(SPIN, "spin"), 1, 1, TimeUnit.MILLISECONDS.toNanos(millis));
    }

    private static CUstream create(int flags) {
        CUstream stream = new CUstream();
        cuStreamCreate(stream, flags);
        Cleanup.defer(() -> cuStreamDestroy(stream));
        return stream;
    }
}
