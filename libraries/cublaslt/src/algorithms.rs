//! Finding and tuning the algorithm of a product.

use crate::prelude::*;

structs! {
    in CublasLt;

    /// An algorithm with its settings. It needs no destroying.
    #[c("cublasLtMatmulAlgo_t")]
    struct cublasLtMatmulAlgo {
        /// The library's own record. It may be saved, and used again with the same version of the library.
        data: [u64; 8],
    }

    /// An algorithm, and what it needs for one product.
    #[c("cublasLtMatmulHeuristicResult_t")]
    struct cublasLtMatmulHeuristicResult {
        /// The algorithm.
        algo: cublasLtMatmulAlgo,
        /// The bytes of workspace that it needs.
        workspaceSize: Size,
        /// Success if the other fields hold.
        state: Enum<cublasStatus>,
        /// How many times its kernel fills the device.
        wavesCount: f32,
        _reserved: [i32; 4],
    }
}

functions! {
    in CublasLt, "index.html#cublaslt-api-reference";

    /// Lists algorithms for a product, in the order of their estimated times.
    fn cublasLtMatmulAlgoGetHeuristic(
        lightHandle: Context, operationDesc: Product, Adesc: Layout, Bdesc: Layout, Cdesc: Layout, Ddesc: Layout,
        preference: Preference, requestedAlgoCount: i32,
        heuristicResultsArray: OutList<cublasLtMatmulHeuristicResult>[requestedAlgoCount], returnAlgoCount: Out<i32>,
    );
    /// Gives the number of answers that the heuristic remembers.
    fn cublasLtHeuristicsCacheGetCapacity(capacity: Out<Size>);
    /// Chooses the number of answers that the heuristic remembers, for the whole process.
    fn cublasLtHeuristicsCacheSetCapacity(capacity: Size);
    /// Lists the numbers of the algorithms that take these types.
    fn cublasLtMatmulAlgoGetIds(
        lightHandle: Context, computeType: ComputeType, scaleType: DataType, Atype: DataType, Btype: DataType,
        Ctype: DataType, Dtype: DataType, requestedAlgoCount: i32, algoIdsArray: OutList<i32>[requestedAlgoCount],
        returnAlgoCount: Out<i32>,
    );
    /// Gives the algorithm of a number, with its default settings.
    fn cublasLtMatmulAlgoInit(
        lightHandle: Context, computeType: ComputeType, scaleType: DataType, Atype: DataType, Btype: DataType,
        Ctype: DataType, Dtype: DataType, algoId: i32, algo: Out<cublasLtMatmulAlgo>,
    );
    /// Tells whether an algorithm can compute a product, and what it needs. The result's `algo` is not filled.
    fn cublasLtMatmulAlgoCheck(
        lightHandle: Context, operationDesc: Product, Adesc: Layout, Bdesc: Layout, Cdesc: Layout, Ddesc: Layout,
        algo: In<cublasLtMatmulAlgo>, result: Out<cublasLtMatmulHeuristicResult>,
    );
    /// Gives one of an algorithm's capabilities. Without a buffer, it tells only the size.
    fn cublasLtMatmulAlgoCapGetAttribute(
        algo: In<cublasLtMatmulAlgo>, attr: Enum<cublasLtMatmulAlgoCapAttributes>,
        buf: Option<AttributeOut>[sizeInBytes], sizeInBytes: Size, sizeWritten: Option<Out<Size>>,
    );
    /// Changes one of an algorithm's settings.
    fn cublasLtMatmulAlgoConfigSetAttribute(
        algo: InOut<cublasLtMatmulAlgo>, attr: Enum<cublasLtMatmulAlgoConfigAttributes>, buf: Attribute[sizeInBytes],
        sizeInBytes: Size,
    );
    /// Gives one of an algorithm's settings. Without a buffer, it tells only the size.
    fn cublasLtMatmulAlgoConfigGetAttribute(
        algo: In<cublasLtMatmulAlgo>, attr: Enum<cublasLtMatmulAlgoConfigAttributes>,
        buf: Option<AttributeOut>[sizeInBytes], sizeInBytes: Size, sizeWritten: Option<Out<Size>>,
    );
}
