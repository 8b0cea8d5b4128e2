package jcuda.tests.behaviour;

import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_NUM_REGS;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SURFACE_LDST;
import static jcuda.driver.JCudaDriver.cuArray3DCreate;
import static jcuda.driver.JCudaDriver.cuArrayCreate;
import static jcuda.driver.JCudaDriver.cuArrayGetDescriptor;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxGetId;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuFuncGetAttribute;
import static jcuda.driver.JCudaDriver.cuGraphAddEmptyNode;
import static jcuda.driver.JCudaDriver.cuGraphCreate;
import static jcuda.driver.JCudaDriver.cuGraphGetNodes;
import static jcuda.driver.JCudaDriver.cuGraphNodeGetType;
import static jcuda.driver.JCudaDriver.cuLinkCreate;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoH;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleGetFunctionCount;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuSurfObjectCreate;
import static jcuda.driver.JCudaDriver.cuSurfObjectGetResourceDesc;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectGetResourceDesc;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUDA_ARRAY_DESCRIPTOR;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUlinkState;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.CUsurfObject;
import jcuda.driver.CUtexObject;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/**
 * Random sequences of creating, using and destroying objects, against a model of which are alive. The device reuses
 * addresses. {@code jcuda.tests.seed} is the first seed, and {@code jcuda.tests.seeds} their number.
 */
@NeedsDevice
@NeedsOurJar
class LifetimeModelTest {
    private static final long FIRST_SEED = Long.getLong("jcuda.tests.seed", 1);
    private static final int SEEDS = Integer.getInteger("jcuda.tests.seeds", 4);
    private static final int STEPS = 1500;
    /** A context takes a GPU a fifth of a second. */
    private static final int STEPS_PER_CONTEXT = 500;

    @Test
    void exactlyTheLiveObjectsAreAccepted() {
        System.out.print(ChildJvm.of(LifetimeModelTest.class).property("jcuda.cpu.reuse", "true").run());
    }

    public static void main(String[] unused) {
        Device.makeCurrent();
        JCudaDriver.setExceptionsEnabled(false);
        for (long seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            new Run(seed).play();
        }
    }

    /** What the model knows of an object. */
    private static final class Thing {
        final Kind<?> kind;
        final NativePointerObject handle;
        final Thing owner;
        boolean isDestroyed;

        Thing(Kind<?> kind, NativePointerObject handle, Thing owner) {
            this.kind = kind;
            this.handle = handle;
            this.owner = owner;
        }

        boolean isAlive() {
            return !isDestroyed && (owner == null || owner.isAlive());
        }
    }

    /** The calls for one class of object. */
    private static final class Kind<T extends NativePointerObject> {
        final Class<T> type;
        /** The kind that its objects end with, or null. */
        final Kind<?> ownerKind;
        final int refusal;
        Function<NativePointerObject, T> create;
        ToIntFunction<T> use;
        /** Null if its objects end only with their owner. */
        ToIntFunction<T> destroy;

        Kind(Class<T> type, Kind<?> ownerKind, int refusal) {
            this.type = type;
            this.ownerKind = ownerKind;
            this.refusal = refusal;
        }

        Kind<T> made(Supplier<T> blank, BiFunction<T, NativePointerObject, Integer> call) {
            create = owner -> filled(blank.get(), made -> assertEquals(0, call.apply(made, owner), type.getName()));
            return this;
        }

        Kind<T> with(ToIntFunction<T> using, ToIntFunction<T> destroying) {
            use = using;
            destroy = destroying;
            return this;
        }

        int call(boolean destroys, NativePointerObject handle) {
            return (destroys ? destroy : use).applyAsInt(type.cast(handle));
        }
    }

    private static final Kind<CUcontext> CONTEXT = new Kind<>(CUcontext.class, null, CUDA_ERROR_INVALID_CONTEXT)
        .made(CUcontext::new, (made, none) -> cuCtxCreate(made, 0, Device.handle()))
        .with(context -> cuCtxGetId(context, new long[1]), null);
    private static final Kind<CUmodule> MODULE = new Kind<>(CUmodule.class, CONTEXT, CUDA_ERROR_INVALID_HANDLE)
        .made(CUmodule::new, (made, context) -> cuModuleLoadData(made, Samples.STORE_PTX))
        .with(module -> cuModuleGetFunctionCount(new int[1], module), JCudaDriver::cuModuleUnload);
    private static final Kind<CUgraph> GRAPH = new Kind<>(CUgraph.class, null, CUDA_ERROR_INVALID_VALUE)
        .made(CUgraph::new, (made, none) -> cuGraphCreate(made, 0))
        .with(graph -> cuGraphGetNodes(graph, null, new long[1]), JCudaDriver::cuGraphDestroy);

    /** An array for each context, which ends only with that. */
    private static CUarray image;

    private static final List<Kind<?>> KINDS = Arrays.asList(MODULE, GRAPH,
        new Kind<>(CUstream.class, CONTEXT, CUDA_ERROR_INVALID_HANDLE)
            .made(CUstream::new, (made, context) -> cuStreamCreate(made, 0))
            .with(JCudaDriver::cuStreamSynchronize, JCudaDriver::cuStreamDestroy),
        new Kind<>(CUevent.class, CONTEXT, CUDA_ERROR_INVALID_HANDLE)
            .made(CUevent::new, (made, context) -> cuEventCreate(made, 0))
            .with(event -> cuEventRecord(event, null), JCudaDriver::cuEventDestroy),
        new Kind<>(CUfunction.class, MODULE, CUDA_ERROR_INVALID_HANDLE)
            .made(CUfunction::new, (made, module) -> cuModuleGetFunction(made, (CUmodule) module, "store"))
            .with(function -> cuFuncGetAttribute(new int[1], CU_FUNC_ATTRIBUTE_NUM_REGS, function), null),
        new Kind<>(CUgraphNode.class, GRAPH, CUDA_ERROR_INVALID_VALUE)
            .made(CUgraphNode::new, (made, graph) -> cuGraphAddEmptyNode(made, (CUgraph) graph, null, 0))
            .with(node -> cuGraphNodeGetType(node, new int[1]), JCudaDriver::cuGraphDestroyNode),
        new Kind<>(CUlinkState.class, CONTEXT, CUDA_ERROR_INVALID_HANDLE)
            .made(CUlinkState::new, (made, context) -> cuLinkCreate(null, made))
            .with(null, JCudaDriver::cuLinkDestroy),
        new Kind<>(CUarray.class, CONTEXT, CUDA_ERROR_INVALID_HANDLE)
            .made(CUarray::new, (made, context) -> cuArrayCreate(made, Images.descriptor(4, 4)))
            .with(array -> cuArrayGetDescriptor(new CUDA_ARRAY_DESCRIPTOR(), array), JCudaDriver::cuArrayDestroy),
        new Kind<>(CUtexObject.class, CONTEXT, CUDA_ERROR_INVALID_VALUE)
            .made(CUtexObject::new,
                (made, context) -> cuTexObjectCreate(made, Images.resource(image), new CUDA_TEXTURE_DESC(), null))
            .with(texture -> cuTexObjectGetResourceDesc(new CUDA_RESOURCE_DESC(), texture),
                JCudaDriver::cuTexObjectDestroy),
        new Kind<>(CUsurfObject.class, CONTEXT, CUDA_ERROR_INVALID_VALUE)
            .made(CUsurfObject::new, (made, context) -> cuSurfObjectCreate(made, Images.resource(image)))
            .with(surface -> cuSurfObjectGetResourceDesc(new CUDA_RESOURCE_DESC(), surface),
                JCudaDriver::cuSurfObjectDestroy),
        new Kind<>(CUdeviceptr.class, CONTEXT, CUDA_ERROR_INVALID_VALUE)
            .made(CUdeviceptr::new, (made, context) -> cuMemAlloc(made, 4096))
            .with(null, JCudaDriver::cuMemFree),
        new Kind<>(Pointer.class, CONTEXT, CUDA_ERROR_INVALID_VALUE)
            .made(Pointer::new, (made, context) -> cuMemAllocHost(made, 4096))
            .with(pinned -> cuMemcpyAtoH(pinned.withByteOffset(8), image, 0, 4), JCudaDriver::cuMemFreeHost));

    private static final class Run {
        private final long seed;
        private final Random random;
        private final List<Thing> things = new ArrayList<>();
        private Thing context;
        private int staleAtLiveAddresses;

        Run(long seed) {
            this.seed = seed;
            this.random = new Random(seed);
        }

        void play() {
            for (int step = 0; step < STEPS; step++) {
                if (step % STEPS_PER_CONTEXT == 0) {
                    replaceContext();
                } else if (random.nextInt(4) == 0) {
                    create(KINDS.get(random.nextInt(KINDS.size())));
                } else {
                    // Mostly a recent one, which is likelier to be alive or to have a successor at its address.
                    int age = random.nextInt(random.nextBoolean() ? Math.min(things.size(), 12) : things.size());
                    touch(things.get(things.size() - 1 - age), "step " + step + " of seed " + seed);
                }
            }
            assertEquals(0, cuCtxDestroy((CUcontext) context.handle));
            assertTrue(staleAtLiveAddresses > 20, "the run tries stale handles whose addresses are in use again");
            System.out.println("seed " + seed + ": " + staleAtLiveAddresses + " calls with a reused address");
        }

        private void replaceContext() {
            if (context != null) {
                assertEquals(0, cuCtxDestroy((CUcontext) context.handle));
                context.isDestroyed = true;
            }
            create(CONTEXT);
            context = things.get(things.size() - 1);
            image = filled(new CUarray(),
                made -> cuArray3DCreate(made, Images.descriptor(4, 4, 0, CUDA_ARRAY3D_SURFACE_LDST)));
        }

        private void create(Kind<?> kind) {
            List<Thing> owners = things.stream().filter(thing -> thing.kind == kind.ownerKind && thing.isAlive())
                .collect(Collectors.toList());
            if (kind.ownerKind == null) {
                things.add(new Thing(kind, kind.create.apply(null), null));
            } else if (!owners.isEmpty()) {
                Thing owner = owners.get(random.nextInt(owners.size()));
                things.add(new Thing(kind, kind.create.apply(owner.handle), owner));
            }
        }

        private void touch(Thing thing, String when) {
            Kind<?> kind = thing.kind;
            boolean isNumberedByContext = kind.type == CUtexObject.class || kind.type == CUsurfObject.class;
            if (isNumberedByContext && thing.owner != context) {
                return;
            }
            boolean destroys = kind.use == null || kind.destroy != null && random.nextBoolean();
            long value = Fields.handle(thing.handle);
            if (!thing.isAlive() && things.stream()
                .anyMatch(other -> other.kind == kind && other.isAlive() && Fields.handle(other.handle) == value)) {
                staleAtLiveAddresses++;
            }
            assertEquals(thing.isAlive() ? 0 : kind.refusal, kind.call(destroys, thing.handle),
                (destroys ? "destroying a " : "using a ") + kind.type.getSimpleName() + " in " + when);
            thing.isDestroyed |= destroys;
        }
    }
}
