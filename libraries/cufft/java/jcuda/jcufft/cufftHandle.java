package jcuda.jcufft;

/** A plan: the sizes, the type and the layout of a transform, with its stream and its work area. */
public class cufftHandle {
    // The native library reads and writes these two.
    private int plan;
    private int destroyed;

    private String shape;

    /** Creates an empty handle, for a function to fill. */
    public cufftHandle() {
    }

    /** The native library calls this for a plan from cufftPlan1d, cufftPlan2d or cufftPlan3d. */
    private void describe(int rank, int type, int batch, int nx, int ny, int nz) {
        String sizes = rank == 1 ? nx + "), batch=" + batch : nx + "," + ny + (rank == 3 ? "," + nz : "") + ")";
        shape = ",dim=" + rank + ",type=" + cufftType.stringFor(type) + ", size=(" + sizes;
    }

    @Override
    public String toString() {
        return "cufftHandle[" + (shape == null ? "uninitialized" : "id=" + plan + shape) + "]";
    }
}
