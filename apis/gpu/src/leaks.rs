//! What `jcuda.gpu.LeakCheck` reads.

use jcuda_base::cuda::debug;
use jcuda_base::jvm::{Env, Object};

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_watchAllocations(env: Env, _: Object, start: bool) -> u64 {
    env.guard(|| Ok(debug::watch_allocations(start)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_allocations(env: Env, _: Object, address: usize) -> Object {
    env.guard(|| {
        let allocations = if address == 0 { debug::allocations() } else { Vec::from_iter(debug::allocation(address)) };
        let records: Vec<String> = allocations
            .iter()
            .map(|it| format!("{} {} {}\n{}", it.number, it.address, it.size, it.stack.join("\n")))
            .collect();
        Ok(env.new_string(&records.join("\n\n"))?.into_result())
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_recordAllocation(env: Env, _: Object, address: usize, bytes: usize) {
    env.guard(|| env.stack_trace().map(|stack| debug::record_allocation(address, bytes, stack)))
}

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_gpu_Natives_forgetAllocation(env: Env, _: Object, address: usize) {
    env.guard(|| {
        debug::forget_allocation(address);
        Ok(())
    })
}
