package jcuda.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.ResourceLock;

/**
 * Marks a test that gets a {@link jcuda.gpu.Gpu} of its own, as a parameter. On a class, it does that for all of its
 * tests, parameterized and repeated ones too. Their {@code @BeforeEach} and {@code @AfterEach} methods share it.
 *
 * <pre>
 * &#64;GpuTest
 * void uploads(Gpu gpu) {
 *     try (DeviceArray&lt;int[]&gt; array = gpu.upload(new int[] {1})) {
 *         assertArrayEquals(new int[] {1}, array.toArray());
 *     }
 * }
 * </pre>
 *
 * <p>The device is a real GPU if there is one. Otherwise it is the CPU device with all of its checks on, unless the
 * property {@code jcuda.junit.requireGpu} is {@code true}, which fails the test instead. The output and the report
 * entry {@code device} say which it was.
 *
 * <p>A test fails if it leaves device or pinned memory open, or leaves a kernel's fault that it has not caught. Such
 * tests run one at a time, since both belong to the whole process.
 */
@Documented
@Inherited
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Test
@ExtendWith(GpuExtension.class)
@ResourceLock("jcuda.gpu")
public @interface GpuTest {
}
