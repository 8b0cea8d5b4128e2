//! Java objects that live as long as graphs need them.

use super::prelude::*;
use crate::callback::cudaHostFn;
use jcuda_base::callback::UserData;
use jcuda_base::graph::user_object::Destructor;

type UserObject = Handle<cudaUserObject_t>;

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Creates a user object. When its last reference has gone, `destroy` gets `ptr`, on a thread of CUDA's.
    fn cudaUserObjectCreate(
        object_out: New<cudaUserObject_t>,
        /// The object to keep.
        ptr: UserData[destroy.draft()],
        destroy: Destructor<cudaHostFn>, initialRefcount: u32, flags: Flags<cudaUserObjectFlags>,
    ) {
        let status = forward!();
        user_object::created(object_out.out.value, &mut ptr, initialRefcount, status)
    }
    /// Gives the program more references to a user object.
    fn cudaUserObjectRetain(object: UserObject, count: u32) {
        user_object::retained(object.0, count, forward!())
    }
    /// Gives up references of the program's. More than it holds are refused.
    fn cudaUserObjectRelease(object: UserObject, count: u32) {
        user_object::release(call, object.0, count, || forward!())?
    }
    /// Gives a graph references to a user object: new ones, or the program's. Its clones and executables get their own.
    fn cudaGraphRetainUserObject(
        graph: Graph, object: UserObject, count: u32, flags: Flags<cudaUserObjectRetainFlags>,
    ) {
        user_object::share(call, object.0, count, flags.0, || forward!())?
    }
    /// Gives up references of a graph's.
    fn cudaGraphReleaseUserObject(graph: Graph, object: UserObject, count: u32);
}
