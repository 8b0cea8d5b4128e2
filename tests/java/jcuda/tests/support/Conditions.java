package jcuda.tests.support;

import static org.junit.jupiter.api.extension.ConditionEvaluationResult.disabled;
import static org.junit.jupiter.api.extension.ConditionEvaluationResult.enabled;

import java.util.Arrays;
import jcuda.runtime.JCuda;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What decides whether {@link NeedsGpu} and {@link NeedsOurJar} skip a test. */
final class Conditions {
    private Conditions() {
    }

    static final class Gpu implements ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return Device.isGpu() ? enabled("a GPU is present") : disabled("needs a GPU");
        }
    }

    static final class OurJar implements ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            // The stock jars of JCuda 12 dropped this method.
            boolean ours = Arrays.stream(JCuda.class.getMethods()).anyMatch(m -> m.getName().equals("getJCudaVersion"));
            return ours ? enabled("runs on our jar") : disabled("needs our jar");
        }
    }
}
