//! Batches of products whose members come in groups of different sizes. The lists about the groups are the host's.

use super::general::{gemm_batched, scale_type};
use crate::libraries::prelude::*;

const OPERATIONS: [Operation; 3] = [Operation::None, Operation::Transpose, Operation::Adjoint];

routines!(
    #[c(blas_extension: [SgemmGroupedBatched, DgemmGroupedBatched, _, _])]
    fn gemm_grouped(
        call: Call,
        transa_array: Input<i32>,
        transb_array: Input<i32>,
        m_array: Input<Int>,
        n_array: Input<Int>,
        k_array: Input<Int>,
        alpha_array: ModalInput<Element>,
        Aarray: List<Element>,
        lda_array: Input<Int>,
        Barray: List<Element>,
        ldb_array: Input<Int>,
        beta_array: ModalInput<Element>,
        Carray: List<Element>,
        ldc_array: Input<Int>,
        group_count: Size,
        group_size: Input<Int>,
    ) -> Result {
        supported_if(alpha_array.is_on_host, "cuBLAS needs the scalars of groups on the host")?;
        let mut first = 0;
        for group in 0..group_count as i64 {
            let of = |list: Array| {
                list.on_host_if(true).at(group).get().map(|number| Named { name: list.name, value: number.re as i64 })
            };
            let size = |list| of(list)?.at_least(0);
            let (transa, transb) = (of(transa_array)?.choose(&OPERATIONS)?, of(transb_array)?.choose(&OPERATIONS)?);
            let (m, n, k, count) = (size(m_array)?, size(n_array)?, size(k_array)?, size(group_size)?);
            let (alpha, beta) = (alpha_array.at(group).scalar()?, beta_array.at(group).scalar()?);
            let [A, B, C] = [Aarray, Barray, Carray].map(|list| list.listed_from(first));
            let (lda, ldb, ldc) = (of(lda_array)?, of(ldb_array)?, of(ldc_array)?);
            gemm_batched(call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, count)?;
            first = first.saturating_add(count);
        }
        Ok(())
    }

    #[c(blas_extension: GemmGroupedBatchedEx)]
    fn gemm_grouped_ex(
        call: Call,
        transa_array: Input<i32>,
        transb_array: Input<i32>,
        m_array: Input<Int>,
        n_array: Input<Int>,
        k_array: Input<Int>,
        alpha_array: ModalInput<Void>,
        Aarray: List<Void>,
        Atype: DataType,
        lda_array: Input<Int>,
        Barray: List<Void>,
        Btype: DataType,
        ldb_array: Input<Int>,
        beta_array: ModalInput<Void>,
        Carray: List<Void>,
        Ctype: DataType,
        ldc_array: Input<Int>,
        group_count: Size,
        group_size: Input<Int>,
        computeType: i32,
    ) -> Result {
        let scale = scale_type(computeType, [Atype, Btype, Ctype])?;
        let (alpha, beta) = (alpha_array.typed(scale), beta_array.typed(scale));
        let (A, B, C) = (Aarray.typed(Atype), Barray.typed(Btype), Carray.typed(Ctype));
        gemm_grouped(
            call,
            transa_array,
            transb_array,
            m_array,
            n_array,
            k_array,
            alpha,
            A,
            lda_array,
            B,
            ldb_array,
            beta,
            C,
            ldc_array,
            group_count,
            group_size,
        )
    }
);
