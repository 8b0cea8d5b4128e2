//! Java code that the runtime runs: in stream order, and on a notification.

use super::prelude::*;
use jcuda_base::callback::{CallbackStream, Code, UserData, entry, interfaces};

structs! {
    in Runtime;

    /// What the driver has noticed.
    #[names_constants]
    struct cudaAsyncNotificationInfo_t {
        /// Which of the other fields count.
        r#type: Enum<cudaAsyncNotificationType>,
        union info[r#type] {
            cudaAsyncNotificationTypeOverBudget => overBudget {
                /// The bytes by which the process exceeds its share of device memory.
                bytesOverBudget: u64,
            },
        },
    }
}

interfaces! {
    /// Code that runs in stream order, or in a graph.
    cudaHostFn: "jcuda/runtime/cudaHostFn", "cudaHostFn_t", c"(Ljava/lang/Object;)V" => entry::host_function;
    /// Code that runs in stream order, and learns of faults.
    cudaStreamCallback: "jcuda/runtime/cudaStreamCallback", "cudaStreamCallback_t",
        c"(Ljcuda/runtime/cudaStream_t;ILjava/lang/Object;)V" => entry::stream_callback;
    /// Code that gets notifications.
    cudaAsyncCallback: "jcuda/runtime/cudaAsyncCallback", "cudaAsyncCallback",
        c"(Ljcuda/runtime/cudaAsyncNotificationInfo_t;Ljava/lang/Object;Ljcuda/runtime/cudaAsyncCallbackHandle_t;)V"
        => entry::notification_listener::<cudaAsyncNotificationInfo_t>;
}

functions! {
    in Runtime, "group__CUDART__STREAM.html";

    /// Queues Java code that runs once, even after a fault, and learns the status. It cannot be captured.
    fn cudaStreamAddCallback(
        stream: CallbackStream<cudaStream_t>,
        /// The code to run.
        callback: Code<cudaStreamCallback>,
        userData: UserData[callback.queued_on(&stream)], flags: u32,
    );
}

functions! {
    in Runtime, "group__CUDART__EXECUTION.html";

    /// Queues Java code. It runs once or, if it is captured, at every launch of the graph.
    fn cudaLaunchHostFunc(
        stream: CallbackStream<cudaStream_t>, r#fn: Code<cudaHostFn>, userData: UserData[r#fn.queued_on(&stream)],
    );
}

functions! {
    in Runtime, "group__CUDART__DEVICE.html";

    /// Registers Java code for a device's notifications, such as that of too much memory in use.
    fn cudaDeviceRegisterAsyncNotification(
        device: i32, callbackFunc: Code<cudaAsyncCallback>, userData: UserData[callbackFunc.about(callback.out.java)],
        callback: New<cudaAsyncCallbackHandle_t>,
    ) {
        convert::look_up::<cudaAsyncNotificationInfo_t>(call.env)?;
        let status = forward!();
        userData.registered(status, Some(&callback))
    }
    /// Ends a registration for notifications, and releases its Java objects.
    fn cudaDeviceUnregisterAsyncNotification(device: i32, callback: Destroyed<cudaAsyncCallbackHandle_t>);
}
