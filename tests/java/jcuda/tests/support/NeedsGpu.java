package jcuda.tests.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** As {@link NeedsDevice}, for what the CPU device lacks by design. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@NeedsDevice
@Tag("gpu")
@ExtendWith(Conditions.Gpu.class)
public @interface NeedsGpu {
}
