//! CUDA's constants, under the driver's names. The runtime's have the same values, except where its own are listed.

c_constants! {
    address_mode = CU_TR_ADDRESS_MODE_: u32 { WRAP = 0, CLAMP = 1, MIRROR = 2, BORDER = 3, }
    advice = CU_MEM_ADVISE_: u32 {
        SET_READ_MOSTLY = 1, UNSET_READ_MOSTLY = 2, SET_PREFERRED_LOCATION = 3, UNSET_PREFERRED_LOCATION = 4,
        SET_ACCESSED_BY = 5, UNSET_ACCESSED_BY = 6,
    }
    array_flag = CUDA_ARRAY3D_: u32 { LAYERED = 1, SURFACE_LDST = 2, CUBEMAP = 4, TEXTURE_GATHER = 8, }
    array_format = CU_AD_FORMAT_: u32 {
        UNSIGNED_INT8 = 1, UNSIGNED_INT16 = 2, UNSIGNED_INT32 = 3, SIGNED_INT8 = 8, SIGNED_INT16 = 9,
        SIGNED_INT32 = 10, HALF = 16, FLOAT = 32,
    }
    attach = CU_MEM_ATTACH_: u32 { GLOBAL = 1, HOST = 2, SINGLE = 4, }
    capture_dependencies = CU_STREAM_: u32 { SET_CAPTURE_DEPENDENCIES = 1, }
    capture_mode = CU_STREAM_CAPTURE_MODE_: u32 { GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2, }
    capture_status = CU_STREAM_CAPTURE_STATUS_: u32 { NONE = 0, ACTIVE = 1, INVALIDATED = 2, }
    condition_flag = CU_GRAPH_COND_: u32 { ASSIGN_DEFAULT = 1, }
    condition_type = CU_GRAPH_COND_TYPE_: u32 { IF = 0, WHILE = 1, SWITCH = 2, }
    context_flag = CU_CTX_: u32 { SCHED_MASK = 7, MAP_HOST = 8, FLAGS_MASK = 0xff, }
    event_flag = CU_EVENT_: u32 {
        BLOCKING_SYNC = 1, DISABLE_TIMING = 2, INTERPROCESS = 4, RECORD_EXTERNAL = 1, WAIT_EXTERNAL = 1,
    }
    filter_mode = CU_TR_FILTER_MODE_: u32 { POINT = 0, LINEAR = 1, }
    function_attribute = CU_FUNC_ATTRIBUTE_: u32 {
        MAX_THREADS_PER_BLOCK = 0, SHARED_SIZE_BYTES = 1, CONST_SIZE_BYTES = 2, LOCAL_SIZE_BYTES = 3, NUM_REGS = 4,
        PTX_VERSION = 5, BINARY_VERSION = 6, CACHE_MODE_CA = 7, MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
        PREFERRED_SHARED_MEMORY_CARVEOUT = 9, CLUSTER_SIZE_MUST_BE_SET = 10, CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15,
    }
    host_alloc = CU_MEMHOSTALLOC_: u32 { PORTABLE = 1, DEVICEMAP = 2, WRITECOMBINED = 4, }
    host_register = CU_MEMHOSTREGISTER_: u32 { PORTABLE = 1, DEVICEMAP = 2, IOMEMORY = 4, READ_ONLY = 8, }
    instantiate_flag = CUDA_GRAPH_INSTANTIATE_FLAG_: u64 {
        AUTO_FREE_ON_LAUNCH = 1, UPLOAD = 2, DEVICE_LAUNCH = 4, USE_NODE_PRIORITY = 8,
    }
    jit = CU_JIT_: u32 {
        WALL_TIME = 2, INFO_LOG_BUFFER = 3, INFO_LOG_BUFFER_SIZE_BYTES = 4, ERROR_LOG_BUFFER = 5,
        ERROR_LOG_BUFFER_SIZE_BYTES = 6, GLOBAL_SYMBOL_NAMES = 17, NUM_OPTIONS = 34, INPUT_PTX = 1,
    }
    launch_attribute = CU_LAUNCH_ATTRIBUTE_: u32 {
        IGNORE = 0, ACCESS_POLICY_WINDOW = 1, COOPERATIVE = 2, SYNCHRONIZATION_POLICY = 3, CLUSTER_DIMENSION = 4,
        CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5, PROGRAMMATIC_STREAM_SERIALIZATION = 6, PRIORITY = 8,
        MEM_SYNC_DOMAIN_MAP = 9, MEM_SYNC_DOMAIN = 10, PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
    }
    launch_extra = CU_LAUNCH_PARAM_: u64 { END_AS_INT = 0, BUFFER_POINTER_AS_INT = 1, BUFFER_SIZE_AS_INT = 2, }
    limit = CU_LIMIT_: u32 { MALLOC_HEAP_SIZE = 2, MAX = 10, }
    memory = CU_MEM_: u32 {
        ALLOCATION_TYPE_PINNED = 1, LOCATION_TYPE_DEVICE = 1, LOCATION_TYPE_HOST = 2, ACCESS_FLAGS_PROT_READ = 1,
        ACCESS_FLAGS_PROT_NONE = 0, ACCESS_FLAGS_PROT_READWRITE = 3,
    }
    memory_operation = CU_STREAM_MEM_OP_: u32 {
        WAIT_VALUE_32 = 1, WRITE_VALUE_32 = 2, FLUSH_REMOTE_WRITES = 3, WAIT_VALUE_64 = 4, WRITE_VALUE_64 = 5,
        BARRIER = 6,
    }
    memory_type = CU_MEMORYTYPE_: u32 { HOST = 1, DEVICE = 2, ARRAY = 3, UNIFIED = 4, }
    module_loading = CU_MODULE_: u32 { EAGER_LOADING = 1, }
    node_type = CU_GRAPH_NODE_TYPE_: u32 {
        KERNEL = 0, MEMCPY = 1, MEMSET = 2, HOST = 3, GRAPH = 4, EMPTY = 5, WAIT_EVENT = 6, EVENT_RECORD = 7,
        EXT_SEMAS_SIGNAL = 8, EXT_SEMAS_WAIT = 9, MEM_ALLOC = 10, MEM_FREE = 11, BATCH_MEM_OP = 12, CONDITIONAL = 13,
    }
    ordinal = CU_DEVICE_: i32 { CPU = -1, INVALID = -2, }
    peer_attribute = CU_DEVICE_P2P_ATTRIBUTE_: u32 {
        PERFORMANCE_RANK = 1, ACCESS_SUPPORTED = 2, NATIVE_ATOMIC_SUPPORTED = 3, CUDA_ARRAY_ACCESS_SUPPORTED = 4,
    }
    pointer_attribute = CU_POINTER_ATTRIBUTE_: u32 {
        CONTEXT = 1, MEMORY_TYPE = 2, DEVICE_POINTER = 3, HOST_POINTER = 4, SYNC_MEMOPS = 6, BUFFER_ID = 7,
        IS_MANAGED = 8, DEVICE_ORDINAL = 9, IS_LEGACY_CUDA_IPC_CAPABLE = 10, RANGE_START_ADDR = 11, RANGE_SIZE = 12,
        MAPPED = 13, ALLOWED_HANDLE_TYPES = 14, IS_GPU_DIRECT_RDMA_CAPABLE = 15, ACCESS_FLAGS = 16, MEMPOOL_HANDLE = 17,
        MAPPING_SIZE = 18, MAPPING_BASE_ADDR = 19, MEMORY_BLOCK_ID = 20,
    }
    pool_attribute = CU_MEMPOOL_ATTR_: u32 {
        REUSE_FOLLOW_EVENT_DEPENDENCIES = 1, REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3, RELEASE_THRESHOLD = 4,
        RESERVED_MEM_CURRENT = 5, RESERVED_MEM_HIGH = 6, USED_MEM_CURRENT = 7, USED_MEM_HIGH = 8,
    }
    range_attribute = CU_MEM_RANGE_ATTRIBUTE_: u32 {
        READ_MOSTLY = 1, PREFERRED_LOCATION = 2, ACCESSED_BY = 3, LAST_PREFETCH_LOCATION = 4,
    }
    resource_type = CU_RESOURCE_TYPE_: u32 { ARRAY = 0, MIPMAPPED_ARRAY = 1, LINEAR = 2, PITCH2D = 3, }
    source_order = CU_MEMCPY_SRC_ACCESS_ORDER_: u32 { STREAM = 1, DURING_API_CALL = 2, ANY = 3, }
    stream_flag = CU_STREAM_: u32 { DEFAULT = 0, NON_BLOCKING = 1, }
    sync_policy = CU_SYNC_POLICY_: u64 { AUTO = 1, BLOCKING_SYNC = 4, }
    texture_flag = CU_TRSF_: u32 {
        READ_AS_INTEGER = 1, NORMALIZED_COORDINATES = 2, SRGB = 0x10, DISABLE_TRILINEAR_OPTIMIZATION = 0x20,
        SEAMLESS_CUBEMAP = 0x40,
    }
    update_result = CU_GRAPH_EXEC_UPDATE_: u32 {
        ERROR_TOPOLOGY_CHANGED = 2, ERROR_NODE_TYPE_CHANGED = 3, ERROR_PARAMETERS_CHANGED = 5, ERROR_NOT_SUPPORTED = 6,
    }
    user_object_flag = CU_: u32 { USER_OBJECT_NO_DESTRUCTOR_SYNC = 1, GRAPH_USER_OBJECT_MOVE = 1, }
    wait_value = CU_STREAM_WAIT_VALUE_: u32 { GEQ = 0, EQ = 1, AND = 2, NOR = 3, }
}

pub use runtime::*;

#[allow(non_upper_case_globals)]
mod runtime {
    c_constants! {
        channel_kind = cudaChannelFormatKind: u32 { Signed = 0, Unsigned = 1, Float = 2, }
        copy_kind = cudaMemcpy: u32 {
            HostToHost = 0, HostToDevice = 1, DeviceToHost = 2, DeviceToDevice = 3, Default = 4,
        }
        pointer_type = cudaMemoryType: u32 { Unregistered = 0, Host = 1, Device = 2, Managed = 3, }
        read_mode = cudaReadMode: u32 { ElementType = 0, NormalizedFloat = 1, }
    }
}
