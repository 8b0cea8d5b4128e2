package jcuda.tests.behaviour;

import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUdevice_P2PAttribute.CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED;
import static jcuda.driver.CUoutput_mode.CU_OUT_CSV;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_DEVICE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_SUPPORTED;
import static jcuda.driver.CUresult.CUDA_ERROR_PEER_ACCESS_NOT_ENABLED;
import static jcuda.driver.CUresult.CUDA_ERROR_PEER_ACCESS_UNSUPPORTED;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxDisablePeerAccess;
import static jcuda.driver.JCudaDriver.cuCtxEnablePeerAccess;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuDeviceCanAccessPeer;
import static jcuda.driver.JCudaDriver.cuDeviceComputeCapability;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDeviceGetByPCIBusId;
import static jcuda.driver.JCudaDriver.cuDeviceGetLuid;
import static jcuda.driver.JCudaDriver.cuDeviceGetName;
import static jcuda.driver.JCudaDriver.cuDeviceGetP2PAttribute;
import static jcuda.driver.JCudaDriver.cuDeviceGetPCIBusId;
import static jcuda.driver.JCudaDriver.cuDeviceGetProperties;
import static jcuda.driver.JCudaDriver.cuDeviceGetTexture1DLinearMaxWidth;
import static jcuda.driver.JCudaDriver.cuDeviceGetUuid;
import static jcuda.driver.JCudaDriver.cuDeviceTotalMem;
import static jcuda.driver.JCudaDriver.cuProfilerInitialize;
import static jcuda.driver.JCudaDriver.cuProfilerStart;
import static jcuda.driver.JCudaDriver.cuProfilerStop;
import static jcuda.runtime.JCuda.cudaChooseDevice;
import static jcuda.runtime.JCuda.cudaDeviceCanAccessPeer;
import static jcuda.runtime.JCuda.cudaDeviceDisablePeerAccess;
import static jcuda.runtime.JCuda.cudaDeviceEnablePeerAccess;
import static jcuda.runtime.JCuda.cudaDeviceGetAttribute;
import static jcuda.runtime.JCuda.cudaDeviceGetByPCIBusId;
import static jcuda.runtime.JCuda.cudaDeviceGetP2PAttribute;
import static jcuda.runtime.JCuda.cudaDeviceGetPCIBusId;
import static jcuda.runtime.JCuda.cudaDeviceGetTexture1DLinearMaxWidth;
import static jcuda.runtime.JCuda.cudaGetDeviceProperties;
import static jcuda.runtime.JCuda.cudaInitDevice;
import static jcuda.runtime.JCuda.cudaProfilerStart;
import static jcuda.runtime.JCuda.cudaProfilerStop;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.runtime.JCuda.cudaSetValidDevices;
import static jcuda.runtime.cudaDeviceP2PAttr.cudaDevP2PAttrAccessSupported;
import static jcuda.runtime.cudaError.cudaErrorInvalidDevice;
import static jcuda.runtime.cudaError.cudaErrorPeerAccessNotEnabled;
import static jcuda.runtime.cudaError.cudaErrorPeerAccessUnsupported;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdevice_attribute;
import jcuda.driver.CUdevprop;
import jcuda.driver.CUuuid;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaDeviceProp;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsDevice
class DeviceTest {
    private final CUdevice device = new CUdevice();

    @BeforeEach
    void getDevice() {
        cuDeviceGet(device, 0);
    }

    @Test
    void bothApisCountTheSameDevices() {
        int count = intOf(JCudaDriver::cuDeviceGetCount);
        assertTrue(count >= 1);
        assertEquals(count, intOf(JCuda::cudaGetDeviceCount));
        driverError(CUDA_ERROR_INVALID_DEVICE, () -> cuDeviceGet(new CUdevice(), count));
        runtimeError(cudaErrorInvalidDevice, () -> cudaSetDevice(count));
    }

    @Test
    void runtimeIsCuda12OnADriverAtLeastAsNew() {
        int driver = intOf(JCudaDriver::cuDriverGetVersion);
        assertTrue(driver >= 12_000, "driver " + driver);
        assertEquals(driver, intOf(JCuda::cudaDriverGetVersion));
        assertEquals(12, intOf(JCuda::cudaRuntimeGetVersion) / 1000);
    }

    @Test
    void bothApisGiveTheSameName() {
        assertFalse(name().isEmpty());
        assertEquals(name(), Samples.untilNul(properties().name));
    }

    @Test
    void nameIsCutToFitItsArray() {
        byte[] name = filled(new byte[4], bytes -> cuDeviceGetName(bytes, 256, device));
        assertEquals(name().substring(0, 3), Samples.untilNul(name));
    }

    @Test
    void bothApisGiveTheSameUuid() {
        CUuuid uuid = filled(new CUuuid(), id -> cuDeviceGetUuid(id, device));
        assertFalse(Arrays.equals(new byte[16], uuid.bytes));
        assertArrayEquals(uuid.bytes, properties().uuid.bytes);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void luidIsCudasAnswerOutsideWindows() {
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuDeviceGetLuid(new byte[8], new int[1], device));
    }

    @ParameterizedTest
    @CsvSource({
        "warpSize, WARP_SIZE",
        "maxThreadsPerBlock, MAX_THREADS_PER_BLOCK",
        "multiProcessorCount, MULTIPROCESSOR_COUNT",
        "major, COMPUTE_CAPABILITY_MAJOR",
        "minor, COMPUTE_CAPABILITY_MINOR",
        "sharedMemPerBlock, MAX_SHARED_MEMORY_PER_BLOCK",
        "totalConstMem, TOTAL_CONSTANT_MEMORY",
        "textureAlignment, TEXTURE_ALIGNMENT",
        "l2CacheSize, L2_CACHE_SIZE",
        "streamPrioritiesSupported, STREAM_PRIORITIES_SUPPORTED",
        "managedMemory, MANAGED_MEMORY",
        "sharedMemPerBlockOptin, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN",
        "reservedSharedMemPerBlock, RESERVED_SHARED_MEMORY_PER_BLOCK",
        "memoryPoolsSupported, MEMORY_POOLS_SUPPORTED",
        "ipcEventSupported, IPC_EVENT_SUPPORTED"})
    void propertyEqualsItsAttributeInBothApis(String property, String attribute) throws ReflectiveOperationException {
        int id = CUdevice_attribute.class.getField("CU_DEVICE_ATTRIBUTE_" + attribute).getInt(null);
        assertEquals(Device.attribute(id), cudaDeviceProp.class.getField(property).getLong(properties()));
        assertEquals(Device.attribute(id), intOf(value -> cudaDeviceGetAttribute(value, id, 0)));
    }

    @Test
    void propertiesFillTheArraysThatAreThere() {
        cudaDeviceProp properties = new cudaDeviceProp();
        int[] threads = properties.maxThreadsDim;
        cudaGetDeviceProperties(properties, 0);
        assertSame(threads, properties.maxThreadsDim);
        assertArrayEquals(new int[] {1024, 1024, 64}, threads);
        assertEquals(longOf(bytes -> cuDeviceTotalMem(bytes, device)), properties.totalGlobalMem);
    }

    @Test
    void legacyQueriesAgreeWithTheProperties() {
        CUdevprop legacy = filled(new CUdevprop(), p -> cuDeviceGetProperties(p, device));
        assertEquals(32, legacy.SIMDWidth);
        assertEquals(properties().sharedMemPerBlock, legacy.sharedMemPerBlock);
        assertArrayEquals(properties().maxGridSize, legacy.maxGridSize);
        int[] major = new int[1];
        int[] minor = new int[1];
        cuDeviceComputeCapability(major, minor, device);
        assertEquals(Device.architecture(), 10 * major[0] + minor[0]);
    }

    @Test
    void busIdLeadsBackToTheDevice() {
        String id = stringOf(text -> cuDeviceGetPCIBusId(text, 32, device));
        assertTrue(id.matches("\\p{XDigit}+:\\p{XDigit}+:\\p{XDigit}+\\.\\d"), id);
        assertEquals(id, stringOf(text -> cudaDeviceGetPCIBusId(text, 32, 0)));
        assertEquals(device, filled(Fields.withHandle(new CUdevice(), 7), found -> cuDeviceGetByPCIBusId(found, id)));
        assertEquals(0, intOf(found -> cudaDeviceGetByPCIBusId(found, id)));
    }

    @Test
    void bothApisGiveTheSameLinearTextureWidth() {
        long width = longOf(w -> cuDeviceGetTexture1DLinearMaxWidth(w, CU_AD_FORMAT_FLOAT, 1, device));
        assertTrue(width >= 1 << 27, "width " + width);
        assertEquals(width, longOf(w -> cudaDeviceGetTexture1DLinearMaxWidth(w, Images.floatChannel(), 0)));
    }

    @Test
    void runtimeChoosesAndSelectsADevice() {
        assertEquals(0, intOf(chosen -> cudaChooseDevice(chosen, properties())));
        cudaInitDevice(0, 0, 0);
        cudaSetValidDevices(new int[] {0}, 1);
        cudaSetDevice(0);
        assertEquals(0, intOf(JCuda::cudaGetDevice));
        runtimeError(cudaErrorInvalidDevice, () -> cudaSetValidDevices(new int[] {99}, 1));
    }

    @Test
    void deviceIsNotItsOwnPeer() {
        assertEquals(0, intOf(can -> cuDeviceCanAccessPeer(can, device, device)));
        assertEquals(0, intOf(can -> cudaDeviceCanAccessPeer(can, 0, 0)));
        driverError(CUDA_ERROR_INVALID_DEVICE,
            () -> cuDeviceGetP2PAttribute(new int[1], CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, device, device));
        runtimeError(cudaErrorInvalidDevice,
            () -> cudaDeviceGetP2PAttribute(new int[1], cudaDevP2PAttrAccessSupported, 0, 0));
    }

    @Test
    void peerAccessToItselfFails() {
        assertAll(
            () -> driverError(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, () -> cuCtxEnablePeerAccess(Device.context(), 0)),
            () -> driverError(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, () -> cuCtxDisablePeerAccess(Device.context())),
            () -> runtimeError(cudaErrorPeerAccessUnsupported, () -> cudaDeviceEnablePeerAccess(0, 0)),
            () -> runtimeError(cudaErrorPeerAccessNotEnabled, () -> cudaDeviceDisablePeerAccess(0)));
    }

    @Test
    void profilerStartsAndStopsOnlyInAContext() {
        assertEquals(CUDA_SUCCESS, cuProfilerStart());
        assertEquals(CUDA_SUCCESS, cuProfilerStop());
        assertEquals(cudaSuccess, cudaProfilerStart());
        assertEquals(cudaSuccess, cudaProfilerStop());
        cuCtxSetCurrent(new CUcontext());
        driverError(CUDA_ERROR_INVALID_CONTEXT, JCudaDriver::cuProfilerStart);
    }

    @Test
    void profilerConfigurationIsGoneFromCuda() {
        driverError(CUDA_ERROR_NOT_SUPPORTED, () -> cuProfilerInitialize("in.cfg", "out.csv", CU_OUT_CSV));
    }

    private String name() {
        return Samples.untilNul(filled(new byte[256], bytes -> cuDeviceGetName(bytes, bytes.length, device)));
    }

    private static cudaDeviceProp properties() {
        return filled(new cudaDeviceProp(), properties -> cudaGetDeviceProperties(properties, 0));
    }
}
