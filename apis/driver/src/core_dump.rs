//! What the driver writes when a kernel faults.

use super::prelude::*;

type Setting = Enum<CUcoredumpSettings>;

functions! {
    in Driver, "group__CUDA__COREDUMP.html";

    /// Gets a core dump setting of the current context: a `byte` for a switch, an `int` for flags, or text that ends
    /// with a NUL. With a null value it gets only the size.
    fn cuCoredumpGetAttribute(attrib: Setting, value: Option<Storage>[size.0.value], size: InOut<Size>);
    /// As `cuCoredumpGetAttribute`, for the whole process.
    fn cuCoredumpGetAttributeGlobal(attrib: Setting, value: Option<Storage>[size.0.value], size: InOut<Size>);
    /// Changes a core dump setting of the current context. The values are those of `cuCoredumpGetAttribute`.
    fn cuCoredumpSetAttribute(attrib: Setting, value: Option<Stored>[size.0.value], size: InOut<Size>);
    /// As `cuCoredumpSetAttribute`, for the whole process. It must come before the first context.
    fn cuCoredumpSetAttributeGlobal(attrib: Setting, value: Option<Stored>[size.0.value], size: InOut<Size>);
}
