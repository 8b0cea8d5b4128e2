import java.time.Duration;
import java.util.Random;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Event;
import jcuda.gpu.Gpu;
import jcuda.gpu.Graph;
import jcuda.gpu.Grid;
import jcuda.gpu.Program;
import jcuda.gpu.Source;
import jcuda.gpu.Type;

/**
 * A cloud of stars falls together. The kernels come from the resource {@code nbody.cu}, one step is captured as a
 * graph, and events time its replays. Java then checks that the total energy has stayed the same.
 *
 * <p>Usage: {@code NBody [bodies]}. Exits with 1 if the energy has drifted.
 */
public final class NBody {
    private static final int TILE = 64;
    private static final int STEPS = 50;
    private static final float TIME_STEP = 0.01f;
    /** Added to each squared distance, so that close passes stay finite. */
    private static final float SOFTENING = 0.01f;
    private static final double TOLERANCE = 1e-3;

    private NBody() {
    }

    public static void main(String[] args) {
        try (Gpu gpu = Gpu.open()) {
            int n = args.length > 0 ? Integer.parseInt(args[0]) : gpu.isCpuDevice() ? 200 : 8192;
            float[] start = cloud(n);
            Program program = gpu.compile(
                Source.resource(NBody.class, "nbody.cu").define("TILE", TILE).define("SOFTENING", SOFTENING + "f"));
            DeviceArray<float[]> bodies = gpu.upload(start);
            DeviceArray<float[]> velocities = gpu.allocate(Type.FLOAT, start.length);

            Grid grid = Grid.covering(n).threads(TILE);
            Graph step = gpu.capture(() -> {
                program.kernel("drift").launch(grid, n, bodies, velocities, TIME_STEP / 2);
                program.kernel("kick").launch(grid, n, bodies, velocities, TIME_STEP);
                program.kernel("drift").launch(grid, n, bodies, velocities, TIME_STEP / 2);
            });
            Event begun = gpu.stream().record();
            for (int i = 0; i < STEPS; i++) {
                step.launch();
            }
            Duration taken = gpu.stream().record().since(begun);
            System.out.printf("%d steps of %d bodies took %.1f ms on %s.%n",
                STEPS, n, taken.toNanos() / 1e6, gpu.name());

            float[] end = bodies.toArray();
            double released = potentialEnergy(start) - potentialEnergy(end);
            double motion = kineticEnergy(end, velocities.toArray());
            System.out.printf("Falling has released an energy of %.5f, and the motion holds %.5f.%n", released, motion);
            if (!(Math.abs(motion / released - 1) < TOLERANCE)) {
                System.exit(1);
            }
        }
    }

    /** Bodies at rest, with a total mass of 1: x, y, z and the mass of each. */
    private static float[] cloud(int n) {
        Random random = new Random(1);
        float[] bodies = new float[4 * n];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = i % 4 == 3 ? 1f / n : (float) random.nextGaussian() / 2;
        }
        return bodies;
    }

    private static double potentialEnergy(float[] bodies) {
        double energy = 0;
        for (int a = 0; a < bodies.length; a += 4) {
            for (int b = 0; b < a; b += 4) {
                double squared = SOFTENING;
                for (int axis = 0; axis < 3; axis++) {
                    squared += Math.pow(bodies[a + axis] - bodies[b + axis], 2);
                }
                energy -= bodies[a + 3] * bodies[b + 3] / Math.sqrt(squared);
            }
        }
        return energy;
    }

    private static double kineticEnergy(float[] bodies, float[] velocities) {
        double energy = 0;
        for (int i = 0; i < velocities.length; i++) {
            energy += bodies[i / 4 * 4 + 3] * velocities[i] * velocities[i] / 2;
        }
        return energy;
    }
}
