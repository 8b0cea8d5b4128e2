//! Java code that the driver runs: in stream order, on a notification, and for each entry in its error log.

use super::prelude::*;
use jcuda_base::callback::{CallbackStream, Code, UserData, entry, interfaces};
use jcuda_base::jvm::Object;

structs! {
    in Driver;

    /// What the driver has noticed.
    #[names_constants]
    struct CUasyncNotificationInfo {
        /// Which of the other fields count.
        r#type: Enum<CUasyncNotificationType>,
        union info[r#type] {
            CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET => overBudget {
                /// The bytes by which the process exceeds its share of device memory.
                bytesOverBudget: u64,
            },
        },
    }
}

interfaces! {
    /// Code that runs in stream order, or in a graph.
    CUhostFn: "jcuda/driver/CUhostFn", "CUhostFn", c"(Ljava/lang/Object;)V" => entry::host_function;
    /// Code that runs in stream order, and learns of faults.
    CUstreamCallback: "jcuda/driver/CUstreamCallback", "CUstreamCallback",
        c"(Ljcuda/driver/CUstream;ILjava/lang/Object;)V" => entry::stream_callback;
    /// Code that gets notifications.
    CUasyncCallback: "jcuda/driver/CUasyncCallback", "CUasyncCallback",
        c"(Ljcuda/driver/CUasyncNotificationInfo;Ljava/lang/Object;Ljcuda/driver/CUasyncCallbackHandle;)V"
        => entry::notification_listener::<CUasyncNotificationInfo>;
    /// Code that gets the error log.
    CUlogsCallback: "jcuda/driver/CUlogsCallback", "CUlogsCallback",
        c"(Ljava/lang/Object;ILjava/lang/String;)V" => entry::log_listener;
}

functions! {
    in Driver, "group__CUDA__STREAM.html";

    /// Queues Java code that runs once, even after a fault, and learns the status. It cannot be captured.
    fn cuStreamAddCallback(
        hStream: CallbackStream<CUstream>,
        /// The code to run.
        callback: Code<CUstreamCallback>,
        userData: UserData[callback.queued_on(&hStream)], flags: u32,
    );
}

functions! {
    in Driver, "group__CUDA__EXEC.html";

    /// Queues Java code. It runs once or, if it is captured, at every launch of the graph.
    fn cuLaunchHostFunc(
        hStream: CallbackStream<CUstream>, r#fn: Code<CUhostFn>, userData: UserData[r#fn.queued_on(&hStream)],
    );
}

functions! {
    in Driver, "group__CUDA__MEM.html";

    /// Registers Java code for a device's notifications, such as that of too much memory in use.
    fn cuDeviceRegisterAsyncNotification(
        device: Device, callbackFunc: Code<CUasyncCallback>, userData: UserData[callbackFunc.about(callback.out.java)],
        callback: New<CUasyncCallbackHandle>,
    ) {
        convert::look_up::<CUasyncNotificationInfo>(call.env)?;
        let status = forward!();
        userData.registered(status, Some(&callback))
    }
    /// Ends a registration for notifications, and releases its Java objects.
    fn cuDeviceUnregisterAsyncNotification(device: Device, callback: Destroyed<CUasyncCallbackHandle>);
}

functions! {
    in Driver, "group__CUDA__LOGS.html";

    /// Registers Java code that gets the driver's explanation of each failure.
    fn cuLogsRegisterCallback(
        callbackFunc: Code<CUlogsCallback>, userData: UserData[callbackFunc.about(Object::NULL)],
        callback_out: Option<New<CUlogsCallbackHandle>>,
    ) {
        let status = forward!();
        userData.registered(status, callback_out.as_ref())
    }
    /// Ends a registration for the log, and releases its Java objects.
    fn cuLogsUnregisterCallback(callback: Destroyed<CUlogsCallbackHandle>);
    /// Gets the position of the log's next entry.
    fn cuLogsCurrent(iterator_out: Out<u32>, flags: u32);
    /// Writes the log to a file, from a position on or else all that the driver still has.
    fn cuLogsDumpToFile(iterator: Option<InOut<u32>>, pathToFile: Path, flags: u32);
    /// Gets the log as text, from a position on or else all that the driver still has.
    fn cuLogsDumpToMemory(
        iterator: Option<InOut<u32>>,
        /// The entries, one on each line.
        buffer: OutText[size.0.value],
        /// The size of the text in bytes; 25,600 is always enough.
        size: InOut<Size>,
        flags: u32,
    );
}
