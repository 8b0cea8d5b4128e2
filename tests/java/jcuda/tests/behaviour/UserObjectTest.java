package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUuserObjectRetain_flags.CU_GRAPH_USER_OBJECT_MOVE;
import static jcuda.driver.CUuserObject_flags.CU_USER_OBJECT_NO_DESTRUCTOR_SYNC;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphReleaseUserObject;
import static jcuda.driver.JCudaDriver.cuGraphRetainUserObject;
import static jcuda.driver.JCudaDriver.cuUserObjectCreate;
import static jcuda.driver.JCudaDriver.cuUserObjectRelease;
import static jcuda.driver.JCudaDriver.cuUserObjectRetain;
import static jcuda.runtime.JCuda.cudaGraphReleaseUserObject;
import static jcuda.runtime.JCuda.cudaGraphRetainUserObject;
import static jcuda.runtime.JCuda.cudaUserObjectCreate;
import static jcuda.runtime.JCuda.cudaUserObjectRelease;
import static jcuda.runtime.JCuda.cudaUserObjectRetain;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaUserObjectFlags.cudaUserObjectNoDestructorSync;
import static jcuda.runtime.cudaUserObjectRetainFlags.cudaGraphUserObjectMove;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;

import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUuserObject;
import jcuda.runtime.cudaGraph_t;
import jcuda.runtime.cudaUserObject_t;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

@NeedsDevice
@NeedsOurJar
class UserObjectTest {
    private final Witness witness = new Witness();

    @Test
    void destructorRunsOnceAfterTheLastReference() {
        CUuserObject object = create(2);
        cuUserObjectRetain(object, 1);
        cuUserObjectRelease(object, 2);
        witness.assertHeld();
        assertEquals(0, witness.runs());
        cuUserObjectRelease(object, 1);
        GraphShapeTest.assertEnded(() -> cuUserObjectRetain(object, 1));
        assertDestroyed();
    }

    @Test
    void executableKeepsWhatItsGraphWasGiven() {
        CUuserObject object = create(1);
        CUgraph graph = Graphs.unowned();
        Graphs.empty(graph);
        cuGraphRetainUserObject(graph, object, 1, CU_GRAPH_USER_OBJECT_MOVE);
        CUgraphExec executable = Graphs.instantiate(graph);
        cuGraphReleaseUserObject(graph, object, 1);
        witness.assertHeld();
        cuGraphExecDestroy(executable);
        assertDestroyed();
        GraphShapeTest.assertEnded(() -> cuUserObjectRetain(object, 1));
        cuGraphDestroy(graph);
    }

    @Test
    void programCannotReleaseAGraphsReferences() {
        CUuserObject object = create(1);
        CUgraph graph = Graphs.unowned();
        cuGraphRetainUserObject(graph, object, 1, 0);
        contains(driverError(CUDA_ERROR_INVALID_VALUE, () -> cuUserObjectRelease(object, 2)).toString(), "holds 1");
        driverError(CUDA_ERROR_INVALID_VALUE,
            () -> cuGraphRetainUserObject(graph, object, 2, CU_GRAPH_USER_OBJECT_MOVE));
        cuUserObjectRelease(object, 1);
        witness.assertHeld();
        cuGraphDestroy(graph);
        assertDestroyed();
    }

    @Test
    void refusedObjectIsReleasedWithoutItsDestructor() {
        driverError(CUDA_ERROR_INVALID_VALUE, () -> create(0));
        witness.assertReleased();
        assertEquals(0, witness.runs());
    }

    @Test
    void runtimeCountsReferencesAlike() {
        cudaUserObject_t object = new cudaUserObject_t();
        cudaGraph_t graph = RuntimeGraphs.graph();
        cudaUserObjectCreate(object, witness.data(), Witness.COUNT::call, 1, cudaUserObjectNoDestructorSync);
        cudaUserObjectRetain(object, 1);
        cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove);
        cudaUserObjectRelease(object, 1);
        runtimeError(cudaErrorInvalidValue, () -> cudaUserObjectRelease(object, 1));
        witness.assertHeld();
        cudaGraphReleaseUserObject(graph, object, 1);
        assertDestroyed();
    }

    private CUuserObject create(int references) {
        return filled(new CUuserObject(), made ->
            cuUserObjectCreate(made, witness.data(), Witness.COUNT, references, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC));
    }

    private void assertDestroyed() {
        witness.assertReleased();
        assertEquals(1, witness.runs());
    }
}
