package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseAxpby;
import static jcuda.jcusparse.JCusparse.cusparseGather;
import static jcuda.jcusparse.JCusparse.cusparseRot;
import static jcuda.jcusparse.JCusparse.cusparseScatter;
import static jcuda.jcusparse.JCusparse.cusparseSetPointerMode;
import static jcuda.jcusparse.JCusparse.cusparseSpVV;
import static jcuda.jcusparse.JCusparse.cusparseSpVV_bufferSize;
import static jcuda.jcusparse.cusparsePointerMode.CUSPARSE_POINTER_MODE_DEVICE;
import static jcuda.tests.libraries.cusparse.Precision.H;
import static jcuda.tests.libraries.cusparse.Precision.S;
import static jcuda.tests.libraries.cusparse.Sparse.AS_IS;
import static jcuda.tests.libraries.cusparse.Sparse.buffer;
import static jcuda.tests.libraries.cusparse.Sparse.denseVector;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.sparseVector;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseSpVecDescr;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

/** A sparse vector with a dense one. */
@NeedsDevice
class VectorsTest {
    private static final int[] PLACES = {1, 3};

    private final cusparseHandle handle = handle();

    @EachPrecision
    void gatherAndScatter(Precision p) {
        CUdeviceptr few = p.zeros(2);
        CUdeviceptr spread = p.zeros(4);
        cusparseSpVecDescr x = sparseVector(p, 4, PLACES, few);
        cusparseGather(handle, denseVector(p, 4, p.upload(5, 6, 7, 8)), x);
        p.assertHolds(new double[] {6, 8}, few);
        cusparseScatter(handle, x, denseVector(p, 4, spread));
        p.assertHolds(new double[] {0, 6, 0, 8}, spread);
    }

    @EachPrecision
    void axpby(Precision p) {
        CUdeviceptr y = p.upload(1, 2, 3, 4);
        cusparseAxpby(handle, p.scalar(2), sparseVector(p, 4, PLACES, p.upload(10, 20)), p.scalar(3),
            denseVector(p, 4, y));
        p.assertHolds(new double[] {3, 26, 9, 52}, y);
    }

    @Test
    @NeedsGpu
    void vectorsOfHalvesHaveScalarsOfFloats() {
        CUdeviceptr y = H.upload(1, 2, 3, 4);
        cusparseSpVecDescr x = sparseVector(H, 4, PLACES, H.upload(10, 20));
        refused(() -> cusparseAxpby(handle, H.scalar(2), x, S.scalar(3), denseVector(H, 4, y)), "'alpha'");
        cusparseAxpby(handle, S.scalar(2), x, S.scalar(3), denseVector(H, 4, y));
        H.assertHolds(new double[] {3, 26, 9, 52}, y);
    }

    @EachPrecision
    void rotation(Precision p) {
        CUdeviceptr x = p.upload(10, 20);
        CUdeviceptr y = p.upload(1, 5, 3, 10);
        cusparseRot(handle, p.scalar(0.6), p.scalar(0.8), sparseVector(p, 4, PLACES, x), denseVector(p, 4, y));
        p.assertHolds(new double[] {10, 20}, x);
        p.assertHolds(new double[] {1, -5, 3, -10}, y);
    }

    @EachPrecision
    void dotProductOnTheHostAndOnTheDevice(Precision p) {
        cusparseSpVecDescr x = sparseVector(p, 4, PLACES, p.upload(10, 20));
        cusparseDnVecDescr y = denseVector(p, 4, p.upload(1, 2, 3, 4));
        byte[] onHost = p.encode(0);
        Pointer work = buffer(size -> cusparseSpVV_bufferSize(handle, AS_IS, x, y, Pointer.to(onHost), p.type, size));
        cusparseSpVV(handle, AS_IS, x, y, Pointer.to(onHost), p.type, work);
        assertArrayEquals(new double[] {100}, p.decode(onHost));

        CUdeviceptr onDevice = p.zeros(1);
        cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE);
        cusparseSpVV(handle, AS_IS, x, y, onDevice, p.type, work);
        p.assertHolds(new double[] {100}, onDevice);
    }
}
