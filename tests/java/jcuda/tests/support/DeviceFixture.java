package jcuda.tests.support;

import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static org.junit.jupiter.api.extension.ConditionEvaluationResult.disabled;
import static org.junit.jupiter.api.extension.ConditionEvaluationResult.enabled;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The extension behind {@link NeedsDevice}. */
final class DeviceFixture implements ExecutionCondition, BeforeEachCallback, AfterEachCallback {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return Device.isCpu() || Device.isGpu()
            ? enabled("a device is present")
            : disabled("needs a GPU, or -Djcuda.device=cpu");
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        Device.makeCurrent();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Device.makeCurrent();
        // Reports a fault in asynchronous work at the test that caused it, before its memory goes.
        Cleanup.defer(() -> cuCtxSynchronize());
        Cleanup.run();
    }
}
