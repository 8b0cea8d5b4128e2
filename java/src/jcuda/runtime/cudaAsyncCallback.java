package jcuda.runtime;

/**
 * Java code that gets a device's notifications, through {@code cudaDeviceRegisterAsyncNotification}.
 * It runs on a thread of CUDA's, should return quickly, and must not register or unregister such code.
 */
@FunctionalInterface
public interface cudaAsyncCallback {
    /**
     * Takes one notification.
     *
     * @param info what the driver has noticed
     * @param userData the object that was given with this callback, which may be null
     * @param callback the handle object that the registration filled
     */
    void call(cudaAsyncNotificationInfo_t info, Object userData, cudaAsyncCallbackHandle_t callback);
}
