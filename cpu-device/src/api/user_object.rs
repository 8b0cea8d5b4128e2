//! User objects.

use crate::abi::Out;
use crate::abi::constants::user_object_flag::{GRAPH_USER_OBJECT_MOVE, USER_OBJECT_NO_DESTRUCTOR_SYNC};
use crate::abi::structs::HostFunction;
use crate::error::{Result, require};
use crate::handle::Handle;
use crate::state::graph::Graph;
use crate::state::user_object::{UserObject, check_count};
use crate::state::work::HostCall;

export!(
    #[c(cuUserObjectCreate, cudaUserObjectCreate)]
    fn create(
        out: Out<Handle<UserObject>>,
        user_data: u64,
        destructor: HostFunction,
        count: u32,
        flags: u32,
    ) -> Result {
        check_count(count)?;
        require(flags == USER_OBJECT_NO_DESTRUCTOR_SYNC)?;
        out.set_with(|| Ok(UserObject::create(HostCall::new(destructor, user_data)?, count)))
    }

    #[c(cuUserObjectRetain, cudaUserObjectRetain)]
    fn retain(object: Handle<UserObject>, count: u32) -> Result {
        check_count(count)?;
        let object = object.get()?;
        object.of_program.lock().retain(object.life()?, count);
        Ok(())
    }

    #[c(cuUserObjectRelease, cudaUserObjectRelease)]
    fn release(object: Handle<UserObject>, count: u32) -> Result {
        check_count(count)?;
        object.get()?.of_program.lock().release(object, count)
    }

    #[c(cuGraphRetainUserObject, cudaGraphRetainUserObject)]
    fn retain_in_graph(graph: Handle<Graph>, object: Handle<UserObject>, count: u32, flags: u32) -> Result {
        check_count(count)?;
        require(flags <= GRAPH_USER_OBJECT_MOVE)?;
        let (graph, life) = (graph.get()?, object.get()?.life()?);
        if flags == GRAPH_USER_OBJECT_MOVE {
            release(object, count)?;
        }
        graph.body.lock().references.retain(life, count);
        Ok(())
    }

    #[c(cuGraphReleaseUserObject, cudaGraphReleaseUserObject)]
    fn release_from_graph(graph: Handle<Graph>, object: Handle<UserObject>, count: u32) -> Result {
        check_count(count)?;
        graph.get()?.body.lock().references.release(object, count)
    }
);
