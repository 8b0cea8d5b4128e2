package jcuda;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.driver.CUlaunchAttribute;
import jcuda.driver.CUlaunchAttributeID;
import jcuda.driver.CUlaunchAttributeValue;

/**
 * A thread's native memory for the attributes of a launch.
 *
 * <p>Each attribute is four {@code int}s: its ID, and the start of its value as C has it.
 */
final class LaunchAttributes {
    /** No attributes have this address. */
    static final long UNUSUAL = -1;

    private static final int MAX_COUNT = 8;
    private static final int SIZE = 4 * Integer.BYTES;

    private static final ThreadLocal<LaunchAttributes> OWN = ThreadLocal.withInitial(LaunchAttributes::new);

    private final ByteBuffer packed = ByteBuffer.allocateDirect(MAX_COUNT * SIZE).order(ByteOrder.nativeOrder());
    private final long address = KernelArguments.addressOf(packed);

    /** Returns the address of the packed attributes, or {@link #UNUSUAL} unless all their values are plain numbers. */
    static long pack(CUlaunchAttribute[] attributes, int count) {
        if (count == 0) {
            return 0;
        }
        if (attributes == null || count < 0 || count > Math.min(attributes.length, MAX_COUNT)) {
            return UNUSUAL;
        }
        LaunchAttributes own = OWN.get();
        for (int i = 0; i < count; i++) {
            CUlaunchAttribute attribute = attributes[i];
            if (attribute == null || !own.put(i * SIZE, attribute.id, attribute.value)) {
                return UNUSUAL;
            }
        }
        return own.address;
    }

    private boolean put(int at, int id, CUlaunchAttributeValue value) {
        if (value == null) {
            return false;
        }
        packed.putInt(at, id);
        switch (id) {
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_IGNORE:
                return putValue(at, 0, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_COOPERATIVE:
                return putValue(at, value.cooperative, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION:
                return putValue(at, value.clusterDim_x, value.clusterDim_y, value.clusterDim_z);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
                return putValue(at, value.clusterSchedulingPolicyPreference, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION:
                return putValue(at, value.programmaticStreamSerializationAllowed, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PRIORITY:
                return putValue(at, value.priority, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
                return putValue(at, value.memSyncDomain, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION:
                return putValue(at, value.preferredClusterDim_x, value.preferredClusterDim_y,
                    value.preferredClusterDim_z);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
                return putValue(at, value.sharedMemCarveout, 0, 0);
            default:
                return false;
        }
    }

    private boolean putValue(int at, int first, int second, int third) {
        packed.putInt(at + Integer.BYTES, first);
        packed.putInt(at + 2 * Integer.BYTES, second);
        packed.putInt(at + 3 * Integer.BYTES, third);
        return true;
    }
}
