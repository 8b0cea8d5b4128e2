/**
 * CUDA's driver API: contexts, modules, kernel launches, memory, streams and graphs. The functions are the static
 * methods of {@link jcuda.driver.JCudaDriver}; the other classes are their handles, structs and constants.
 */
package jcuda.driver;
