package jcuda.gpu.libraries;

import jcuda.Pointer;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.cusolverDnHandle;

/** The functions behind {@link Solver}, in one precision, under LAPACK's names. */
final class Lapack {
    static final Lapack SINGLE = new Lapack(false);
    static final Lapack DOUBLE = new Lapack(true);

    final FactorSize getrfSize;
    final Getrf getrf;
    final Getrs getrs;
    final FactorSize potrfSize;
    final Potrf potrf;
    final Potrs potrs;
    final FactorSize geqrfSize;
    final Geqrf geqrf;
    final OrmqrSize ormqrSize;
    final Ormqr ormqr;
    final Trsm trsm;
    final SyevdSize syevdSize;
    final Syevd syevd;

    private Lapack(boolean wide) {
        getrfSize = wide ? JCusolverDn::cusolverDnDgetrf_bufferSize : JCusolverDn::cusolverDnSgetrf_bufferSize;
        getrf = wide ? JCusolverDn::cusolverDnDgetrf : JCusolverDn::cusolverDnSgetrf;
        getrs = wide ? JCusolverDn::cusolverDnDgetrs : JCusolverDn::cusolverDnSgetrs;
        potrfSize = wide ? JCusolverDn::cusolverDnDpotrf_bufferSize : JCusolverDn::cusolverDnSpotrf_bufferSize;
        potrf = wide ? JCusolverDn::cusolverDnDpotrf : JCusolverDn::cusolverDnSpotrf;
        potrs = wide ? JCusolverDn::cusolverDnDpotrs : JCusolverDn::cusolverDnSpotrs;
        geqrfSize = wide ? JCusolverDn::cusolverDnDgeqrf_bufferSize : JCusolverDn::cusolverDnSgeqrf_bufferSize;
        geqrf = wide ? JCusolverDn::cusolverDnDgeqrf : JCusolverDn::cusolverDnSgeqrf;
        ormqrSize = wide ? JCusolverDn::cusolverDnDormqr_bufferSize : JCusolverDn::cusolverDnSormqr_bufferSize;
        ormqr = wide ? JCusolverDn::cusolverDnDormqr : JCusolverDn::cusolverDnSormqr;
        trsm = wide ? JCublas2::cublasDtrsm : JCublas2::cublasStrsm;
        syevdSize = wide ? JCusolverDn::cusolverDnDsyevd_bufferSize : JCusolverDn::cusolverDnSsyevd_bufferSize;
        syevd = wide ? JCusolverDn::cusolverDnDsyevd : JCusolverDn::cusolverDnSsyevd;
    }

    interface FactorSize {
        int run(cusolverDnHandle handle, int rowsOrTriangle, int n, Pointer a, int lda, int[] size);
    }

    interface Getrf {
        int run(cusolverDnHandle handle, int m, int n, Pointer a, int lda, Pointer work, Pointer pivots, Pointer info);
    }

    interface Getrs {
        int run(cusolverDnHandle handle, int operation, int n, int count, Pointer a, int lda, Pointer pivots, Pointer b,
            int ldb, Pointer info);
    }

    interface Potrf {
        int run(cusolverDnHandle handle, int triangle, int n, Pointer a, int lda, Pointer work, int size, Pointer info);
    }

    interface Potrs {
        int run(cusolverDnHandle handle, int triangle, int n, int count, Pointer a, int lda, Pointer b, int ldb,
            Pointer info);
    }

    interface Geqrf {
        int run(cusolverDnHandle handle, int m, int n, Pointer a, int lda, Pointer tau, Pointer work, int size,
            Pointer info);
    }

    interface OrmqrSize {
        int run(cusolverDnHandle handle, int side, int operation, int m, int n, int k, Pointer a, int lda, Pointer tau,
            Pointer c, int ldc, int[] size);
    }

    interface Ormqr {
        int run(cusolverDnHandle handle, int side, int operation, int m, int n, int k, Pointer a, int lda, Pointer tau,
            Pointer c, int ldc, Pointer work, int size, Pointer info);
    }

    interface Trsm {
        int run(cublasHandle handle, int side, int triangle, int operation, int diagonal, int m, int n, Pointer alpha,
            Pointer a, int lda, Pointer b, int ldb);
    }

    interface SyevdSize {
        int run(cusolverDnHandle handle, int job, int triangle, int n, Pointer a, int lda, Pointer values, int[] size);
    }

    interface Syevd {
        int run(cusolverDnHandle handle, int job, int triangle, int n, Pointer a, int lda, Pointer values, Pointer work,
            int size, Pointer info);
    }
}
