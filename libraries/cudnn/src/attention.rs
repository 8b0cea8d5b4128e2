//! Multi-head attention.

use std::ptr::null_mut;

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};
use jcuda_base::loader::imports;

use crate::prelude::*;

type RawDescriptor = usize;

imports! {
    in crate::CUDNN;
    fn cudnnGetAttnDescriptor(
        attention: RawDescriptor, mode: *mut u32, heads: *mut i32, scale: *mut f64, data_type: *mut i32,
        precision: *mut i32, math: *mut i32, dropout: *mut RawDescriptor, later_dropout: *mut RawDescriptor,
        q: *mut i32, k: *mut i32, v: *mut i32, projected_q: *mut i32, projected_k: *mut i32, projected_v: *mut i32,
        projected_o: *mut i32, query_steps: *mut i32, key_steps: *mut i32, batch: *mut i32, beam: *mut i32,
    );
}

/// The most steps that the queries may have.
#[rustfmt::skip]
fn step_limit(attention: &Attention) -> usize {
    let (mut limit, no) = (0, null_mut::<i32>());
    if attention.handle.0 != 0 {
        // SAFETY: the call has checked the descriptor, and cuDNN skips the outputs that are null.
        unsafe {
            cudnnGetAttnDescriptor(
                attention.handle.0, no.cast(), no, no.cast(), no, no, no, no.cast(), no.cast(), no, no, no, no, no, no,
                no, &mut limit, no, no, no,
            )
        };
    }
    limit.max(0) as usize
}

/// One end of the window of keys, for each step of the queries. The square brackets give the [`Steps`].
///
/// cuDNN does not say how far it reads beyond the steps that count, so it gets the list padded to the limit.
struct Windows {
    given: List<i32>,
    padded: Option<Scratch>,
}

struct Steps {
    used: i64,
    limit: usize,
}

/// A negative `current` step stands for all.
fn steps(attention: &Attention, queries: &SeqData, current: i32) -> Steps {
    let used = if current < 0 { queries.sequences().longest.into() } else { i64::from(current) + 1 };
    Steps { used, limit: step_limit(attention) }
}

impl Arg for Windows {
    type Java = Object;
    type C = *mut i32;
    const SHAPE: Shape = List::<i32>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { given: List::read(at, java)?, padded: None })
    }

    fn pass(&mut self) -> *mut i32 {
        self.padded.as_ref().map_or(null_mut(), |padded| padded.address().cast())
    }
}

impl Bounded<Steps> for Windows {
    fn bound(&mut self, at: At, Steps { used, limit }: Steps) -> Result<()> {
        self.given.bound(at, used.max(self.given.length(at) as i64))?;
        let given = self.given.elements();
        let padded = self.padded.insert(Scratch::zeroed(limit.max(given.len()) * size_of::<i32>())?);
        // SAFETY: it has at least that much room.
        unsafe { padded.address().cast::<i32>().copy_from_nonoverlapping(given.as_ptr(), given.len()) };
        Ok(())
    }
}

functions! {
    in Cudnn, "cudnn-adv-library.html";

    /// Makes the descriptor of attention's sequences.
    #[deprecated]
    fn cudnnCreateSeqDataDescriptor(seqDataDesc: New<cudnnSeqDataDescriptor>);
    /// Destroys the descriptor of attention's sequences.
    #[deprecated]
    fn cudnnDestroySeqDataDescriptor(seqDataDesc: Option<Destroyed<cudnnSeqDataDescriptor>>);
    /// Describes a batch of sequences for attention. `dimA` is indexed by `cudnnSeqDataAxis`.
    #[deprecated]
    fn cudnnSetSeqDataDescriptor(
        seqDataDesc: SeqData, dataType: ElementType, nbDims: i32, dimA: List<i32>[nbDims],
        axes: List<Enum<cudnnSeqDataAxis>>[nbDims], seqLengthArraySize: Size,
        seqLengthArray: List<i32>[seqLengthArraySize],
        paddingFill: Option<Host<Untyped>>[elements(1).of_size(element_size(dataType.0))],
    ) {
        remember(forward!(), &seqDataDesc, Sequences::new(dataType, seqLengthArray.elements(), dimA.elements()))
    }
    /// Gives the layout of a batch of sequences for attention.
    #[deprecated]
    fn cudnnGetSeqDataDescriptor(
        seqDataDesc: SeqData, dataType: Wanted<ElementType>, nbDims: Wanted<i32>, nbDimsRequested: i32,
        dimA: Option<OutList<i32>>[nbDimsRequested], axes: Option<OutList<Enum<cudnnSeqDataAxis>>>[nbDimsRequested],
        seqLengthArraySize: Wanted<Size>, seqLengthSizeRequested: Size,
        seqLengthArray: Option<OutList<i32>>[seqLengthSizeRequested], paddingFill: Padding,
    ) {
        let status = forward!();
        paddingFill.deliver(call.at(&"paddingFill"), &dataType, status)?
    }
    /// Makes the descriptor of a multi-head attention.
    #[deprecated]
    fn cudnnCreateAttnDescriptor(attnDesc: New<cudnnAttnDescriptor>);
    /// Destroys the descriptor of a multi-head attention.
    #[deprecated]
    fn cudnnDestroyAttnDescriptor(attnDesc: Option<Destroyed<cudnnAttnDescriptor>>);
    /// Chooses a multi-head attention. The dropouts' descriptors must outlive its use.
    #[deprecated]
    fn cudnnSetAttnDescriptor(
        attnDesc: Option<Redirected<cudnnAttnDescriptor>>, attnMode: u32, nHeads: i32, smScaler: f64,
        dataType: ElementType, computePrec: ElementType, mathType: Enum<cudnnMathType>, attnDropoutDesc: Dropout,
        postDropoutDesc: Dropout, qSize: i32, kSize: i32, vSize: i32, qProjSize: i32, kProjSize: i32, vProjSize: i32,
        oProjSize: i32, qoMaxSeqLength: i32, kvMaxSeqLength: i32, maxBatchSize: i32, maxBeamSize: i32,
    );
    /// Gives the settings of a multi-head attention. The dropouts become the very descriptors that were set.
    #[deprecated]
    fn cudnnGetAttnDescriptor(
        attnDesc: Option<Asked<cudnnAttnDescriptor>>, attnMode: Wanted<u32>, nHeads: Wanted<i32>, smScaler: Wanted<f64>,
        dataType: Wanted<ElementType>, computePrec: Wanted<ElementType>, mathType: Wanted<Enum<cudnnMathType>>,
        attnDropoutDesc: Wanted<cudnnDropoutDescriptor>, postDropoutDesc: Wanted<cudnnDropoutDescriptor>,
        qSize: Wanted<i32>, kSize: Wanted<i32>, vSize: Wanted<i32>, qProjSize: Wanted<i32>, kProjSize: Wanted<i32>,
        vProjSize: Wanted<i32>, oProjSize: Wanted<i32>, qoMaxSeqLength: Wanted<i32>, kvMaxSeqLength: Wanted<i32>,
        maxBatchSize: Wanted<i32>, maxBeamSize: Wanted<i32>,
    );
    /// Gives the memory that attention needs for its weights, as workspace, and for its backward pass. A null
    /// `reserveSpaceSizeInBytes` asks for inference.
    #[deprecated]
    fn cudnnGetMultiHeadAttnBuffers(
        handle: Dnn, attnDesc: Attention, weightSizeInBytes: Wanted<Size>, workSpaceSizeInBytes: Wanted<Size>,
        reserveSpaceSizeInBytes: Option<Out<Size>>,
    );
    /// Finds one part of attention's weights, and sets its descriptor.
    #[deprecated]
    fn cudnnGetMultiHeadAttnWeights(
        handle: Dnn, attnDesc: Attention, wKind: Enum<cudnnMultiHeadAttnWeightKind>, weightSizeInBytes: Size,
        weights: Data[weightSizeInBytes], wDesc: Tensor, wAddr: Wanted<Pointer>,
    );
    /// Computes multi-head attention, for one step of the queries or for all.
    #[deprecated]
    fn cudnnMultiHeadAttnForward(
        handle: Dnn, attnDesc: Attention, currIdx: i32, loWinIdx: Windows[steps(&attnDesc, &qDesc, currIdx)],
        hiWinIdx: Windows[steps(&attnDesc, &qDesc, currIdx)], devSeqLengthsQO: Lengths[qDesc.sequences().count],
        devSeqLengthsKV: Lengths[kDesc.sequences().count], qDesc: SeqData, queries: Data[&qDesc],
        residuals: Data[&qDesc], kDesc: SeqData, keys: Data[&kDesc], vDesc: SeqData, values: Data[&vDesc],
        oDesc: SeqData, out: Data[&oDesc], weightSizeInBytes: Size, weights: Data[weightSizeInBytes],
        workSpaceSizeInBytes: Size, workSpace: Data[workSpaceSizeInBytes], reserveSpaceSizeInBytes: Size,
        reserveSpace: Data[reserveSpaceSizeInBytes],
    );
    /// Computes the gradients of attention's queries, keys and values.
    #[deprecated]
    fn cudnnMultiHeadAttnBackwardData(
        handle: Dnn, attnDesc: Attention, loWinIdx: Windows[steps(&attnDesc, &dqDesc, -1)],
        hiWinIdx: Windows[steps(&attnDesc, &dqDesc, -1)], devSeqLengthsDQDO: Lengths[dqDesc.sequences().count],
        devSeqLengthsDKDV: Lengths[dkDesc.sequences().count], doDesc: SeqData, dout: Data[&doDesc], dqDesc: SeqData,
        dqueries: Data[&dqDesc], queries: Data[&dqDesc], dkDesc: SeqData, dkeys: Data[&dkDesc], keys: Data[&dkDesc],
        dvDesc: SeqData, dvalues: Data[&dvDesc], values: Data[&dvDesc], weightSizeInBytes: Size,
        weights: Data[weightSizeInBytes], workSpaceSizeInBytes: Size, workSpace: Data[workSpaceSizeInBytes],
        reserveSpaceSizeInBytes: Size, reserveSpace: Data[reserveSpaceSizeInBytes],
    );
    /// Computes the gradient of attention's weights, after `cudnnMultiHeadAttnBackwardData`.
    #[deprecated]
    fn cudnnMultiHeadAttnBackwardWeights(
        handle: Dnn, attnDesc: Attention, addGrad: Enum<cudnnWgradMode>, qDesc: SeqData, queries: Data[&qDesc],
        kDesc: SeqData, keys: Data[&kDesc], vDesc: SeqData, values: Data[&vDesc], doDesc: SeqData, dout: Data[&doDesc],
        weightSizeInBytes: Size, weights: Data[weightSizeInBytes], dweights: Data[weightSizeInBytes],
        workSpaceSizeInBytes: Size, workSpace: Data[workSpaceSizeInBytes], reserveSpaceSizeInBytes: Size,
        reserveSpace: Data[reserveSpaceSizeInBytes],
    );
}
