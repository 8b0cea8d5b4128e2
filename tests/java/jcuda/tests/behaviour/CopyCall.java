package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuMemcpy2D;
import static jcuda.driver.JCudaDriver.cuMemcpy2DAsync;
import static jcuda.driver.JCudaDriver.cuMemcpy3D;
import static jcuda.driver.JCudaDriver.cuMemcpy3DAsync;
import static jcuda.driver.JCudaDriver.cuMemcpy3DPeer;
import static jcuda.driver.JCudaDriver.cuMemcpy3DPeerAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoA;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoAAsync;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.JCuda.cudaMemcpy2DAsync;
import static jcuda.runtime.JCuda.cudaMemcpy2DFromArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DFromArrayAsync;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArrayAsync;
import static jcuda.runtime.JCuda.cudaMemcpy3D;
import static jcuda.runtime.JCuda.cudaMemcpy3DAsync;
import static jcuda.runtime.JCuda.cudaMemcpyAsync;
import static jcuda.runtime.JCuda.cudaMemcpyFromArray;
import static jcuda.runtime.JCuda.cudaMemcpyFromArrayAsync;
import static jcuda.runtime.JCuda.cudaMemcpyToArray;
import static jcuda.runtime.JCuda.cudaMemcpyToArrayAsync;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToHost;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUDA_MEMCPY2D;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_MEMCPY3D_PEER;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaMemcpy3DParms;
import jcuda.runtime.cudaPitchedPtr;
import jcuda.runtime.cudaPos;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;

/** The families of functions that copy a box. Each is synchronous if the stream is null. */
enum CopyCall {
    DRIVER_1D(1) {
        @Override
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            if (to.isArray()) {
                either(stream, () -> cuMemcpyHtoA(to.array, to.origin[0], from.corner(), extent[0]),
                    () -> cuMemcpyHtoAAsync(to.array, to.origin[0], from.corner(), extent[0], stream));
            } else if (from.isArray()) {
                either(stream, () -> cuMemcpyAtoH(to.corner(), from.array, from.origin[0], extent[0]),
                    () -> cuMemcpyAtoHAsync(to.corner(), from.array, from.origin[0], extent[0], stream));
            } else {
                RUNTIME_1D.copy(to, from, extent, stream);
            }
        }
    },
    RUNTIME_1D(1) {
        @Override
        @SuppressWarnings("deprecation")
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            int kind = kindOf(to, from);
            int bytes = extent[0];
            if (to.isArray()) {
                cudaArray array = new cudaArray(to.array);
                either(stream, () -> cudaMemcpyToArray(array, to.origin[0], 0, from.corner(), bytes, kind),
                    () -> cudaMemcpyToArrayAsync(array, to.origin[0], 0, from.corner(), bytes, kind, of(stream)));
            } else if (from.isArray()) {
                cudaArray array = new cudaArray(from.array);
                either(stream, () -> cudaMemcpyFromArray(to.corner(), array, from.origin[0], 0, bytes, kind),
                    () -> cudaMemcpyFromArrayAsync(to.corner(), array, from.origin[0], 0, bytes, kind, of(stream)));
            } else {
                either(stream, () -> cudaMemcpy(to.corner(), from.corner(), bytes, kind),
                    () -> cudaMemcpyAsync(to.corner(), from.corner(), bytes, kind, of(stream)));
            }
        }
    },
    DRIVER_2D(2) {
        @Override
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            CUDA_MEMCPY2D copy = describe(new CUDA_MEMCPY2D(), to, from, extent);
            either(stream, () -> cuMemcpy2D(copy), () -> cuMemcpy2DAsync(copy, stream));
        }
    },
    RUNTIME_2D(2) {
        @Override
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            int kind = kindOf(to, from);
            int width = extent[0];
            int height = extent[1];
            int x = (to.isArray() ? to : from).origin[0];
            int y = (to.isArray() ? to : from).origin[1];
            cudaArray array = new cudaArray((to.isArray() ? to : from).array);
            Pointer dst = to.corner();
            Pointer src = from.corner();
            if (to.isArray()) {
                either(stream, () -> cudaMemcpy2DToArray(array, x, y, src, from.pitch, width, height, kind),
                    () -> cudaMemcpy2DToArrayAsync(array, x, y, src, from.pitch, width, height, kind, of(stream)));
            } else if (from.isArray()) {
                either(stream, () -> cudaMemcpy2DFromArray(dst, to.pitch, array, x, y, width, height, kind),
                    () -> cudaMemcpy2DFromArrayAsync(dst, to.pitch, array, x, y, width, height, kind, of(stream)));
            } else {
                either(stream, () -> cudaMemcpy2D(dst, to.pitch, src, from.pitch, width, height, kind),
                    () -> cudaMemcpy2DAsync(dst, to.pitch, src, from.pitch, width, height, kind, of(stream)));
            }
        }
    },
    DRIVER_3D(3) {
        @Override
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            CUDA_MEMCPY3D copy = describe(new CUDA_MEMCPY3D(), to, from, extent);
            either(stream, () -> cuMemcpy3D(copy), () -> cuMemcpy3DAsync(copy, stream));
        }
    },
    DRIVER_PEER(3) {
        @Override
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            CUDA_MEMCPY3D_PEER copy = describe(new CUDA_MEMCPY3D_PEER(), to, from, extent);
            copy.srcContext = Device.context();
            copy.dstContext = Device.context();
            either(stream, () -> cuMemcpy3DPeer(copy), () -> cuMemcpy3DPeerAsync(copy, stream));
        }
    },
    RUNTIME_3D(3) {
        @Override
        void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            int element = elementOf(to, from);
            cudaMemcpy3DParms copy = new cudaMemcpy3DParms();
            copy.srcArray = new cudaArray(from.array);
            copy.dstArray = new cudaArray(to.array);
            copy.srcPtr = pitched(from);
            copy.dstPtr = pitched(to);
            copy.srcPos = new cudaPos(from.origin[0] / element, from.origin[1], from.origin[2]);
            copy.dstPos = new cudaPos(to.origin[0] / element, to.origin[1], to.origin[2]);
            copy.extent.width = extent[0] / element;
            copy.extent.height = extent[1];
            copy.extent.depth = extent[2];
            copy.kind = extent[1] % 2 == 0 ? cudaMemcpyDefault : kindOf(to, from);
            either(stream, () -> cudaMemcpy3D(copy), () -> cudaMemcpy3DAsync(copy, of(stream)));
        }

        private cudaPitchedPtr pitched(CopyEnd end) {
            cudaPitchedPtr rows = new cudaPitchedPtr();
            rows.ptr = end.base();
            rows.pitch = end.pitch;
            rows.ysize = end.sliceHeight;
            return rows;
        }
    };

    final int dimensions;

    CopyCall(int dimensions) {
        this.dimensions = dimensions;
    }

    /** At least one end is on the host. */
    abstract void copy(CopyEnd to, CopyEnd from, int[] extent, CUstream stream);

    static int elementOf(CopyEnd to, CopyEnd from) {
        return to.isArray() || from.isArray() ? CopyEnd.ELEMENT : 1;
    }

    private static void either(CUstream stream, Runnable synchronous, Runnable asynchronous) {
        (stream == null ? synchronous : asynchronous).run();
    }

    private static cudaStream_t of(CUstream stream) {
        return new cudaStream_t(stream);
    }

    private static int kindOf(CopyEnd to, CopyEnd from) {
        return !to.isOnHost() ? cudaMemcpyHostToDevice
            : from.isOnHost() ? cudaMemcpyHostToHost : cudaMemcpyDeviceToHost;
    }

    /** The driver's three structs name their fields alike, and some lack a few. */
    private static <T> T describe(T copy, CopyEnd to, CopyEnd from, int[] extent) {
        Map<String, Object> values = new HashMap<>();
        for (CopyEnd end : Arrays.asList(to, from)) {
            String[] names = {"XInBytes", "Y", "Z", "MemoryType", "Host", "Device", "Array", "Pitch", "Height"};
            Object[] fields = {end.origin[0], end.origin[1], end.origin[2], end.memoryType(), end.base(),
                end.deviceBase(), end.array, end.pitch, end.sliceHeight};
            IntStream.range(0, names.length)
                .forEach(i -> values.put((end == to ? "dst" : "src") + names[i], fields[i]));
        }
        values.put("WidthInBytes", extent[0]);
        values.put("Height", extent[1]);
        values.put("Depth", extent[2]);
        for (Field field : copy.getClass().getFields()) {
            if (values.containsKey(field.getName())) {
                assertDoesNotThrow(() -> field.set(copy, values.get(field.getName())));
            }
        }
        return copy;
    }
}
