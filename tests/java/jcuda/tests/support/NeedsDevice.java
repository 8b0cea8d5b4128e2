package jcuda.tests.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs on a GPU or on the CPU device, and is skipped where there is neither. Each test starts with exceptions on and
 * the primary context current, and ends with its {@link Cleanup}.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(DeviceFixture.class)
public @interface NeedsDevice {
}
