package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.cudnnDataType.CUDNN_DATA_DOUBLE;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Memory.upload;

import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.tests.support.Memory;

/** A tensor of doubles on the device, with no gaps. */
final class Tensor {
    final cudnnTensorDescriptor shape;
    final CUdeviceptr data;
    final int count;

    private final int[] sizes;

    Tensor(double[] values, int... sizes) {
        this.sizes = sizes;
        shape = WithLibrary.shape(CUDNN_DATA_DOUBLE, sizes);
        data = upload(values);
        count = values.length;
    }

    static Tensor zeros(int... sizes) {
        return new Tensor(new double[WithLibrary.product(sizes)], sizes);
    }

    /** Zeros of the same sizes. */
    Tensor blank() {
        return zeros(sizes);
    }

    double[] read() {
        return Memory.doubles(data, count);
    }

    void write(double[] values) {
        cudaMemcpy(data, Pointer.to(values), 8L * count, cudaMemcpyHostToDevice);
    }
}
