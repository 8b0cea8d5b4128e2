import java.util.Random;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Graph;
import jcuda.gpu.Grid;
import jcuda.gpu.Program;
import jcuda.gpu.Type;
import jcuda.gpu.libraries.Blas;
import jcuda.gpu.libraries.Matrix;

/**
 * Finds the centres of clouds of points. Both heavy steps are products of matrices: the points times the centres give
 * their likeness, and the memberships times the points give each cluster's sum. Two small kernels do the rest.
 *
 * <p>Exits with 1 if a centre is not the mean of its cloud.
 */
public final class KMeans {
    private static final int POINTS = 6000;
    private static final int DIMENSIONS = 16;
    private static final int CLUSTERS = 6;
    private static final int ROUNDS = 5;

    private static final String KERNELS = String.join("\n",
        "// The nearest centre c has the largest x.c - |c|^2 / 2. A row of `table` turns from x.c into a membership.",
        "__global__ void assign(int n, int k, int d, const float *centres, float *table, int *sizes) {",
        "    int i = blockIdx.x * blockDim.x + threadIdx.x, nearest = 0;",
        "    if (i >= n) return;",
        "    float *row = table + (size_t) i * k;",
        "    for (int c = 0; c < k; c++) {",
        "        for (int j = 0; j < d; j++) row[c] -= centres[c * d + j] * centres[c * d + j] / 2;",
        "        if (row[c] > row[nearest]) nearest = c;",
        "    }",
        "    for (int c = 0; c < k; c++) row[c] = c == nearest;",
        "    atomicAdd(&sizes[nearest], 1);",
        "}",
        "__global__ void move(const float *sums, const int *sizes, float *centres) {",
        "    int at = blockIdx.x * blockDim.x + threadIdx.x;",
        "    if (sizes[blockIdx.x] > 0) centres[at] = sums[at] / sizes[blockIdx.x];",
        "}");

    private KMeans() {
    }

    public static void main(String[] args) {
        float[] coordinates = clouds();
        float[] found;
        try (Gpu gpu = Gpu.open()) {
            Blas blas = Blas.on(gpu);
            Program program = gpu.compile(KERNELS);
            Matrix<float[]> points = Matrix.of(gpu.upload(coordinates), POINTS, DIMENSIONS);
            Matrix<float[]> centres = Matrix.allocate(gpu, Type.FLOAT, CLUSTERS, DIMENSIONS);
            Matrix<float[]> sums = Matrix.allocate(gpu, Type.FLOAT, CLUSTERS, DIMENSIONS);
            Matrix<float[]> table = Matrix.allocate(gpu, Type.FLOAT, POINTS, CLUSTERS);
            DeviceArray<int[]> sizes = gpu.allocate(Type.INT, CLUSTERS);
            centres.array().copyFrom(points.array().slice(0, CLUSTERS * DIMENSIONS));

            Graph round = gpu.capture(() -> {
                sizes.fill(0);
                blas.multiply(1, points, centres.transposed(), 0, table);
                program.kernel("assign").launch(Grid.covering(POINTS), POINTS, CLUSTERS, DIMENSIONS, centres.array(),
                    table.array(), sizes);
                blas.multiply(1, table.transposed(), points, 0, sums);
                program.kernel("move").launch(Grid.blocks(CLUSTERS).threads(DIMENSIONS), sums.array(), sizes,
                    centres.array());
            });
            for (int i = 0; i < ROUNDS; i++) {
                round.launch();
            }
            found = centres.array().toArray();
            System.out.printf("Sorted %d points into %d clusters on %s.%n", POINTS, CLUSTERS, gpu.name());
        }
        double worst = 0;
        for (int at = 0; at < found.length; at++) {
            double sum = 0;
            for (int i = at; i < coordinates.length; i += found.length) {
                sum += coordinates[i];
            }
            worst = Math.max(worst, Math.abs(found[at] - sum / (POINTS / CLUSTERS)));
        }
        System.out.printf("Largest difference of a centre from the mean of its cloud: %.1e.%n", worst);
        if (!(worst < 1e-3)) {
            System.exit(1);
        }
    }

    /** The points belong to the clouds in turn, so the first few, which are the first guess, lie in one each. */
    private static float[] clouds() {
        Random random = new Random(1);
        double[] centres = random.doubles(CLUSTERS * DIMENSIONS, -10, 10).toArray();
        float[] coordinates = new float[POINTS * DIMENSIONS];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = (float) (centres[i % centres.length] + random.nextGaussian());
        }
        return coordinates;
    }
}
