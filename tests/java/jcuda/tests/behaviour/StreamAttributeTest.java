package jcuda.tests.behaviour;

import static jcuda.driver.CUaccessProperty.CU_ACCESS_PROPERTY_PERSISTING;
import static jcuda.driver.CUaccessProperty.CU_ACCESS_PROPERTY_STREAMING;
import static jcuda.driver.CUstreamAttrID.CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW;
import static jcuda.driver.CUstreamAttrID.CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY;
import static jcuda.driver.CUsynchronizationPolicy.CU_SYNC_POLICY_YIELD;
import static jcuda.driver.JCudaDriver.cuStreamCopyAttributes;
import static jcuda.driver.JCudaDriver.cuStreamGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamSetAttribute;
import static jcuda.runtime.JCuda.cudaStreamCopyAttributes;
import static jcuda.runtime.JCuda.cudaStreamGetAttribute;
import static jcuda.runtime.JCuda.cudaStreamSetAttribute;
import static jcuda.runtime.cudaAccessProperty.cudaAccessPropertyPersisting;
import static jcuda.runtime.cudaAccessProperty.cudaAccessPropertyStreaming;
import static jcuda.runtime.cudaStreamAttrID.cudaStreamAttributeAccessPolicyWindow;
import static jcuda.runtime.cudaStreamAttrID.cudaStreamAttributeSynchronizationPolicy;
import static jcuda.runtime.cudaSynchronizationPolicy.cudaSyncPolicyYield;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import jcuda.Pointer;
import jcuda.driver.CUaccessPolicyWindow;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.CUstreamAttrValue;
import jcuda.runtime.cudaAccessPolicyWindow;
import jcuda.runtime.cudaStreamAttrValue;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** The union in which the attribute's id picks the field. */
@NeedsDevice
class StreamAttributeTest {
    private static final int BYTES = 1 << 16;

    @Test
    void driverWindowComesBackWhole() {
        CUdeviceptr base = Memory.device(2 * BYTES).withByteOffset(BYTES);
        CUstream stream = Streams.stream();
        CUstream copy = Streams.stream();
        CUaccessPolicyWindow window =
            new CUaccessPolicyWindow(base, BYTES, 0.5f, CU_ACCESS_PROPERTY_PERSISTING, CU_ACCESS_PROPERTY_STREAMING);
        cuStreamSetAttribute(stream, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, new CUstreamAttrValue(window, 0));
        cuStreamCopyAttributes(copy, stream);

        CUstreamAttrValue value = new CUstreamAttrValue();
        cuStreamGetAttribute(copy, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, value);
        assertEquals(Fields.address(base), Fields.address(value.accessPolicyWindow.base_ptr));
        assertEquals(BYTES, value.accessPolicyWindow.num_bytes);
        assertEquals(0.5f, value.accessPolicyWindow.hitRatio);
        assertEquals(CU_ACCESS_PROPERTY_PERSISTING, value.accessPolicyWindow.hitProp);
        assertEquals(CU_ACCESS_PROPERTY_STREAMING, value.accessPolicyWindow.missProp);
    }

    @Test
    void runtimeWindowComesBackWhole() {
        Pointer base = Memory.device(BYTES);
        cudaStream_t stream = new cudaStream_t(Streams.stream());
        cudaStreamAttrValue given = new cudaStreamAttrValue();
        given.accessPolicyWindow =
            new cudaAccessPolicyWindow(base, BYTES, 0.25f, cudaAccessPropertyPersisting, cudaAccessPropertyStreaming);
        cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, given);

        cudaStreamAttrValue value = new cudaStreamAttrValue();
        cudaStreamGetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, value);
        assertEquals(Fields.address(base), Fields.address(value.accessPolicyWindow.base_ptr));
        assertEquals(BYTES, value.accessPolicyWindow.num_bytes);
        assertEquals(0.25f, value.accessPolicyWindow.hitRatio);
        assertEquals(cudaAccessPropertyPersisting, value.accessPolicyWindow.hitProp);
        assertEquals(cudaAccessPropertyStreaming, value.accessPolicyWindow.missProp);
    }

    @Test
    void synchronisationPolicyIsSharedByBothApisAndTouchesNoOtherField() {
        CUstream stream = Streams.stream();
        cudaStream_t copy = new cudaStream_t(Streams.stream());
        CUstreamAttrValue given = new CUstreamAttrValue(null, CU_SYNC_POLICY_YIELD);
        cuStreamSetAttribute(stream, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, given);
        cudaStreamCopyAttributes(copy, new cudaStream_t(stream));

        cudaStreamAttrValue value = new cudaStreamAttrValue();
        cudaStreamGetAttribute(copy, cudaStreamAttributeSynchronizationPolicy, value);
        assertEquals(cudaSyncPolicyYield, value.syncPolicy);
        assertNull(value.accessPolicyWindow);
    }

    @Test
    void unknownIdIsRefused() {
        CUstream stream = Streams.stream();
        refused(() -> cuStreamGetAttribute(stream, 999, new CUstreamAttrValue()), "Invalid CUstreamAttrID");
        refused(() -> cudaStreamSetAttribute(new cudaStream_t(stream), 999, new cudaStreamAttrValue()),
            "Invalid cudaStreamAttrID");
    }
}
