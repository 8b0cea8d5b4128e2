import static jcuda.driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT32;
import static jcuda.driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE;
import static jcuda.driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE;
import static jcuda.driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_NONE;
import static jcuda.driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_NONE;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuTensorMapEncodeTiled;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.CUtensorMap;
import jcuda.driver.JCudaDriver;

/**
 * Has the GPU's copy unit load one tile of a matrix into shared memory, through a tensor map. The tile hangs over the
 * matrix's corner, where the unit fills in zeros. It needs compute capability 9.0.
 */
public final class TensorMapTile {
    private static final int COLUMNS = 100;
    private static final int ROWS = 60;
    private static final int TILE = 16;
    private static final int LEFT = 92;
    private static final int TOP = 50;

    // PTX, since C++ reaches these instructions only through the toolkit's headers.
    private static final String PTX = String.join("\n",
        ".version 8.0",
        ".target sm_90",
        ".address_size 64",
        ".visible .entry load(.param .align 64 .b8 map[128], .param .s32 left, .param .s32 top, .param .u64 out) {",
        "    .shared .align 128 .f32 tile[" + TILE * TILE + "];",
        "    .shared .align 8 .b64 arrival;",
        "    .reg .b64 %map, %to, %offset, %from;",
        "    .reg .b32 %thread, %left, %top, %value;",
        "    .reg .pred %first, %done;",
        "    mov.u32 %thread, %tid.x;",
        "    setp.eq.u32 %first, %thread, 0;",
        "    @!%first bra STARTED;",
        "    mov.b64 %map, map;",
        "    cvta.param.u64 %map, %map;",
        "    ld.param.s32 %left, [left];",
        "    ld.param.s32 %top, [top];",
        "    mbarrier.init.shared.b64 [arrival], 1;",
        "    fence.proxy.async;",
        "    mbarrier.arrive.expect_tx.shared.b64 _, [arrival], " + TILE * TILE * Sizeof.FLOAT + ";",
        "    cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes",
        "        [tile], [%map, {%left, %top}], [arrival];",
        "STARTED:",
        "    bar.sync 0;",
        "WAIT:",
        "    mbarrier.try_wait.parity.shared.b64 %done, [arrival], 0;",
        "    @!%done bra WAIT;",
        "    mul.wide.u32 %offset, %thread, 4;",
        "    mov.u64 %from, tile;",
        "    add.u64 %from, %from, %offset;",
        "    ld.shared.b32 %value, [%from];",
        "    ld.param.u64 %to, [out];",
        "    add.u64 %to, %to, %offset;",
        "    st.b32 [%to], %value;",
        "    ret;",
        "}");

    private TensorMapTile() {
    }

    public static void main(String[] args) {
        JCudaDriver.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        CUmodule module = new CUmodule();
        CUfunction load = new CUfunction();
        cuInit(0);
        cuDeviceGet(device, 0);
        cuCtxCreate(context, 0, device);
        cuModuleLoadData(module, PTX);
        cuModuleGetFunction(load, module, "load");

        float[] matrix = new float[ROWS * COLUMNS];
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = i + 1;
        }
        CUdeviceptr deviceMatrix = new CUdeviceptr();
        cuMemAlloc(deviceMatrix, (long) matrix.length * Sizeof.FLOAT);
        cuMemcpyHtoD(deviceMatrix, Pointer.to(matrix), (long) matrix.length * Sizeof.FLOAT);

        // The innermost dimension comes first, and has no stride of its own.
        CUtensorMap map = new CUtensorMap();
        cuTensorMapEncodeTiled(map, CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 2, deviceMatrix, new long[] {COLUMNS, ROWS},
            new long[] {COLUMNS * Sizeof.FLOAT}, new int[] {TILE, TILE}, new int[] {1, 1},
            CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_L2_PROMOTION_NONE,
            CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);

        float[] tile = new float[TILE * TILE];
        CUdeviceptr deviceTile = new CUdeviceptr();
        cuMemAlloc(deviceTile, (long) tile.length * Sizeof.FLOAT);
        Pointer parameters = Pointer.to(
            map.toPointer(), Pointer.to(new int[] {LEFT}), Pointer.to(new int[] {TOP}), Pointer.to(deviceTile));
        cuLaunchKernel(load, 1, 1, 1, tile.length, 1, 1, 0, null, parameters, null);
        cuMemcpyDtoH(Pointer.to(tile), deviceTile, (long) tile.length * Sizeof.FLOAT);
        cuCtxDestroy(context);

        for (int i = 0; i < tile.length; i++) {
            int row = TOP + i / TILE;
            int column = LEFT + i % TILE;
            float expected = row < ROWS && column < COLUMNS ? matrix[row * COLUMNS + column] : 0;
            if (tile[i] != expected) {
                throw new IllegalStateException("Element " + i + " is " + tile[i] + ", not " + expected);
            }
        }
        System.out.println("All " + tile.length + " elements of the tile are right, with zeros beyond the matrix.");
    }
}
