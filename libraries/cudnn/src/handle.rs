//! The library's version, its errors, and a handle.

use crate::prelude::*;

functions! {
    in Cudnn, "cudnn-graph-library.html";

    /// Gives the library's version, as 10000 times the major one, plus 100 times the minor one, plus the patch level.
    fn cudnnGetVersion() -> Number<usize>;
    /// Gives the highest compute capability that the library knows, such as 900 for 9.0.
    fn cudnnGetMaxDeviceVersion() -> Number<usize>;
    /// Gives the version of the CUDA runtime that the library was built with.
    fn cudnnGetCudartVersion() -> Number<usize>;
    /// Gives one part of the library's version.
    fn cudnnGetProperty(r#type: Enum<libraryPropertyType>, value: Wanted<i32>);
    /// Checks that the file with the graph API is of the library's version.
    fn cudnnGraphVersionCheck();
    /// Checks that the file with the simple layers is of the library's version.
    fn cudnnOpsVersionCheck();
    /// Checks that the file with the convolutions is of the library's version.
    fn cudnnCnnVersionCheck();
    /// Checks that the file with the recurrent networks is of the library's version.
    fn cudnnAdvVersionCheck();
    /// Names a status.
    fn cudnnGetErrorString(status: Enum<cudnnStatus>) -> Returned<Text>;
    /// Tells why this thread's latest failure came about, and forgets that. A `CudaException` has taken the text
    /// already.
    fn cudnnGetLastErrorString(message: OutText[max_size], max_size: Size) -> Nothing;
    /// Makes a handle for the current device. This takes long, so keep the handle.
    fn cudnnCreate(handle: New<cudnnHandle>);
    /// Waits for the device, and destroys a handle.
    fn cudnnDestroy(handle: Option<Destroyed<cudnnHandle>>);
    /// Chooses the stream of a handle's later calls. It must outlive them.
    fn cudnnSetStream(handle: Option<Redirected<cudnnHandle>>, streamId: OrderedIn<cudaStream_t>);
    /// Gives a handle's stream.
    fn cudnnGetStream(handle: Option<Asked<cudnnHandle>>, streamId: Wanted<cudaStream_t>);
    /// Tells whether a persistent batch normalization has met an overflow.
    #[deprecated]
    fn cudnnQueryRuntimeError(
        handle: Dnn, rstatus: Wanted<Enum<cudnnStatus>>, mode: Enum<cudnnErrQueryMode>,
        tag: Descriptor<cudnnRuntimeTag>,
    );
}
