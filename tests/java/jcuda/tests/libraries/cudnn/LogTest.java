package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.CUDNN_SEV_INFO_EN;
import static jcuda.jcudnn.JCudnn.cudnnCreate;
import static jcuda.jcudnn.JCudnn.cudnnDestroy;
import static jcuda.jcudnn.JCudnn.cudnnGetCallback;
import static jcuda.jcudnn.JCudnn.cudnnGetLastErrorString;
import static jcuda.jcudnn.JCudnn.cudnnGetVersion;
import static jcuda.jcudnn.JCudnn.cudnnSetCallback;
import static jcuda.jcudnn.JCudnn.cudnnSetStream;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptor;
import static jcuda.jcudnn.cudnnSeverity.CUDNN_SEV_INFO;
import static jcuda.jcudnn.cudnnStatus.CUDNN_STATUS_BAD_PARAM;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import jcuda.CudaException;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnCallback;
import jcuda.jcudnn.cudnnHandle;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

/** The callback, and the reasons for a failure. */
class LogTest extends WithLibrary {
    @Test
    void theCallbackGetsWholeMessagesUntilItIsCleared() {
        cudnnTensorDescriptor tensor = emptyTensor();
        List<String> log = new ArrayList<>();
        Object token = new Object();
        cudnnCallback callback = (severity, udata, debug, message) ->
            log.add(severity + " " + (udata == token) + " " + debug.cudnn_version + " " + message);
        Cleanup.defer(() -> cudnnSetCallback(0, null, null));
        cudnnSetCallback(CUDNN_SEV_INFO_EN, token, callback);
        log.clear();
        cudnnSetTensor4dDescriptor(tensor, NCHW, FLOAT, 1, 2, 3, 4711);
        contains(log.get(0), CUDNN_SEV_INFO + " true ", "cudnnSetTensor4dDescriptor", "\n", "4711");
        contains(log.get(0), " " + cudnnGetVersion() + " ");

        Object[] udata = new Object[1];
        cudnnCallback[] current = new cudnnCallback[1];
        assertEquals(CUDNN_SEV_INFO_EN, CUDNN_SEV_INFO_EN & intOf(mask -> cudnnGetCallback(mask, udata, current)));
        assertSame(token, udata[0]);
        assertSame(callback, current[0]);

        cudnnSetCallback(0, null, null);
        log.clear();
        cudnnSetTensor4dDescriptor(tensor, NCHW, FLOAT, 1, 2, 3, 4);
        cudnnGetCallback(null, null, current);
        assertNull(current[0]);
        assertEquals("[]", log.toString());
    }

    @Test
    @NeedsGpu
    void theLogNamesAHandleWithoutKeepingItAlive() {
        cudnnHandle handle = new cudnnHandle();
        cudnnCreate(handle);
        List<cudnnHandle> named = new ArrayList<>();
        Cleanup.defer(() -> cudnnSetCallback(0, null, null));
        cudnnSetCallback(CUDNN_SEV_INFO_EN, null, (severity, udata, debug, message) -> named.add(debug.handle));
        cudnnSetStream(handle, null);
        cudnnDestroy(handle);
        assertTrue(named.contains(handle), named.toString());
        contains(assertThrows(CudaException.class, () -> cudnnDestroy(handle)).toString(), "destroyed");
    }

    @Test
    void aFailureComesWithCudnnsReason() {
        cudnnTensorDescriptor tensor = emptyTensor();
        contains(cudaError("CUDNN_STATUS_BAD_PARAM", () -> cudnnSetTensor4dDescriptor(tensor, NCHW, FLOAT, -1, 1, 1, 1))
            .toString(), "n <= 0");
        JCudnn.setExceptionsEnabled(false);
        assertEquals(CUDNN_STATUS_BAD_PARAM, cudnnSetTensor4dDescriptor(tensor, NCHW, FLOAT, -1, 1, 1, 1));
        contains(stringOf(out -> cudnnGetLastErrorString(out, 200)), "n <= 0");
    }
}
