//! The descriptors and their attributes.

use crate::prelude::*;

handles! {
    in CublasLt;

    /// How a matrix, or a batch of them, lies in memory.
    cublasLtMatrixLayout: "cublasLtMatrixLayout_t";
    /// All about a product but its matrices: types, transpositions, scales and the epilogue.
    cublasLtMatmulDesc: "cublasLtMatmulDesc_t";
    /// All about a transformation but its matrices.
    cublasLtMatrixTransformDesc: "cublasLtMatrixTransformDesc_t";
    /// What limits the heuristic's choice of algorithms.
    cublasLtMatmulPreference: "cublasLtMatmulPreference_t";
}

functions! {
    in CublasLt, "index.html#cublaslt-api-reference";

    /// Describes one matrix in column-major order.
    fn cublasLtMatrixLayoutCreate(
        matLayout: New<cublasLtMatrixLayout>, r#type: DataType, rows: u64, cols: u64, ld: i64,
    );
    /// Destroys a layout.
    fn cublasLtMatrixLayoutDestroy(matLayout: Destroyed<cublasLtMatrixLayout>);
    /// Sets an attribute of a layout.
    fn cublasLtMatrixLayoutSetAttribute(
        matLayout: Layout, attr: Enum<cublasLtMatrixLayoutAttribute>, buf: Attribute[sizeInBytes], sizeInBytes: Size,
    );
    /// Gives an attribute of a layout. Without a buffer, it tells only the size.
    fn cublasLtMatrixLayoutGetAttribute(
        matLayout: Layout, attr: Enum<cublasLtMatrixLayoutAttribute>, buf: Option<AttributeOut>[sizeInBytes],
        sizeInBytes: Size, sizeWritten: Option<Out<Size>>,
    );
    /// Describes a product without transposition or epilogue.
    fn cublasLtMatmulDescCreate(matmulDesc: New<cublasLtMatmulDesc>, computeType: ComputeType, scaleType: DataType);
    /// Destroys the descriptor of a product.
    fn cublasLtMatmulDescDestroy(matmulDesc: Destroyed<cublasLtMatmulDesc>);
    /// Sets an attribute of a product.
    fn cublasLtMatmulDescSetAttribute(
        matmulDesc: Product, attr: Enum<cublasLtMatmulDescAttributes>, buf: Attribute[sizeInBytes], sizeInBytes: Size,
    );
    /// Gives an attribute of a product. Without a buffer, it tells only the size.
    fn cublasLtMatmulDescGetAttribute(
        matmulDesc: Product, attr: Enum<cublasLtMatmulDescAttributes>, buf: Option<AttributeOut>[sizeInBytes],
        sizeInBytes: Size, sizeWritten: Option<Out<Size>>,
    );
    /// Describes a transformation without transposition.
    fn cublasLtMatrixTransformDescCreate(transformDesc: New<cublasLtMatrixTransformDesc>, scaleType: DataType);
    /// Destroys the descriptor of a transformation.
    fn cublasLtMatrixTransformDescDestroy(transformDesc: Destroyed<cublasLtMatrixTransformDesc>);
    /// Sets an attribute of a transformation.
    fn cublasLtMatrixTransformDescSetAttribute(
        transformDesc: Transform, attr: Enum<cublasLtMatrixTransformDescAttributes>, buf: Attribute[sizeInBytes],
        sizeInBytes: Size,
    );
    /// Gives an attribute of a transformation. Without a buffer, it tells only the size.
    fn cublasLtMatrixTransformDescGetAttribute(
        transformDesc: Transform, attr: Enum<cublasLtMatrixTransformDescAttributes>,
        buf: Option<AttributeOut>[sizeInBytes], sizeInBytes: Size, sizeWritten: Option<Out<Size>>,
    );
    /// Makes a preference that allows every algorithm which needs no workspace.
    fn cublasLtMatmulPreferenceCreate(pref: New<cublasLtMatmulPreference>);
    /// Destroys a preference.
    fn cublasLtMatmulPreferenceDestroy(pref: Destroyed<cublasLtMatmulPreference>);
    /// Sets an attribute of a preference.
    fn cublasLtMatmulPreferenceSetAttribute(
        pref: Preference, attr: Enum<cublasLtMatmulPreferenceAttributes>, buf: Attribute[sizeInBytes],
        sizeInBytes: Size,
    );
    /// Gives an attribute of a preference. Without a buffer, it tells only the size.
    fn cublasLtMatmulPreferenceGetAttribute(
        pref: Preference, attr: Enum<cublasLtMatmulPreferenceAttributes>, buf: Option<AttributeOut>[sizeInBytes],
        sizeInBytes: Size, sizeWritten: Option<Out<Size>>,
    );
}
