import static jcuda.jcurand.JCurand.curandCreateGenerator;
import static jcuda.jcurand.JCurand.curandDestroyGenerator;
import static jcuda.jcurand.JCurand.curandGenerateLogNormalDouble;
import static jcuda.jcurand.JCurand.curandSetPseudoRandomGeneratorSeed;
import static jcuda.jcurand.JCurand.curandSetStream;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_PHILOX4_32_10;

import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Type;
import jcuda.jcurand.JCurand;
import jcuda.jcurand.curandGenerator;
import jcuda.runtime.cudaStream_t;

/**
 * Prices a call option by simulation. cuRAND draws the final prices of the share on the device, and a kernel adds up
 * what the option pays for each.
 *
 * <p>Exits with 1 if the estimate is more than four standard errors from the formula of Black and Scholes.
 */
public final class MonteCarlo {
    private static final int PATHS = 1 << 18;
    private static final int THREADS = 1024;
    private static final double PRICE = 100;
    private static final double STRIKE = 100;
    private static final double INTEREST = 0.05;
    private static final double VOLATILITY = 0.2;
    /** What the formula gives for these numbers and one year. */
    private static final double EXACT = 10.4506;

    private static final String KERNEL = String.join("\n",
        "__global__ void pay(int n, const double *prices, double strike, double *sums) {",
        "    double sum = 0, squares = 0;",
        "    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {",
        "        double payoff = fmax(prices[i] - strike, 0.0);",
        "        sum += payoff;",
        "        squares += payoff * payoff;",
        "    }",
        "    atomicAdd(&sums[0], sum);",
        "    atomicAdd(&sums[1], squares);",
        "}");

    private MonteCarlo() {
    }

    public static void main(String[] args) {
        JCurand.setExceptionsEnabled(true);
        double[] sums;
        try (Gpu gpu = Gpu.open()) {
            DeviceArray<double[]> prices = gpu.allocate(Type.DOUBLE, PATHS);
            DeviceArray<double[]> totals = gpu.upload(new double[2]);
            curandGenerator generator = new curandGenerator();
            gpu.stream().enqueue(stream -> {
                curandCreateGenerator(generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
                curandSetPseudoRandomGeneratorSeed(generator, 2024);
                curandSetStream(generator, new cudaStream_t(stream));
                double drift = Math.log(PRICE) + INTEREST - VOLATILITY * VOLATILITY / 2;
                curandGenerateLogNormalDouble(generator, prices.pointer(), PATHS, drift, VOLATILITY);
            }, prices);
            gpu.compile(KERNEL).kernel("pay").launch(Grid.covering(THREADS), PATHS, prices, STRIKE, totals);
            sums = totals.toArray();
            gpu.stream().enqueue(stream -> curandDestroyGenerator(generator));
        }
        double mean = sums[0] / PATHS;
        double value = Math.exp(-INTEREST) * mean;
        double error = Math.exp(-INTEREST) * Math.sqrt((sums[1] / PATHS - mean * mean) / PATHS);
        System.out.printf("The option is worth %.3f, give or take %.3f; the formula says %.3f.%n", value, error, EXACT);
        if (!(Math.abs(value - EXACT) < 4 * error)) {
            System.exit(1);
        }
    }
}
