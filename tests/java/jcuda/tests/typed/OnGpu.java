package jcuda.tests.typed;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Grid;
import jcuda.gpu.HostMemory;
import jcuda.gpu.Kernel;
import jcuda.gpu.Program;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import jcuda.tests.support.Expect;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;

/** Gives each test a {@code Gpu} of its own, and the kernels of typed/kernels.cu. */
@NeedsDevice
abstract class OnGpu {
    static final Source KERNELS = Source.resource(OnGpu.class, "/typed/kernels.cu");
    static final Grid ONE = Grid.blocks(1).threads(1);

    Gpu gpu;
    private Program program;

    @BeforeEach
    void open() {
        gpu = Gpu.open();
    }

    @AfterEach
    void close() {
        gpu.close();
    }

    Kernel kernel(String name) {
        if (program == null) {
            program = gpu.compile(KERNELS);
        }
        return program.kernel(name);
    }

    /** Holds up a stream until it is opened. Load all kernels first: a GPU does that only when it is idle. */
    static final class Gate {
        private final HostMemory<int[]> memory;
        private final ByteBuffer flag;

        Gate(Kernel await, GpuStream stream) {
            // Freeing what earlier tests have dropped waits for the whole GPU, so it must not happen behind the gate.
            System.gc();
            stream.gpu().freeMemory();
            memory = stream.gpu().allocatePinned(Type.INT, 1);
            flag = memory.buffer();
            await.launch(stream, ONE, memory);
        }

        void open() {
            flag.putInt(0, 1);
        }
    }

    /** Runs the code while the stream cannot go on. */
    void whileHeldUp(GpuStream stream, Runnable code) {
        Gate gate = new Gate(kernel("await"), stream);
        try {
            code.run();
        } finally {
            gate.open();
        }
    }

    static void misused(Executable call, String... parts) {
        Expect.contains(assertThrows(IllegalStateException.class, call).getMessage(), parts);
    }

    static void eventually(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + Duration.ofSeconds(30).toNanos();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, what);
            Thread.yield();
        }
    }
}
