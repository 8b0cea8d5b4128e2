package jcuda;

import java.nio.ByteBuffer;
import jcuda.driver.CUlaunchAttribute;
import jcuda.driver.CUlaunchAttributeID;
import jcuda.driver.CUlaunchAttributeValue;

/**
 * Packs the attributes of a launch beside its {@link KernelArguments}.
 *
 * <p>Each attribute is four {@code int}s: its ID, and the start of its value as C has it.
 */
final class LaunchAttributes {
    private static final int SIZE = 4 * Integer.BYTES;
    private static final int MAX_COUNT = KernelArguments.ATTRIBUTE_BYTES / SIZE;

    private LaunchAttributes() {
    }

    /** Returns false unless all their values are plain numbers. */
    static boolean pack(CUlaunchAttribute[] attributes, int count, ByteBuffer packed) {
        if (count < 0 || count > (attributes == null ? 0 : Math.min(attributes.length, MAX_COUNT))) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            CUlaunchAttribute attribute = attributes[i];
            if (attribute == null
                || !put(packed, KernelArguments.ATTRIBUTES + i * SIZE, attribute.id, attribute.value)) {
                return false;
            }
        }
        return true;
    }

    private static boolean put(ByteBuffer packed, int at, int id, CUlaunchAttributeValue value) {
        if (value == null) {
            return false;
        }
        packed.putInt(at, id);
        switch (id) {
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_IGNORE:
                return putValue(packed, at, 0, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_COOPERATIVE:
                return putValue(packed, at, value.cooperative, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION:
                return putValue(packed, at, value.clusterDim_x, value.clusterDim_y, value.clusterDim_z);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
                return putValue(packed, at, value.clusterSchedulingPolicyPreference, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION:
                return putValue(packed, at, value.programmaticStreamSerializationAllowed, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PRIORITY:
                return putValue(packed, at, value.priority, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
                return putValue(packed, at, value.memSyncDomain, 0, 0);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION:
                return putValue(packed, at, value.preferredClusterDim_x, value.preferredClusterDim_y,
                    value.preferredClusterDim_z);
            case CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
                return putValue(packed, at, value.sharedMemCarveout, 0, 0);
            default:
                return false;
        }
    }

    private static boolean putValue(ByteBuffer packed, int at, int first, int second, int third) {
        packed.putInt(at + Integer.BYTES, first);
        packed.putInt(at + 2 * Integer.BYTES, second);
        packed.putInt(at + 3 * Integer.BYTES, third);
        return true;
    }
}
