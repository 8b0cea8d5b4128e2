//! Java objects that live as long as graphs need them.

use super::prelude::*;
use crate::callback::CUhostFn;
use jcuda_base::callback::UserData;
use jcuda_base::graph::user_object::Destructor;

type UserObject = Handle<CUuserObject>;

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Creates a user object. When its last reference has gone, `destroy` gets `ptr`, on a thread of CUDA's.
    fn cuUserObjectCreate(
        object_out: New<CUuserObject>,
        /// The object to keep.
        ptr: UserData[destroy.draft()],
        destroy: Destructor<CUhostFn>, initialRefcount: u32, flags: Flags<CUuserObject_flags>,
    ) {
        let status = forward!();
        user_object::created(object_out.out.value, &mut ptr, initialRefcount, status)
    }
    /// Gives the program more references to a user object.
    fn cuUserObjectRetain(object: UserObject, count: u32) {
        user_object::retained(object.0, count, forward!())
    }
    /// Gives up references of the program's. More than it holds are refused.
    fn cuUserObjectRelease(object: UserObject, count: u32) {
        user_object::release(call, object.0, count, || forward!())?
    }
    /// Gives a graph references to a user object: new ones, or the program's. Its clones and executables get their own.
    fn cuGraphRetainUserObject(graph: Graph, object: UserObject, count: u32, flags: Flags<CUuserObjectRetain_flags>) {
        user_object::share(call, object.0, count, flags.0, || forward!())?
    }
    /// Gives up references of a graph's.
    fn cuGraphReleaseUserObject(graph: Graph, object: UserObject, count: u32);
}
