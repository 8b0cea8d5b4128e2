//! The sizes of each kernel's parameters. The driver is asked once; each thread then has them without a lock.
//!
//! Only a failing query tells where the parameters end, and tools report that as the program's error. So their number
//! comes from the kernel's [`code`]. Where that is unknown, the driver is asked about as many as the program gives, and
//! a null entry after them makes it refuse a launch that has too few.

use std::cell::RefCell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::cuda::constants::{CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_SUPPORTED};
use crate::cuda::lifetime::{self, Key};
use crate::cuda::{code, queries};

/// A number of arguments that asks for all parameters.
pub const ALL: usize = usize::MAX;

pub struct Signature {
    /// Nothing where the driver is too old to say.
    pub sizes: Option<Box<[usize]>>,
    /// Otherwise the kernel may have more parameters than these.
    is_whole: bool,
    /// Whether it holds until the epoch ends. Another library can replace its own kernels without our knowing.
    pub is_kept: bool,
    /// The driver would say, if a context were current.
    pub needs_context: bool,
    warned: AtomicBool,
}

type Signatures = FxHashMap<usize, Arc<Signature>>;

static UNKNOWN: Signature = Signature::new(None, true, false);
static NEEDS_CONTEXT: Signature = Signature::new(None, true, true);
static SHARED: Mutex<Signatures> = Mutex::new(FxHashMap::with_hasher(FxBuildHasher));
/// Older drivers may follow a null entry.
static REFUSES_NULL_ENTRIES: LazyLock<bool> = LazyLock::new(|| queries::driver_version() >= Some((13, 0)));
/// Grows whenever `SHARED` loses an entry. It is never zero, which marks a cache as empty.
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

/// The address may be another kernel's by now.
pub fn forget_signature(kernel: usize) {
    if SHARED.lock().remove(&kernel).is_some() {
        EPOCH.fetch_add(1, Release);
    }
}

/// The sizes of the parameters of a kernel that CUDA has accepted arguments for.
///
/// For a node that was given a `CUkernel`, which is then `origin`, CUDA hands out a function that we have not seen.
pub fn sizes_of(kernel: usize, origin: usize) -> Option<Box<[usize]>> {
    if let Some(count) = code::parameter_count(origin).filter(|_| kernel != origin) {
        return Signature::ask(kernel, false, count).ok().map(Into::into);
    }
    let known = SHARED.lock().get(&kernel).cloned();
    known.or_else(|| Signature::shared(kernel, ALL).ok())?.sizes.clone()
}

/// The number of a kernel's parameters, if that is more than were `given` to a call that CUDA has refused.
#[cold]
pub fn count_if_more(kernel: usize, given: usize) -> Option<usize> {
    Signature::with(kernel, ALL, |signature| signature.sizes.as_deref().map(<[_]>::len)).filter(|count| *count > given)
}

/// A signature that was found in an earlier epoch may be another kernel's.
#[inline]
pub fn epoch() -> u64 {
    EPOCH.load(Acquire)
}

impl Signature {
    const fn new(sizes: Option<Box<[usize]>>, is_whole: bool, needs_context: bool) -> Self {
        Self { sizes, is_whole, is_kept: false, needs_context, warned: AtomicBool::new(false) }
    }

    pub fn unknown() -> &'static Self {
        &UNKNOWN
    }

    #[inline]
    fn covers(&self, given: usize) -> bool {
        self.is_whole || self.sizes.as_deref().is_some_and(|sizes| sizes.len() == given)
    }

    /// Lends the signature of a `CUfunction` or `CUkernel` to `user`, for a call that has `given` arguments.
    #[inline]
    pub fn with<T>(kernel: usize, given: usize, user: impl FnOnce(&Signature) -> T) -> T {
        OWN.with(|own| {
            // A warning runs Java's log handlers, which may launch kernels of their own.
            let mut own = own.try_borrow_mut().ok();
            let mut signatures = own.as_deref_mut().map(|(seen, signatures)| {
                let now = epoch();
                if std::mem::replace(seen, now) != now {
                    signatures.clear();
                }
                signatures
            });
            if let Some(known) = signatures.as_ref().and_then(|own| own.get(&kernel)).filter(|it| it.covers(given)) {
                return user(known);
            }
            let found = Self::shared(kernel, given);
            if let Some((found, signatures)) =
                found.as_ref().ok().filter(|found| found.is_kept).zip(signatures.as_mut())
            {
                signatures.insert(kernel, found.clone());
            }
            user(found.as_deref().unwrap_or_else(|stand_in| stand_in))
        })
    }

    /// If the driver cannot say now but may later, the error is what stands in for now.
    #[cold]
    fn shared(kernel: usize, given: usize) -> Result<Arc<Signature>, &'static Signature> {
        let known = SHARED.lock().get(&kernel).cloned();
        let (limit, is_all) = match known {
            Some(known) if known.covers(given) => return Ok(known),
            Some(_) => (ALL, true),
            None => match code::parameter_count(kernel) {
                Some(count) => (count, true),
                None => (if *REFUSES_NULL_ENTRIES { given } else { ALL }, false),
            },
        };
        let lineage = lifetime::lineage(Key::function(kernel));
        let signature = match Self::ask(kernel, lineage.is_of_library(), limit) {
            Ok(sizes) => Self::new(Some(sizes.as_slice().into()), is_all || sizes.len() < limit, false),
            Err(CUDA_ERROR_NOT_SUPPORTED) => Self::new(None, true, false),
            Err(CUDA_ERROR_INVALID_CONTEXT) => return Err(&NEEDS_CONTEXT),
            Err(_) => return Err(&UNKNOWN),
        };
        let signature = Arc::new(Self { is_kept: lineage.is_ours, ..signature });
        if signature.is_kept {
            SHARED.lock().insert(kernel, signature.clone());
        }
        Ok(signature)
    }

    fn ask(kernel: usize, is_of_library: bool, limit: usize) -> Result<Vec<usize>, i32> {
        if kernel == 0 {
            Err(CUDA_ERROR_INVALID_HANDLE)
        } else if is_of_library && limit > 0 && queries::current_context().is_none() {
            // The driver would say the same, and log it.
            Err(CUDA_ERROR_INVALID_CONTEXT)
        } else {
            queries::parameter_sizes(kernel, is_of_library, limit)
        }
    }

    /// Whether the driver now says otherwise: another library may have unloaded the kernel that had this address.
    pub fn is_stale(&self, kernel: usize) -> bool {
        let limit = self.sizes.as_deref().filter(|_| !self.is_whole).map_or(ALL, <[_]>::len);
        Self::ask(kernel, false, limit).ok().as_deref() != self.sizes.as_deref()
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
