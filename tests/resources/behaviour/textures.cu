// Each reads or writes one place of a texture or surface object.
extern "C" {

__global__ void fetch1D(cudaTextureObject_t texture, int index, float *out) {
    *out = tex1Dfetch<float>(texture, index);
}

__global__ void sample2D(cudaTextureObject_t texture, float x, float y, float *out) {
    *out = tex2D<float>(texture, x, y);
}

__global__ void sample3D(cudaTextureObject_t texture, float x, float y, float z, float *out) {
    *out = tex3D<float>(texture, x, y, z);
}

__global__ void negate(cudaSurfaceObject_t surface, int x, int y) {
    int column = x * sizeof(float);
    surf2Dwrite(-surf2Dread<float>(surface, column, y), surface, column, y);
}
}
