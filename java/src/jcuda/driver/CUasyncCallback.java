package jcuda.driver;

/**
 * Java code that gets a device's notifications, through {@code cuDeviceRegisterAsyncNotification}.
 * It runs on a thread of CUDA's, should return quickly, and must not register or unregister such code.
 */
@FunctionalInterface
public interface CUasyncCallback {
    /**
     * Takes one notification.
     *
     * @param info what the driver has noticed
     * @param userData the object that was given with this callback, which may be null
     * @param callback the handle object that the registration filled
     */
    void call(CUasyncNotificationInfo info, Object userData, CUasyncCallbackHandle callback);
}
