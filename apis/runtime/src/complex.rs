//! The complex numbers that all of CUDA's libraries share. Their Java classes have arithmetic, and so are written.

use jcuda_base::structs;

structs! {
    in Runtime;

    /// A complex number in single precision.
    #[written("jcuda/cuComplex")]
    #[align(8)]
    struct cuComplex {
        /// The real part.
        x: f32,
        /// The imaginary part.
        y: f32,
    }

    /// A complex number in double precision.
    #[written("jcuda/cuDoubleComplex")]
    #[align(16)]
    struct cuDoubleComplex {
        /// The real part.
        x: f64,
        /// The imaginary part.
        y: f64,
    }
}
