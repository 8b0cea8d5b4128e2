package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseAxpby;
import static jcuda.jcusparse.JCusparse.cusparseCooSetPointers;
import static jcuda.jcusparse.JCusparse.cusparseCreateCoo;
import static jcuda.jcusparse.JCusparse.cusparseCreateCsc;
import static jcuda.jcusparse.JCusparse.cusparseCreateCsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateDnMat;
import static jcuda.jcusparse.JCusparse.cusparseCreateDnVec;
import static jcuda.jcusparse.JCusparse.cusparseCscSetPointers;
import static jcuda.jcusparse.JCusparse.cusparseDestroyDnVec;
import static jcuda.jcusparse.JCusparse.cusparseDnMatSetValues;
import static jcuda.jcusparse.JCusparse.cusparseDnVecSetValues;
import static jcuda.jcusparse.JCusparse.cusparseSetPointerMode;
import static jcuda.jcusparse.JCusparse.cusparseSpMV;
import static jcuda.jcusparse.JCusparse.cusparseSpMatGetAttribute;
import static jcuda.jcusparse.JCusparse.cusparseSpMatSetValues;
import static jcuda.jcusparse.JCusparse.cusparseSpVecSetValues;
import static jcuda.jcusparse.JCusparse.cusparseXcoo2csr;
import static jcuda.jcusparse.cusparseIndexType.CUSPARSE_INDEX_64I;
import static jcuda.jcusparse.cusparseOrder.CUSPARSE_ORDER_ROW;
import static jcuda.jcusparse.cusparsePointerMode.CUSPARSE_POINTER_MODE_DEVICE;
import static jcuda.jcusparse.cusparseSpMatAttribute.CUSPARSE_SPMAT_FILL_MODE;
import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Dense.LOWER;
import static jcuda.tests.libraries.cusparse.Precision.D;
import static jcuda.tests.libraries.cusparse.Precision.S;
import static jcuda.tests.libraries.cusparse.Sparse.AS_IS;
import static jcuda.tests.libraries.cusparse.Sparse.DEFAULT;
import static jcuda.tests.libraries.cusparse.Sparse.INT;
import static jcuda.tests.libraries.cusparse.Sparse.ZERO;
import static jcuda.tests.libraries.cusparse.Sparse.denseMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.denseVector;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.sparseMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.sparseVector;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Outputs.filled;

import java.util.function.Consumer;
import jcuda.Pointer;
import jcuda.jcusparse.cusparseConstDnVecDescr;
import jcuda.jcusparse.cusparseDnMatDescr;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What would corrupt memory in C is refused, and the message names the parameter. */
@NeedsDevice
class MistakesTest {
    private final cusparseHandle handle = handle();
    private final cusparseSpMatDescr a = csr(D, LOWER).describe();
    private final cusparseDnVecDescr x = denseVector(D, 8, D.zeros(8));

    @Test
    void aScalarThatIsShorterThanTheComputeType() {
        refused(() -> multiply(Pointer.to(new float[] {1}), D.scalar(0), x), "'alpha'", "cusparseSpMV");
        refused(() -> cusparseAxpby(handle, D.scalar(1), sparseVector(D, 8, new int[1], D.zeros(1)), S.scalar(1), x),
            "'beta'");
    }

    @Test
    void aScalarThatContradictsThePointerMode() {
        refused(() -> multiply(D.scalar(1), D.upload(0), x), "'beta'", "pointer mode");
        cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE);
        refused(() -> multiply(D.scalar(1), D.upload(0), x), "'alpha'", "pointer mode");
    }

    @Test
    void aJavaArrayInADescriptor() {
        refused(() -> cusparseDnVecSetValues(x, Pointer.to(new double[8])), "'values'", "must be on the device");
    }

    @Test
    void anAttributeThatDoesNotFit() {
        refused(() -> cusparseSpMatGetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, Pointer.to(new byte[2]), 4), "'data'");
    }

    @Test
    void aDestroyedDescriptorByEitherOfItsClasses() {
        cusparseDnVecDescr gone =
            filled(new cusparseDnVecDescr(), it -> cusparseCreateDnVec(it, 8, D.zeros(8), D.type));
        cusparseConstDnVecDescr view = gone.asConst();
        cusparseDestroyDnVec(view);
        for (Executable use : new Executable[] {() -> cusparseDestroyDnVec(view), () -> cusparseDestroyDnVec(gone),
            () -> cusparseDnVecSetValues(gone, null), () -> multiply(D.scalar(1), D.scalar(0), gone)}) {
            contains(cudaError("CUSPARSE_STATUS_NOT_INITIALIZED", use).toString(), "destroyed");
        }
    }

    @Test
    void shortArraysOnTheDeviceUnderDebug() {
        contains(ChildJvm.of(ShortArrays.class).property("jcuda.debug", "true").run(), "all refused");
    }

    private void multiply(Pointer alpha, Pointer beta, cusparseDnVecDescr vector) {
        cusparseSpMV(handle, AS_IS, alpha, a, vector, beta, x, D.type, DEFAULT, null);
    }

    /** Each array is accepted at its exact length, and refused with one element less. */
    static final class ShortArrays {
        public static void main(String[] arguments) {
            Device.makeCurrent();
            Pointer room = device(1024);
            int wide = CUSPARSE_INDEX_64I;
            cusparseSpMatDescr csc =
                sparseMatrix(it -> cusparseCreateCsc(it, 3, 5, 4, room, room, room, INT, INT, ZERO, D.type));
            cusparseSpMatDescr coo =
                sparseMatrix(it -> cusparseCreateCoo(it, 3, 5, 4, room, room, room, wide, ZERO, S.type));
            assertNeeds(32, "csrRowOffsets", offsets ->
                cusparseCreateCsr(new cusparseSpMatDescr(), 3, 5, 4, offsets, room, room, wide, wide, ZERO, S.type));
            assertNeeds(24, "cscColOffsets", offsets -> cusparseCscSetPointers(csc, offsets, room, room));
            assertNeeds(32, "values", values -> cusparseSpMatSetValues(csc, values));
            assertNeeds(32, "cooRows", rows -> cusparseCooSetPointers(coo, rows, room, room));
            assertNeeds(76, "values", values ->
                cusparseCreateDnMat(new cusparseDnMatDescr(), 3, 5, 7, values, S.type, CUSPARSE_ORDER_ROW));
            assertNeeds(60, "values", values -> cusparseDnMatSetValues(denseMatrix(S, 3, 5, room), values));
            assertNeeds(20, "values", values -> cusparseDnVecSetValues(denseVector(S, 5, room), values));
            assertNeeds(8, "values", values -> cusparseSpVecSetValues(sparseVector(S, 5, new int[2], room), values));
            assertNeeds(20, "csrSortedRowPtr", offsets -> cusparseXcoo2csr(handle(), room, 8, 4, offsets, ZERO));
            System.out.println("all refused");
        }

        private static void assertNeeds(int bytes, String parameter, Consumer<Pointer> call) {
            call.accept(device(bytes));
            refused(() -> call.accept(device(bytes - 4)), "'" + parameter + "'", "needs " + bytes + " bytes");
        }
    }
}
