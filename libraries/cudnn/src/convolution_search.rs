//! The choice of a convolution's algorithms.

use jcuda_base::jvm::{Result, Throwable};

use crate::prelude::*;

macro_rules! rankings {
    ($($(#[doc = $doc:literal])+ $name:ident: $c:literal, $algorithm:ident;)+) => {$(
        structs! {
            in Cudnn;

            $(#[doc = $doc])+
            #[c($c)]
            #[constructor(algo, status, time, memory, determinism, mathType, reserved)]
            struct $name {
                /// The algorithm.
                algo: Enum<$algorithm>,
                /// Whether it can run. The other fields count only after success.
                status: Enum<cudnnStatus>,
                /// The milliseconds that it took, if it was run.
                time: f32,
                /// The bytes of workspace that it needs.
                memory: Size,
                /// Whether it gives the same bits on every run.
                determinism: Enum<cudnnDeterminism>,
                /// What `cudnnSetConvolutionMathType` must be given for it.
                mathType: Enum<cudnnMathType>,
                _reserved: [i32; 3],
                /// Not used.
                #[java_only]
                reserved: ListOf<i32>,
            }
        }
    )+};
}

rankings! {
    /// How well an algorithm suits a convolution.
    cudnnConvolutionFwdAlgoPerf: "cudnnConvolutionFwdAlgoPerf_t", cudnnConvolutionFwdAlgo;
    /// How well an algorithm suits the gradient of a convolution's input.
    cudnnConvolutionBwdDataAlgoPerf: "cudnnConvolutionBwdDataAlgoPerf_t", cudnnConvolutionBwdDataAlgo;
    /// How well an algorithm suits the gradient of a convolution's filter.
    cudnnConvolutionBwdFilterAlgoPerf: "cudnnConvolutionBwdFilterAlgoPerf_t", cudnnConvolutionBwdFilterAlgo;
}

/// A count for which a short array gets JCudnn's exception.
struct Requested(i32);

impl<T: Datum> Bounded<Requested> for OutList<T> {
    fn bound(&mut self, at: At, Requested(count): Requested) -> Result<()> {
        let length = self.length(at);
        if count.signed() > length as i64 {
            let problem = format_args!("has {length} elements, but requestedAlgoCount is {count}");
            return Err(at.fail(Throwable::IndexOutOfBounds, &problem));
        }
        self.bound(at, count)
    }
}

/// Follows a search, and leaves the elements beyond its results as they were. It passes the status on.
fn ranked<T: Datum>(status: i32, count: &Wanted<i32>, results: &mut OutList<T>) -> i32 {
    results.truncate(count.value as usize);
    status
}

functions! {
    in Cudnn, "cudnn-cnn-library.html";

    /// Gives the most results that a search for a convolution can have.
    #[deprecated]
    fn cudnnGetConvolutionForwardAlgorithmMaxCount(handle: Dnn, count: Wanted<i32>);
    /// Ranks the algorithms for a convolution without running them.
    #[deprecated]
    fn cudnnGetConvolutionForwardAlgorithm_v7(
        handle: Dnn, srcDesc: Tensor, filterDesc: Filter, convDesc: Convolution, destDesc: Tensor,
        requestedAlgoCount: i32, returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionFwdAlgoPerf>[Requested(requestedAlgoCount)],
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Times the algorithms for a convolution, in memory that it allocates.
    #[deprecated]
    fn cudnnFindConvolutionForwardAlgorithm(
        handle: Dnn, xDesc: Tensor, wDesc: Filter, convDesc: Convolution, yDesc: Tensor, requestedAlgoCount: i32,
        returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionFwdAlgoPerf>[Requested(requestedAlgoCount)],
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Times the algorithms for a convolution in the given memory. It overwrites `y`.
    #[deprecated]
    fn cudnnFindConvolutionForwardAlgorithmEx(
        handle: Dnn, xDesc: Tensor, x: Data[&xDesc], wDesc: Filter, w: Data[&wDesc], convDesc: Convolution,
        yDesc: Tensor, y: Data[&yDesc], requestedAlgoCount: i32, returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionFwdAlgoPerf>[Requested(requestedAlgoCount)],
        workSpace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size,
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Gives the most results that a search for the input's gradient can have.
    #[deprecated]
    fn cudnnGetConvolutionBackwardDataAlgorithmMaxCount(handle: Dnn, count: Wanted<i32>);
    /// Ranks the algorithms for the input's gradient without running them.
    #[deprecated]
    fn cudnnGetConvolutionBackwardDataAlgorithm_v7(
        handle: Dnn, filterDesc: Filter, diffDesc: Tensor, convDesc: Convolution, gradDesc: Tensor,
        requestedAlgoCount: i32, returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionBwdDataAlgoPerf>[Requested(requestedAlgoCount)],
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Times the algorithms for the input's gradient, in memory that it allocates.
    #[deprecated]
    fn cudnnFindConvolutionBackwardDataAlgorithm(
        handle: Dnn, wDesc: Filter, dyDesc: Tensor, convDesc: Convolution, dxDesc: Tensor, requestedAlgoCount: i32,
        returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionBwdDataAlgoPerf>[Requested(requestedAlgoCount)],
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Times the algorithms for the input's gradient in the given memory. It overwrites `dx`.
    #[deprecated]
    fn cudnnFindConvolutionBackwardDataAlgorithmEx(
        handle: Dnn, wDesc: Filter, w: Data[&wDesc], dyDesc: Tensor, dy: Data[&dyDesc], convDesc: Convolution,
        dxDesc: Tensor, dx: Data[&dxDesc], requestedAlgoCount: i32, returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionBwdDataAlgoPerf>[Requested(requestedAlgoCount)],
        workSpace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size,
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Gives the most results that a search for the filter's gradient can have.
    #[deprecated]
    fn cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(handle: Dnn, count: Wanted<i32>);
    /// Ranks the algorithms for the filter's gradient without running them.
    #[deprecated]
    fn cudnnGetConvolutionBackwardFilterAlgorithm_v7(
        handle: Dnn, srcDesc: Tensor, diffDesc: Tensor, convDesc: Convolution, gradDesc: Filter,
        requestedAlgoCount: i32, returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionBwdFilterAlgoPerf>[Requested(requestedAlgoCount)],
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Times the algorithms for the filter's gradient, in memory that it allocates.
    #[deprecated]
    fn cudnnFindConvolutionBackwardFilterAlgorithm(
        handle: Dnn, xDesc: Tensor, dyDesc: Tensor, convDesc: Convolution, dwDesc: Filter, requestedAlgoCount: i32,
        returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionBwdFilterAlgoPerf>[Requested(requestedAlgoCount)],
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
    /// Times the algorithms for the filter's gradient in the given memory. Its `y` is the output's gradient, and it
    /// overwrites `dw`.
    #[deprecated]
    fn cudnnFindConvolutionBackwardFilterAlgorithmEx(
        handle: Dnn, xDesc: Tensor, x: Data[&xDesc], dyDesc: Tensor, y: Data[&dyDesc], convDesc: Convolution,
        dwDesc: Filter, dw: Data[&dwDesc], requestedAlgoCount: i32, returnedAlgoCount: Wanted<i32>,
        perfResults: OutList<cudnnConvolutionBwdFilterAlgoPerf>[Requested(requestedAlgoCount)],
        workSpace: Data[workSpaceSizeInBytes], workSpaceSizeInBytes: Size,
    ) {
        ranked(forward!(), &returnedAlgoCount, &mut perfResults)
    }
}
