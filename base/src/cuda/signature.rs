//! The sizes of each kernel's parameters. The driver is asked once; each thread then has them without a lock.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::cuda::constants::{CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_SUPPORTED};
use crate::cuda::queries;

pub struct Signature {
    /// Nothing where the driver is too old to say.
    pub sizes: Option<Box<[usize]>>,
    /// The driver would say, if a context were current.
    pub needs_context: bool,
    warned: AtomicBool,
}

type Signatures = FxHashMap<usize, Arc<Signature>>;

static UNKNOWN: Signature = Signature::new(None, false);
static NEEDS_CONTEXT: Signature = Signature::new(None, true);
static SHARED: Mutex<Signatures> = Mutex::new(FxHashMap::with_hasher(FxBuildHasher));
/// Grows whenever `SHARED` is emptied. It is never zero, which marks a cache as empty.
static EPOCH: AtomicU64 = AtomicU64::new(1);

thread_local! {
    static OWN: RefCell<(u64, Signatures)> = const { RefCell::new((0, FxHashMap::with_hasher(FxBuildHasher))) };
}

/// Kernels are ending, and their addresses may go to others.
pub fn forget_signatures() {
    let mut shared = SHARED.lock();
    shared.clear();
    EPOCH.fetch_add(1, Release);
}

/// A signature that was found in an earlier epoch may be another kernel's.
#[inline]
pub fn epoch() -> u64 {
    EPOCH.load(Acquire)
}

impl Signature {
    const fn new(sizes: Option<Box<[usize]>>, needs_context: bool) -> Self {
        Self { sizes, needs_context, warned: AtomicBool::new(false) }
    }

    /// Lends the signature of a `CUfunction` or `CUkernel` to `user`.
    #[inline]
    pub fn with<T>(kernel: usize, user: impl FnOnce(&Signature) -> T) -> T {
        OWN.with(|own| {
            // A warning runs Java's log handlers, which may launch kernels of their own.
            let Ok(mut own) = own.try_borrow_mut() else {
                return user(Self::shared(kernel).as_deref().unwrap_or_else(|stand_in| stand_in));
            };
            let (seen, signatures) = &mut *own;
            let now = epoch();
            if std::mem::replace(seen, now) != now {
                signatures.clear();
            }
            match signatures.get(&kernel) {
                Some(signature) => user(signature),
                None => match Self::shared(kernel) {
                    Ok(found) => user(signatures.entry(kernel).or_insert(found)),
                    Err(stand_in) => user(stand_in),
                },
            }
        })
    }

    /// If the driver cannot say now but may later, the error is what stands in for now.
    #[cold]
    fn shared(kernel: usize) -> Result<Arc<Signature>, &'static Signature> {
        if let Some(known) = SHARED.lock().get(&kernel) {
            return Ok(known.clone());
        }
        let sizes = match Self::ask(kernel) {
            Ok(sizes) => Some(sizes),
            Err(CUDA_ERROR_NOT_SUPPORTED) => None,
            Err(CUDA_ERROR_INVALID_CONTEXT) => return Err(&NEEDS_CONTEXT),
            Err(_) => return Err(&UNKNOWN),
        };
        Ok(SHARED.lock().entry(kernel).or_insert(Arc::new(Self::new(sizes, false))).clone())
    }

    fn ask(kernel: usize) -> Result<Box<[usize]>, i32> {
        if kernel == 0 {
            Err(CUDA_ERROR_INVALID_HANDLE)
        } else {
            queries::parameter_sizes(kernel).map(Vec::into_boxed_slice)
        }
    }

    /// Whether the driver now says otherwise: another library may have unloaded the kernel that had this address.
    pub fn is_stale(&self, kernel: usize) -> bool {
        Self::ask(kernel).ok() != self.sizes
    }

    /// Whether a parameter of `size` may be read from `available` bytes in the Java heap without a word.
    #[inline]
    pub fn accepts(&self, size: usize, available: usize) -> bool {
        size <= available && !may_be_data(size, available) || fits_padded(size, available) && self.warned.load(Relaxed)
    }

    /// Whether this is the first warning about the kernel.
    pub fn should_warn(&self) -> bool {
        !self.warned.swap(true, Relaxed)
    }
}

/// HotSpot pads an array with zeros to a multiple of 8 bytes, so an `int` for a `size_t` works under JCuda.
#[inline]
pub fn fits_padded(size: usize, available: usize) -> bool {
    size <= available.next_multiple_of(8)
}

/// Whether so much is given for a parameter of a pointer's size that it may be the data, in place of their address.
#[inline]
pub fn may_be_data(size: usize, available: usize) -> bool {
    size == size_of::<usize>() && available > 128
}
