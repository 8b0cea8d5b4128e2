// Gravity between all pairs of bodies. NBody.java defines TILE and SOFTENING.
// A body is a float4: its position, and its mass in w.

// Each block walks over the bodies a tile at a time, so that it reads each from global memory only once.
__global__ void kick(int n, const float4 *bodies, float4 *velocities, float time) {
    __shared__ float4 tile[TILE];
    int i = blockIdx.x * TILE + threadIdx.x;
    float4 own = bodies[min(i, n - 1)];
    float3 pull = {0, 0, 0};
    for (int first = 0; first < n; first += TILE) {
        tile[threadIdx.x] = first + threadIdx.x < n ? bodies[first + threadIdx.x] : float4{0, 0, 0, 0};
        __syncthreads();
        for (float4 other : tile) {
            float dx = other.x - own.x, dy = other.y - own.y, dz = other.z - own.z;
            float nearness = rsqrtf(dx * dx + dy * dy + dz * dz + SOFTENING);
            float weight = other.w * nearness * nearness * nearness;
            pull = {pull.x + dx * weight, pull.y + dy * weight, pull.z + dz * weight};
        }
        __syncthreads();
    }
    if (i < n) {
        velocities[i].x += pull.x * time;
        velocities[i].y += pull.y * time;
        velocities[i].z += pull.z * time;
    }
}

__global__ void drift(int n, float4 *bodies, const float4 *velocities, float time) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        bodies[i].x += velocities[i].x * time;
        bodies[i].y += velocities[i].y * time;
        bodies[i].z += velocities[i].z * time;
    }
}
