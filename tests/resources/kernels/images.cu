// Textures and surfaces. A position is three floats, whatever the number of dimensions.

#define SAMPLER(name, fetch) \
    extern "C" __global__ void name(cudaTextureObject_t texture, const float3 *positions, float *out) \
    { \
        int i = blockIdx.x * blockDim.x + threadIdx.x; \
        float3 p = positions[i]; \
        out[i] = fetch; \
    }
SAMPLER(sample1D, tex1D<float>(texture, p.x))
SAMPLER(sample2D, tex2D<float>(texture, p.x, p.y))
SAMPLER(sample3D, tex3D<float>(texture, p.x, p.y, p.z))
SAMPLER(sampleLayer, tex2DLayered<float>(texture, p.x, p.y, (int) p.z))

extern "C" __global__ void gather(cudaTextureObject_t texture, float4 *out)
{
    out[threadIdx.y * blockDim.x + threadIdx.x] = tex2Dgather<float4>(texture, threadIdx.x + 1, threadIdx.y + 1);
}

// Runs past both ends.
extern "C" __global__ void fetchShorts(cudaTextureObject_t texture, int *out)
{
    short2 pair = tex1Dfetch<short2>(texture, (int) threadIdx.x - 2);
    out[threadIdx.x] = pair.x - 2 * pair.y;
}

extern "C" __global__ void paint(cudaSurfaceObject_t surface)
{
    int x = threadIdx.x, y = threadIdx.y, z = blockIdx.x;
    surf3Dwrite(make_uchar4(x, y, z, 1), surface, 4 * x, y, z, cudaBoundaryModeZero);
}

// Runs past every side.
extern "C" __global__ void readAround(cudaSurfaceObject_t surface, int2 *out)
{
    int x = threadIdx.x - 1, y = threadIdx.y - 1, z = blockIdx.x - 1;
    out[(blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x] = {
        surf3Dread<int>(surface, 4 * x, y, z, cudaBoundaryModeClamp),
        surf3Dread<int>(surface, 4 * x, y, z, cudaBoundaryModeZero)};
}
