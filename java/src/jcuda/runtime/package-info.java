/**
 * CUDA's runtime API, which manages contexts by itself. The functions are the static methods of
 * {@link jcuda.runtime.JCuda}; the other classes are their handles, structs and constants.
 */
package jcuda.runtime;
