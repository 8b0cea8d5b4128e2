package jcuda.tests.behaviour;

import static jcuda.driver.CUGLDeviceList.CU_GL_DEVICE_LIST_ALL;
import static jcuda.driver.CUgraphicsMapResourceFlags.CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE;
import static jcuda.driver.CUgraphicsRegisterFlags.CU_GRAPHICS_REGISTER_FLAGS_NONE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuGLCtxCreate;
import static jcuda.driver.JCudaDriver.cuGLGetDevices;
import static jcuda.driver.JCudaDriver.cuGLInit;
import static jcuda.driver.JCudaDriver.cuGLMapBufferObject;
import static jcuda.driver.JCudaDriver.cuGLMapBufferObjectAsync;
import static jcuda.driver.JCudaDriver.cuGLRegisterBufferObject;
import static jcuda.driver.JCudaDriver.cuGLSetBufferObjectMapFlags;
import static jcuda.driver.JCudaDriver.cuGLUnmapBufferObject;
import static jcuda.driver.JCudaDriver.cuGLUnmapBufferObjectAsync;
import static jcuda.driver.JCudaDriver.cuGLUnregisterBufferObject;
import static jcuda.driver.JCudaDriver.cuGraphicsGLRegisterBuffer;
import static jcuda.driver.JCudaDriver.cuGraphicsGLRegisterImage;
import static jcuda.driver.JCudaDriver.cuGraphicsMapResources;
import static jcuda.driver.JCudaDriver.cuGraphicsResourceGetMappedMipmappedArray;
import static jcuda.driver.JCudaDriver.cuGraphicsResourceGetMappedPointer;
import static jcuda.driver.JCudaDriver.cuGraphicsResourceSetMapFlags;
import static jcuda.driver.JCudaDriver.cuGraphicsSubResourceGetMappedArray;
import static jcuda.driver.JCudaDriver.cuGraphicsUnmapResources;
import static jcuda.driver.JCudaDriver.cuGraphicsUnregisterResource;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayGetLevel;
import static jcuda.runtime.JCuda.cudaGLGetDevices;
import static jcuda.runtime.JCuda.cudaGLMapBufferObject;
import static jcuda.runtime.JCuda.cudaGLMapBufferObjectAsync;
import static jcuda.runtime.JCuda.cudaGLRegisterBufferObject;
import static jcuda.runtime.JCuda.cudaGLSetBufferObjectMapFlags;
import static jcuda.runtime.JCuda.cudaGLSetGLDevice;
import static jcuda.runtime.JCuda.cudaGLUnmapBufferObject;
import static jcuda.runtime.JCuda.cudaGLUnmapBufferObjectAsync;
import static jcuda.runtime.JCuda.cudaGLUnregisterBufferObject;
import static jcuda.runtime.JCuda.cudaGetMipmappedArrayLevel;
import static jcuda.runtime.JCuda.cudaGraphicsGLRegisterBuffer;
import static jcuda.runtime.JCuda.cudaGraphicsGLRegisterImage;
import static jcuda.runtime.JCuda.cudaGraphicsMapResources;
import static jcuda.runtime.JCuda.cudaGraphicsResourceGetMappedMipmappedArray;
import static jcuda.runtime.JCuda.cudaGraphicsResourceGetMappedPointer;
import static jcuda.runtime.JCuda.cudaGraphicsResourceSetMapFlags;
import static jcuda.runtime.JCuda.cudaGraphicsSubResourceGetMappedArray;
import static jcuda.runtime.JCuda.cudaGraphicsUnmapResources;
import static jcuda.runtime.JCuda.cudaGraphicsUnregisterResource;
import static jcuda.runtime.cudaError.cudaErrorSetOnActiveProcess;
import static jcuda.runtime.cudaGLDeviceList.cudaGLDeviceListAll;
import static jcuda.runtime.cudaGLMapFlags.cudaGLMapFlagsNone;
import static jcuda.runtime.cudaGraphicsMapFlags.cudaGraphicsMapFlagsNone;
import static jcuda.runtime.cudaGraphicsRegisterFlags.cudaGraphicsRegisterFlagsNone;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jcuda.Pointer;
import jcuda.driver.CUarray;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraphicsResource;
import jcuda.driver.CUmipmappedArray;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaGraphicsResource;
import jcuda.runtime.cudaMipmappedArray;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** In each test OpenGL supplies 1, 2, 3, 4, CUDA changes them, and OpenGL reads them back. */
@NeedsGpu
@EnabledOnOs(OS.LINUX)
class OpenGlTest {
    private static boolean started;

    @BeforeAll
    static void startOpenGl() {
        started = HeadlessGl.start();
    }

    @BeforeEach
    void needOpenGl() {
        assumeTrue(started, "needs libEGL and NVIDIA's driver for it");
    }

    @Test
    void contextOfOpenGlIsOnDeviceZero() {
        CUdevice[] devices = new CUdevice[2];
        assertEquals(1, intOf(count -> cuGLGetDevices(count, devices, 2, CU_GL_DEVICE_LIST_ALL)));
        assertArrayEquals(new CUdevice[] {Device.handle(), null}, devices);
        int[] ordinals = {-1};
        assertEquals(1, intOf(count -> cudaGLGetDevices(count, ordinals, 8, cudaGLDeviceListAll)));
        assertEquals(0, ordinals[0]);
    }

    @Test
    void driverChangesABuffer() {
        int buffer = HeadlessGl.buffer(1, 2, 3, 4);
        CUgraphicsResource[] resources = {new CUgraphicsResource()};
        cuGraphicsGLRegisterBuffer(resources[0], buffer, CU_GRAPHICS_REGISTER_FLAGS_NONE);
        defer(() -> cuGraphicsUnregisterResource(resources[0]));
        cuGraphicsResourceSetMapFlags(resources[0], CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE);
        cuGraphicsMapResources(1, resources, null);
        CUdeviceptr memory = new CUdeviceptr();
        assertEquals(16, longOf(size -> cuGraphicsResourceGetMappedPointer(memory, size, resources[0])));
        triple(memory);
        cuGraphicsUnmapResources(1, resources, null);
        HeadlessGl.assertBufferHolds(buffer, 3, 6, 9, 12);
    }

    @Test
    void runtimeChangesABuffer() {
        int buffer = HeadlessGl.buffer(1, 2, 3, 4);
        cudaGraphicsResource[] resources = {new cudaGraphicsResource()};
        cudaGraphicsGLRegisterBuffer(resources[0], buffer, cudaGraphicsRegisterFlagsNone);
        defer(() -> cudaGraphicsUnregisterResource(resources[0]));
        cudaGraphicsResourceSetMapFlags(resources[0], cudaGraphicsMapFlagsNone);
        cudaGraphicsMapResources(1, resources, null);
        Pointer memory = new Pointer();
        assertEquals(16, longOf(size -> cudaGraphicsResourceGetMappedPointer(memory, size, resources[0])));
        triple(memory);
        cudaGraphicsUnmapResources(1, resources, null);
        HeadlessGl.assertBufferHolds(buffer, 3, 6, 9, 12);
    }

    @Test
    void driverChangesATexture() {
        int texture = HeadlessGl.texture(2, 1, 2, 3, 4);
        CUgraphicsResource[] resources = {new CUgraphicsResource()};
        cuGraphicsGLRegisterImage(resources[0], texture, HeadlessGl.GL_TEXTURE_2D, 0);
        defer(() -> cuGraphicsUnregisterResource(resources[0]));
        cuGraphicsMapResources(1, resources, null);
        CUmipmappedArray levels = new CUmipmappedArray();
        cuGraphicsResourceGetMappedMipmappedArray(levels, resources[0]);
        Images.assertHolds(filled(new CUarray(), level -> cuMipmappedArrayGetLevel(level, levels, 0)), 1, 2, 3, 4);
        CUarray array = filled(new CUarray(), a -> cuGraphicsSubResourceGetMappedArray(a, resources[0], 0, 0));
        Images.write(array, 4, 3, 2, 1);
        cuGraphicsUnmapResources(1, resources, null);
        HeadlessGl.assertTextureHolds(texture, 4, 3, 2, 1);
    }

    @Test
    void runtimeChangesATexture() {
        int texture = HeadlessGl.texture(2, 1, 2, 3, 4);
        cudaGraphicsResource[] resources = {new cudaGraphicsResource()};
        cudaGraphicsGLRegisterImage(resources[0], texture, HeadlessGl.GL_TEXTURE_2D, 0);
        defer(() -> cudaGraphicsUnregisterResource(resources[0]));
        cudaGraphicsMapResources(1, resources, null);
        cudaMipmappedArray levels = new cudaMipmappedArray();
        cudaArray array = new cudaArray();
        cudaGraphicsResourceGetMappedMipmappedArray(levels, resources[0]);
        cudaGetMipmappedArrayLevel(array, levels, 0);
        Images.assertHolds(new CUarray(array), 1, 2, 3, 4);
        cudaGraphicsSubResourceGetMappedArray(array, resources[0], 0, 0);
        Images.write(new CUarray(array), 4, 3, 2, 1);
        cudaGraphicsUnmapResources(1, resources, null);
        HeadlessGl.assertTextureHolds(texture, 4, 3, 2, 1);
    }

    @Test
    void legacyCallsSetUpAContext() {
        runtimeError(cudaErrorSetOnActiveProcess, () -> cudaGLSetGLDevice(0));
        CUcontext context = filled(new CUcontext(), created -> cuGLCtxCreate(created, 0, Device.handle()));
        defer(() -> cuCtxDestroy(context));
        assertEquals(context, filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent));
        assertEquals(CUDA_SUCCESS, cuGLInit());
    }

    @Test
    @NeedsOurJar
    void legacyDriverCallsChangeABuffer() {
        int buffer = HeadlessGl.buffer(1, 2, 3, 4);
        CUdeviceptr memory = new CUdeviceptr();
        cuGLRegisterBufferObject(buffer);
        defer(() -> cuGLUnregisterBufferObject(buffer));
        cuGLSetBufferObjectMapFlags(buffer, 0);
        assertEquals(16, longOf(size -> cuGLMapBufferObject(memory, size, buffer)));
        triple(memory);
        cuGLUnmapBufferObject(buffer);
        assertEquals(16, longOf(size -> cuGLMapBufferObjectAsync(memory, size, buffer, null)));
        triple(memory);
        cuGLUnmapBufferObjectAsync(buffer, null);
        HeadlessGl.assertBufferHolds(buffer, 9, 18, 27, 36);
    }

    @Test
    @NeedsOurJar
    void legacyRuntimeCallsChangeABuffer() {
        int buffer = HeadlessGl.buffer(1, 2, 3, 4);
        cudaGLRegisterBufferObject(buffer);
        defer(() -> cudaGLUnregisterBufferObject(buffer));
        cudaGLSetBufferObjectMapFlags(buffer, cudaGLMapFlagsNone);
        triple(filled(new Pointer(), memory -> cudaGLMapBufferObject(memory, buffer)));
        cudaGLUnmapBufferObject(buffer);
        triple(filled(new Pointer(), memory -> cudaGLMapBufferObjectAsync(memory, buffer, null)));
        cudaGLUnmapBufferObjectAsync(buffer, null);
        HeadlessGl.assertBufferHolds(buffer, 9, 18, 27, 36);
    }

    private static void triple(Pointer values) {
        Kernels.launch(Samples.kernel("scaleFloats"), 1, 4, values, 3f, 0);
    }
}
